import {
  DIRECTIONS,
  type Grid,
  type IsOpen,
  NOWHERE,
  neighbourAround,
  opposite,
  type Walker,
} from 'coinop/kit';

/** More than any distance, so that room to escape always counts before a prize. */
const FAR = 100_000;
/** A bot wants to reach a cell more than this many steps before an enemy could. */
const MARGIN = 1;

/** The directions in which a cell can be left. */
export function exitsOf(grid: Grid, cell: number, isOpen: IsOpen): number[] {
  return DIRECTIONS.filter((direction) => isOpen(neighbourAround(grid, cell, direction), cell));
}

/** Like `distances`, but through the edges too. `isOpen` also hears how many steps a cell is away. */
export function distancesAround(
  { width, height }: Grid,
  starts: readonly number[],
  isOpen: (cell: number, from: number, steps: number) => boolean,
): number[] {
  const size = width * height;
  const steps = new Array<number>(size).fill(NOWHERE);
  const queue = [...starts];
  const visit = (cell: number, from: number): void => {
    if (steps[cell] !== NOWHERE || !isOpen(cell, from, steps[from] + 1)) return;
    steps[cell] = steps[from] + 1;
    queue.push(cell);
  };
  for (const start of starts) steps[start] = 0;
  for (const cell of queue) {
    const x = cell % width;
    visit(cell < width ? cell + size - width : cell - width, cell);
    visit(x === width - 1 ? cell - x : cell + 1, cell);
    visit(cell + width < size ? cell + width : x, cell);
    visit(x === 0 ? cell + width - 1 : cell - 1, cell);
  }
  return steps;
}

/** The first of the ways that costs least, or 0 if there are none. */
export function cheapest(ways: readonly number[], costOf: (way: number) => number): number {
  const costs = ways.map(costOf);
  return ways[costs.indexOf(Math.min(...costs))] ?? 0;
}

/** Of these ways out of a cell, the one that leads to the lowest of some `distances`. */
export function downhill(
  grid: Grid,
  cell: number,
  ways: readonly number[],
  steps: readonly number[],
): number {
  return cheapest(ways, (way) => {
    const left = steps[neighbourAround(grid, cell, way)];
    return left === NOWHERE ? FAR : left;
  });
}

/** For bots: whether a walker picks its way out of `next` on this tick. */
export function isAtTurn(walker: Walker, speed: number): boolean {
  return walker.progress === 0 || walker.progress + speed >= walker.tile;
}

/** What a bot knows of a chase. */
export interface Chase {
  readonly isOpen: IsOpen;
  readonly prizes: readonly number[];
  /** Enemies, which are taken never to turn back. */
  readonly threats: readonly Walker[];
  /** A way is safe enough if it goes on for this many steps ahead of every enemy. */
  readonly foresight: number;
}

/** For bots: the way out of a cell that leaves an escape open, and is then nearest to a prize. */
export function safestWay(grid: Grid, from: number, { isOpen, prizes, threats, foresight }: Chase): number {
  const fronts = threats.map((threat) => threat.next);
  const backs = threats.map((threat) => neighbourAround(grid, threat.next, opposite(threat.heading)));
  const toThreat = distancesAround(
    grid,
    fronts,
    (cell, before, steps) => isOpen(cell, before) && (steps > 1 || backs[fronts.indexOf(before)] !== cell),
  );
  const toPrize = distancesAround(grid, prizes, isOpen);
  const lead = (cell: number): number => (toThreat[cell] === NOWHERE ? FAR : toThreat[cell]);
  return cheapest(exitsOf(grid, from, isOpen), (way) => {
    const first = neighbourAround(grid, from, way);
    if (lead(first) <= MARGIN) return FAR - lead(first);
    let runway = 1;
    const steps = distancesAround(grid, [first], (cell, before, count) => {
      const isSafe = cell !== from && isOpen(cell, before) && lead(cell) > count + MARGIN;
      if (isSafe) runway = count + 1;
      return isSafe;
    });
    const safePrizes = prizes.map((prize) => steps[prize]).filter((count) => count !== NOWHERE);
    const distance = Math.min(steps.length + toPrize[first], ...safePrizes);
    // A dead end is short, but it is safe enough while every enemy is far off.
    return distance - FAR * Math.min(Math.max(runway, lead(from) - 2 * runway), foresight);
  });
}
