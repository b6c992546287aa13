// Levels from a seed. Crates are pulled off their goals, so pushing them back is always possible.
import { Rng } from 'coinop';
import { floodFill, type Grid } from 'coinop/kit';
import { type Pulled, PullSearch } from './pulls.ts';
import type { Layout, Room } from './puzzle.ts';
import { walkThrough } from './search.ts';

interface Recipe {
  /** Of the floor, inside the outer wall. */
  readonly width: number;
  readonly height: number;
  readonly walls: number;
  readonly crates: number;
  /** The fewest pushes that should solve it. */
  readonly pushes: number;
}

/** A room that is being tried. */
interface Plan extends Grid {
  readonly inside: readonly boolean[];
  readonly floor: readonly number[];
  readonly goals: readonly number[];
}

/** None may leave more than 30 cells of floor, which is all that `PullSearch` takes. */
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
  let best: { plan: Plan; search: PullSearch; found: Pulled; interest: number } | undefined;
  let positions = 0;
  while (!best || (best.found.depth < recipe.pushes && positions < MAX_POSITIONS)) {
    const plan = makePlan(recipe, rng);
    const search = new PullSearch(plan.width, plan.floor, plan.goals);
    for (let found = search.next(); found; found = search.next()) {
      if (found.depth > recipe.pushes || (++positions > MAX_POSITIONS && best)) break;
      if (found.depth < (best?.found.depth ?? 1)) continue;
      // Among equally long puzzles, the best moves every crate and changes direction most often.
      const interest = found.lines - 3 * search.placed(found);
      if (!best || found.depth > best.found.depth || interest > best.interest)
        best = { plan, search, found, interest };
    }
  }
  const { plan, search, found } = best;
  const room = roomOf(plan);
  const crates = found.crates.map((spot) => search.cells[spot]);
  const player = rng.pick(
    floodFill(room, search.cells[found.player], (cell) => room.inside[cell] && !crates.includes(cell)),
  );
  const layout = { room, player, crates };
  return { layout, solution: walkThrough(layout, search.solution(found)) };
}

function makePlan(recipe: Recipe, rng: Rng): Plan {
  const [width, height] = [recipe.width + 2, recipe.height + 2];
  const inside = new Array<boolean>(width * height).fill(false);
  const cells: number[] = [];
  for (let y = 1; y <= recipe.height; y++) {
    for (let x = 1; x <= recipe.width; x++) cells.push(y * width + x);
  }
  for (const cell of cells) inside[cell] = true;
  let walls = 0;
  for (const cell of rng.shuffle(cells.slice())) {
    if (walls === recipe.walls) break;
    inside[cell] = holdsFloorTogether(inside, width, cell);
    if (!inside[cell]) walls++;
  }

  const floor = cells.filter((cell) => inside[cell]);
  const hasRun = (cell: number, step: number): boolean => inside[cell + step] && inside[cell + 2 * step];
  const canBePushedOnto = (cell: number): boolean =>
    hasRun(cell, 1) || hasRun(cell, -1) || hasRun(cell, width) || hasRun(cell, -width);
  const goals = rng.shuffle(floor.filter(canBePushedOnto)).slice(0, recipe.crates);
  return { width, height, inside, floor, goals };
}

/** Whether a wall on this cell would cut the floor in two. The search ends once the cells beside it have met. */
function holdsFloorTogether(inside: readonly boolean[], width: number, wall: number): boolean {
  if (bendsRound(inside, width, wall)) return false;
  const steps = [-width, 1, width, -1];
  const isUnseen = inside.slice();
  const reached: number[] = [];
  let apart = 0;
  for (let side = 0; side < steps.length; side++) {
    if (inside[wall + steps[side]] && apart++ === 0) reached.push(wall + steps[side]);
  }
  isUnseen[wall] = isUnseen[reached[0]] = false;
  for (let index = 0; apart > 1 && index < reached.length; index++) {
    for (let side = 0; side < steps.length; side++) {
      const next = reached[index] + steps[side];
      if (isUnseen[next] === false) continue;
      isUnseen[next] = false;
      reached.push(next);
      if (Math.abs(next - wall) === 1 || Math.abs(next - wall) === width) apart--;
    }
  }
  return apart > 1;
}

/** Whether the floor beside a cell is all joined by way of that cell's corners, as it mostly is. */
function bendsRound(inside: readonly boolean[], width: number, cell: number): boolean {
  const joins = (row: number, column: number): number =>
    Number(inside[cell + row] && inside[cell + column] && inside[cell + row + column]);
  const sides =
    Number(inside[cell - width]) +
    Number(inside[cell + width]) +
    Number(inside[cell - 1]) +
    Number(inside[cell + 1]);
  return sides - joins(-width, -1) - joins(-width, 1) - joins(width, -1) - joins(width, 1) <= 1;
}

function roomOf({ width, height, inside, goals }: Plan): Room {
  // Only walls that touch the floor are built, which gives each room an outline of its own.
  const touchesFloor = (cell: number): boolean =>
    [-width, 0, width].some((row) => [-1, 0, 1].some((column) => inside[cell + row + column]));
  const tiles = inside.map((floor, cell) => {
    if (floor) return goals.includes(cell) ? '.' : ' ';
    return touchesFloor(cell) ? '#' : ' ';
  });
  return { width, height, tiles, inside };
}
