import { A } from 'coinop';
import type { Shot } from 'coinop/kit';
import { autopilot, clamp, type Point } from 'coinop/kit';
import { CELL, SAND, WIDTH } from './field.ts';
import { BUBBLE, type Hunt, SHRIMP_SPEED } from './hunt.ts';
import { BITE_REACH, STIR_TICKS } from './moray.ts';

const HOME_Y = SAND.y + SAND.height - CELL;
/** How many pixels of travel it will spend to shoot something one pixel lower. */
const LOW_FIRST = 1.5;
/** By level: ticks in each second that it holds fire. */
const TRIGGER_TICKS = [44, 48, 52, 56, 60];

function chooseSpot({ shrimp, pearls, segments, visitors, moray }: Hunt): Point {
  if (moray.age >= 0 && moray.age < STIR_TICKS) {
    return { x: moray.spot.x + (moray.spot.x < WIDTH / 2 ? 3 : -3) * BITE_REACH, y: HOME_Y };
  }
  const pearl = pearls.find(({ y }) => y > SAND.y - 3 * CELL && y < HOME_Y);
  if (pearl) return { x: pearl.x, y: HOME_Y };
  let best = { x: shrimp.x, y: HOME_Y, cost: Infinity };
  for (const { x, y, vx } of [...segments, ...visitors]) {
    if (y > SAND.y + SAND.height - CELL / 2) continue;
    const ahead = clamp(x + (vx * (shrimp.y - y)) / -BUBBLE.vy, SAND.x, SAND.x + SAND.width);
    const cost = Math.abs(ahead - shrimp.x) - y * LOW_FIRST;
    if (cost < best.cost) best = { x: ahead, y: Math.max(HOME_Y, y + 2 * CELL), cost };
  }
  return best;
}

export function crawlerBot(hunt: Hunt, level: number): () => number {
  const isLow = ({ y }: Shot): boolean => y > SAND.y - 4 * CELL;
  const steer = autopilot(level, {
    speed: SHRIMP_SPEED,
    area: SAND,
    craft: () => hunt.shrimp,
    goal: () => chooseSpot(hunt),
    threats: () => [...hunt.segments, ...hunt.visitors].filter(isLow),
  });
  return () => steer() | (hunt.tick % 60 < TRIGGER_TICKS[level - 1] ? A : 0);
}
