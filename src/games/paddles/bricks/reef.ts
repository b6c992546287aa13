// The bricks of a level, from its map.

import { type GameMap, readMap } from 'coinop';
import type { Solid } from 'coinop/kit';
import { columnOf, floodFill, rowOf } from 'coinop/kit';
import { CEILING, WIDTH } from './field.ts';
import anchor from './maps/anchor.txt';
import angelfish from './maps/angelfish.txt';
import grotto from './maps/grotto.txt';
import jellyfish from './maps/jellyfish.txt';
import shallows from './maps/shallows.txt';
import urchins from './maps/urchins.txt';
import wreck from './maps/wreck.txt';

/** In the order of play. */
export const MAPS = { shallows, angelfish, jellyfish, grotto, anchor, urchins, wreck };
export const BRICK = { width: 16, height: 9 };
export const ROCK = 'x';
export const SHELL = 's';
export const URCHIN = 'u';
export const CLAM = '?';

const CORALS = 'roygbv';
const COLUMNS = 12;
const ROWS = 16;

export interface Brick extends Solid {
  /** Its letter in the map. */
  readonly kind: string;
  /** A shell takes one hit to crack, and another to break. */
  cracked: boolean;
}

/** Reads a map. A mistake in it throws an error that names the line and column. */
export function readReef(mapText: string): GameMap {
  const letters = CORALS + SHELL + URCHIN + CLAM;
  return readMap(mapText, { name: 'Bricks map', letters, maxSize: [COLUMNS, ROWS], check: findFault });
}

function findFault({ width, height, cells }: GameMap): { cell: number; message: string } | undefined {
  const breakable = [...cells.keys()].filter((cell) => cells[cell] !== '.' && cells[cell] !== ROCK);
  if (breakable.length === 0) return { cell: 0, message: 'The map needs a brick to break, such as an "r".' };
  // The pearl comes from the open water below the map, and beside a narrow one.
  const margin = width < COLUMNS ? 1 : 0;
  const sea = { width: width + 2 * margin, height: height + 1 };
  const inMap = (cell: number): number => {
    const column = columnOf(sea, cell) - margin;
    return column >= 0 && column < width ? rowOf(sea, cell) * width + column : -1;
  };
  const reached = floodFill(sea, sea.width * height, (cell) => cells[inMap(cell)] !== ROCK).map(inMap);
  const cell = breakable.find((brick) => !reached.includes(brick));
  return cell === undefined ? undefined : { cell, message: 'Rocks shut this brick off from the pearl.' };
}

/** Lays a map out under the ceiling, in the middle. */
export function bricksOf(map: GameMap): Brick[] {
  return map.cells.flatMap((kind, cell) => {
    const x = WIDTH / 2 + (columnOf(map, cell) - (map.width - 1) / 2) * BRICK.width;
    const y = CEILING + (rowOf(map, cell) + 0.5) * BRICK.height;
    return kind === '.' ? [] : [{ x, y, ...BRICK, kind, cracked: false }];
  });
}
