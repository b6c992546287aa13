// A mountain is a plain grid, seen from its top left corner: RIGHT and DOWN both lead downhill.

import { DOWN, type GameMap, RIGHT, readMap } from 'coinop';
import type { Point } from 'coinop/kit';
import { cellsWhere, DIRECTIONS, middleOfCell, NOWHERE, neighbour, stepsFrom } from 'coinop/kit';
import cavern from './maps/cavern.txt';
import diamond from './maps/diamond.txt';
import falls from './maps/falls.txt';
import horns from './maps/horns.txt';
import lattice from './maps/lattice.txt';
import peak from './maps/peak.txt';

export const MAPS = { peak, diamond, cavern, falls, horns, lattice };
export const BLOCK = 'o';
export const CLOUD = 'c';
export const AIR = '.';
export const DOWNHILL = [RIGHT, DOWN];
/** The side of a cell, in the units that hoppers move in. */
export const TILE = 24;
/** How far one hop goes across the screen, and up or down it. */
export const STEP = { x: 14, y: 20 };

const MAX_SIZE = [16, 16];
const FEWEST_BLOCKS = 10;

export function readMountain(text: string): GameMap {
  const map = readMap(text, { letters: CLOUD, needs: `p${BLOCK}`, maxSize: MAX_SIZE, check });
  map.cells[map.start] = BLOCK;
  return map;
}

function check(map: GameMap): { cell: number; message: string } | undefined {
  const { start } = map;
  const steps = stepsFrom(map, start, (cell) => isBlock(map, cell));
  const stray = blocksOf(map).find((cell) => steps[cell] === NOWHERE);
  if (stray !== undefined) return { cell: stray, message: 'No hops lead from the "p" to this block.' };
  if (!DOWNHILL.some((way) => isBlock(map, neighbour(map, start, way)))) {
    return { cell: start, message: 'The "p" is the summit, so it needs a block to its right or below it.' };
  }
  if (blocksOf(map).length >= FEWEST_BLOCKS) return undefined;
  return { cell: start, message: `A mountain needs at least ${FEWEST_BLOCKS} blocks besides the "p".` };
}

export function isBlock(map: GameMap, cell: number): boolean {
  return map.cells[cell] === BLOCK;
}

export function blocksOf(map: GameMap): number[] {
  return cellsWhere(map, (cell) => isBlock(map, cell));
}

/** The directions from a cell that land on a block. */
export function waysFrom(map: GameMap, cell: number, ways: readonly number[] = DIRECTIONS): number[] {
  return ways.filter((way) => isBlock(map, neighbour(map, cell, way)));
}

/** Where a place on the grid is seen. */
export function project({ x, y }: Point): Point {
  return { x: ((x - y) / TILE) * STEP.x, y: ((x + y) / TILE) * STEP.y };
}

/** Where the middle of a block's top is seen. */
export function topOf(map: GameMap, cell: number): Point {
  return project(middleOfCell(map, cell, TILE));
}
