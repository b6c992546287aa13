// The cards that are in the air between two zones.
import type { TableView } from '../../../../kinds/table/view.ts';
import { eventsBetween } from './cues.ts';
import { placeKey } from './places.ts';

const STAGGER_MS = 60;
/** A whole pile that moves at once is shown by this many cards. */
const MOST_FLIGHTS = 14;

export interface Flight {
  readonly key: string;
  readonly beat: number;
  /** Its id, if the viewer may follow it. */
  readonly card?: string;
  readonly face?: string;
  /** The keys of two zones. */
  readonly from: string;
  readonly to: string;
  /** The cards of a beat set off one by one. Each then waits for the last, so that the table takes them in one frame. */
  readonly delay: number;
  readonly endDelay: number;
}

/** The flights under way once one view has followed another. A card that moves on gives up its earlier flight. */
export function flightsAfter(
  underWay: readonly Flight[],
  before: TableView,
  after: TableView,
): readonly Flight[] {
  if (after.beat < before.beat) return [];
  const added = eventsBetween(before, after)
    .filter((event) => event.type === 'move')
    .slice(-MOST_FLIGHTS)
    .map(({ card, face, from, to }, order, { length }) => ({
      key: `${after.beat}:${order}`,
      beat: after.beat,
      card,
      face,
      from: placeKey(from),
      to: placeKey(to),
      delay: order * STAGGER_MS,
      endDelay: (length - 1 - order) * STAGGER_MS,
    }));
  if (added.length === 0) return underWay;
  const goesOn = ({ card }: Flight): boolean =>
    card === undefined || added.every((next) => next.card !== card);
  return [...underWay.filter(goesOn), ...added].slice(-MOST_FLIGHTS);
}

/** The ids of the cards that have yet to land in a zone. */
export function boundFor(flights: readonly Flight[], zone: string): string[] | undefined {
  const cards = flights.flatMap(({ card, to }) => (to === zone ? (card ?? []) : []));
  return cards.length > 0 ? cards : undefined;
}
