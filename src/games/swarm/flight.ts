// The curves that hornets fly.
import { clamp, lengthOf, type Point } from 'coinop/kit';
import { EDGE, HEIGHT, PLANE_Y, WIDTH } from './field.ts';

/** A curve is followed in this many steps a tick, which keeps the speed even round tight bends. */
const STEPS = 3;
/** Where a curve stalls, this stops one step from leaping along it. */
const LEAST_PACE = 12;

/** A smooth curve from its first point to its last, which bends towards those between. */
export interface Flight {
  readonly points: readonly Point[];
  /** Each whole number is one bend. */
  progress: number;
}

/** Ways in, as `x, y` pairs from the left. All stay well above the plane. */
const ENTRIES = [
  [96, -10, 96, 60, 20, 120, 24, 200, 100, 200, 100, 130],
  [-10, 190, 70, 190, 140, 160, 130, 100, 70, 100, 66, 160, 112, 150],
  [20, -10, 40, 70, 200, 110, 196, 200, 120, 190, 112, 130],
  [-10, 70, 60, 80, 70, 205, 150, 205, 180, 140, 130, 120],
  [-10, 130, 40, 200, 80, 110, 120, 200, 170, 170, 160, 115],
];
/** Ways right across, for a fly-past. */
const CROSSINGS = [
  [60, -10, 70, 110, 110, 215, 170, 150, 240, 90],
  [-10, 180, 130, 190, 170, 110, 110, 60, 60, 120, 120, 170, 240, 130],
  [-10, 60, 190, 70, 190, 135, 30, 135, 40, 205, 240, 195],
  [112, -10, 112, 190, 50, 210, 30, 130, 150, 90, 240, 40],
];
export const ENTRY_COUNT = ENTRIES.length;

/** One of the ways in or across, from the left or mirrored. */
export function arrival(pattern: number, mirror: boolean, crossing: boolean): Flight {
  const pairs = crossing ? CROSSINGS[pattern % CROSSINGS.length] : ENTRIES[pattern];
  const points: Point[] = [];
  for (let at = 0; at < pairs.length; at += 2) {
    points.push({ x: mirror ? WIDTH - pairs[at] : pairs[at], y: pairs[at + 1] });
  }
  return { points, progress: 0 };
}

/** Loops up and outwards as a warning, then swoops through `targetX` and off the bottom, swinging by `weave`. */
export function dive({ x, y }: Point, side: number, targetX: number, weave: number): Flight {
  const inside = (across: number): number => clamp(across, EDGE, WIDTH - EDGE);
  const points = [
    { x, y },
    { x: x + side * 4, y: y - 22 },
    { x: inside(x + side * 32), y: y - 10 },
    { x: inside(x + side * 22), y: y + 40 },
    { x: inside((x + targetX) / 2 - side * weave), y: 165 },
    { x: inside(targetX + (side * weave) / 2), y: PLANE_Y - 40 },
    { x: inside(targetX - (side * weave) / 3), y: HEIGHT + 14 },
  ];
  return { points, progress: 0 };
}

export function isFlown({ points, progress }: Flight): boolean {
  return progress >= points.length - 2;
}

function midpoint(a: Point, b: Point): Point {
  return { x: (a.x + b.x) / 2, y: (a.y + b.y) / 2 };
}

/** The place on a chain of quadratic Bézier curves, and the pixels covered there by one whole bend. */
function placeOn({ points, progress }: Flight): Point & { pace: number } {
  const last = points.length - 3;
  const bend = Math.min(Math.floor(progress), last);
  const t = Math.min(1, progress - bend);
  const pull = points[bend + 1];
  const from = bend === 0 ? points[0] : midpoint(points[bend], pull);
  const to = bend === last ? points[bend + 2] : midpoint(pull, points[bend + 2]);
  const mix = (a: number, b: number): number => a + (b - a) * t;
  const early = { x: mix(from.x, pull.x), y: mix(from.y, pull.y) };
  const late = { x: mix(pull.x, to.x), y: mix(pull.y, to.y) };
  return {
    x: mix(early.x, late.x),
    y: mix(early.y, late.y),
    pace: 2 * lengthOf(late.x - early.x, late.y - early.y),
  };
}

/** Flies on by about `speed` pixels, and returns the new place. */
export function flyOn(flight: Flight, speed: number): Point {
  for (let step = 0; step < STEPS; step++) {
    flight.progress += speed / STEPS / Math.max(LEAST_PACE, placeOn(flight).pace);
  }
  return placeOn(flight);
}
