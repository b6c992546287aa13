import type { Rng } from 'coinop';
import { clamp } from 'coinop/kit';

export const WIDTH = 208;
export const HEIGHT = 288;
export const SIZE = [WIDTH, HEIGHT];
/** Pixels between two of the ground's heights. */
export const STEP = 4;

/** Each pad has a stretch of ground to itself. */
const STEPS_PER_PLOT = 13;
const RIM_Y = [178, 218];
const ROUGHNESS = 4;
/** `steps` is its width, early and late in the round. The ground beside it reaches the rim in `slope` steps. */
const PAD_KINDS = [
  { multiple: 1, steps: [9, 7], y: [200, 215], slope: 9 },
  { multiple: 2, steps: [6, 5], y: [160, 178], slope: 9 },
  { multiple: 3, steps: [5, 4], y: [228, 240], slope: 9 },
  { multiple: 5, steps: [4, 4], y: [256, 266], slope: 2 },
];

export interface Pad {
  /** Its middle. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly multiple: number;
}

export interface Terrain {
  /** The ground's y at each step, from edge to edge. */
  readonly ground: readonly number[];
  readonly pads: readonly Pad[];
}

/** A plain, a mesa, a crater and a shaft, in any order. Nothing overhangs, so each is open to the sky. */
export function makeTerrain(rng: Rng, isLate: boolean): Terrain {
  const ground = [rng.between(RIM_Y[0], RIM_Y[1])];
  const pads = rng.shuffle([...PAD_KINDS]).map((kind): Pad => {
    const steps = kind.steps[isLate ? 1 : 0];
    const y = rng.between(kind.y[0], kind.y[1]);
    const before = rng.between(2, STEPS_PER_PLOT - steps - 2);
    const after = STEPS_PER_PLOT - steps - before;
    /** From beside the pad out to a rim. */
    const bank = (length: number, rim: number): number[] =>
      Array.from({ length }, (_, step) => {
        const share = Math.min(1, (step + 1) / Math.min(length, kind.slope));
        return Math.round(y + (rim - y) * share + (step > 0 ? rng.float(-ROUGHNESS, ROUGHNESS) : 0));
      });
    ground.push(
      ...bank(before, ground[ground.length - 1])
        .slice(0, -1)
        .reverse(),
    );
    const x = (ground.length + steps / 2) * STEP;
    ground.push(...Array<number>(steps + 1).fill(y), ...bank(after, rng.between(RIM_Y[0], RIM_Y[1])));
    return { x, y, width: steps * STEP, multiple: kind.multiple };
  });
  return { ground, pads };
}

export function groundAt({ ground }: Terrain, x: number): number {
  const place = clamp(x, 0, WIDTH) / STEP;
  const step = Math.min(Math.floor(place), ground.length - 2);
  return ground[step] + (ground[step + 1] - ground[step]) * (place - step);
}

/** The y of the highest ground from `left` to `right`, however thin its peak. */
export function summit(terrain: Terrain, left: number, right: number): number {
  let top = Math.min(groundAt(terrain, left), groundAt(terrain, right));
  const last = Math.min(right, WIDTH) / STEP;
  for (let step = Math.max(0, Math.ceil(left / STEP)); step <= last; step++)
    top = Math.min(top, terrain.ground[step]);
  return top;
}
