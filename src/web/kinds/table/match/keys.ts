// The keyboard and the focus at a table. Tab and Enter are the browser's own.
import type { PromptView } from '../../../../kinds/table/view.ts';

const DIRECTIONS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** How much worse it is for the next card to lie to one side than to lie further on. */
const SIDEWAYS_COST = 2.5;
const STOPS = '[data-card], [data-prompt] button:enabled:not([tabindex="-1"])';
/** A card that is one of several to be chosen says whether it is pressed. */
const ANSWERS = '[data-selectable]:not([aria-pressed]), [data-prompt] button:not([data-card])';

function centreOf(element: Element): [number, number] {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

/** For an arrow key, moves the focus to the nearest card or prompt button that way. Says whether it took the key. */
export function moveFocus(root: HTMLElement, from: Element, key: string): boolean {
  if (!Object.hasOwn(DIRECTIONS, key) || from.matches('input, select, textarea')) return false;
  const [dx, dy] = DIRECTIONS[key];
  const [x, y] = centreOf(from);
  const ahead = [...(from.closest('dialog') ?? root).querySelectorAll<HTMLElement>(STOPS)].flatMap((stop) => {
    const [stopX, stopY] = centreOf(stop);
    const along = (stopX - x) * dx + (stopY - y) * dy;
    const aside = Math.abs((stopX - x) * dy + (stopY - y) * dx);
    // A chosen card is raised a little, which does not put it in another row.
    return along > (dy === 0 ? 1 : 12) ? { stop, cost: along + aside * SIDEWAYS_COST } : [];
  });
  ahead.sort((a, b) => a.cost - b.cost)[0]?.stop.focus();
  return true;
}

function focusPrompt(root: HTMLElement): void {
  root.querySelector<HTMLElement>('[data-prompt]')?.focus({ preventScroll: true });
}

/**
 * After a pointer's answer, puts the focus on the prompt at once. What was clicked may be about to go, and a browser lays
 * out a half-changed table when the focused element leaves it. Partway through an answer, a screen reader keeps its place.
 */
export function passFocus(root: HTMLElement, clicked: Element, kind: PromptView['kind'] | undefined): void {
  if (kind !== 'order' && kind !== 'number' && clicked.closest(ANSWERS)) focusPrompt(root);
}

/** When the card or button that had the focus is gone, puts the focus on the prompt rather than nowhere. */
export function catchFocus(root: HTMLElement): void {
  const { activeElement, body } = document;
  if (activeElement && activeElement !== body && !activeElement.matches(':disabled')) return;
  focusPrompt(root);
}
