// The bot follows a solution at a person's pace, with slips that it has to undo.
import { B, Rng } from 'coinop';
import { DIRECTIONS } from 'coinop/kit';
import type Crates from './index.ts';
import { directionOf, Puzzle } from './puzzle.ts';
import { explore, type Found, pushesBehind, usefulCells, walkThrough } from './search.ts';

/** For levels 1 to 5: ticks between presses, ticks of thought for each crate of a level, and slips a move. */
const SKILLS = [
  { pace: 17, thought: 170, slips: 0.2 },
  { pace: 13, thought: 120, slips: 0.14 },
  { pace: 10, thought: 70, slips: 0.08 },
  { pace: 7, thought: 35, slips: 0.04 },
  { pace: 5, thought: 12, slips: 0 },
];
const MAX_CRATES_PONDERED = 4;
/** The search of a level that was given, in positions times cells: how much a tick, and how much in all. */
const EFFORT_PER_TICK = 10_000;
const MAX_EFFORT = 3_000_000;

export function cratesBot(game: Crates, level: number): () => number {
  const { pace, thought, slips } = SKILLS[level - 1];
  const rng = new Rng(game.puzzle.player, level);
  let puzzle: Puzzle | undefined;
  let planning: Generator<undefined, string> | undefined;
  let plan = '';
  let wait = 0;
  return () => {
    if (puzzle !== game.puzzle) {
      puzzle = game.puzzle;
      plan = game.solution ?? '';
      planning = game.solution === undefined ? solve(puzzle) : undefined;
      wait = thought * Math.min(puzzle.crates.length, MAX_CRATES_PONDERED);
    }
    const step = planning?.next();
    if (step?.done) {
      plan = step.value;
      planning = undefined;
    }
    if (--wait > 0 || planning || game.clearTicks > 0) return 0;
    wait = pace;
    if (!plan.startsWith(puzzle.moves.join(''))) return B;
    if (puzzle.moves.length === plan.length) return 0;
    return rng.chance(slips) ? rng.pick(DIRECTIONS) : directionOf(plan[puzzle.moves.length]);
  };
}

/** Searches a little on each call. Ends with a solution, or with the moves that placed the most crates. */
function* solve(puzzle: Puzzle): Generator<undefined, string> {
  const start = new Puzzle(puzzle);
  start.moves.push(...puzzle.moves);
  while (start.moves.length > 0) start.undo();
  const { room } = start;
  const cost = room.tiles.length * Math.ceil(start.crates.length / MAX_CRATES_PONDERED);
  let best: { found: Found; placed: number } | undefined;
  let effort = 0;
  for (const found of explore(room, start, usefulCells(room))) {
    const placed = found.crates.filter((cell) => room.tiles[cell] === '.').length;
    if (found.depth > 0 && placed > (best?.placed ?? 0)) best = { found, placed };
    effort += cost;
    if (best?.placed === start.crates.length || effort > MAX_EFFORT) break;
    if (effort % EFFORT_PER_TICK < cost) yield;
  }
  return best ? walkThrough(start, pushesBehind(best.found).reverse()) : '';
}
