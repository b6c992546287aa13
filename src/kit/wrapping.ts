// Worlds whose opposite edges are joined. A size with no height joins only the sides.
import type { Body, Point } from './motion.ts';

/** The shortest way from one place to another on a loop of this length, which may be backwards. */
export function gapAround(from: number, to: number, length: number): number {
  return to - from - Math.round((to - from) / length) * length;
}

/** The shortest turn from one angle to another, in radians clockwise. */
export function turnBetween(from: number, to: number): number {
  return gapAround(from, to, 2 * Math.PI);
}

/** A body as it is met from a place: itself, or its copy across an edge if that is nearer. */
export function nearestCopy<Mover extends Body>(
  mover: Mover,
  place: Point,
  [width, height]: readonly number[],
): Mover {
  const across = Math.round((place.x - mover.x) / width) * width;
  const down = height ? Math.round((place.y - mover.y) / height) * height : 0;
  if (across === 0 && down === 0) return mover;
  const { x, y, fromX, fromY } = mover;
  const moved = { x: x + across, y: y + down, fromX: fromX + across, fromY: fromY + down };
  // Not a spread, for the reason that `extend` gives.
  return Object.assign({}, mover, moved);
}

/** Everywhere to draw something of this radius, which shows on both sides while it crosses an edge. */
export function copiesInSight({ x, y }: Point, radius: number, [width, height]: readonly number[]): Point[] {
  const places = (middle: number, length?: number): number[] => {
    if (!length) return [middle];
    if (middle < radius) return [middle, middle + length];
    return middle > length - radius ? [middle, middle - length] : [middle];
  };
  return places(x, width).flatMap((across) => places(y, height).map((down) => ({ x: across, y: down })));
}
