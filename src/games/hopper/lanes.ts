// The road and the river. Where everything is follows from the time alone, so the picture can fall between ticks.
import type { Rng } from 'coinop';

export const TILE = 14;
export const WIDTH = 13 * TILE;

// Rows, from the top.
export const HOME_ROW = 0;
export const VERGE_ROW = 6;
export const START_ROW = 12;

/** How far a lane runs on out of sight before it comes round again. Nothing is longer. */
const OFFSTAGE = 5 * TILE;
const LOOP = WIDTH + OFFSTAGE;
/** Lily pads that sink do so once in this many ticks, the last of them under water. */
const DIVE_CYCLE = 150;
const WOBBLE_TICKS = 36;
const SUNK_TICKS = 30;
const FOX_LEVEL = 3;
const FOX_SPEED = 0.5;

export type Kind = 'log' | 'lily' | 'car' | 'tractor' | 'lorry' | 'scooter' | 'fox';

export interface Mover {
  /** Its left end at time 0, along the loop. */
  readonly offset: number;
  /** Where in the cycle its dives begin, if it dives. */
  readonly dive?: number;
}

export interface Lane {
  readonly kind: Kind;
  /** Pixels a tick, to the right. */
  readonly speed: number;
  /** Of each mover, in pixels. */
  readonly length: number;
  readonly movers: readonly Mover[];
}

/** What a lane is like on level 1: its speed, its movers' length in tiles, and how many it has. */
interface Plan {
  readonly kind: Kind;
  readonly speed: number;
  readonly tiles: number;
  readonly count: number;
}

const RIVER: readonly Plan[] = [
  { kind: 'log', speed: 0.55, tiles: 4, count: 3 },
  { kind: 'lily', speed: 0.6, tiles: 2, count: 5 },
  { kind: 'log', speed: 0.8, tiles: 5, count: 2 },
  { kind: 'log', speed: 0.4, tiles: 3, count: 4 },
  { kind: 'lily', speed: 0.5, tiles: 3, count: 4 },
];

const ROAD: readonly Plan[] = [
  { kind: 'lorry', speed: 0.55, tiles: 2, count: 2 },
  { kind: 'scooter', speed: 1.3, tiles: 1, count: 1 },
  { kind: 'car', speed: 0.75, tiles: 1.25, count: 3 },
  { kind: 'tractor', speed: 0.35, tiles: 1, count: 3 },
  { kind: 'car', speed: 0.55, tiles: 1.25, count: 3 },
];

export function isRiver(row: number): boolean {
  return row > HOME_ROW && row < VERGE_ROW;
}

/** A lane for each row. `pace` multiplies their speeds. */
export function makeLanes(rng: Rng, level: number, pace: number): Lane[] {
  const flow = rng.pick([1, -1]);
  const lay = ({ kind, speed, tiles, count }: Plan, index: number): Lane => {
    const length = tiles * TILE;
    const pitch = LOOP / Math.max(1, count);
    const first = rng.float(0, LOOP);
    // Each mover strays only a little from its share of the loop, so there is always a gap, or a next log.
    const movers = Array.from({ length: count }, (_, turn) => ({
      offset: first + turn * pitch + rng.float(0, (pitch - length) / 3),
      dive: kind === 'lily' && turn % 2 === 1 && turn < 2 * level ? rng.int(DIVE_CYCLE) : undefined,
    }));
    // Neighbours run opposite ways, so a rabbit that is carried too far can always ride back.
    const way = index % 2 === 0 ? flow : -flow;
    return { kind, speed: way * speed * pace * rng.float(0.9, 1.1), length, movers };
  };

  // Level by level, one more stream has shorter logs, and one more lane of the road has another vehicle.
  const river = rng.shuffle([...RIVER]).map((plan, index) => {
    const isShorter = index < level - 1 && plan.tiles > 2;
    return isShorter ? { ...plan, tiles: plan.tiles - 1 } : plan;
  });
  const road = rng
    .shuffle([...ROAD])
    .map((plan, index) => (index < level - 1 ? { ...plan, count: plan.count + 1 } : plan));
  const grass: Plan = { kind: 'fox', speed: FOX_SPEED, tiles: 1.25, count: 0 };
  const verge = { ...grass, count: Math.min(2, Math.floor(level / FOX_LEVEL)) };
  return [grass, ...rng.shuffle(river), verge, ...rng.shuffle(road), grass].map(lay);
}

/** A lane with one more mover, which is a tile short of coming into sight. */
export function withNewcomer(lane: Lane, time: number): Lane {
  const along = lane.speed > 0 ? OFFSTAGE - lane.length - TILE : TILE;
  return { ...lane, movers: [...lane.movers, { offset: along - lane.speed * time }] };
}

export function leftOf(lane: Lane, mover: Mover, time: number): number {
  const along = mover.offset + lane.speed * time;
  return along - Math.floor(along / LOOP) * LOOP - OFFSTAGE;
}

/** 0 afloat, rising to 1 while a pad wobbles, and 1 under water. */
export function sinking({ dive }: Mover, time: number): number {
  if (dive === undefined) return 0;
  const untilSunk = DIVE_CYCLE - SUNK_TICKS - ((time + dive) % DIVE_CYCLE);
  return Math.max(0, Math.min(1, 1 - untilSunk / WOBBLE_TICKS));
}

/** Whether anything in a lane is within `reach` of `x`. */
export function isCovered(lane: Lane, x: number, reach: number, time: number): boolean {
  return lane.movers.some((mover) => {
    const left = leftOf(lane, mover, time);
    return x > left - reach && x < left + lane.length + reach && sinking(mover, time) < 1;
  });
}
