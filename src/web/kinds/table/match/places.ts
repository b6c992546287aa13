// Where the zones of a view go on the page.
import type { ZoneSpec } from '../../../../kinds/table/contract.ts';
import type { PileView, Place, PlayerView, TableView } from '../../../../kinds/table/view.ts';

/** A line of piles alone needs less height than one in which cards are laid out. */
const PILES_WEIGHT = 0.85;
/** A row is as wide as this many piles, until it holds more cards than that. */
const ROW_BREADTH = 3;

/** Zones that are drawn side by side, and their share of the table's height. */
export interface ZoneRow {
  readonly zones: readonly string[];
  readonly weight: number;
}

/** From the middle of the table outwards. */
export function linesOf(zones: readonly (readonly [string, ZoneSpec])[]): ZoneRow[] {
  const distances = [...new Set(zones.map(([, { line = 0 }]) => line))].sort((a, b) => a - b);
  return distances.map((distance) => {
    const here = zones.filter(([, { line = 0 }]) => line === distance);
    const weight = here.every(([, { layout }]) => layout === 'pile') ? PILES_WEIGHT : 1;
    return { zones: here.map(([name]) => name), weight };
  });
}

/** The other players, in the order in which they follow the one at the near edge. */
export function rivalsOf({ players }: TableView, near: number): PlayerView[] {
  return [...players.slice(near + 1), ...players.slice(0, near)];
}

export function zoneAt(view: TableView, { zone, seat }: Place): { spec: ZoneSpec; pile: PileView } {
  return seat === undefined
    ? { spec: view.game.sharedZones[zone], pile: view.cardPiles[zone] }
    : { spec: view.game.zones[zone], pile: view.players[seat].cardPiles[zone] };
}

/** A row's share of its line. It is the same for every player, so that rows which face each other stay in line. */
export function breadthOf(view: TableView, { zone, seat }: Place): number {
  const holders = seat === undefined ? [view] : view.players;
  return Math.max(ROW_BREADTH, ...holders.map(({ cardPiles }) => cardPiles[zone].count));
}

/** Names a zone's element, for the cards that fly to it. */
export function placeKey({ zone, seat }: Place): string {
  return `${zone}:${seat ?? ''}`;
}
