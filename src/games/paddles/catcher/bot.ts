import { type Input, Rng } from 'coinop';
import { slideTowards } from '../shared/paddle.ts';
import { type Brigade, BUCKET, type Drop } from './brigade.ts';
import { TOP_BUCKET_Y, WIDTH } from './field.ts';

/** By level: ticks between looks, the speed of its hand, and how many pixels out its eye may be. */
const SKILLS = [
  { think: 16, hand: 2.4, wobble: 24 },
  { think: 13, hand: 2.8, wobble: 18 },
  { think: 10, hand: 3.5, wobble: 13 },
  { think: 6, hand: 5, wobble: 9 },
  { think: 2, hand: 7, wobble: 5 },
];
const MOUTH_Y = TOP_BUCKET_Y - BUCKET.height;

function ticksToMouth({ y, vy }: Drop): number {
  return Math.max(0, (MOUTH_Y - y) / vy);
}

function chooseSpot({ drops, dragon }: Brigade, hand: number): number {
  const ember = drops.find(({ kind }) => kind === 'ember');
  const wanted = ember?.x ?? dragon.body.x;
  const spare = ember ? ticksToMouth(ember) : Infinity;
  const first = drops.find(({ y }) => y < TOP_BUCKET_Y);
  if (!first || ticksToMouth(first) >= spare) return wanted;

  if (first.kind === 'gem') {
    const x = first.x + first.vx * ticksToMouth(first);
    return ticksToMouth(first) + Math.abs(x - wanted) / hand < spare ? x : wanted;
  }
  if (first.kind !== 'coal' || Math.abs(first.x - wanted) > BUCKET.width) return wanted;
  const isByWall = Math.abs(first.x - WIDTH / 2) > WIDTH / 2 - 1.5 * BUCKET.width;
  return first.x + (Math.sign((isByWall ? WIDTH / 2 : wanted) - first.x) || 1) * BUCKET.width * 0.8;
}

export function catcherBot(brigade: Brigade, level: number): () => Input {
  const { think, hand, wobble } = SKILLS[level - 1];
  const rng = new Rng(level);
  let spot = brigade.stack.x;
  return () => {
    if (brigade.tick % think === 0) spot = chooseSpot(brigade, hand) + wobble * (rng.next() - rng.next());
    return { mask: 0, axes: slideTowards(brigade.stack, spot, hand) };
  };
}
