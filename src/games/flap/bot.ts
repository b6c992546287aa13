import { A, Rng } from 'coinop';
import { lengthOf, type Point } from 'coinop/kit';
import { acrossTo, SEA_Y } from './cove.ts';
import type { Duel } from './duel.ts';
import { ARRIVAL_TICKS } from './rivals.ts';
import { steerTo } from './steering.ts';

/** By level: ticks between decisions, the most that it misjudges a height by, and how far off it notices danger. */
const SKILLS = [
  { think: 30, wobble: 16, wary: 0 },
  { think: 22, wobble: 12, wary: 24 },
  { think: 14, wobble: 8, wary: 34 },
  { think: 8, wobble: 4, wary: 44 },
  { think: 2, wobble: 0, wary: 52 },
];
const STALKING_HEIGHT = 20;
const STRIKE_RANGE = 22;
const LEAD_TICKS = 10;
const ESCAPE = 50;
/** How much nearer an egg seems than a rival, and a rival below than one above. */
const APPEAL = { egg: 40, below: 40 };
const REST_Y = 110;

function chooseGoal({ puffin, rivals, eggs, squall }: Duel, wary: number): Point {
  const awayFrom = (threat: Point): number => puffin.x - (Math.sign(acrossTo(puffin, threat)) || 1) * ESCAPE;
  const gapTo = (thing: Point): number => lengthOf(acrossTo(puffin, thing), thing.y - puffin.y);
  if (squall && gapTo(squall) < wary) return { x: awayFrom(squall), y: 2 * puffin.y - squall.y };
  const threat = rivals.find(
    (rival) => rival.age > ARRIVAL_TICKS / 2 && rival.y < puffin.y + 3 && gapTo(rival) < wary,
  );
  if (threat) {
    const isOverhead = Math.abs(acrossTo(puffin, threat)) < STRIKE_RANGE && threat.y < puffin.y - 10;
    return { x: awayFrom(threat), y: isOverhead ? puffin.y + 10 : threat.y - STALKING_HEIGHT };
  }

  let best = { x: puffin.x, y: REST_Y, cost: Infinity };
  for (const egg of eggs) {
    const cost = gapTo(egg) - APPEAL.egg;
    if (cost < best.cost && egg.y < SEA_Y - 24) best = { x: egg.x + egg.vx * LEAD_TICKS, y: egg.y - 2, cost };
  }
  for (const rival of rivals) {
    const isBelow = rival.y > puffin.y + 6;
    const cost = gapTo(rival) - (isBelow ? APPEAL.below : 0);
    if (cost >= best.cost) continue;
    const strikes = isBelow && rival.age >= ARRIVAL_TICKS && Math.abs(acrossTo(puffin, rival)) < STRIKE_RANGE;
    best = { x: rival.x + rival.vx * LEAD_TICKS, y: rival.y - (strikes ? 6 : STALKING_HEIGHT), cost };
  }
  return best;
}

export function flapBot(duel: Duel, level: number): () => number {
  const { think, wobble, wary } = SKILLS[level - 1];
  const rng = new Rng(level);
  let goal: Point = { x: duel.puffin.x, y: REST_Y };
  return () => {
    const { puffin, ledges } = duel;
    if (duel.tick % think === 0) {
      const { x, y } = chooseGoal(duel, wary);
      goal = { x, y: y + rng.float(-wobble, wobble) };
    }
    const mask = steerTo(puffin, goal, ledges);
    // The better bots tap, which climbs faster than holding.
    return level >= 3 && puffin.wasFlapping ? mask & ~A : mask;
  };
}
