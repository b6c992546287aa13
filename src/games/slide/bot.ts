import { type Input, Rng } from 'coinop';
import { tappingBot } from 'coinop/kit';
import { LAYOUT } from './art.ts';
import type Slide from './index.ts';
import { GAP, movesInto, SOLVED } from './tray.ts';

/** For levels 1 to 5: ticks between moves, and how often it slides a wrong tile. */
const SKILLS = [
  { pause: 34, slips: 0.16 },
  { pause: 20, slips: 0.1 },
  { pause: 14, slips: 0.05 },
  { pause: 9, slips: 0.02 },
  { pause: 5, slips: 0 },
];
/** It solves as people do: the top rows in pairs, then the columns that are left. */
const STAGES = [
  [1, 2],
  [3, 4],
  [5, 6],
  [7, 8],
  [9, 13],
  [10, 11, 12, 14, 15],
];
const MOVES = SOLVED.map((_, gap) => movesInto(gap));
const CELL_BITS = 4;
const CELL_MASK = 15;

export function slideBot(game: Slide, level: number): () => Input {
  const { pause, slips } = SKILLS[level - 1];
  const rng = new Rng(game.gap, level);
  /** The cells that the gap is to visit, last first, ending with where it should be now. */
  let route: number[] = [];
  return tappingBot(() => {
    if (game.resultTicks > 0) return undefined;
    const { gap } = game;
    if (route.length < 2 || route.at(-1) !== gap) route = routeFor(game.tiles);
    // A wrong tile is one more step of the route, so the next move takes it back.
    const slip = rng.pick(MOVES[gap]);
    if (rng.chance(slips) && slip !== route.at(-2)) route.push(slip);
    else route.pop();
    return { layout: LAYOUT, cell: route[route.length - 1], pause };
  });
}

/** A shortest way to bring the first unfinished stage's tiles home, which leaves the earlier stages alone. */
function routeFor(tiles: readonly number[]): number[] {
  const stage = STAGES.findIndex((group) => group.some((tile) => tiles[tile - 1] !== tile));
  const settled = STAGES.slice(0, stage).flat();
  const group = STAGES[stage];
  // A position is one number: the gap's cell in its lowest bits, and above that the cell of each tile of the stage.
  const pack = (cells: number[]): number => cells.reduceRight((bits, cell) => (bits << CELL_BITS) | cell, 0);
  const start = pack([GAP, ...group].map((tile) => tiles.indexOf(tile)));
  const goal = pack(group.map((tile) => tile - 1));
  const cameFrom = new Map([[start, start]]);
  for (const position of cameFrom.keys()) {
    if (position >> CELL_BITS === goal) {
      const way = [position];
      while (way[way.length - 1] !== start) way.push(cameFrom.get(way[way.length - 1]) as number);
      return way.map((step) => step & CELL_MASK);
    }
    for (const cell of MOVES[position & CELL_MASK]) {
      const next = afterSliding(position, cell, group.length);
      if (!settled.includes(cell + 1) && !cameFrom.has(next)) cameFrom.set(next, position);
    }
  }
  throw new Error('The tray cannot be solved.');
}

function afterSliding(position: number, cell: number, tileCount: number): number {
  const swap = (position & CELL_MASK) ^ cell;
  for (let shift = CELL_BITS; shift <= tileCount * CELL_BITS; shift += CELL_BITS) {
    if (((position >> shift) & CELL_MASK) === cell) return position ^ swap ^ (swap << shift);
  }
  return position ^ swap;
}
