import type { ReactNode } from 'react';
import type { CardView } from '../../../../kinds/table/view.ts';
import styles from './Reading.module.css';
import { TableCard } from './TableCard.tsx';

/** Cards laid out in full, to be read or chosen. */
export function Spread({ cards }: { cards: readonly CardView[] }): ReactNode {
  return (
    <ul className={styles.spread}>
      {cards.map((card) => (
        <li key={card.id}>
          <TableCard card={card} />
        </li>
      ))}
    </ul>
  );
}
