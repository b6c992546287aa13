// Every test here covers the whole of both things' latest moves, so nothing fast passes through anything thin.
// Each gives the moment of first touch, from 0 at the start of the tick to 1 at its end, or `MISS`.
import type { Point } from './motion.ts';

/** A body, or a plain point for something that never moves. */
export type Placed = Point & { readonly fromX?: number; readonly fromY?: number };

/** An upright rectangle about its middle. */
export type Box = Placed & { readonly width: number; readonly height: number };

/** Later than any touch, so that the earliest of several results is their least. */
export const MISS = Infinity;

/** Whether a point on one axis stays well out of `reach` of 0. Most pairs do, and need no more work. */
function staysClear(start: number, travel: number, reach: number): boolean {
  return Math.abs(start) > reach + Math.abs(travel) + 1;
}

/** When a point on one axis comes within `reach` of 0. */
function entryTime(start: number, travel: number, reach: number): number {
  if (travel === 0) return Math.abs(start) < reach ? -Infinity : MISS;
  return (-Math.sign(travel) * reach - start) / travel;
}

/** When it is out of reach again. */
function exitTime(start: number, travel: number, reach: number): number {
  return -entryTime(start, -travel, reach);
}

/** When in their latest moves two boxes first overlap, from 0 to 1, or `MISS`. Edges that only meet do not count. */
export function sweepBoxes(a: Box, b: Box): number {
  // Where `a` began and how far it went, as seen from `b`.
  const x = (a.fromX ?? a.x) - (b.fromX ?? b.x);
  const dx = a.x - b.x - x;
  const reachX = (a.width + b.width) / 2;
  if (staysClear(x, dx, reachX)) return MISS;
  const y = (a.fromY ?? a.y) - (b.fromY ?? b.y);
  const dy = a.y - b.y - y;
  const reachY = (a.height + b.height) / 2;
  if (staysClear(y, dy, reachY)) return MISS;
  const entry = Math.max(0, entryTime(x, dx, reachX), entryTime(y, dy, reachY));
  const exit = Math.min(1, exitTime(x, dx, reachX), exitTime(y, dy, reachY));
  return entry < exit ? entry : MISS;
}

/** When two circles first overlap, from 0 to 1, or `MISS`. `reach` is the sum of their radii. */
export function sweepCircles(a: Placed, b: Placed, reach: number): number {
  const x = (a.fromX ?? a.x) - (b.fromX ?? b.x);
  const y = (a.fromY ?? a.y) - (b.fromY ?? b.y);
  const dx = a.x - b.x - x;
  const dy = a.y - b.y - y;
  const outside = x * x + y * y - reach * reach;
  if (outside < 0) return 0;
  const closing = -(x * dx + y * dy);
  const speedSquared = dx * dx + dy * dy;
  const discriminant = closing * closing - speedSquared * outside;
  if (closing <= 0 || discriminant <= 0) return MISS;
  const time = (closing - Math.sqrt(discriminant)) / speedSquared;
  return time < 1 ? time : MISS;
}

/** Whether two boxes overlap at any moment of their latest moves. */
export function boxesTouch(a: Box, b: Box): boolean {
  return sweepBoxes(a, b) !== MISS;
}

/** Whether two circles overlap at any moment of their latest moves. `reach` is the sum of their radii. */
export function circlesTouch(a: Placed, b: Placed, reach: number): boolean {
  return sweepCircles(a, b, reach) !== MISS;
}

/** The target that a box reaches first. A tie goes to the earlier in the list. */
export function firstHit<Target extends Box>(box: Box, targets: readonly Target[]): Target | undefined {
  let first: Target | undefined;
  let earliest = MISS;
  for (const target of targets) {
    const time = sweepBoxes(box, target);
    if (time >= earliest) continue;
    earliest = time;
    first = target;
  }
  return first;
}
