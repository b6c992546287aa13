// The raiders: how each kind arrives, flies and fires.
import { atan2, cos, type Rng, sin } from 'coinop';
import { approach, distance, extend, type Point, type Shot, shot } from 'coinop/kit';
import type { Canyon } from './canyon.ts';
import { LANE, MIDDLE_Y, SCROLL_SPEED, WIDTH } from './field.ts';

export const FOES = {
  dart: { width: 12, height: 11, health: 1, points: 30 },
  rock: { width: 14, height: 14, health: 4, points: 40 },
  turret: { width: 13, height: 11, health: 2, points: 120 },
  lancer: { width: 17, height: 9, health: 2, points: 100 },
  barge: { width: 24, height: 16, health: 14, points: 400 },
  pod: { width: 18, height: 14, health: 22, points: 500 },
  core: { width: 34, height: 32, health: 70, points: 3000 },
};
export type FoeKind = keyof typeof FOES;
export const PLASMA = { width: 3, height: 3 };
const CHAIN_LENGTH = 5;
/** A lancer lines up until this age, and then charges. */
export const LANCER_AIM_TICKS = 100;

const ENTRY_X = WIDTH + 14;
const DART_GAP = 17;
const DART_SPEED = 1.35;
const DART_SWING = 22;
const LANCER_POST_X = WIDTH - 24;
/** It holds its line for this long before charging, so that it can be dodged. */
const LANCER_WARNING_TICKS = 28;
const LANCER_SPEED = 4.2;
/** Nothing fires from nearer than this, since the shot could not be dodged. */
const POINT_BLANK = 56;
const RELOAD_TICKS = { dart: 260, turret: 130, barge: 110 };

export interface Foe extends Shot {
  readonly kind: FoeKind;
  /** The height that it swings about, or its distance below the core. */
  readonly line: number;
  /** Shared by the darts of one chain: how many are still to be shot. */
  readonly chain: { left: number } | null;
  health: number;
  age: number;
  reload: number;
  /** Ticks since it was last hit, for a flinch. */
  calm: number;
}

/** What foes know of the fight, and where their shots go. */
export interface Fight {
  readonly ship: Point;
  readonly plasma: Shot[];
  readonly events: string[];
  /** 1 in the first sector, and more in each after: it scales the speed and rate of fire. */
  readonly fury: number;
}

export function foe(kind: FoeKind, place: Point, extras: Partial<Foe> = {}): Foe {
  const { width, height, health } = FOES[kind];
  const shape = shot(place, { width, height });
  return extend(shape, { kind, line: place.y, chain: null, health, age: 0, reload: 60, calm: 99, ...extras });
}

/** A group of one kind, just off the right of the screen. */
export function squadron(kind: FoeKind, canyon: Canyon, rng: Rng): Foe[] {
  const inLane = (margin: number): number => MIDDLE_Y + rng.float(margin - LANE, LANE - margin);
  if (kind === 'dart') {
    const chain = { left: CHAIN_LENGTH };
    const y = inLane(DART_SWING / 2);
    return Array.from({ length: CHAIN_LENGTH }, (_, place) =>
      foe(
        kind,
        { x: ENTRY_X + place * DART_GAP, y },
        { chain, vx: -DART_SPEED, reload: rng.between(40, 400) },
      ),
    );
  }
  if (kind === 'turret') {
    const y = rng.chance(0.5) ? canyon.roofAt(ENTRY_X) + 4 : canyon.floorAt(ENTRY_X) - 4;
    return [foe(kind, { x: ENTRY_X, y }, { vx: -SCROLL_SPEED })];
  }
  if (kind === 'barge') return [foe(kind, { x: ENTRY_X, y: inLane(16) }, { vx: -SCROLL_SPEED / 2 })];
  return [0, 1, 2].slice(kind === 'rock' ? 0 : 1).map((place) => {
    const drift = kind === 'rock' ? { vx: -rng.float(0.8, 1.4), vy: rng.float(-0.12, 0.12) } : {};
    return foe(kind, { x: ENTRY_X + place * 30, y: inLane(0) }, { ...drift, age: -place * 30 });
  });
}

export function bearing(from: Point, to: Point): number {
  return atan2(to.y - from.y, to.x - from.x);
}

/** Fires `count` shots, `spread` radians apart, about a direction. */
export function volley(from: Point, fight: Fight, angle: number, count: number, spread: number = 0): void {
  const speed = 0.3 + 0.9 * fight.fury;
  for (let index = 0; index < count; index++) {
    const heading = angle + (index - (count - 1) / 2) * spread;
    fight.plasma.push(shot(from, { ...PLASMA, vx: cos(heading) * speed, vy: sin(heading) * speed }));
  }
  fight.events.push('enemyShoot');
}

function stalk(lancer: Foe, { ship }: Fight): void {
  const charging = lancer.age > LANCER_AIM_TICKS;
  const tracking = lancer.age < LANCER_AIM_TICKS - LANCER_WARNING_TICKS;
  lancer.vx = charging ? approach(lancer.vx, -LANCER_SPEED, 0.2) : (LANCER_POST_X - lancer.x) / 20;
  lancer.vy = tracking ? approach(0, ship.y - lancer.y, 0.9) : 0;
}

/** The kit's `move` sees four shapes of shot. V8 compiles for no more than that, so a fifth would slow them all. */
export function moveFoe(mover: Foe): void {
  mover.fromX = mover.x;
  mover.fromY = mover.y;
  mover.x += mover.vx;
  mover.y += mover.vy;
}

/** Plays one tick of a raider. The boss's parts are moved by the boss. */
export function advance(raider: Foe, fight: Fight): void {
  const { kind } = raider;
  raider.age++;
  if (kind === 'dart') raider.vy = raider.line + DART_SWING * sin((raider.x - ENTRY_X) / 26) - raider.y;
  if (kind === 'lancer') stalk(raider, fight);
  moveFoe(raider);
  if (kind !== 'dart' && kind !== 'turret' && kind !== 'barge') return;
  if (raider.x > WIDTH || (kind === 'dart' && fight.fury === 1) || --raider.reload > 0) return;
  raider.reload = Math.round(RELOAD_TICKS[kind] / fight.fury);
  if (distance(raider, fight.ship) < POINT_BLANK) return;
  volley(raider, fight, bearing(raider, fight.ship), kind === 'barge' ? 3 : 1, 0.35);
}
