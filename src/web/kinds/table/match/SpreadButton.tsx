import type { ReactNode } from 'react';
import type { Place } from '../../../../kinds/table/view.ts';
import { useTranslate } from '../../../text/language.tsx';
import { useTableActions, useTableContext } from './context.ts';
import { zoneAt } from './places.ts';
import styles from './TableSurface.module.css';

/** On a phone, the names of this many cards no longer fit side by side. */
const CROWD = 7;

/** Opens a player's own crowded hand with every card at full size. */
export function SpreadButton({ place }: { place: Place }): ReactNode {
  const { view } = useTableContext();
  const { browse } = useTableActions();
  const say = useTranslate();
  const { spec, pile } = zoneAt(view, place);
  if (pile.count < CROWD) return null;
  return (
    <button type="button" className={styles.spread} aria-haspopup="dialog" onClick={() => browse(place)}>
      <svg viewBox="0 0 16 16" aria-hidden="true">
        <circle cx="6.5" cy="6.5" r="4.5" />
        <path d="m10 10 5 5" />
      </svg>
      {say(spec.label)} <b>{pile.count}</b>
    </button>
  );
}
