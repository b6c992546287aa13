import {
  type KeyboardEvent,
  type MouseEvent,
  type ReactNode,
  useEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { cardsInView } from '../../../../kinds/table/choice.ts';
import type { TableCommand } from '../../../../kinds/table/commands.ts';
import type { TableGame } from '../../../../kinds/table/contract.ts';
import type { Place, TableView } from '../../../../kinds/table/view.ts';
import { colorOf } from '../../../room/colors.ts';
import { useText, useTranslate } from '../../../text/language.tsx';
import { Button } from '../../../ui/Button.tsx';
import { classes } from '../../../ui/classes.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { BoardSurface } from './board/BoardSurface.tsx';
import type { EnlargedCard, SeatExtras, TableActions, TableContextValue } from './context.ts';
import { DuelActions } from './DuelActions.tsx';
import { catchFocus, moveFocus, passFocus } from './keys.ts';
import { Log, Narrator } from './Log.tsx';
import { Menu } from './Menu.tsx';
import { PromptBar } from './PromptBar.tsx';
import { Browser, Inspector, Zoom } from './Reading.tsx';
import styles from './Table.module.css';
import { TableEffects } from './TableEffects.tsx';
import { TableProvider } from './TableProvider.tsx';
import { TableSurface } from './TableSurface.tsx';
import { useClicks } from './use-clicks.ts';

export interface TableProps {
  readonly view: TableView;
  /** Without it, the table can only be looked at. */
  readonly send?: (command: TableCommand) => void;
  /** The game's own module, which draws its picture. */
  readonly rules?: TableGame;
  /** The viewer is the room's host, who can strike out a note. */
  readonly isHost?: boolean;
  /** When everyone's time is up, on the clock of `performance.now()`. */
  readonly deadline?: number;
  /** By seat. */
  readonly seats?: readonly SeatExtras[];
  /** Plays no sounds, as when several tables share a page. */
  readonly silent?: boolean;
  /** Shown beside the title. */
  readonly status?: ReactNode;
  /** More buttons for the menu. */
  readonly menu?: ReactNode;
  /** More buttons for the prompt bar. */
  readonly actions?: ReactNode;
  /** Stands in the place of the prompt bar. */
  readonly controls?: ReactNode;
  /** Goes under the log. `lastLine` is the id of its last line, by which unread ones are counted. */
  readonly chat?: { readonly panel: ReactNode; readonly lastLine: number };
  /** Drawn over the cards, such as the results. */
  readonly children?: ReactNode;
}

/** Any table game, from one viewer's view. It fills its parent, which must have a height. Key it by the match. */
export function Table(props: TableProps): ReactNode {
  const { view, rules, isHost, send, seats, chat, deadline } = props;
  const t = useText('cardTable');
  const say = useTranslate();
  const root = useRef<HTMLElement>(null);
  const click = useClicks(view.prompt, send);
  const [zoomed, setZoomed] = useState<Parameters<TableActions['zoom']>[0]>();
  const [inspected, inspect] = useState<EnlargedCard>();
  const [browsed, browse] = useState<Place>();
  const [flipped, setFlipped] = useState(false);
  // A small screen shows the log and the chat only when asked.
  const lastLine = chat?.lastLine ?? 0;
  const [drawer, setDrawer] = useState({ open: false, read: lastLine });
  const unread = !drawer.open && lastLine > drawer.read;

  // The same object through a zoom, so that moving the pointer does not draw every card again.
  const context = useMemo<TableContextValue>(
    () => ({
      view,
      seats: view.players.map(({ seat }) => ({ color: colorOf(seat), ...seats?.[seat] })),
      rules,
      deadline,
      canPlay: send !== undefined && view.seat !== undefined && !view.over,
      strike:
        isHost && !view.over
          ? (note) => send?.({ type: 'strike', prompt: view.posting ?? 0, note })
          : undefined,
    }),
    [view, rules, isHost, send, seats, deadline],
  );
  const actions = useMemo<TableActions>(
    () => ({
      game: view.game,
      click,
      zoom: (target) => setZoomed((old) => (old?.beside === target?.beside ? old : target)),
      inspect,
      browse,
    }),
    [view.game, click],
  );
  const { zones, sharedZones, isDuel } = view.game;
  const hasCards = Object.keys({ ...zones, ...sharedZones }).length > 0;
  const near = (view.seat ?? 0) ^ Number(flipped);
  const surface = useMemo(() => {
    const Surface = hasCards ? TableSurface : BoardSurface;
    return (
      <Surface near={near}>
        {props.controls ?? <PromptBar>{props.actions}</PromptBar>}
        {isDuel && send && <DuelActions send={send} />}
      </Surface>
    );
  }, [hasCards, near, isDuel, send, props.controls, props.actions]);

  const promptId = view.prompt?.id;
  useEffect(() => {
    if (promptId !== undefined && root.current) catchFocus(root.current);
  }, [promptId]);

  function onKeyDown(event: KeyboardEvent<HTMLElement>): void {
    if (event.key === 'Escape') setZoomed(undefined);
    if (event.altKey || event.metaKey || !(event.target instanceof Element)) return;
    if (moveFocus(event.currentTarget, event.target, event.key)) event.preventDefault();
  }

  function onClick({ detail, currentTarget, target }: MouseEvent<HTMLElement>): void {
    // A key's click has no detail.
    if (detail > 0 && target instanceof Element) passFocus(currentTarget, target, view.prompt?.kind);
  }

  /** A card that is being read keeps up with what happens to it. */
  const current = (card: EnlargedCard): EnlargedCard =>
    cardsInView(view).find(({ id }) => id === card.id) ?? card;

  return (
    <TableProvider table={context} actions={actions}>
      <div className={styles.frame}>
        <div className={styles.table}>
          <header className={styles.bar}>
            <h1>{say(view.game.title)}</h1>
            <div className={styles.status}>{props.status}</div>
            <Menu
              send={send}
              onFlip={rules?.turns && isDuel && !hasCards ? () => setFlipped(!flipped) : undefined}
            >
              {props.menu}
            </Menu>
            <Button
              small
              className={classes(styles.drawerSwitch, unread && styles.unread)}
              aria-label={t(chat ? 'logAndChat' : 'log')}
              aria-description={unread ? t('unread') : undefined}
              aria-expanded={drawer.open}
              onClick={() => setDrawer({ open: !drawer.open, read: lastLine })}
            >
              <Icon name={drawer.open ? 'close' : 'chat'} />
            </Button>
          </header>
          <TableEffects root={root} silent={props.silent}>
            <section
              ref={root}
              className={styles.surface}
              aria-label={t('table')}
              onKeyDown={onKeyDown}
              onClick={onClick}
              // biome-ignore lint/a11y/noNoninteractiveTabindex: with nothing to choose, the arrow keys start from here.
              tabIndex={0}
            >
              {surface}
              {props.children}
              {browsed && <Browser place={browsed} onClose={() => browse(undefined)} />}
              <Narrator log={view.log} />
            </section>
          </TableEffects>
          <div className={classes(styles.side, drawer.open && styles.open)}>
            <Log log={view.log} />
            {chat && <div className={styles.chat}>{chat.panel}</div>}
          </div>
          {zoomed && !browsed && !inspected && <Zoom card={current(zoomed.card)} beside={zoomed.beside} />}
          {inspected && <Inspector card={current(inspected)} onClose={() => inspect(undefined)} />}
        </div>
      </div>
    </TableProvider>
  );
}
