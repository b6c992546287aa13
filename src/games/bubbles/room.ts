// A room of the tower, from its map.

import { type GameMap, readMap } from 'coinop';
import type { Solid } from 'coinop/kit';
import { columnOf, extend, type Point, rowOf } from 'coinop/kit';
import belfry from './maps/belfry.txt';
import greenhouse from './maps/greenhouse.txt';
import library from './maps/library.txt';
import observatory from './maps/observatory.txt';
import pantry from './maps/pantry.txt';
import stairs from './maps/stairs.txt';
import study from './maps/study.txt';

/** In the order of play. */
export const MAPS = { study, pantry, library, greenhouse, stairs, belfry, observatory };

export const WIDTH = 224;
export const HEIGHT = 292;
export const SIZE = [WIDTH, HEIGHT];
export const LEFT_WALL = 8;
export const RIGHT_WALL = WIDTH - 8;
export const CEILING = 28;
export const FLOOR_Y = 268;
const SHELF = { width: 16, height: 6 };

const COLUMNS = 13;
const ROWS = 10;
const ROW_HEIGHT = 24;
const BUBBLE_LETTERS = '1234';
/** One more joins on each lap of the maps: where, and of what size. */
const EXTRA_BUBBLES = [-64, 64, -24, 24].map((offset) => ({ x: WIDTH / 2 + offset, y: CEILING, size: 2 }));
const STONE = 'x';
const GLASS = 'g';
/** Counted as the smallest bubbles that they split into. More would be slow to play out, and hopeless to dodge. */
const MAX_BUBBLES = 32;

export interface Shelf extends Solid {
  readonly isGlass: boolean;
}

export interface Room {
  readonly startX: number;
  readonly shelves: Shelf[];
  /** Sizes run from 0, the smallest. */
  readonly bubbles: (Point & { readonly size: number })[];
}

/** Reads a map. A mistake in it throws an error that names the line and column. */
export function readRoom(mapText: string): GameMap {
  const letters = BUBBLE_LETTERS + GLASS;
  return readMap(mapText, { name: 'Bubbles map', letters, maxSize: [COLUMNS, ROWS], check: findFault });
}

function findFault(map: GameMap): { cell: number; message: string } | undefined {
  let count = 0;
  for (const [cell, letter] of map.cells.entries()) {
    if (letter === '.') continue;
    const rowsUp = map.height - rowOf(map, cell);
    if (rowsUp === 1) return { cell, message: 'Keep the last row clear, to walk along.' };
    if (rowsUp === 2 && !BUBBLE_LETTERS.includes(letter)) {
      return { cell, message: 'A shelf this low would pin a bubble to the floor. Move it up a row.' };
    }
    if (BUBBLE_LETTERS.includes(letter)) count += 1 << BUBBLE_LETTERS.indexOf(letter);
    if (count > MAX_BUBBLES) {
      return { cell, message: `These would split into over ${MAX_BUBBLES} of the smallest bubbles.` };
    }
  }
  return count > 0 ? undefined : { cell: 0, message: 'The map needs a bubble: a size from "1" to "4".' };
}

/** Lays a map out on the floor, in the middle. A `side` of -1 mirrors it. `laps` is how often it has been played. */
export function roomOf(map: GameMap, side: number, laps: number = 0): Room {
  const middleOf = (cell: number): Point => ({
    x: WIDTH / 2 + side * (columnOf(map, cell) - (map.width - 1) / 2) * SHELF.width,
    y: FLOOR_Y - (map.height - rowOf(map, cell) - 0.5) * ROW_HEIGHT,
  });
  const room: Room = {
    startX: map.start < 0 ? WIDTH / 2 : middleOf(map.start).x,
    shelves: [],
    bubbles: EXTRA_BUBBLES.slice(0, laps),
  };
  for (const [cell, letter] of map.cells.entries()) {
    const size = BUBBLE_LETTERS.indexOf(letter);
    if (size >= 0) room.bubbles.push({ ...middleOf(cell), size });
    if (letter === STONE || letter === GLASS) {
      room.shelves.push(extend(middleOf(cell), { ...SHELF, isGlass: letter === GLASS }));
    }
  }
  return room;
}
