import { Rng } from 'coinop';
import { NOWHERE } from 'coinop/kit';
import { isChased, isFree, planAhead } from './foresight.ts';
import type { Heist } from './heist.ts';
import { decide } from './instinct.ts';

/** By level: the share of cells at which it stops to think, for how long, and how often it forgets the guards. */
const SKILLS = [
  { pauses: 0.3, ticks: 12, careless: 0.45 },
  { pauses: 0.22, ticks: 10, careless: 0.3 },
  { pauses: 0.15, ticks: 8, careless: 0.15 },
  { pauses: 0.08, ticks: 5, careless: 0.05 },
  { pauses: 0, ticks: 0, careless: 0, looksAhead: true },
];

export function laddersBot(game: Heist, level: number): () => number {
  const { pauses, ticks, careless, looksAhead } = SKILLS[level - 1];
  const rng = new Rng(level);
  const aim = { cell: NOWHERE };
  let plan: number[] = [];
  let wait = 0;
  let last = 0;
  return () => {
    if (!game.playing) plan = [];
    if (plan.length > 0) last = plan.shift() ?? 0;
    else if (!isFree(game) || wait-- > 0) last = 0;
    else if (rng.chance(pauses)) [wait, last] = [rng.int(ticks), 0];
    else {
      last = decide(game, aim, rng.chance(careless)) & ~last;
      if (looksAhead && isChased(game)) [last = 0, ...plan] = planAhead(game, aim.cell);
    }
    return last;
  };
}
