// Levels from a seed. Crates are pulled off their goals, so pushing them back is always possible.
import { Rng } from 'coinop';
import { cellAt, cellsWhere, DIRECTIONS, floodFill, neighbour } from 'coinop/kit';
import type { Layout, Room } from './puzzle.ts';
import { explore, type Found, type Push, pushesBehind, walkThrough } from './search.ts';

interface Recipe {
  /** Of the floor, inside the outer wall. */
  readonly width: number;
  readonly height: number;
  readonly walls: number;
  readonly crates: number;
  /** The fewest pushes that should solve it. */
  readonly pushes: number;
}

const RECIPES: readonly Recipe[] = [
  { width: 5, height: 4, walls: 3, crates: 1, pushes: 3 },
  { width: 5, height: 4, walls: 3, crates: 2, pushes: 5 },
  { width: 5, height: 5, walls: 5, crates: 2, pushes: 7 },
  { width: 6, height: 5, walls: 7, crates: 2, pushes: 9 },
  { width: 5, height: 5, walls: 5, crates: 3, pushes: 10 },
  { width: 6, height: 5, walls: 8, crates: 3, pushes: 12 },
  { width: 6, height: 6, walls: 12, crates: 3, pushes: 14 },
  { width: 6, height: 6, walls: 12, crates: 4, pushes: 16 },
];

export const LEVELS_IN_A_RUN = RECIPES.length;

/** Once a level has cost this many positions, the best so far will do. It bounds the pause between levels. */
const MAX_POSITIONS = 6000;

export interface Generated {
  readonly layout: Layout;
  /** In LURD, with the fewest possible pushes. */
  readonly solution: string;
}

/** Level 1 to `LEVELS_IN_A_RUN` of a seed's run. */
export function generateLevel(seed: number, level: number): Generated {
  const rng = new Rng(seed, level);
  const recipe = RECIPES[level - 1];
  let best: { room: Room; found: Found; interest: number } | undefined;
  let positions = 0;
  while (!best || (best.found.depth < recipe.pushes && positions < MAX_POSITIONS)) {
    const { room, goals } = makeRoom(recipe, rng);
    // The last push may leave the player anywhere.
    const solved = cellsWhere(room, (cell) => room.inside[cell] && !goals.includes(cell));
    const starts = solved.map((player) => ({ player, crates: goals }));
    for (const found of explore(room, starts, 'pull')) {
      if (found.depth > recipe.pushes || (++positions > MAX_POSITIONS && best)) break;
      if (found.depth < (best?.found.depth ?? 1)) continue;
      const interest = interestOf(found, goals);
      if (!best || found.depth > best.found.depth || interest > best.interest)
        best = { room, found, interest };
    }
  }
  const { room, found } = best;
  const player = rng.pick(
    floodFill(room, found.player, (cell) => room.inside[cell] && !found.crates.includes(cell)),
  );
  const layout = { room, player, crates: found.crates };
  return { layout, solution: walkThrough(layout, pushesBehind(found)) };
}

/** Among equally long puzzles, the best moves every crate and changes crate or direction most often. */
function interestOf(found: Found, goals: readonly number[]): number {
  const isNewLine = (push: Push, index: number, pushes: Push[]): boolean =>
    push.direction !== pushes[index - 1]?.direction;
  const lines = pushesBehind(found).filter(isNewLine).length;
  return lines - 3 * found.crates.filter((cell) => goals.includes(cell)).length;
}

function makeRoom(recipe: Recipe, rng: Rng): { room: Room; goals: number[] } {
  const grid = { width: recipe.width + 2, height: recipe.height + 2 };
  const inside = new Array<boolean>(grid.width * grid.height).fill(false);
  for (let y = 1; y <= recipe.height; y++) {
    for (let x = 1; x <= recipe.width; x++) inside[cellAt(grid, x, y)] = true;
  }
  const isInside = (cell: number): boolean => inside[cell];
  let walls = 0;
  for (const cell of rng.shuffle(cellsWhere(grid, isInside))) {
    if (walls === recipe.walls) break;
    inside[cell] = false;
    const floor = cellsWhere(grid, isInside);
    if (floodFill(grid, floor[0], isInside).length === floor.length) walls++;
    else inside[cell] = true;
  }

  const canBePushedOnto = (cell: number): boolean =>
    DIRECTIONS.some((direction) => {
      const from = neighbour(grid, cell, direction);
      return inside[from] && inside[neighbour(grid, from, direction)];
    });
  const goals = rng
    .shuffle(cellsWhere(grid, (cell) => inside[cell] && canBePushedOnto(cell)))
    .slice(0, recipe.crates);

  // Only walls that touch the floor are built, which gives each room an outline of its own.
  const touchesFloor = (cell: number): boolean =>
    [-grid.width, 0, grid.width].some((row) => [-1, 0, 1].some((column) => inside[cell + row + column]));
  const tiles = inside.map((floor, cell) => {
    if (floor) return goals.includes(cell) ? '.' : ' ';
    return touchesFloor(cell) ? '#' : ' ';
  });
  return { room: { width: grid.width, height: grid.height, tiles, inside }, goals };
}
