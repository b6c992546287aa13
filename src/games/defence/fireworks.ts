import { aimAt, type Body, body, extend, type Point } from 'coinop/kit';

export const ROCKET_SPEED = 4.6;
export const BLOOM_TICKS = 62;
/** Of a rocket's bloom, and of the one that its victim makes. */
export const BLOOM_RADIUS = { rocket: 18, chained: 15 };

const OPENING_TICKS = 20;
const CLOSING_TICKS = 12;

export interface Rocket extends Body {
  readonly origin: Point;
  readonly goal: Point;
}

export interface Bloom extends Point {
  readonly fullRadius: number;
  /** Picks its colour and pattern. */
  readonly look: number;
  /** Shared by all the blooms that one rocket led to. */
  readonly chain: { length: number };
  age: number;
}

export function launch({ x, y }: Point, goal: Point): Rocket {
  const rocket = extend(body(x, y), { origin: { x, y }, goal });
  aimAt(rocket, goal, ROCKET_SPEED);
  return rocket;
}

/** How far a bloom has opened at an age, from 0 to 1. It starts fast, so that a close shot counts at once. */
export function opening(age: number): number {
  const shut = Math.max(0, 1 - age / OPENING_TICKS);
  return 1 - shut * shut;
}

/** How far it harms things. */
export function reachOf({ fullRadius, age }: Bloom): number {
  return fullRadius * Math.min(opening(age), (BLOOM_TICKS - age) / CLOSING_TICKS);
}
