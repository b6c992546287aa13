import { type CSSProperties, type ReactNode, useState } from 'react';
import { screenSize } from '../../../../client/draw/painter.ts';
import type { ArcadeGameClass } from '../../../../kinds/arcade/contract.ts';
import type { ArcadeMirror } from '../../../../kinds/arcade/match/mirror.ts';
import { PlayArea } from '../../../controls/PlayArea.tsx';
import { useGameInput } from '../../../controls/use-game-input.ts';
import { Chat } from '../../../room/Chat.tsx';
import { MatchEnd } from '../../../room/MatchEnd.tsx';
import type { Membership } from '../../../room/membership.ts';
import { useText, useTranslate } from '../../../text/language.tsx';
import { Button } from '../../../ui/Button.tsx';
import { classes } from '../../../ui/classes.ts';
import { Icon } from '../../../ui/Icon.tsx';
import { usePreferences } from '../use-preferences.ts';
import { Bar } from './Bar.tsx';
import { isCrowded } from './crowd.ts';
import styles from './MatchScreen.module.css';
import { OwnBoard } from './OwnBoard.tsx';
import { Rivals } from './Rivals.tsx';
import { Stages } from './stages.ts';
import type { MatchStatus } from './status.ts';
import { useMatchLoop } from './use-match-loop.ts';

/** On an upright phone, a board of this shape or narrower has its rivals beside it rather than above. */
const TALL = 0.7;
/** So many fit in one column there. */
const FEW_RIVALS = 4;

/** The own board's width over its height. */
function shapeOf(Game: ArcadeGameClass, portrait: boolean): number {
  const [width, height] = screenSize(Game, { portrait });
  return width / height;
}

/** What the stylesheet lays the screen out by. */
function measuresOf({ Game, boards }: ArcadeMirror): CSSProperties {
  return {
    '--wide-shape': shapeOf(Game, false),
    '--upright-shape': shapeOf(Game, true),
    '--rivals-width': boards.length - 1 > FEW_RIVALS ? '120px' : '76px',
  } as CSSProperties;
}

function Countdown({ status, Game }: { status: MatchStatus; Game: ArcadeGameClass }): ReactNode {
  const t = useText('match');
  const say = useTranslate();
  const { countdown, goUntil } = status;
  return (
    <div className={styles.countdown} aria-live="assertive">
      {(countdown > 0 || goUntil !== undefined) && <strong key={countdown}>{countdown || t('go')}</strong>}
      {countdown > 0 && Game.hint && <p>{say(Game.hint)}</p>}
    </div>
  );
}

/** Spares the room from watching its bots play on, once every person is out. */
function Skip({ membership, match }: Omit<Props, 'onDone'>): ReactNode {
  const t = useText('match');
  const onlyBots = match.boards.every(({ seat, ending }) => ending || match.setup.seats[seat].bot);
  const worthIt = match.boards.some(({ ending }) => !ending);
  if (!membership.isHost || !onlyBots || !worthIt) return null;
  return (
    <Button variant="primary" className={styles.skip} onClick={() => membership.send({ type: 'skip' })}>
      {t('skip')}
    </Button>
  );
}

interface Props {
  readonly membership: Membership;
  readonly match: ArcadeMirror;
  /** The player has seen enough of the results. */
  readonly onDone: () => void;
}

/** A match of any arcade game, for a player or a spectator. */
export function MatchScreen({ membership, match, onDone }: Props): ReactNode {
  const t = useText('room');
  const { room, chat } = membership;
  const { Game, seat, setup } = match;
  const [stages] = useState(() => new Stages());
  const [touchArea, setTouchArea] = useState<HTMLElement | null>(null);
  const input = useGameInput(Game);
  const status = useMatchLoop(match, stages, input);
  // Someone who came in the middle of a series plays its next match without seeing the lobby.
  usePreferences(Game, membership);

  // A small screen shows the chat only when asked.
  const lastLine = chat.at(-1)?.id ?? -1;
  const [drawer, setDrawer] = useState({ open: false, read: lastLine });
  const unread = drawer.open ? 0 : chat.filter(({ id }) => id > drawer.read).length;

  const seriesWins = new Map(room.members.map((member) => [member.id, member.seriesWins]));
  const wins = setup.seats.map(({ member }) => (room.settings.wins > 1 && seriesWins.get(member)) || 0);
  const alone = seat !== null && setup.seats.length === 1;
  const overlays = (
    <>
      <Countdown status={status} Game={Game} />
      <Skip membership={membership} match={match} />
    </>
  );
  const layout = classes(
    styles.arena,
    seat === null && styles.spectating,
    alone && styles.alone,
    seat !== null && isCrowded(match) && styles.crowded,
    shapeOf(Game, true) <= TALL && styles.tall,
    seat !== null && !alone && status.boards[seat].ending && !match.finished && styles.out,
  );

  return (
    <div className={classes(styles.screen, isCrowded(match) && styles.plain)} style={measuresOf(match)}>
      <Bar membership={membership} match={match} status={status}>
        <Button
          small
          className={styles.chatSwitch}
          aria-label={t('chat')}
          aria-expanded={drawer.open}
          onClick={() => setDrawer({ open: !drawer.open, read: lastLine })}
          // With the focus, the game's next Space would press it again.
          onMouseDown={(event) => event.preventDefault()}
        >
          <Icon name={drawer.open ? 'close' : 'chat'} />
          {unread > 0 && unread}
        </Button>
      </Bar>
      <main className={styles.main}>
        <PlayArea touchRef={setTouchArea}>
          <div className={styles.floor}>
            <div className={layout}>
              {seat !== null && (
                <OwnBoard {...{ match, seat, stages, status, input, touchArea }} wins={wins[seat]}>
                  {overlays}
                </OwnBoard>
              )}
              {!alone && <Rivals {...{ match, stages, status, wins }} />}
              {seat === null && overlays}
              <div className={classes(styles.chat, drawer.open && styles.open)}>
                <Chat membership={membership} inPlay />
              </div>
            </div>
          </div>
        </PlayArea>
        {room.phase === 'results' && room.results && (
          <MatchEnd membership={membership} results={room.results} onDone={onDone} />
        )}
      </main>
    </div>
  );
}
