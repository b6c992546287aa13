// Works out, from where things were and where they are, what should be seen to move.
import type { TableEvent, TableView } from '../../../../kinds/table/view.ts';
import { needsReading } from './card/look.ts';
import type { Flight } from './flights.ts';
import { placeKey, zoneAt } from './places.ts';
import type { Shift } from './surveyor.ts';

const FLIGHT_MS = 340;
const SLIDE_MS = 200;

/** Something drawn over the table for a moment. */
export type TableEffect =
  { kind: 'amount'; amount: number; at: DOMRect } | { kind: 'spotlight'; face: string };

function offset(from: DOMRect, to: DOMRect, share: number = 1): string {
  return `translate(${(to.x - from.x) * share}px, ${(to.y - from.y) * share}px)`;
}

function shake(element: HTMLElement | undefined): void {
  const transform = [0, -5, 5, -3, 3, 0].map((x) => `translateX(${x}px)`);
  element?.animate({ transform }, { duration: 300, delay: 100 });
}

/** The cards that stay in a row close up, or make room. */
function slide({ before, after }: Shift): void {
  for (const [id, { element, box }] of after.cards) {
    const old = before.cards.get(id);
    if (old?.element !== element || Math.abs(old.box.x - box.x) < 4) continue;
    element.animate(
      { transform: [`translateX(${old.box.x - box.x}px)`, 'none'] },
      { duration: SLIDE_MS, easing: 'ease-out' },
    );
  }
}

/** The card that most needs reading: one that is revealed, or played from another's hand. */
function spotlight(view: TableView, events: readonly TableEvent[]): TableEffect[] {
  const shown = events.find((event) => {
    if (event.type !== 'move') return event.type === 'reveal';
    const played = event.from.seat !== view.seat && zoneAt(view, event.from).spec.layout === 'hand';
    return played && event.face !== undefined && needsReading(view.game.faces[event.face]);
  });
  return shown && 'face' in shown && shown.face ? [{ kind: 'spotlight', face: shown.face }] : [];
}

/** Carries a card's copy from where the card was to where it is. Gives nothing if either is off the table. */
export function fly(
  copy: HTMLElement,
  { card = '', from, to, delay, endDelay }: Flight,
  { before, after }: Shift,
): Animation | undefined {
  const start = (before.cards.get(card) ?? before.zones.get(from))?.box;
  const end = (after.cards.get(card) ?? after.zones.get(to))?.box;
  if (!start || !end) return undefined;
  const { offsetWidth } = copy;
  const transform = [start, end].map(
    ({ x, y, width }) => `translate(${x}px, ${y}px) scale(${width / offsetWidth})`,
  );
  return copy.animate(
    { transform },
    { duration: FLIGHT_MS, delay, endDelay, easing: 'cubic-bezier(0.3, 0, 0.2, 1)', fill: 'both' },
  );
}

/** Sets the table's own elements moving, and returns what is to be drawn over them. */
export function animate(view: TableView, events: readonly TableEvent[], shift: Shift): TableEffect[] {
  const effects: TableEffect[] = [];
  const { before, after } = shift;
  slide(shift);
  for (const event of events) {
    if (event.type === 'shuffle') shake(after.zones.get(placeKey(event.at))?.element);
    if (event.type !== 'effect') continue;
    const { from = '', on = '', amount } = event;
    const target = before.cards.get(on) ?? after.cards.get(on);
    if (!target) continue;
    const source = after.cards.get(from);
    source?.element.animate(
      { transform: ['none', offset(source.box, target.box, 0.45), 'none'] },
      { duration: 320, easing: 'ease-in-out' },
    );
    if (!source || from !== on) shake(after.cards.get(on)?.element);
    if (amount) effects.push({ kind: 'amount', amount, at: target.box });
  }
  return [...effects, ...spotlight(view, events)];
}
