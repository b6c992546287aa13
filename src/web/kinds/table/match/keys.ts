// The keyboard at a table. Tab and Enter are the browser's own.
const DIRECTIONS: Readonly<Record<string, readonly [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** How much worse it is for the next card to lie to one side than to lie further on. */
const SIDEWAYS_COST = 2.5;
const STOPS = '[data-card], [data-prompt] button:enabled:not([tabindex="-1"])';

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

/** When the card or button that had the focus is gone, puts the focus on the prompt rather than nowhere. */
export function catchFocus(root: HTMLElement): void {
  const { activeElement, body } = document;
  if (activeElement && activeElement !== body && !activeElement.matches(':disabled')) return;
  root.querySelector<HTMLElement>('[data-prompt]')?.focus({ preventScroll: true });
}
