// The maps of Sand Siege, and what tanks and shells make of their cells.

import { type GameMap, readMap } from 'coinop';
import { cellsWhere, columnOf, NOWHERE, neighbour, rowOf, stepsBetween, stepsFrom } from 'coinop/kit';
import channels from './maps/channels.txt';
import lagoon from './maps/lagoon.txt';
import ramparts from './maps/ramparts.txt';
import reef from './maps/reef.txt';
import shore from './maps/shore.txt';
import starfish from './maps/starfish.txt';

export const MAPS = { shore, lagoon, ramparts, starfish, channels, reef };
export const TILE = 16;

export const FLOOR = '.';
export const ROCK = 'x';
export const WALL = 's';
/** A wall that has been hit once. No map has any. */
export const CRACKED = 'k';
export const POOL = 'w';
const LANDING = 'e';
export const CASTLE = 'c';

const MAX_SIZE = [26, 26];
/** The fewest steps from the start to where raiders land. */
const HEAD_START = 5;

export function readBeach(text: string): GameMap {
  return readMap(text, { letters: WALL + POOL, needs: `p${LANDING}${CASTLE}`, maxSize: MAX_SIZE, check });
}

function check(map: GameMap): { cell: number; message: string } | undefined {
  const [castle, second] = cellsWhere(map, (cell) => map.cells[cell] === CASTLE);
  if (second !== undefined) return { cell: second, message: 'This is a second castle. A map has one "c".' };
  const steps = stepsTo(map, castle);
  for (const cell of [map.start, ...landingsOf(map)]) {
    if (steps[cell] === NOWHERE) return { cell, message: 'Rocks or water cut this off from the castle.' };
    if (cell !== map.start && stepsBetween(map, cell, map.start) < HEAD_START) {
      return { cell, message: `Raiders must land at least ${HEAD_START} steps from the "p".` };
    }
  }
  return undefined;
}

export function landingsOf(map: GameMap): number[] {
  return cellsWhere(map, (cell) => map.cells[cell] === LANDING);
}

export function isGround(map: GameMap, cell: number): boolean {
  return map.cells[cell] === FLOOR || map.cells[cell] === LANDING;
}

export function isWall(map: GameMap, cell: number): boolean {
  return map.cells[cell] === WALL || map.cells[cell] === CRACKED;
}

/** Each cell's steps to a goal, for a tank that shoots its way through walls. */
export function stepsTo(map: GameMap, goal: number): number[] {
  return stepsFrom(map, goal, (cell) => isGround(map, cell) || isWall(map, cell));
}

/** The cells that a shell would fly over, and lastly the one that would stop it. */
export function lineOfFire(map: GameMap, from: number, direction: number): number[] {
  const line: number[] = [];
  for (let cell = neighbour(map, from, direction); cell !== NOWHERE; cell = neighbour(map, cell, direction)) {
    line.push(cell);
    if (!isGround(map, cell) && map.cells[cell] !== POOL) break;
  }
  return line;
}

/** Whether a cell is one of the eight round the castle. */
export function isRampart(map: GameMap, castle: number, cell: number): boolean {
  const across = Math.abs(columnOf(map, cell) - columnOf(map, castle));
  return Math.max(across, Math.abs(rowOf(map, cell) - rowOf(map, castle))) === 1;
}
