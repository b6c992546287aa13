import type { CSSProperties, ReactNode } from 'react';
import { phraseText } from '../../../../kinds/table/phrase.ts';
import { useLanguage } from '../../../text/language.tsx';
import { classes } from '../../../ui/classes.ts';
import { Notes } from './board/Notes.tsx';
import { Picture } from './board/Picture.tsx';
import { useTableContext } from './context.ts';
import { Counters, Plate } from './Plate.tsx';
import { linesOf, rivalsOf, type ZoneRow } from './places.ts';
import { SpreadButton } from './SpreadButton.tsx';
import styles from './TableSurface.module.css';
import { Words } from './Words.tsx';
import { Zone } from './Zone.tsx';

function weigh(lines: readonly ZoneRow[]): CSSProperties {
  return { '--weight': lines.reduce((sum, { weight }) => sum + weight, 0) } as CSSProperties;
}

function Lines({ lines, seat }: { lines: readonly ZoneRow[]; seat?: number }): ReactNode {
  if (lines.length === 0) return null;
  return (
    <div className={styles.lines} style={weigh(lines)}>
      {lines.map((line) => (
        <div key={line.zones[0]} className={styles.line} style={weigh([line])}>
          {line.zones.map((zone) => (
            <Zone key={zone} place={{ zone, seat }} />
          ))}
        </div>
      ))}
    </div>
  );
}

interface Props {
  /** The seat at the near edge. */
  readonly near: number;
  /** The prompt, or whatever stands in its place. */
  readonly children: ReactNode;
}

/** Every zone of the game, laid out by its hints: rivals along the far edge, shared zones in the middle. */
export function TableSurface({ near, children }: Props): ReactNode {
  const { view } = useTableContext();
  const language = useLanguage();
  const latest = view.log.at(-1);
  const own = Object.entries(view.game.zones);
  const hands = own.filter(([, { layout }]) => layout === 'hand').map(([name]) => name);
  const lines = linesOf(own.filter(([name]) => !hands.includes(name)));
  const shared = linesOf(Object.entries(view.game.sharedZones));
  const rivals = rivalsOf(view, near);
  const handsOf = (seat: number): ReactNode =>
    hands.map((zone) => (
      <Zone key={zone} place={{ zone, seat }} bare={seat === view.seat} held={seat === near} />
    ));

  return (
    <div className={classes(styles.surface, lines.length === 0 && styles.sparse)}>
      <div className={classes(styles.rivals, rivals.length > 1 && styles.several)} style={weigh(lines)}>
        {rivals.map((player) => (
          <div key={player.seat} className={styles.rival}>
            <div className={styles.edge}>
              <Plate player={player} />
              <div className={styles.farHand}>{handsOf(player.seat)}</div>
            </div>
            <Lines lines={lines} seat={player.seat} />
          </div>
        ))}
      </div>
      <div className={styles.middle} style={weigh(shared)}>
        {view.game.hasPicture && (
          <div className={styles.picture}>
            <Picture near={near} />
          </div>
        )}
        <Lines lines={shared} />
        <Notes />
        <p className={styles.announcement}>
          {view.announcement && (
            <strong>
              <Words phrase={view.announcement} />
            </strong>
          )}
          <Counters values={view.counters} />
          {latest && (
            <span className={styles.latest} aria-hidden="true">
              {phraseText(latest, view, language)}
            </span>
          )}
        </p>
      </div>
      <Lines lines={lines} seat={near} />
      <div className={classes(styles.dock, hands.length === 0 && styles.handless)}>
        <div className={styles.plate}>
          <Plate player={view.players[near]} />
          {near === view.seat &&
            hands.map((zone) => <SpreadButton key={zone} place={{ zone, seat: near }} />)}
        </div>
        <div className={styles.prompt}>{children}</div>
        <div className={styles.hand}>{handsOf(near)}</div>
      </div>
    </div>
  );
}
