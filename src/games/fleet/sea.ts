// The grid, and the ships on it. A cell is its row times ten, plus its column.
import type { Rng } from 'coinop';

export const SIDE = 10;
export const CELLS: readonly number[] = Array.from({ length: SIDE * SIDE }, (_, cell) => cell);
/** In the order in which the ships are placed. */
export const LENGTHS: readonly number[] = [5, 4, 3, 3, 2];
export const COLUMNS = 'ABCDEFGHIJ';

/** Its cells, from the top or the left. */
export type Ship = readonly number[];

/** One player's waters, as a viewer knows them. */
export interface Sea {
  /** In the order of `LENGTHS`. Null for one that is hidden, or yet to be placed. */
  readonly ships: readonly (Ship | null)[];
  readonly hits: readonly number[];
  readonly misses: readonly number[];
  /** Its fleet is in place. */
  readonly isReady: boolean;
}

/** By seat. */
export type Scene = readonly Sea[];

export const columnOf = (cell: number): number => cell % SIDE;
export const rowOf = (cell: number): number => Math.floor(cell / SIDE);

export function cellName(cell: number): string {
  return `${COLUMNS[columnOf(cell)]}${rowOf(cell) + 1}`;
}

/** Such as `1:B7`, which is in the sea of seat 1. */
export function makeSpot(seat: number, cell: number): string {
  return `${seat}:${cellName(cell)}`;
}

export function parseSpot(spot: string): { seat: number; cell: number } {
  return { seat: Number(spot[0]), cell: (Number(spot.slice(3)) - 1) * SIDE + COLUMNS.indexOf(spot[2]) };
}

export function shipBetween(one: number, other: number): Ship {
  const step = rowOf(one) === rowOf(other) ? 1 : SIDE;
  return Array.from(
    { length: Math.abs(one - other) / step + 1 },
    (_, at) => Math.min(one, other) + at * step,
  );
}

function everyBerth(length: number): Ship[] {
  return CELLS.flatMap((cell) => [
    ...(columnOf(cell) + length <= SIDE ? [shipBetween(cell, cell + length - 1)] : []),
    ...(rowOf(cell) + length <= SIDE ? [shipBetween(cell, cell + (length - 1) * SIDE)] : []),
  ]);
}
const BERTHS = LENGTHS.map(everyBerth);

/** Everywhere that the ship of this index could lie, clear of some cells. */
export function berthsOf(index: number, taken: readonly number[]): Ship[] {
  const blocked = new Set(taken);
  return BERTHS[index].filter((ship) => !ship.some((cell) => blocked.has(cell)));
}

/** Adds the rest of a fleet at random. Ships may touch, so there is always room. */
export function fillFleet(random: Rng, placed: readonly Ship[] = []): Ship[] {
  const fleet = [...placed];
  while (fleet.length < LENGTHS.length) fleet.push(random.pick(berthsOf(fleet.length, fleet.flat())));
  return fleet;
}

export function isSunk(ship: Ship | null, hits: readonly number[]): boolean {
  return ship?.every((cell) => hits.includes(cell)) === true;
}

export function untriedCells({ hits, misses }: Pick<Sea, 'hits' | 'misses'>): number[] {
  const tried = new Set([...hits, ...misses]);
  return CELLS.filter((cell) => !tried.has(cell));
}
