// Pumpkins that explode in a maze, at 30 ticks a second: what they burn, and when.
import { DIRECTIONS, type Grid, NOWHERE, neighbour } from 'coinop/kit';

export const TILE = 16;
export const FLOOR = '.';
export const STONE = 'x';
export const HAY = 'h';
export const FUSE_TICKS = 66;
export const FLAME_TICKS = 12;
/** A chain runs from pumpkin to pumpkin slowly enough to be seen. */
export const CHAIN_DELAY = 3;

/** Each cell is `FLOOR`, `STONE` or `HAY`. */
export interface Maze extends Grid {
  readonly cells: string[];
}

/** A pumpkin that has been planted. */
export interface Fused {
  readonly cell: number;
  readonly reach: number;
  fuse: number;
}

/** One burning cell. */
export interface Fire {
  readonly cell: number;
  ticks: number;
}

/** A maze and all that is alight in it. */
export interface Blaze {
  readonly map: Maze;
  readonly pumpkins: readonly Fused[];
  readonly flames: readonly Fire[];
}

/** The cells that a pumpkin would burn: stone stops its flames, and hay takes them and stops them. */
export function blastOf(map: Maze, origin: number, reach: number): number[] {
  const cells = [origin];
  for (const way of DIRECTIONS) {
    let cell = origin;
    for (let step = 0; step < reach && (step === 0 || map.cells[cell] === FLOOR); step++) {
      cell = neighbour(map, cell, way);
      if (cell === NOWHERE || map.cells[cell] === STONE) break;
      cells.push(cell);
    }
  }
  return cells;
}

/** For each cell, the ticks until it burns. */
export function forecast({ map, pumpkins, flames }: Blaze): number[] {
  const burnsIn = map.cells.map(() => Infinity);
  // The oldest pumpkins come first, so each has already heard from any that would set it off.
  for (const { cell, reach, fuse } of pumpkins) {
    const ticks = Math.min(fuse, burnsIn[cell]);
    for (const doomed of blastOf(map, cell, reach)) burnsIn[doomed] = Math.min(burnsIn[doomed], ticks);
  }
  for (const { cell } of flames) burnsIn[cell] = 0;
  return burnsIn;
}
