// A round's maze. It looks the same after a quarter turn, so no corner is better than another.
import type { Rng } from 'coinop';
import { cellAt, columnOf, type Grid, rowOf, stepsBetween } from 'coinop/kit';
import { FLOOR, HAY, type Maze, STONE } from '../shared/fire.ts';
import type { PrizeKind } from '../shared/prizes.ts';

/** A side's length in cells, for up to four players and for more. */
const SIDES = [11, 13];
const HAY_SHARE = 0.7;
const STONE_TICKS = 15;
/** The wall waits when a square of this side is left, so that a fight decides the round and not a crush. */
const LAST_STAND = { side: 5, ticks: 360 };
const PRIZE_BAG: readonly PrizeKind[] = ['pumpkin', 'flame', 'boots', 'flame', 'pumpkin', 'charm'];

export interface Prize {
  readonly kind: PrizeKind;
  readonly cell: number;
}

export interface Yard {
  readonly map: Maze;
  /** Those still under hay are hidden. */
  readonly prizes: Prize[];
  /** One for each player. */
  readonly starts: number[];
}

/** A cell, and where it lies after each quarter turn of the grid. */
export function turnsOf(grid: Grid, cell: number): number[] {
  const [x, y, last] = [columnOf(grid, cell), rowOf(grid, cell), grid.width - 1];
  return [cell, cellAt(grid, last - x, last - y), cellAt(grid, last - y, x), cellAt(grid, y, last - x)];
}

/** Whether a cell is kept clear of hay: two steps each way from a start, and round the next corner to hide. */
function isNear(grid: Grid, start: number, cell: number): boolean {
  const isInLine = columnOf(grid, cell) === columnOf(grid, start) || rowOf(grid, cell) === rowOf(grid, start);
  return stepsBetween(grid, start, cell) <= (isInLine ? 2 : 3);
}

/** `prizeShare` of the hay hides a prize. */
export function layYard(players: number, prizeShare: number, rng: Rng): Yard {
  const side = SIDES[players > 4 ? 1 : 0];
  const map: Maze = { width: side, height: side, cells: new Array(side * side).fill(FLOOR) };
  const starts = [...turnsOf(map, 0), ...(players > 4 ? turnsOf(map, (side - 1) / 2) : [])];
  const free: number[] = [];
  for (const cell of map.cells.keys()) {
    if (columnOf(map, cell) % 2 === 1 && rowOf(map, cell) % 2 === 1) map.cells[cell] = STONE;
    else if (cell === Math.min(...turnsOf(map, cell)) && !starts.some((start) => isNear(map, start, cell)))
      free.push(cell);
  }
  const hay = rng.shuffle(free).slice(0, Math.ceil(free.length * HAY_SHARE));
  const prizes: Prize[] = [];
  for (const [index, first] of hay.entries()) {
    for (const cell of new Set(turnsOf(map, first))) {
      map.cells[cell] = HAY;
      if (index < hay.length * prizeShare) prizes.push({ kind: PRIZE_BAG[index % PRIZE_BAG.length], cell });
    }
  }
  return { map, prizes, starts: starts.slice(0, players) };
}

/** Four stones of the wall, which fall together: one on `cell`, and one on each of its turns. */
export interface Stones {
  readonly cell: number;
  /** The ticks from the fall of the first. */
  readonly delay: number;
}

/** The wall, which fills a maze ring by ring, from all four corners at once. */
export function wallOf(map: Maze): Stones[] {
  const wall: Stones[] = [];
  let delay = 0;
  for (let ring = 0, side = map.width; side > 0; ring++, side -= 2) {
    if (side === LAST_STAND.side) delay += LAST_STAND.ticks;
    for (let step = 0; step < Math.max(1, side - 1); step++) {
      const cell = cellAt(map, ring + step, ring);
      if (map.cells[cell] === STONE) continue;
      wall.push({ cell, delay });
      delay += STONE_TICKS;
    }
  }
  return wall;
}
