// The cake that is tunnelled through, and the recipe that lays out each level.
import { DOWN, RIGHT, type Rng } from 'coinop';
import type { Point } from 'coinop/kit';
import {
  cellsWhere,
  columnOf,
  DIRECTIONS,
  middleOfCell,
  NOWHERE,
  neighbour,
  opposite,
  rowOf,
  stepsBetween,
} from 'coinop/kit';

export const TILE = 16;
/** Row 0 is the open top of the cake. */
export const GRID = { width: 13, height: 13 };
export const ROWS_PER_LAYER = 3;
export const START = 5 * GRID.width + 6;

const CELLS = GRID.width * GRID.height;
const NEST_LENGTH = 3;
/** No nest comes within this many steps of the start. */
export const ELBOW_ROOM = 4;
/** Gumballs this far apart can never wall anything in. */
const GUMBALL_SPACING = 3;
const GUMBALLS = 5;

export function middleOf(cell: number): Point {
  return middleOfCell(GRID, cell, TILE);
}

/** From 0 at the top to 3. */
export function layerOf(cell: number): number {
  return Math.max(0, Math.floor((rowOf(GRID, cell) - 1) / ROWS_PER_LAYER));
}

/** Two tunnels side by side keep a thin wall between them until it is dug through. */
export class Cake {
  readonly hollow = new Array<boolean>(CELLS).fill(false);
  /** For each cell, the directions in which a tunnel leads on. */
  readonly exits = new Array<number>(CELLS).fill(0);
  /** For each cell and direction, the pixels dug towards the next cell. */
  readonly bites = new Array<number>(CELLS * DIRECTIONS.length).fill(0);

  leads(cell: number, direction: number): boolean {
    return (this.exits[cell] & direction) !== 0;
  }

  /** Digs from a cell right through to the next, and returns that. */
  join(cell: number, direction: number): number {
    const next = neighbour(GRID, cell, direction);
    this.hollow[cell] = true;
    this.hollow[next] = true;
    this.exits[cell] |= direction;
    this.exits[next] |= opposite(direction);
    this.bite(cell, direction, TILE);
    return next;
  }

  bite(cell: number, direction: number, pixels: number): void {
    const index = cell * DIRECTIONS.length + DIRECTIONS.indexOf(direction);
    this.bites[index] = Math.max(this.bites[index], pixels);
  }
}

/** A cake with a shaft down to the start, sealed nests for pests, and gumballs on firm sponge. */
export function bake(rng: Rng, pests: number): { cake: Cake; nests: number[]; gumballs: number[] } {
  const cake = new Cake();
  for (let cell = 0; cell < GRID.width - 1; cell++) cake.join(cell, RIGHT);
  for (let cell = columnOf(GRID, START); cell !== START; ) cell = cake.join(cell, DOWN);
  const isSolid = (cell: number): boolean => cell !== NOWHERE && !cake.hollow[cell];
  const isSecluded = (cell: number): boolean =>
    isSolid(cell) &&
    stepsBetween(GRID, cell, START) >= ELBOW_ROOM &&
    DIRECTIONS.every((direction) => !cake.hollow[neighbour(GRID, cell, direction)]);

  const nests: number[] = [];
  for (const first of rng.shuffle(cellsWhere(GRID, isSecluded))) {
    if (nests.length === pests) break;
    const direction = rng.pick([RIGHT, RIGHT, DOWN]);
    const cells = [first];
    while (cells.length < NEST_LENGTH) cells.push(neighbour(GRID, cells[cells.length - 1], direction));
    if (!cells.every(isSecluded)) continue;
    for (const cell of cells.slice(0, -1)) cake.join(cell, direction);
    nests.push(cells[1]);
  }

  const gumballs: number[] = [];
  const isFirm = (cell: number): boolean =>
    isSolid(cell) && isSolid(neighbour(GRID, cell, DOWN)) && rowOf(GRID, cell) > 1;
  for (const cell of rng.shuffle(cellsWhere(GRID, isFirm))) {
    const isClear = [START, ...gumballs].every((other) => stepsBetween(GRID, cell, other) >= GUMBALL_SPACING);
    if (isClear && gumballs.length < GUMBALLS) gumballs.push(cell);
  }
  return { cake, nests, gumballs };
}
