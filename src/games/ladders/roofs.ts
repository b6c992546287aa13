// A map, and the ways to get about it.

import { DOWN, type GameMap, LEFT, RIGHT, readMap, UP } from 'coinop';
import type { Point } from 'coinop/kit';
import { cellsOf, columnOf, middleOfCell, NOWHERE, neighbour } from 'coinop/kit';

export const TILE = 12;
export const STONE = 'x';
export const TILES = 'b';
export const LADDER = 'h';
export const ROPE = '-';
export const LANTERN = 'o';
export const GATE = 'e';
export const GUARD = 'g';
export const SENTRY = 's';
/** Dug tiles. No map file has it. */
export const HOLE = '_';

/** Any larger, and a map would be too small to see. */
const MAX_SIZE = [32, 30];
const STEPS_PER_DIG = 4;
const MOST_GUARDS = 8;

export function middleOf(map: GameMap, cell: number): Point {
  return middleOfCell(map, cell, TILE);
}

/** The edges of a map are as solid as stone. */
export function isSolid({ cells }: GameMap, cell: number): boolean {
  return cell === NOWHERE || cells[cell] === STONE || cells[cell] === TILES;
}

export function hasFooting(map: GameMap, cell: number): boolean {
  const below = neighbour(map, cell, DOWN);
  const { cells } = map;
  return cells[cell] === LADDER || cells[cell] === ROPE || isSolid(map, below) || cells[below] === LADDER;
}

/** Whether someone with a footing can step one way. */
export function canStep(map: GameMap, cell: number, direction: number): boolean {
  return !isSolid(map, neighbour(map, cell, direction)) && (direction !== UP || map.cells[cell] === LADDER);
}

/** The tiles that someone could dig to one side, or `NOWHERE`. */
export function digSite(map: GameMap, cell: number, side: number): number {
  const above = neighbour(map, cell, side);
  const site = neighbour(map, above, DOWN);
  return map.cells[site] === TILES && !isSolid(map, above) && map.cells[above] !== LADDER ? site : NOWHERE;
}

export interface Search {
  /** Whether it may also drop through tiles that have room below. */
  readonly digs?: boolean;
  readonly allows?: (cell: number, steps: number) => boolean;
  /** It stops on reaching this cell. */
  readonly until?: number;
}

/** How a search came to each cell. */
export interface Routes {
  /** Nearest first. */
  readonly reached: number[];
  readonly steps: number[];
  /** The first direction of the way there, and whether that is to be dug. */
  readonly first: { way: number; digs: boolean }[];
}

/**
 * Where climbing, running and falling lead.
 * The kit's searches cannot serve, because a drop through dug tiles does not lead to a neighbour.
 */
export function explore(map: GameMap, from: number, { digs, allows, until }: Search): Routes {
  const { width } = map;
  const reached = [from];
  const steps = new Array<number>(map.cells.length).fill(NOWHERE);
  const first = new Array<Routes['first'][number]>(map.cells.length);
  steps[from] = 0;
  first[from] = { way: 0, digs: false };
  const visit = (cell: number, next: number, way: number, isDug: boolean): void => {
    const taken = steps[cell] + (isDug ? STEPS_PER_DIG : 1);
    if (steps[next] !== NOWHERE || (allows && !allows(next, taken))) return;
    steps[next] = taken;
    first[next] = cell === from ? { way, digs: isDug } : first[cell];
    reached.push(next);
  };
  const step = (cell: number, next: number, way: number): void => {
    if (steps[next] === NOWHERE && !isSolid(map, next)) visit(cell, next, way, false);
  };
  for (const cell of reached) {
    if (cell === until) break;
    if (!hasFooting(map, cell)) {
      visit(cell, cell + width, DOWN, false);
      continue;
    }
    // As `canStep` has it, but by addition alone: each guard searches on every cell that it reaches.
    const x = cell % width;
    if (cell >= width && map.cells[cell] === LADDER) step(cell, cell - width, UP);
    if (x < width - 1) step(cell, cell + 1, RIGHT);
    if (cell + width < steps.length) step(cell, cell + width, DOWN);
    if (x > 0) step(cell, cell - 1, LEFT);
    if (!digs) continue;
    for (const side of [LEFT, RIGHT]) {
      const under = neighbour(map, digSite(map, cell, side), DOWN);
      if (!isSolid(map, under)) visit(cell, under, side, true);
    }
  }
  return { reached, steps, first };
}

export function readRoofs(text: string): GameMap {
  return readMap(text, {
    letters: TILES + LADDER + ROPE + GUARD + SENTRY,
    needs: `p${LANTERN}${GATE}`,
    maxSize: MAX_SIZE,
    check(map) {
      const extra = cellsOf(map, GUARD + SENTRY)[MOST_GUARDS];
      if (extra !== undefined) {
        return { cell: extra, message: `A map may have at most ${MOST_GUARDS} guards and sentries.` };
      }
      const { steps } = explore(map, map.start, { digs: true });
      const cell = cellsOf(map, LANTERN + GATE).find((goal) => steps[goal] === NOWHERE);
      if (cell === undefined) return undefined;
      const name = map.cells[cell] === GATE ? 'gate' : 'lantern';
      return { cell, message: `The fox cannot get to this ${name}, even by digging one tile deep.` };
    },
  });
}

export function reflected(map: GameMap): GameMap {
  const across = (cell: number): number => cell + map.width - 1 - 2 * columnOf(map, cell);
  return withCells(
    map,
    map.cells.map((_, cell) => map.cells[across(cell)]),
    across(map.start),
  );
}

/** Not a spread, which would give each copy a hidden class of its own and slow every search. */
export function withCells({ width, height }: GameMap, cells: string[], start: number): GameMap {
  return { width, height, cells, start };
}
