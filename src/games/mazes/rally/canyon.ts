// The canyons: made from the seed, or read from a map.
import { type GameMap, type Rng, readMap, UP } from 'coinop';
import {
  cellAt,
  cellsOf,
  cellsWhere,
  columnOf,
  DIRECTIONS,
  NOWHERE,
  neighbour,
  rowOf,
  stepsBetween,
  stepsFrom,
} from 'coinop/kit';

export const TILE = 16;

export const SAND = '.';
export const FLAG = 'f';
export const GOLD_FLAG = 'g';
export const CAN = 'c';
export const ROCK = 'r';
export const CAMP = 'b';
export const FLAGS = FLAG + GOLD_FLAG;

const COLUMNS = 33;
const ROWS = 25;
const FLAG_COUNT = 8;
const FLAG_SPACING = 6;
/** The share of the walls between tracks that are opened, after every dead end has been. */
const SHORTCUTS = 0.3;
/** The straight run ahead of the start, near which there is no rock. */
const OPEN_RUN = 6;
/** The fewest steps from a bandit's camp to the start. */
const HEAD_START = 12;

/** Rocks can be driven into, to the driver's cost. */
export function isGround(map: GameMap, cell: number): boolean {
  return cell !== NOWHERE && map.cells[cell] !== 'x';
}

export function isTrack(map: GameMap, cell: number): boolean {
  return isGround(map, cell) && map.cells[cell] !== ROCK;
}

export function tracksFrom(map: GameMap, cell: number): number[] {
  return DIRECTIONS.filter((way) => isTrack(map, neighbour(map, cell, way)));
}

export function trackSteps(map: GameMap, from: number): number[] {
  return stepsFrom(map, from, (cell) => isTrack(map, cell));
}

/**
 * Like `trackSteps`, but it gives up on reaching a cell, when all that are nearer have been counted. Every bandit asks
 * at every crossing, so it does without the kit's tests for edges, which a canyon's rim makes needless.
 */
export function stepsAsFarAs(map: GameMap, from: number, last: number): number[] {
  const sides = [-map.width, 1, map.width, -1];
  const steps = new Array<number>(map.cells.length).fill(NOWHERE);
  const queue = [from];
  steps[from] = 0;
  for (let index = 0; index < queue.length; index++) {
    const cell = queue[index];
    for (let side = 0; side < sides.length; side++) {
      const next = cell + sides[side];
      if (steps[next] !== NOWHERE || !isTrack(map, next)) continue;
      if (next === last) return steps;
      steps[next] = steps[cell] + 1;
      queue.push(next);
    }
  }
  return steps;
}

export function readCanyon(text: string): GameMap {
  return readMap(text, {
    name: 'Canyon Dash map',
    letters: GOLD_FLAG + CAN + ROCK + CAMP,
    needs: `p${FLAG}`,
    maxSize: [49, 49],
    check(map) {
      const rim = cellsWhere(map, (cell) => DIRECTIONS.some((way) => neighbour(map, cell, way) === NOWHERE));
      const gap = rim.find((cell) => isGround(map, cell));
      if (gap !== undefined) return { cell: gap, message: 'The edge of the map must be all "x".' };
      const steps = trackSteps(map, map.start);
      const lost = cellsOf(map, FLAGS).find((cell) => steps[cell] === NOWHERE);
      if (lost !== undefined) return { cell: lost, message: 'This flag cannot be reached from the "p".' };
      const camp = cellsOf(map, CAMP).find((cell) => steps[cell] < HEAD_START);
      if (camp === undefined) return undefined;
      return { cell: camp, message: `A bandit needs a way to the "p", at least ${HEAD_START} steps long.` };
    },
  });
}

/** Tracks cross on the odd columns and rows. All of them join up, and none is a dead end. */
export function makeCanyon(rng: Rng, bandits: number, rocks: number): GameMap {
  const grid = { width: COLUMNS, height: ROWS };
  const start = cellAt(grid, (COLUMNS >> 1) | 1, ROWS - 2);
  const map = { width: COLUMNS, height: ROWS, cells: new Array<string>(COLUMNS * ROWS).fill('x'), start };
  const crossings = rng.shuffle(
    cellsWhere(map, (cell) => (columnOf(map, cell) & rowOf(map, cell) & 1) === 1),
  );
  carve(map, start, rng);
  for (let step = 0, cell = start; step < OPEN_RUN; step++, cell = neighbour(map, cell, UP)) {
    map.cells[cell] = SAND;
  }
  for (const crossing of crossings) {
    if (tracksFrom(map, crossing).length < 2) map.cells[rng.pick(wallsBeside(map, crossing))] = SAND;
  }

  // Rocks lie only in shortcuts, so that they cut nothing off.
  const walls = rng.shuffle([...new Set(crossings.flatMap((crossing) => wallsBeside(map, crossing)))]);
  const shortcuts = walls.slice(0, Math.floor(walls.length * SHORTCUTS));
  const blocked = walls
    .slice(shortcuts.length)
    .filter((cell) => stepsBetween(map, cell, start) > OPEN_RUN + 2);
  for (const cell of shortcuts) map.cells[cell] = SAND;
  for (const cell of blocked.slice(0, rocks)) map.cells[cell] = ROCK;

  const taken = [start];
  for (const prize of GOLD_FLAG + CAN + FLAG.repeat(FLAG_COUNT - 1)) {
    const spot = crossings.find((cell) =>
      taken.every((other) => stepsBetween(map, cell, other) >= FLAG_SPACING),
    );
    if (spot === undefined) break;
    map.cells[spot] = prize;
    taken.push(spot);
  }
  const camps = crossings.filter(
    (cell) => !taken.includes(cell) && stepsBetween(map, cell, start) >= HEAD_START,
  );
  for (const cell of camps.slice(0, bandits)) map.cells[cell] = CAMP;
  return map;
}

/** The walls between a crossing and the next ones. */
function wallsBeside(map: GameMap, crossing: number): number[] {
  return DIRECTIONS.filter((way) => neighbour(map, neighbour(map, crossing, way), way) !== NOWHERE)
    .map((way) => neighbour(map, crossing, way))
    .filter((cell) => map.cells[cell] === 'x');
}

/** Digs from a crossing to every one that is not yet joined. */
function carve(map: GameMap, crossing: number, rng: Rng): void {
  map.cells[crossing] = SAND;
  for (const wall of rng.shuffle(wallsBeside(map, crossing))) {
    const beyond = 2 * wall - crossing;
    if (map.cells[beyond] === SAND) continue;
    map.cells[wall] = SAND;
    carve(map, beyond, rng);
  }
}
