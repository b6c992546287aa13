import { A, atan2, type Input, Rng } from 'coinop';
import { clamp, foldBetween } from 'coinop/kit';
import { slideTowards } from '../shared/paddle.ts';
import { BAT_Y, LEFT_WALL, RIGHT_WALL, WIDTH } from './field.ts';
import { PEARL_RADIUS, type Pearl, WIDEST_ANGLE } from './pearl.ts';
import type { Rally } from './rally.ts';
import { ROCK } from './reef.ts';

/** By level: ticks between looks, the speed of its hand, and how far out it is for each unit of a pearl's speed. */
const SKILLS = [
  { think: 20, hand: 3, wobble: 14 },
  { think: 14, hand: 3, wobble: 10 },
  { think: 10, hand: 4, wobble: 6 },
  { think: 6, hand: 5, wobble: 3.5 },
  { think: 3, hand: 7, wobble: 1 },
];
/** How near the end of the bat it dares to play, as a share of the way from the middle. */
const BOLDEST_PLACE = 0.7;
const SERVE_EVERY = 40;

function ticksToBat({ y, vy }: Pearl): number {
  return (BAT_Y - 2 * PEARL_RADIUS - y) / vy;
}

function chooseSpot({ pearls, prizes, bricks, bat }: Rally, hand: number): number {
  const falling = pearls.filter(({ y, vy }) => vy > 0 && y < BAT_Y);
  const soonest = Math.min(...falling.map(ticksToBat));
  const pearl = falling.find((other) => ticksToBat(other) === soonest);
  const prize = prizes.find(({ y }) => y > BAT_Y - 50 && y < BAT_Y);
  if (!pearl) return prize?.x ?? (WIDTH / 2 + (pearls[0]?.x ?? bat.x)) / 2;

  const landing = foldBetween(
    pearl.x + pearl.vx * soonest,
    LEFT_WALL + PEARL_RADIUS,
    RIGHT_WALL - PEARL_RADIUS,
  );
  if (prize && (BAT_Y - prize.y) / prize.vy + Math.abs(prize.x - landing) / hand < soonest) return prize.x;
  const target = bricks.filter(({ kind }) => kind !== ROCK).at(-1) ?? bat;
  const place = atan2(target.x - landing, BAT_Y - target.y) / WIDEST_ANGLE;
  return landing - clamp(place, -BOLDEST_PLACE, BOLDEST_PLACE) * (bat.width / 2 + PEARL_RADIUS);
}

export function bricksBot(rally: Rally, level: number): () => Input {
  const { think, hand, wobble } = SKILLS[level - 1];
  const rng = new Rng(level);
  let spot = rally.bat.x;
  return () => {
    const { tick, pearls, bat } = rally;
    if (tick % think === 0) {
      const pace = Math.max(0, ...pearls.map(({ vx, vy }) => Math.abs(vx) / 2 + Math.abs(vy)));
      spot = chooseSpot(rally, hand) + pace * wobble * (rng.next() - rng.next());
    }
    const serves = pearls.length === 0 && tick % SERVE_EVERY === 0;
    return { mask: serves ? A : 0, axes: slideTowards(bat, spot, hand) };
  };
}
