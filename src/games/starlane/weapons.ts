import {
  aimAt,
  approach,
  body,
  distance,
  extend,
  frameAt,
  type Point,
  type Shot,
  type ShotKind,
  shot,
} from 'coinop/kit';
import { WIDTH } from './field.ts';
import type { Foe } from './foes.ts';

export const MOST_POWER = 3;
/** A capsule shows each of these in turn. */
const UPGRADES = ['fan', 'beam', 'seeker'] as const;
export type Upgrade = (typeof UPGRADES)[number];
export type Weapon = Upgrade | 'pulse';

export const RELOAD_TICKS: Record<Weapon, number> = { pulse: 10, fan: 15, beam: 17, seeker: 16 };

const PULSE = { width: 8, height: 4, vx: 6 };
const PELLET = { width: 5, height: 4, vx: 5 };
const FAN_SPREAD = 0.62;
const BEAM = { width: 26, height: 5, vx: 9 };
const MISSILE = { width: 6, height: 4, vx: 1.5 };
const MISSILE_SPEED = 3.6;
const MISSILE_GRIP = 0.2;
/** A missile flies straight once its fuel is gone, so that none circles for ever. */
const MISSILE_FUEL_TICKS = 80;
const CAPSULE_TURN_TICKS = 80;

export interface Bolt extends Shot {
  readonly weapon: Weapon;
  readonly damage: number;
  /** What a beam has already gone through. */
  readonly pierced: Foe[];
  fuel: number;
}

export interface Capsule extends Shot {
  age: number;
}

export function upgradeIn({ age }: Capsule): Upgrade {
  return frameAt(UPGRADES, age, CAPSULE_TURN_TICKS);
}

/** What one pull of the trigger fires. */
export function salvo(weapon: Weapon, power: number, nose: Point): Bolt[] {
  const bolt = (kind: Weapon, flying: Shot, damage: number = 1): Bolt => {
    const fuel = kind === 'seeker' ? MISSILE_FUEL_TICKS : 0;
    return extend(flying, { weapon: kind, damage, pierced: [], fuel });
  };
  const spray = (kind: ShotKind, count: number, spread: number): Bolt[] => {
    const bolts: Bolt[] = [];
    for (let index = 0; index < count; index++) {
      const flying = shot(nose, kind);
      flying.vy = (index - (count - 1) / 2) * spread;
      bolts.push(bolt(weapon, flying));
    }
    return bolts;
  };
  if (weapon === 'beam')
    return [bolt(weapon, shot(nose, { ...BEAM, height: BEAM.height + 2 * power }), 1.5 + power)];
  if (weapon === 'fan') return spray(PELLET, 2 + power, FAN_SPREAD);
  const pulse = bolt('pulse', shot(nose, PULSE));
  if (weapon === 'pulse') return [pulse];
  return [pulse, ...spray(MISSILE, power, 2)];
}

/** Turns a missile towards the nearest foe in sight. */
export function home(missile: Bolt, foes: readonly Foe[]): void {
  if (missile.fuel === 0) return;
  missile.fuel--;
  let target: Point = { x: 2 * WIDTH, y: missile.y };
  for (const other of foes) {
    if (other.x < WIDTH && distance(missile, other) < distance(missile, target)) target = other;
  }
  const wanted = body(missile.x, missile.y);
  aimAt(wanted, target, MISSILE_SPEED);
  missile.vx = approach(missile.vx, wanted.vx, MISSILE_GRIP);
  missile.vy = approach(missile.vy, wanted.vy, MISSILE_GRIP);
  // One that ran dry in mid-turn would hang there.
  if (missile.fuel === 0) aimAt(missile, target, MISSILE_SPEED);
}
