// How a rabbit hops, rides and comes to grief. The bot tries its hops out with the same rules.
import { clamp, dx, dy } from 'coinop/kit';
import { HOME_ROW, isCovered, isRiver, type Lane, START_ROW, TILE, WIDTH } from './lanes.ts';

export const HOP_TICKS = 4;
/** The middles of the five burrows. */
export const BURROWS = [1.5, 4, 6.5, 9, 11.5].map((column) => column * TILE);

// The rabbit is given the benefit of the doubt: it is thin to traffic, and wide to logs and burrows.
const TRAFFIC_REACH = 2;
const LOG_REACH = 4;
const BURROW_REACH = 10;

export interface Rabbit {
  x: number;
  /** A fraction in the middle of a hop. */
  row: number;
  heading: number;
  /** Ticks until it lands. */
  airborne: number;
}

export type Fate = 'alive' | 'home' | 'struck' | 'drowned' | 'swept';

/** The index of the burrow that is straight ahead, or -1. */
export function burrowAt(x: number): number {
  return BURROWS.findIndex((middle) => Math.abs(middle - x) <= BURROW_REACH);
}

/** Begins a hop, unless an edge, the hedge or a burrow that is `closed` is in the way. */
export function hop(rabbit: Rabbit, way: number, closed: readonly boolean[]): boolean {
  const row = rabbit.row + dy(way);
  const x = rabbit.x + dx(way) * TILE;
  rabbit.heading = way;
  if (row > START_ROW || x < 0 || x > WIDTH) return false;
  if (row === HOME_ROW && closed[burrowAt(x)] !== false) return false;
  rabbit.airborne = HOP_TICKS;
  return true;
}

/** Plays the tick that ends at `time`. */
export function advance(rabbit: Rabbit, lanes: readonly Lane[], time: number): Fate {
  const isRiding = isRiver(rabbit.row) && (rabbit.airborne === 0 || dy(rabbit.heading) === 0);
  if (isRiding) rabbit.x += lanes[rabbit.row].speed;
  if (rabbit.airborne > 0) {
    rabbit.airborne--;
    rabbit.x += (dx(rabbit.heading) * TILE) / HOP_TICKS;
    rabbit.row += dy(rabbit.heading) / HOP_TICKS;
  }
  if (rabbit.row === HOME_ROW) return 'home';
  if (rabbit.x !== clamp(rabbit.x, 0, WIDTH)) return 'swept';

  // Half way between two rows it is clear of both.
  if (rabbit.row % 1 === 0.5) return 'alive';
  const row = Math.round(rabbit.row);
  if (!isRiver(row)) return isCovered(lanes[row], rabbit.x, TRAFFIC_REACH, time) ? 'struck' : 'alive';
  return rabbit.airborne > 0 || isCovered(lanes[row], rabbit.x, LOG_REACH, time) ? 'alive' : 'drowned';
}
