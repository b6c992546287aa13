// Grids. A cell is one number, `y * width + x`, as in a map's `cells`. A direction is its button's bit.
import { DOWN, type GameMap, LEFT, RIGHT, UP } from '../index.ts';

/** Anything with a size in cells, such as a map. */
export interface Grid {
  readonly width: number;
  readonly height: number;
}

/** Whether something may step onto a cell from its neighbour `from`. */
export type IsOpen = (cell: number, from: number) => boolean;

/** The cell beyond a grid's edge, and the distance to a cell that cannot be reached. */
export const NOWHERE = -1;

/** Clockwise, from up. Searches try them in this order. */
export const DIRECTIONS: readonly number[] = [UP, RIGHT, DOWN, LEFT];

/** The four direction buttons of a mask. */
export const ANY_DIRECTION: number = 0b1111;

/** -1 for left, 1 for right, else 0. Takes a direction or a whole mask, in which opposites cancel. */
export function dx(mask: number): number {
  return (mask & RIGHT ? 1 : 0) - (mask & LEFT ? 1 : 0);
}

/** -1 for up, 1 for down, else 0. Takes a direction or a whole mask, in which opposites cancel. */
export function dy(mask: number): number {
  return (mask & DOWN ? 1 : 0) - (mask & UP ? 1 : 0);
}

/** The other way. */
export function opposite(direction: number): number {
  return ((direction & (UP | LEFT)) << 1) | ((direction & (DOWN | RIGHT)) >> 1);
}

/** A direction after some quarter turns clockwise, or anticlockwise if negative. */
export function turned(direction: number, quarters: number): number {
  return DIRECTIONS[(DIRECTIONS.indexOf(direction) + quarters) & 3];
}

/** The angle by which to turn a sprite that is drawn facing right. */
export function angleOf(direction: number): number {
  return ((DIRECTIONS.indexOf(direction) - 1) * Math.PI) / 2;
}

/** The cell at a column and row, or `NOWHERE` outside the grid. */
export function cellAt(grid: Grid, x: number, y: number): number {
  return x < 0 || y < 0 || x >= grid.width || y >= grid.height ? NOWHERE : y * grid.width + x;
}

/** A cell's column, from 0 at the left. */
export function columnOf(grid: Grid, cell: number): number {
  return cell % grid.width;
}

/** A cell's row, from 0 at the top. */
export function rowOf(grid: Grid, cell: number): number {
  return Math.floor(cell / grid.width);
}

/** A cell's middle, in pixels from the grid's top left. */
export function middleOfCell(grid: Grid, cell: number, tile: number): { x: number; y: number } {
  return { x: (columnOf(grid, cell) + 0.5) * tile, y: (rowOf(grid, cell) + 0.5) * tile };
}

/** The next cell in a direction, or `NOWHERE` past the edge. */
export function neighbour(grid: Grid, cell: number, direction: number): number {
  if (cell === NOWHERE) return NOWHERE;
  const { width, height } = grid;
  const across = dx(direction);
  // Searches ask for every cell, and dividing is slow, so only a step sideways works out its column.
  if (across !== 0 && cell % width === (across < 0 ? 0 : width - 1)) return NOWHERE;
  const next = cell + across + dy(direction) * width;
  return next < 0 || next >= width * height ? NOWHERE : next;
}

/** Like `neighbour`, but off one edge and in at the other. */
export function neighbourAround(grid: Grid, cell: number, direction: number): number {
  const { width, height } = grid;
  const x = (columnOf(grid, cell) + dx(direction) + width) % width;
  return cellAt(grid, x, (rowOf(grid, cell) + dy(direction) + height) % height);
}

/** The direction that leads most nearly from one cell to another, or 0 if they are the same. */
export function directionTo(grid: Grid, from: number, to: number): number {
  const across = columnOf(grid, to) - columnOf(grid, from);
  const down = rowOf(grid, to) - rowOf(grid, from);
  if (from === to) return 0;
  if (Math.abs(across) >= Math.abs(down)) return across > 0 ? RIGHT : LEFT;
  return down > 0 ? DOWN : UP;
}

/** The steps between two cells, were nothing in the way. */
export function stepsBetween(grid: Grid, a: number, b: number): number {
  return Math.abs(columnOf(grid, a) - columnOf(grid, b)) + Math.abs(rowOf(grid, a) - rowOf(grid, b));
}

/** Every cell that passes a test, row by row. */
export function cellsWhere(grid: Grid, test: (cell: number) => boolean): number[] {
  const cells: number[] = [];
  for (let cell = 0; cell < grid.width * grid.height; cell++) if (test(cell)) cells.push(cell);
  return cells;
}

/** The cells of a map that hold any of these letters. */
export function cellsOf(map: GameMap, letters: string): number[] {
  const found: number[] = [];
  // Searching for each letter is many times faster than testing each cell.
  for (const letter of new Set(letters)) {
    for (let at = map.cells.indexOf(letter); at >= 0; at = map.cells.indexOf(letter, at + 1)) found.push(at);
  }
  return letters.length > 1 ? found.sort((a, b) => a - b) : found;
}

/** The cells that can be reached from one, nearest first, beginning with itself. */
export function floodFill(grid: Grid, from: number, isOpen: IsOpen): number[] {
  return spread(grid, [from], isOpen).reached;
}

/** Each cell's steps from the nearest of the starting cells, or `NOWHERE`. */
export function stepsFrom(grid: Grid, from: number | readonly number[], isOpen: IsOpen): number[] {
  return spread(grid, typeof from === 'number' ? [from] : from, isOpen).steps;
}

/** The directions of a shortest way to a cell, or to the nearest that passes a test. Undefined if there is none. */
export function findPath(
  grid: Grid,
  from: number,
  goal: number | ((cell: number) => boolean),
  isOpen: IsOpen,
): number[] | undefined {
  const isGoal = typeof goal === 'number' ? (cell: number): boolean => cell === goal : goal;
  const { found, cameFrom } = spread(grid, [from], isOpen, isGoal);
  if (found === NOWHERE) return undefined;
  const path: number[] = [];
  for (let cell = found; cell !== from; cell = cameFrom[cell]) {
    path.push(directionTo(grid, cameFrom[cell], cell));
  }
  return path.reverse();
}

interface Spread {
  readonly reached: number[];
  readonly steps: number[];
  readonly cameFrom: number[];
  readonly found: number;
}

/** A breadth-first search. Bots run it on most ticks, so it finds neighbours by addition alone. */
function spread(
  { width, height }: Grid,
  starts: readonly number[],
  isOpen: IsOpen,
  isGoal?: (cell: number) => boolean,
): Spread {
  const size = width * height;
  const reached = [...starts];
  const steps = new Array<number>(size).fill(NOWHERE);
  const cameFrom = new Array<number>(isGoal ? size : 0);
  const visit = (cell: number, from: number): void => {
    if (steps[cell] !== NOWHERE || !isOpen(cell, from)) return;
    steps[cell] = steps[from] + 1;
    if (isGoal) cameFrom[cell] = from;
    reached.push(cell);
  };
  for (const start of starts) steps[start] = 0;
  for (let index = 0; index < reached.length; index++) {
    const cell = reached[index];
    if (isGoal?.(cell)) return { reached, steps, cameFrom, found: cell };
    const x = cell % width;
    if (cell >= width) visit(cell - width, cell);
    if (x < width - 1) visit(cell + 1, cell);
    if (cell + width < size) visit(cell + width, cell);
    if (x > 0) visit(cell - 1, cell);
  }
  return { reached, steps, cameFrom, found: NOWHERE };
}
