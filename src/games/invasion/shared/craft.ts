// The sizes and speeds of a ship and of what flies to and from it, at 60 ticks a second.
import { type Body, clamp } from 'coinop/kit';
import { SHIP_Y, WIDTH } from './field.ts';
import { EDGE } from './fleet.ts';

export const SHIP_SPEED = 1.7;
export const SHIP_GRIP = 0.45;
/** Smaller than its picture, so that near misses miss. */
export const SHIP = { width: 10, height: 6 };
export const SHOT = { width: 2, height: 6, vy: -4.5 };
export const BOMB = { width: 3, height: 6 };
export const CAPSULE = { width: 13, height: 11, vy: 1 };

/** Where a target will be when a shot fired now reaches it, allowing for a turn at the edge. */
export function lead(target: Body): number {
  const x = target.x + (target.vx * (SHIP_Y - target.y)) / -SHOT.vy;
  return 2 * clamp(x, EDGE, WIDTH - EDGE) - x;
}
