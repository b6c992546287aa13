import { Rng } from 'coinop';
import { DIRECTIONS } from 'coinop/kit';
import type Merge from './index.ts';
import { emptyCells, SKY, slide } from './sky.ts';

/** For levels 1 to 5: ticks between moves, how many moves it looks ahead, and how often it moves without thought. */
const SKILLS = [
  { pause: 15, depth: 1, lapses: 0.12 },
  { pause: 13, depth: 1, lapses: 0.03 },
  { pause: 11, depth: 2, lapses: 0.02 },
  { pause: 8, depth: 2, lapses: 0.005 },
  { pause: 6, depth: 2, lapses: 0 },
];
/** It tries a new tile in at most this many of the empty cells. */
const SAMPLES = 3;
const EMPTY_WORTH = 20;
const PAIR_WORTH = 12;
const STUCK_WORTH = -100_000;

export function mergeBot(game: Merge, level: number): () => number {
  const { pause, depth, lapses } = SKILLS[level - 1];
  const rng = new Rng(game.born, level);
  return () => {
    if (game.ticks % pause !== pause - 1) return 0;
    if (rng.chance(lapses)) return rng.pick(DIRECTIONS);
    return bestMove(game.ranks, game.nextRank, depth).direction;
  };
}

function bestMove(
  before: readonly number[],
  nextRank: number,
  depth: number,
): { direction: number; worth: number } {
  let best = { direction: 0, worth: STUCK_WORTH };
  for (const direction of DIRECTIONS) {
    const { ranks, isLegal } = slide(before, direction);
    if (!isLegal) continue;
    const worth = depth > 1 ? meanWorth(ranks, nextRank, depth - 1) : worthOf(ranks);
    if (best.direction === 0 || worth > best.worth) best = { direction, worth };
  }
  return best;
}

/** What a board is worth on average, over where the next tile may come. */
function meanWorth(ranks: number[], nextRank: number, depth: number): number {
  const empty = emptyCells(ranks);
  const samples = Math.min(SAMPLES, empty.length);
  let sum = 0;
  for (let sample = 0; sample < samples; sample++) {
    const cell = empty[Math.floor((sample * empty.length) / samples)];
    ranks[cell] = nextRank;
    sum += bestMove(ranks, 1, depth).worth;
    ranks[cell] = 0;
  }
  return sum / samples;
}

/** Room and pairs are good. A row or column that both rises and falls is bad, the more so among large tiles. */
function worthOf(ranks: readonly number[]): number {
  const laneWorth = (first: number, step: number): number => {
    let worth = 0;
    let rises = 0;
    let falls = 0;
    for (let cell = first; cell < first + (SKY.width - 1) * step; cell += step) {
      const [here, next] = [ranks[cell], ranks[cell + step]];
      const change = next * next * next - here * here * here;
      if (change > 0) rises += change;
      else falls -= change;
      if (here > 0 && change === 0) worth += PAIR_WORTH;
    }
    return worth - Math.min(rises, falls);
  };
  let worth = 0;
  for (const rank of ranks) worth += rank === 0 ? EMPTY_WORTH : -rank * rank;
  for (let lane = 0; lane < SKY.width; lane++)
    worth += laneWorth(lane, SKY.width) + laneWorth(lane * SKY.width, 1);
  return worth;
}
