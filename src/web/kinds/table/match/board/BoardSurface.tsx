import type { CSSProperties, ReactNode } from 'react';
import type { TableGame } from '../../../../../kinds/table/contract.ts';
import { useText } from '../../../../text/language.tsx';
import { classes } from '../../../../ui/classes.ts';
import { useTableContext } from '../context.ts';
import { Counters, Plate } from '../Plate.tsx';
import { rivalsOf } from '../places.ts';
import { Words } from '../Words.tsx';
import styles from './BoardSurface.module.css';
import { Notes } from './Notes.tsx';
import { Picture } from './Picture.tsx';

/** The moves so far, two to a number, keeping to the latest. */
function MoveList({ rules }: { rules: TableGame }): ReactNode {
  const { scene } = useTableContext().view;
  const t = useText('cardTable');
  const moves = (scene !== undefined && rules.moveList?.(scene)) || [];
  const turns = Array.from({ length: Math.ceil(moves.length / 2) }, (_, turn) => turn);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <section className={styles.moves} aria-label={t('moves')} tabIndex={0}>
      <ol>
        {turns.map((turn) => (
          <li key={turn}>
            <span>{moves[2 * turn]}</span> <span>{moves[2 * turn + 1]}</span>
          </li>
        ))}
      </ol>
    </section>
  );
}

/** A table with no cards: the players around its picture, or around its words. */
export function BoardSurface({ near, children }: { near: number; children: ReactNode }): ReactNode {
  const { view, rules } = useTableContext();
  const { hasPicture } = view.game;
  const [width, height] = rules?.size ?? [1, 1];
  const others = hasPicture ? rivalsOf(view, near) : view.players;
  return (
    <div
      className={classes(styles.surface, hasPicture ? styles.pictured : styles.worded)}
      style={{ '--shape': width / height } as CSSProperties}
    >
      <div className={styles.far}>
        {others.map((player) => (
          <Plate key={player.seat} player={player} />
        ))}
      </div>
      <div className={styles.announcement}>
        {view.announcement && (
          <strong>
            <Words phrase={view.announcement} />
          </strong>
        )}
        <Counters values={view.counters} />
        <Notes />
      </div>
      {hasPicture && (
        <>
          <div className={styles.picture}>
            <Picture near={near} />
          </div>
          <div className={styles.near}>
            <Plate player={view.players[near]} />
          </div>
        </>
      )}
      {rules?.moveList && <MoveList rules={rules} />}
      <div className={styles.prompt}>{children}</div>
    </div>
  );
}
