import { atan2, type Rng } from 'coinop';
import { extend, move, type Point } from 'coinop/kit';
import type { Bolt } from './ship.ts';
import { type Disc, disc, HEIGHT, WIDTH } from './space.ts';

/** `scatter` is the most that its aim is out, in radians. */
export const SAUCERS = {
  barge: { radius: 9, speed: 0.6, reload: 85, scatter: 0.7, points: 200 },
  scout: { radius: 6, speed: 0.9, reload: 62, scatter: 0.14, points: 500 },
};
const BOLT = { radius: 1.5, speed: 1.6, ticks: 110 };
const SWERVE_CHANCE = 0.015;
const MARGIN = 24;

export interface Saucer extends Disc {
  readonly kind: keyof typeof SAUCERS;
  reload: number;
}

/** It comes in at the side that is further from the ship. */
export function newSaucer(rng: Rng, kind: Saucer['kind'], ship: Point): Saucer {
  const { radius, speed, reload } = SAUCERS[kind];
  const fromLeft = ship.x > WIDTH / 2;
  const y = MARGIN + ((ship.y + HEIGHT * rng.float(0.25, 0.55)) % (HEIGHT - 2 * MARGIN));
  const entry = { x: fromLeft ? -radius : WIDTH + radius, y };
  return extend(disc(entry, radius, fromLeft ? 0 : Math.PI, speed), { kind, reload });
}

/** Plays a tick, and returns its shot if it fires. */
export function flySaucer(rng: Rng, saucer: Saucer, ship: Point): Bolt | undefined {
  const { speed, reload, scatter } = SAUCERS[saucer.kind];
  if (rng.chance(SWERVE_CHANCE)) saucer.vy = rng.between(-1, 1) * speed * 0.7;
  if (saucer.y < MARGIN) saucer.vy = Math.abs(saucer.vy);
  if (saucer.y > HEIGHT - MARGIN) saucer.vy = -Math.abs(saucer.vy);
  move(saucer);
  if (--saucer.reload > 0) return undefined;
  saucer.reload = reload;
  const angle = atan2(ship.y - saucer.y, ship.x - saucer.x) + rng.float(-scatter, scatter);
  return extend(disc(saucer, BOLT.radius, angle, BOLT.speed), { ticksLeft: BOLT.ticks });
}

export function hasLeft({ x, radius }: Saucer): boolean {
  return x < -radius || x > WIDTH + radius;
}
