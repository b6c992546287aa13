// How a pearl is steered. It keeps one speed, and only its heading changes.
import { atan2, cos, sin } from 'coinop';
import { type Ball, ball, clamp, extend, lengthOf, type Point } from 'coinop/kit';

export const PEARL_RADIUS = 3;
/** Radians from straight up, off the very end of the bat. */
export const WIDEST_ANGLE = 1.1;
/** A flatter pearl would take an age to come down. */
const FLATTEST_ANGLE = 1.25;

export interface Pearl extends Ball {
  /** Ticks since it met the bat or harmed a brick. */
  idle: number;
}

/** A pearl that rises at an angle from straight up. */
export function pearlAt(at: Point, angle: number): Pearl {
  return extend(ball(at, PEARL_RADIUS, sin(angle), -cos(angle)), { idle: 0 });
}

/** Sets a pearl's speed, turns it by `turn` radians, and keeps it from flying level. */
export function drive(pearl: Pearl, speed: number, turn: number): void {
  const { vx, vy } = pearl;
  const angle = clamp(atan2(vx, Math.abs(vy)) + turn, -FLATTEST_ANGLE, FLATTEST_ANGLE);
  pearl.vx = speed * sin(angle);
  pearl.vy = speed * cos(angle) * (vy < 0 ? -1 : 1);
}

/** Sends a pearl up from a place on the bat: -1 is its left end, and 1 its right. */
export function batAway(pearl: Pearl, place: number): void {
  const speed = lengthOf(pearl.vx, pearl.vy);
  const angle = clamp(place, -1, 1) * WIDEST_ANGLE;
  pearl.vx = speed * sin(angle);
  pearl.vy = -speed * cos(angle);
  pearl.idle = 0;
}
