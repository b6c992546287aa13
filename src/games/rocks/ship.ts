import { B, cos, sin, UP } from 'coinop';
import { approach, dx, extend, lengthOf } from 'coinop/kit';
import { type Disc, disc, drift, HEIGHT, WIDTH } from './space.ts';

export const FULL_CHARGE = 120;
export const SHIELD_RADIUS = 11;
export const SHOT_SPEED = 4.2;
export const SHOT_TICKS = 36;
export const TURN_SPEED = 0.088;

/** Smaller than its picture, so that near misses miss. */
const RADIUS = 4;
const SHOT_RADIUS = 2;
/** A turn takes a few ticks to reach full speed, so that a tap aims finely. */
const TURN_GRIP = 0.018;
const THRUST = 0.055;
const DRAG = 0.99;
const TOP_SPEED = 2.6;
const RECHARGE = 0.04;

export interface Ship extends Disc {
  /** Radians clockwise from the right. */
  angle: number;
  turn: number;
  thrusting: boolean;
  shielded: boolean;
  /** Ticks of shield in store. */
  charge: number;
}

export interface Bolt extends Disc {
  ticksLeft: number;
}

export function newShip(): Ship {
  const hull = disc({ x: WIDTH / 2, y: HEIGHT / 2 }, RADIUS);
  return extend(hull, {
    angle: -Math.PI / 2,
    turn: 0,
    thrusting: false,
    shielded: false,
    charge: FULL_CHARGE,
  });
}

export function flyShip(ship: Ship, mask: number): void {
  ship.turn =
    dx(mask) * ship.turn < 0 || !dx(mask) ? 0 : approach(ship.turn, dx(mask) * TURN_SPEED, TURN_GRIP);
  ship.angle += ship.turn;
  ship.thrusting = (mask & UP) !== 0;
  if (ship.thrusting) {
    ship.vx += cos(ship.angle) * THRUST;
    ship.vy += sin(ship.angle) * THRUST;
  }
  const kept = Math.min(DRAG, TOP_SPEED / (lengthOf(ship.vx, ship.vy) || 1));
  ship.vx *= kept;
  ship.vy *= kept;
  drift(ship);

  ship.shielded = (mask & B) !== 0 && ship.charge >= 1;
  if (ship.shielded) ship.charge--;
  else if (!(mask & B)) ship.charge = Math.min(FULL_CHARGE, ship.charge + RECHARGE);
}

/** A shot goes just where the ship points, and faster if the ship is flying that way. */
export function shipBolt(ship: Ship): Bolt {
  const headway = Math.max(0, ship.vx * cos(ship.angle) + ship.vy * sin(ship.angle));
  return extend(disc(ship, SHOT_RADIUS, ship.angle, SHOT_SPEED + headway), { ticksLeft: SHOT_TICKS });
}
