// The graveyard of a level: a map's stones, with hay, prizes, the door and the spooks scattered by the seed.

import { type GameMap, type Rng, readMap } from 'coinop';
import { cellsWhere, columnOf, floodFill, NOWHERE, rowOf, stepsBetween, stepsFrom } from 'coinop/kit';
import { FLOOR, HAY, STONE } from '../shared/fire.ts';
import type { PrizeKind } from '../shared/prizes.ts';
import avenues from './maps/avenues.txt';
import crossroads from './maps/crossroads.txt';
import crypt from './maps/crypt.txt';
import patch from './maps/patch.txt';
import thicket from './maps/thicket.txt';

export const MAPS = { patch, crypt, avenues, crossroads, thicket };
/** Spooks start at least this far from the player, as the crow flies along rows and columns. */
export const HEAD_START = 6;

const MAX_SIZE = [21, 21];
/** No hay is scattered within this many steps of the start. */
const CLEARING = 2;
const HAY_SHARE = 0.36;
const FEWEST_FAR_CELLS = 16;
const PRIZES_BY_LEVEL: readonly (readonly PrizeKind[])[] = [
  ['pumpkin', 'flame', 'boots'],
  ['pumpkin', 'flame'],
  ['pumpkin', 'boots', 'charm'],
  ['flame', 'charm'],
];

export interface Yard {
  readonly map: GameMap;
  readonly door: number;
  /** Those still under hay are hidden. */
  prizes: { readonly kind: PrizeKind; readonly cell: number }[];
  /** Where the spooks start, farthest first, so that the last few go back to the far ones when a life is lost. */
  readonly lairs: readonly number[];
}

export function layYard(text: string, level: number, spooks: number, rng: Rng): Yard {
  const map = readMap(text, { letters: HAY, needs: 'p', maxSize: MAX_SIZE, check });
  const steps = stepsFrom(map, map.start, (cell) => map.cells[cell] !== STONE);
  const far = rng.shuffle(farCells(map));
  const lairs = far.slice(0, Math.min(spooks, far.length / 2));
  lairs.sort((a, b) => steps[b] - steps[a] || a - b);
  const free = rng.shuffle(cellsWhere(map, (cell) => steps[cell] > CLEARING && !lairs.includes(cell)));
  const prizes = PRIZES_BY_LEVEL[(level - 1) % PRIZES_BY_LEVEL.length];
  const hay = free.slice(0, Math.max(prizes.length + 1, free.length * HAY_SHARE));
  for (const cell of hay) map.cells[cell] = HAY;
  return { map, lairs, door: hay[0], prizes: prizes.map((kind, index) => ({ kind, cell: hay[index + 1] })) };
}

function farCells(map: GameMap): number[] {
  const joined = floodFill(map, map.start, (cell) => map.cells[cell] !== STONE);
  return joined.filter(
    (cell) => map.cells[cell] === FLOOR && stepsBetween(map, cell, map.start) >= HEAD_START,
  );
}

function check(map: GameMap): { cell: number; message: string } | undefined {
  const { start } = map;
  const steps = stepsFrom(map, start, (cell) => map.cells[cell] === FLOOR);
  const clearing = cellsWhere(map, (cell) => steps[cell] !== NOWHERE && steps[cell] <= CLEARING);
  const isSheltered = (from: number): boolean =>
    clearing.some(
      (cell) => columnOf(map, cell) !== columnOf(map, from) && rowOf(map, cell) !== rowOf(map, from),
    );
  if (!clearing.filter((cell) => steps[cell] === CLEARING).some(isSheltered)) {
    return { cell: start, message: `The start needs a corner to hide behind, within ${CLEARING} steps.` };
  }
  if (farCells(map).length >= FEWEST_FAR_CELLS) return undefined;
  const message = `The spooks need ${FEWEST_FAR_CELLS} cells of floor that join the start and are ${HEAD_START} or more from it.`;
  return { cell: start, message };
}
