import { DOWN, LEFT, RIGHT, UP } from '../../engine/buttons.ts';
import type { Vector } from './stick.ts';

/** A stick counts as a direction from this tilt. */
const DIRECTION_TILT = 0.4;
/** An axis counts only when it is this share of the other, which makes diagonals narrower than straight lines. */
const DIAGONAL_SHARE = 0.6;

/** The direction buttons that a tilt amounts to. */
export function directionsOf({ x, y }: Vector): number {
  const counts = (axis: number, other: number): boolean =>
    Math.abs(axis) >= Math.max(DIRECTION_TILT, Math.abs(other) * DIAGONAL_SHARE);
  const across = x < 0 ? LEFT : RIGHT;
  const along = y < 0 ? UP : DOWN;
  return (counts(x, y) ? across : 0) | (counts(y, x) ? along : 0);
}

/** The one direction that a vector points in most. */
export function mainDirectionOf({ x, y }: Vector): number {
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? LEFT : RIGHT;
  return y < 0 ? UP : DOWN;
}
