// The streets: what their letters mean, and what makes them playable.

import { type GameMap, LEFT, readMap } from 'coinop';
import { cellsOf, NOWHERE, neighbourAround } from 'coinop/kit';
import { distancesAround, exitsOf } from '../shared/corridors.ts';
import alleys from './maps/alleys.txt';
import gardens from './maps/gardens.txt';
import harbour from './maps/harbour.txt';
import market from './maps/market.txt';
import palace from './maps/palace.txt';
import temple from './maps/temple.txt';

export const TOWNS = { market, temple, harbour, gardens, palace, alleys };
export const TILE = 11;

export const STREET = '.';
export const LANTERN = 'l';
export const CRACKER = 'o';

const MAX_SIDE = 31;
const FIRST_LENGTH = 4;

export function isStreet(map: GameMap, cell: number): boolean {
  return map.cells[cell] !== 'x';
}

/** Head first. */
export function startingBody(map: GameMap): number[] {
  const body = [map.start];
  while (body.length < FIRST_LENGTH) body.push(neighbourAround(map, body[body.length - 1], LEFT));
  return body;
}

/** The ways on from a cell, for a head that came from `neck`. */
export function waysOn(map: GameMap, cell: number, neck: number): number[] {
  return exitsOf(map, cell, (next) => next !== neck && isStreet(map, next));
}

export function readTown(text: string): GameMap {
  return readMap(text, {
    name: 'Dragon Parade map',
    letters: CRACKER,
    needs: `p${LANTERN}`,
    maxSize: [MAX_SIDE, MAX_SIDE],
    check: faultOf,
  });
}

function faultOf(map: GameMap): { cell: number; message: string } | undefined {
  if (map.width <= FIRST_LENGTH || startingBody(map).some((cell) => map.cells[cell] !== STREET)) {
    const message = `The tail needs ${FIRST_LENGTH - 1} cells of empty floor to the left of the "p".`;
    return { cell: map.start, message };
  }
  const steps = distancesAround(map, [map.start], (cell) => isStreet(map, cell));
  const lost = cellsOf(map, LANTERN).find((cell) => steps[cell] === NOWHERE);
  if (lost !== undefined) return { cell: lost, message: 'This lantern cannot be reached from the "p".' };
  const end = steps.findIndex((count, cell) => count !== NOWHERE && waysOn(map, cell, NOWHERE).length < 2);
  return end < 0
    ? undefined
    : { cell: end, message: 'This is a dead end, and the dragon cannot turn round.' };
}
