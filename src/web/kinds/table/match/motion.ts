// Works out, from where things were and where they are, what should be seen to move.
import type { TableEvent, TableView } from '../../../../kinds/table/view.ts';
import { needsReading } from './card/look.ts';
import { placeKey, zoneAt } from './places.ts';

export const FLIGHT_MS = 340;
const STAGGER_MS = 60;
/** A whole pile that moves at once is shown by this many cards. */
const MOST_FLIGHTS = 14;
const SLIDE_MS = 200;

/** Where each card and zone is on the screen. */
export interface TablePositions {
  readonly cards: ReadonlyMap<string, { readonly element: HTMLElement; readonly box: DOMRect }>;
  /** The box is that of its last card, where it has one. */
  readonly zones: ReadonlyMap<string, { readonly element: HTMLElement; readonly box: DOMRect }>;
}

/** Something drawn over the table for a moment. */
export type TableEffect =
  | { kind: 'flight'; face?: string; from: DOMRect; to: DOMRect; delay: number }
  | { kind: 'amount'; amount: number; at: DOMRect }
  | { kind: 'spotlight'; face: string };

function lastCardBox(zone: HTMLElement): DOMRect {
  const { x, y, width, height } = (zone.lastElementChild ?? zone).getBoundingClientRect();
  const cardWidth = Math.min(width, (height * 5) / 7);
  return new DOMRect(x + (width - cardWidth) / 2, y, cardWidth, height);
}

export function survey(root: HTMLElement): TablePositions {
  const all = (selector: string): HTMLElement[] => [...root.querySelectorAll<HTMLElement>(selector)];
  return {
    cards: new Map(
      all('[data-zone] [data-card]').map((element) => [
        element.dataset.card ?? '',
        { element, box: element.getBoundingClientRect() },
      ]),
    ),
    zones: new Map(
      all('[data-zone]').map((element) => [
        element.dataset.zone ?? '',
        { element, box: lastCardBox(element) },
      ]),
    ),
  };
}

function offset(from: DOMRect, to: DOMRect, share: number = 1): string {
  return `translate(${(to.x - from.x) * share}px, ${(to.y - from.y) * share}px)`;
}

function shake(element: HTMLElement | undefined): void {
  const transform = [0, -5, 5, -3, 3, 0].map((x) => `translateX(${x}px)`);
  element?.animate({ transform }, { duration: 300, delay: 100 });
}

/** The cards that stay in a row close up, or make room. */
function slide(before: TablePositions, after: TablePositions, flown: ReadonlySet<string | undefined>): void {
  for (const [id, { element, box }] of after.cards) {
    const old = before.cards.get(id);
    if (old?.element !== element || flown.has(id) || Math.abs(old.box.x - box.x) < 4) continue;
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

/** Sets the table's own elements moving, and returns what is to be drawn over them. */
export function animate(
  view: TableView,
  events: readonly TableEvent[],
  before: TablePositions,
  after: TablePositions,
): TableEffect[] {
  const effects: TableEffect[] = [];
  const moves = events.filter((event) => event.type === 'move').slice(-MOST_FLIGHTS);
  for (const [order, { card = '', face, ...move }] of moves.entries()) {
    const arrived = after.cards.get(card);
    const from = (before.cards.get(card) ?? before.zones.get(placeKey(move.from)))?.box;
    const to = (arrived ?? after.zones.get(placeKey(move.to)))?.box;
    if (!from || !to) continue;
    const delay = order * STAGGER_MS;
    effects.push({ kind: 'flight', face, from, to, delay });
    arrived?.element.animate({ opacity: [0, 0] }, FLIGHT_MS + delay);
  }
  slide(before, after, new Set(moves.map(({ card }) => card)));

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
