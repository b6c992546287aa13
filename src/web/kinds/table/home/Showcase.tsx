import type { CSSProperties, ReactNode } from 'react';
import type { TableInfo } from '../../../../kinds/table/view.ts';
import { Card } from '../match/card/Card.tsx';
import styles from './TableHome.module.css';

/** How far through the catalogue each card of the fan is taken from. */
const PICKS = [0.16, 0.8, 0.47];

/** A few of a game's own cards, fanned out. */
export function Showcase({ game }: { game: TableInfo }): ReactNode {
  const faces = Object.values(game.faces);
  return (
    <div className={styles.showcase}>
      {PICKS.map((pick, place) => (
        <span key={pick} style={{ '--lean': place - 1 } as CSSProperties}>
          <Card face={faces.at(pick * faces.length)} />
        </span>
      ))}
    </div>
  );
}
