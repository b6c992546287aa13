import type { Rng } from 'coinop';
import type { Waves } from 'coinop/kit';
import { aimAt, type Body, body, clamp, distance, extend, HUD_HEIGHT, type Point } from 'coinop/kit';
import { type Bloom, reachOf } from './fireworks.ts';
import { WIDTH } from './town.ts';

/** `pace` multiplies the wave's speed. Those with none cross the sky instead of falling. */
export const KINDS = {
  ember: { radius: 2, points: 25, pace: 1 },
  cluster: { radius: 4, points: 75, pace: 0.8 },
  wisp: { radius: 3, points: 125, pace: 1.15 },
  drake: { radius: 8, points: 200, pace: 0 },
  lantern: { radius: 5, points: 50, pace: 0 },
};
const CROSSING_SPEED = 0.5;

const CROSSING_Y = [56, 120];
const SPLIT_Y = [95, 150];
/** Near enough for one bloom to set off the next. */
const VOLLEY_SPACING = [11, 19];
const VOLLEY_STAGGER_TICKS = 22;
const DODGE = { range: 15, speed: 0.5 };

// Each is the value in wave 1, the change with each wave, and the limit.
export const FALL_SPEED = [0.3, 0.055, 3];
const VOLLEYS = [6, 1, 24];
const VOLLEY_GAP_TICKS = [130, -6, 45];
const LARGEST_VOLLEY = [3, 0.25, 5];
const CLUSTER_CHANCE = [0, 0.07, 0.25];
const WISP_CHANCE = [-0.1, 0.05, 0.25];
const DRAKES = [0.6, 0.4, 3];

export type Kind = keyof typeof KINDS;

/** Something that is due to appear. */
export interface Entry extends Point {
  readonly kind: Kind;
  readonly tick: number;
  /** From 0 to 1. It picks the building to fall on, and the height to split at. */
  readonly lot: number;
}

export interface Raider extends Body {
  readonly kind: Kind;
  readonly origin: Point;
  /** The roof that it falls on, or the far side of the sky. */
  readonly goal: Point;
  readonly speed: number;
  readonly splitY: number;
}

/** A whole wave in order, drawn before it starts so that everyone on a seed faces the same one. */
export function planWave(rng: Rng, waves: Waves): Entry[] {
  const entries: Entry[] = [];
  const volleys = waves.ramp(VOLLEYS);
  const gap = waves.ramp(VOLLEY_GAP_TICKS);
  for (let volley = 0; volley < volleys; volley++) {
    const count = rng.between(2, Math.floor(waves.ramp(LARGEST_VOLLEY)));
    const spacing = rng.float(VOLLEY_SPACING[0], VOLLEY_SPACING[1]);
    const left = rng.float(6, WIDTH - 6 - spacing * (count - 1));
    for (let place = 0; place < count; place++) {
      const plain = rng.chance(waves.ramp(CLUSTER_CHANCE)) ? 'cluster' : 'ember';
      const kind = rng.chance(waves.ramp(WISP_CHANCE)) ? 'wisp' : plain;
      const tick = volley * gap + rng.int(VOLLEY_STAGGER_TICKS);
      entries.push({ kind, tick, x: left + place * spacing, y: HUD_HEIGHT, lot: rng.next() });
    }
  }
  const crossers: Kind[] = ['lantern', ...Array<Kind>(Math.floor(waves.ramp(DRAKES))).fill('drake')];
  for (const kind of crossers) {
    const tick = Math.round(volleys * gap * rng.float(0.15, 0.65));
    const x = rng.pick([-KINDS[kind].radius, WIDTH + KINDS[kind].radius]);
    entries.push({ kind, tick, x, y: rng.between(CROSSING_Y[0], CROSSING_Y[1]), lot: 0 });
  }
  return entries.sort((a, b) => a.tick - b.tick || a.x - b.x || a.y - b.y);
}

export function makeRaider(entry: Omit<Entry, 'tick'>, roofs: readonly Point[], fallSpeed: number): Raider {
  const { kind, x, y, lot } = entry;
  const { pace } = KINDS[kind];
  const roof = roofs[Math.floor(lot * roofs.length)];
  const goal = pace > 0 ? { x: roof.x, y: roof.y } : { x: WIDTH - x, y };
  const speed = pace * fallSpeed || CROSSING_SPEED;
  const splitY = kind === 'cluster' ? SPLIT_Y[0] + lot * (SPLIT_Y[1] - SPLIT_Y[0]) : Infinity;
  const raider = extend(body(x, y), { kind, origin: { x, y }, goal, speed, splitY });
  aimAt(raider, goal, speed);
  return raider;
}

/** A wisp slides away from a bloom that is near, so only a close shot or a pincer gets it. */
export function steerWisp(wisp: Raider, blooms: readonly Bloom[]): void {
  const feared = blooms.find((bloom) => distance(wisp, bloom) < reachOf(bloom) + DODGE.range);
  if (feared) aimAt(wisp, feared, -DODGE.speed);
  else aimAt(wisp, wisp.goal, wisp.speed);
  wisp.vx = clamp(wisp.vx, -wisp.x, WIDTH - wisp.x);
  wisp.vy = Math.max(wisp.vy, HUD_HEIGHT - wisp.y);
}
