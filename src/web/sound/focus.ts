import type { MouseEvent } from 'react';

/**
 * Hands the keys back to the game after a click or a drag. A key's own click has no `detail`:
 * whoever came by keyboard keeps their place.
 */
export function giveFocusBack({ type, detail, currentTarget }: MouseEvent<HTMLElement>): void {
  if (type !== 'click' || detail > 0) currentTarget.blur();
}
