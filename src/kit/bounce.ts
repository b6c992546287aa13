// Round things that bounce. A move is followed from touch to touch, so nothing fast passes through anything thin.
import type { Area } from './camera.ts';
import { type Box, MISS, type Placed, sweepBoxes, sweepCircles } from './collisions.ts';
import { type Body, clamp, lengthOf, type Point, standStill } from './motion.ts';

/** A ball that is wedged after this many touches waits for the next tick. */
const MAX_TOUCHES = 8;
const WALL_THICKNESS = 64;

/** A round body. */
export interface Ball extends Body {
  readonly radius: number;
}

/** A box that stands still during a tick. `radius` pads it all round, so one with no size is a round peg. */
export type Solid = Box & { readonly radius?: number };

/** Makes a ball at a point. */
export function ball({ x, y }: Point, radius: number, vx: number = 0, vy: number = 0): Ball {
  return { x, y, vx, vy, fromX: x, fromY: y, radius };
}

/** The left, right, top and bottom walls, just outside an area. */
export function wallsAround({ x: left, y: top, width, height }: Area): Solid[] {
  const [right, bottom] = [left + width, top + height];
  const half = WALL_THICKNESS / 2;
  const upright = { y: (top + bottom) / 2, width: WALL_THICKNESS, height: bottom - top + WALL_THICKNESS };
  const level = { x: (left + right) / 2, width: right - left + WALL_THICKNESS, height: WALL_THICKNESS };
  return [
    { ...upright, x: left - half },
    { ...upright, x: right + half },
    { ...level, y: top - half },
    { ...level, y: bottom + half },
  ];
}

/** When a ball's latest move first touches a solid, from 0 to 1, or `MISS`. */
export function sweepBall(path: Placed & { readonly radius: number }, solid: Solid): number {
  const { x, y, fromX = x, fromY = y } = path;
  const { width, height } = solid;
  const reach = path.radius + (solid.radius ?? 0);
  const isFar =
    Math.abs(x - solid.x) > width / 2 + reach + Math.abs(x - fromX) ||
    Math.abs(y - solid.y) > height / 2 + reach + Math.abs(y - fromY);
  // Most solids are far, and with the rest kept apart this much is small enough to be inlined.
  return isFar ? MISS : sweepNear({ x, y, fromX, fromY, width: 0, height: 0 }, solid, reach);
}

function sweepNear(middle: Box, solid: Solid, reach: number): number {
  const { width, height } = solid;
  // The ball's middle meets the solid grown by `reach`: a wide box, a tall box and four round corners.
  let time = Math.min(
    sweepBoxes(middle, { x: solid.x, y: solid.y, width: width + 2 * reach, height }),
    sweepBoxes(middle, { x: solid.x, y: solid.y, width, height: height + 2 * reach }),
  );
  for (const cornerX of [solid.x - width / 2, solid.x + width / 2]) {
    for (const cornerY of [solid.y - height / 2, solid.y + height / 2]) {
      time = Math.min(time, sweepCircles(middle, { x: cornerX, y: cornerY }, reach));
    }
  }
  return time;
}

/** The way out of a solid towards a point, of length 1. A point inside it has no way out, and gets 0, 0. */
function normalAt(x: number, y: number, solid: Solid): Point {
  const dx = x - clamp(x, solid.x - solid.width / 2, solid.x + solid.width / 2);
  const dy = y - clamp(y, solid.y - solid.height / 2, solid.y + solid.height / 2);
  const length = lengthOf(dx, dy) || 1;
  return { x: dx / length, y: dy / length };
}

/** How fast a body is moving into a surface. Below 0, it is leaving. */
export function impactOf(mover: Body, normal: Point): number {
  return -(mover.vx * normal.x + mover.vy * normal.y);
}

/** Turns a body away from a surface. `spring` is the share of the impact that it keeps. */
export function reflect(mover: Body, normal: Point, spring: number = 1): void {
  const push = (1 + spring) * impactOf(mover, normal);
  mover.vx += push * normal.x;
  mover.vy += push * normal.y;
}

/**
 * Plays one tick of a ball's motion. At each touch, `react` must turn the ball away, as `reflect` does, or take
 * the solid out of the list. The ball then uses the rest of the tick.
 */
export function bounce<Struck extends Solid>(
  mover: Ball,
  solids: readonly Struck[],
  react: (solid: Struck, normal: Point) => void,
): void {
  standStill(mover);
  let left = 1;
  for (let touches = 0; touches < MAX_TOUCHES; touches++) {
    const { x, y, radius } = mover;
    const dx = mover.vx * left;
    const dy = mover.vy * left;
    const path = { x: x + dx, y: y + dy, fromX: x, fromY: y, radius };
    let first: { solid: Struck; normal: Point } | undefined;
    let earliest = 1;
    for (const solid of solids) {
      const time = sweepBall(path, solid);
      if (time >= earliest) continue;
      const normal = normalAt(x + dx * time, y + dy * time, solid);
      // A ball still touches what it has just bounced off.
      if (impactOf(mover, normal) <= 0) continue;
      first = { solid, normal };
      earliest = time;
    }
    mover.x += dx * earliest;
    mover.y += dy * earliest;
    if (!first) return;
    left *= 1 - earliest;
    react(first.solid, first.normal);
  }
}

/** For bots: where something that would have got to `x` is, after bouncing between two walls. */
export function foldBetween(x: number, left: number, right: number): number {
  const span = right - left;
  return right - Math.abs((Math.abs(x - left) % (2 * span)) - span);
}
