// The reefs: what their letters mean, and what makes one playable.

import { type GameMap, readMap } from 'coinop';
import { cellsOf, NOWHERE } from 'coinop/kit';
import { distancesAround } from '../shared/corridors.ts';
import atoll from './maps/atoll.txt';
import grotto from './maps/grotto.txt';
import lagoon from './maps/lagoon.txt';
import shoals from './maps/shoals.txt';
import trench from './maps/trench.txt';

export const REEFS = { lagoon, atoll, grotto, shoals, trench };
export const TILE = 10;

export const PLANKTON = '.';
export const PEARL = 'o';
export const DEN = 'h';
export const WEED = 't';
export const WATER = '-';
export const FOOD = PLANKTON + PEARL;

const MAX_SIDE = 41;
/** The fewest steps from the den to the start. */
const HEAD_START = 6;

/** A reef's width and height. */
export function pixelsOf(map: GameMap): number[] {
  return [map.width * TILE, map.height * TILE];
}

/** Hunters go anywhere but through coral. */
export function isWater(map: GameMap, cell: number): boolean {
  return map.cells[cell] !== 'x';
}

export function isOpenToPuffer(map: GameMap, cell: number): boolean {
  return isWater(map, cell) && map.cells[cell] !== DEN;
}

export function readReef(text: string): GameMap {
  const map = readMap(text, {
    name: 'Puffer Chase map',
    letters: PEARL + WEED + WATER,
    needs: `p${DEN}`,
    maxSize: [MAX_SIDE, MAX_SIDE],
    check: faultOf,
  });
  map.cells[map.start] = WATER;
  return map;
}

function faultOf(map: GameMap): { cell: number; message: string } | undefined {
  const swim = distancesAround(map, [map.start], (cell) => isOpenToPuffer(map, cell));
  const food = cellsOf(map, FOOD).filter((cell) => cell !== map.start);
  if (food.length === 0) return { cell: map.start, message: 'There is nothing to eat. Add some floor.' };
  const lost = food.find((cell) => swim[cell] === NOWHERE);
  if (lost !== undefined) return { cell: lost, message: 'This food cannot be reached from the "p".' };

  const hunt = distancesAround(map, [map.start], (cell) => isWater(map, cell));
  const den = cellsOf(map, DEN).find((cell) => hunt[cell] < HEAD_START);
  if (den === undefined) return undefined;
  return { cell: den, message: `A den needs a way to the "p", at least ${HEAD_START} steps long.` };
}
