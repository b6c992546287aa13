// The rooftop, and how a ball flies over it.
import { atan2, cos, sin } from 'coinop';
import { type Ball, ball, clamp, lengthOf, type Point, type Solid } from 'coinop/kit';

export const WIDTH = 216;
export const HEIGHT = 280;
export const SIZE = [WIDTH, HEIGHT];
export const FLOOR_Y = 250;
/** Where the ball leaves the thrower's hands. */
export const HANDS_Y = FLOOR_Y - 27;
export const BALL_RADIUS = 5;
export const HOOP_X = 180;
/** From the middle of the hoop to each side of its rim. */
export const RIM = 13;
export const BOARD = { width: 4, height: 42 };
export const GRAVITY = 0.1;
/** The push of each step of wind, in pixels a tick squared. */
const WIND_PUSH = 0.0016;

/** Radians above level. */
export const ANGLES = [0.6, 1.55];
/** Pixels a tick. */
export const POWERS = [3, 6.8];

export interface Aim {
  readonly angle: number;
  readonly power: number;
}

export function limited(angle: number, power: number): Aim {
  return { angle: clamp(angle, ANGLES[0], ANGLES[1]), power: clamp(power, POWERS[0], POWERS[1]) };
}

/** The throw from `x` that would be at its highest at a point, in still air. */
export function aimToPeak(x: number, peak: Point): Aim {
  const rise = Math.sqrt(2 * GRAVITY * Math.max(1, HANDS_Y - peak.y));
  const across = ((peak.x - x) * GRAVITY) / rise;
  return limited(atan2(rise, across), lengthOf(across, rise));
}

export function thrownFrom(x: number, { angle, power }: Aim): Ball {
  return ball({ x, y: HANDS_Y }, BALL_RADIUS, power * cos(angle), -power * sin(angle));
}

/** Plays one tick of gravity and wind. */
export function blow(flying: Ball, wind: number): void {
  flying.vx += wind * WIND_PUSH;
  flying.vy += GRAVITY;
}

/** Where a ball will be after some ticks, if it touches nothing. */
export function placeAfter({ x, y, vx, vy }: Ball, wind: number, ticks: number): Point {
  const pushes = (ticks * (ticks + 1)) / 2;
  return { x: x + vx * ticks + wind * WIND_PUSH * pushes, y: y + vy * ticks + GRAVITY * pushes };
}

export interface Part extends Solid {
  readonly name: 'rim' | 'board' | 'floor';
  /** The share of an impact that a ball keeps. */
  readonly spring: number;
}

const FLOOR: Part = { name: 'floor', spring: 0.6, x: 0, y: FLOOR_Y, width: 8 * WIDTH, height: 0, radius: 0 };

/** The board hugs the back of the rim, so that there is no ledge for a ball to rest on. */
export function boardOf(hoopY: number): Part {
  const { width, height } = BOARD;
  const x = HOOP_X + RIM + 1 + width / 2;
  return { name: 'board', spring: 0.55, x, y: hoopY + 5 - height / 2, width, height, radius: 0 };
}

function rimAt(x: number, y: number): Part {
  return { name: 'rim', spring: 0.45, x, y, width: 0, height: 0, radius: 1 };
}

/** Everything that a ball can hit. */
export function partsOf(hoopY: number): Part[] {
  return [rimAt(HOOP_X - RIM, hoopY), rimAt(HOOP_X + RIM, hoopY), boardOf(hoopY), FLOOR];
}
