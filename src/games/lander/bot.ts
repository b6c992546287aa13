import { A, LEFT, RIGHT, Rng } from 'coinop';
import { clamp } from 'coinop/kit';
import { HALF_WIDTH, LEG_LENGTH, THRUST } from './craft.ts';
import type { Round } from './round.ts';
import { type Pad, summit } from './terrain.ts';

/** By level: ticks between decisions, the best pad that it dares, and the most that it misjudges its speed by. */
const SKILLS = [
  { think: 11, dares: 2, wobble: 0.42 },
  { think: 9, dares: 2, wobble: 0.3 },
  { think: 6, dares: 3, wobble: 0.2 },
  { think: 3, dares: 5, wobble: 0.1 },
  { think: 1, dares: 5, wobble: 0 },
];
const CRUISE_SPEED = 0.75;
const SIDE_BRAKING = 0.003;
/** The share of the engine's spare power that it plans to brake with. */
const BRAKING_SHARE = 0.4;
const TOUCHDOWN_SPEED = 0.17;
const CLEARANCE = 9;
const LOOK_AHEAD_TICKS = 25;
const MOOD_TICKS = 40;
const READING_TICKS = 60;

/** The buttons that take the craft towards a pad, for a pilot whose sense of speed is out by `error`. */
export function flyTo({ craft, site }: Round, pad: Pad, error: number = 0): number {
  const gap = pad.x - craft.x;
  const ahead = craft.x + craft.vx * LOOK_AHEAD_TICKS;
  const left = Math.min(craft.x, ahead, pad.x) - HALF_WIDTH;
  const right = Math.max(craft.x, ahead, pad.x) + HALF_WIDTH;
  const isLinedUp = left >= pad.x - pad.width / 2 && right <= pad.x + pad.width / 2;
  const floor = isLinedUp ? pad.y : summit(site.terrain, left, right) - CLEARANCE;
  const height = floor - craft.y - LEG_LENGTH;
  const braking = BRAKING_SHARE * (THRUST - site.world.gravity);
  const fall = height > 0 ? Math.sqrt(2 * braking * Math.max(0, height - 3)) : clamp(height / 20, -0.5, 0);
  // Far from the pad it comes down slowly, so as to arrive with height in hand.
  const glide = Math.max(0.1, (height * CRUISE_SPEED) / (Math.abs(gap) + 1));
  const wantedFall = Math.max(Math.min(fall, glide), isLinedUp ? TOUCHDOWN_SPEED : -1);
  const pace = Math.min(CRUISE_SPEED, Math.sqrt(2 * SIDE_BRAKING * Math.abs(gap)), Math.abs(gap) / 22);
  const push = Math.sign(gap) * pace - craft.vx - craft.tilt * 0.14 + error / 4;
  const side = Math.abs(push) < 0.02 ? 0 : push < 0 ? LEFT : RIGHT;
  return side | (craft.vy > wantedFall + error ? A : 0);
}

export function landerBot(round: Round, level: number): () => number {
  const { think, dares, wobble } = SKILLS[level - 1];
  const rng = new Rng(level);
  let mask = 0;
  let error = 0;
  return () => {
    if (round.result) return 0;
    if (round.docked) return round.waited > READING_TICKS ? A : 0;
    if (round.tick % MOOD_TICKS === 0) error = rng.float(-wobble, wobble);
    if (round.tick % think === 0) {
      const pad = round.site.terrain.pads.find(({ multiple }) => multiple === dares);
      if (pad) mask = flyTo(round, pad, error);
    }
    return mask;
  };
}
