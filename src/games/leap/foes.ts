// A foe patrols the rectangle that was drawn for it in Tiled. Its place follows from the time alone.
import type { Rng } from 'coinop';
import type { MapObject, Point } from 'coinop/kit';
import type { Squirrel } from './squirrel.ts';

const SIDE = 16;
/** How near the squirrel's middle must be to a foe's, across and down. It is a little less than it looks. */
const REACH = { x: 10, y: 11 };
const SPEEDS = { beetle: 0.45, hedgehog: 0.35, wasp: 0.6 };
const HEDGEHOG_CHANCE = 0.35;

export interface Foe extends Point {
  readonly kind: keyof typeof SPEEDS;
  /** How far it goes from `x, y` before it turns back. */
  readonly across: number;
  readonly down: number;
  /** The ticks that one way takes, and how many it starts ahead. */
  readonly ticks: number;
  readonly lead: number;
}

/** The seed says where each foe starts, how fast it is, and what a "walker" turns out to be. */
export function foeOf({ type, x, y, width, height }: MapObject, rng: Rng): Foe {
  const walker = rng.chance(HEDGEHOG_CHANCE) ? 'hedgehog' : 'beetle';
  const kind = type === 'walker' ? walker : (type as Foe['kind']);
  const [across, down] = [width - SIDE, height - SIDE];
  const ticks = Math.max(1, Math.round((across + down) / (SPEEDS[kind] * rng.float(0.85, 1.25))));
  return { kind, x: x + SIDE / 2, y: y + SIDE / 2, across, down, ticks, lead: rng.int(2 * ticks) };
}

export function placeOf(foe: Foe, time: number): Point & { facing: number } {
  const lap = ((time + foe.lead) / foe.ticks) % 2;
  const share = lap < 1 ? lap : 2 - lap;
  return {
    x: foe.x + foe.across * share,
    y: foe.y + foe.down * share,
    facing: lap < 1 && foe.across ? 1 : -1,
  };
}

/** Who wins, if they touch. Landing on a foe beats it, unless it has spines. */
export function meet(squirrel: Squirrel, foe: Foe, time: number): 'stomp' | 'hurt' | undefined {
  const { x, y } = placeOf(foe, time);
  if (Math.abs(squirrel.x - x) >= REACH.x || Math.abs(squirrel.y - y) >= REACH.y) return undefined;
  const fromAbove = squirrel.fromY < y - SIDE / 4;
  return fromAbove && foe.kind !== 'hedgehog' ? 'stomp' : 'hurt';
}
