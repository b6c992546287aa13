import { Rng } from 'coinop';
import { clamp, type Point } from 'coinop/kit';
import { FIRST_FLOOR_Y, FLOOR_GAP, FLOORS_PER_ZONE, HEIGHT, WALL, WIDTH } from './field.ts';

/** Ledges are built of tiles this wide. */
export const TILE = 8;

/** The room beside a ledge that a duck needs to step off it. */
const EXIT_WIDTH = 18;
/** How far out from the exit the next safe ledge may begin. One that begins under the exit is negative. */
const LEAP = [-26, 22];
/** No other ledge stands this near the way down. */
const ELBOW_ROOM = 20;
const PLAIN_FLOORS = 3;
const SPARE_LEDGE_CHANCE = 0.75;
const GEM_CHANCE = 0.45;
const FLOORS_PER_HEART = 25;

export type LedgeKind = 'stone' | 'belt' | 'spring' | 'crumbling' | 'spikes';

/** Each zone adds one more of these to the draw, so that plain stone grows rarer. */
const SAFE_KINDS: readonly LedgeKind[] = [
  'stone',
  'stone',
  'stone',
  'belt',
  'crumbling',
  'spring',
  'belt',
  'crumbling',
  'belt',
  'crumbling',
];
const SPARE_KINDS: readonly LedgeKind[] = [
  'stone',
  'spikes',
  'spring',
  'spikes',
  'crumbling',
  'spikes',
  'belt',
  'spikes',
  'spikes',
  'spikes',
];
const KINDS_AT_FIRST = 4;

/** `x` is its middle, and `y` its top. */
export interface Ledge extends Point {
  readonly kind: LedgeKind;
  readonly floor: number;
  readonly width: number;
  /** The way that a belt runs. */
  readonly heading: number;
  /** Ticks since it was last landed on, or -1. */
  trodden: number;
}

export interface Prize extends Point {
  readonly kind: 'gem' | 'ruby' | 'heart';
}

export function floorY(floor: number): number {
  return FIRST_FLOOR_Y + floor * FLOOR_GAP;
}

/** The ledges and prizes in sight. Every floor has a safe ledge that can be reached from the safe one above. */
export class Well {
  ledges: Ledge[] = [];
  prizes: Prize[] = [];
  private lastSafe: Ledge = {
    kind: 'stone',
    floor: 0,
    x: WIDTH / 2,
    y: floorY(0),
    width: 7 * TILE,
    heading: 1,
    trodden: 0,
  };
  private readonly rng: Rng;

  constructor(seed: number) {
    this.rng = new Rng(seed);
    this.ledges.push(this.lastSafe);
    this.reveal(0);
  }

  /** Builds floors to just below a screen whose top is at `scroll`, and forgets those above it. */
  reveal(scroll: number): void {
    while (this.lastSafe.y < scroll + HEIGHT + FLOOR_GAP) this.buildFloor();
    if (this.ledges[0].y > scroll) return;
    this.ledges = this.ledges.filter(({ y }) => y > scroll);
    this.prizes = this.prizes.filter(({ y }) => y > scroll);
  }

  private buildFloor(): void {
    const { rng, lastSafe: above } = this;
    const floor = above.floor + 1;
    const zone = Math.floor(floor / FLOORS_PER_ZONE);
    const exitAt = (side: number): number => above.x + (side * above.width) / 2;
    const side = rng.pick(
      [-1, 1].filter((way) => Math.abs(exitAt(way) - WIDTH / 2) <= WIDTH / 2 - WALL - EXIT_WIDTH),
    );
    const width = TILE * rng.between(Math.max(4, 6 - zone), Math.max(5, 7 - zone));
    const reach = WIDTH / 2 - WALL - width / 2;
    const wanted = exitAt(side) + side * (rng.between(LEAP[0], LEAP[1]) + width / 2);
    const x = clamp(wanted, WIDTH / 2 - reach, WIDTH / 2 + reach);
    const kind = floor <= PLAIN_FLOORS ? 'stone' : rng.pick(SAFE_KINDS.slice(0, KINDS_AT_FIRST + zone * 2));
    this.lastSafe = this.add(kind, floor, x, width);
    if (floor <= PLAIN_FLOORS || !rng.chance(SPARE_LEDGE_CHANCE)) return;
    const left = Math.min(exitAt(side), x - width / 2) - ELBOW_ROOM;
    const right = Math.max(exitAt(side), x + width / 2) + ELBOW_ROOM;
    const [from, to] = left > WIDTH - right ? [WALL, left] : [right, WIDTH - WALL];
    const spareWidth = TILE * Math.min(rng.between(4, 6), Math.floor((to - from) / TILE));
    if (spareWidth < 3 * TILE) return;
    const spareX = rng.between(from + spareWidth / 2, to - spareWidth / 2);
    this.add(rng.pick(SPARE_KINDS.slice(0, KINDS_AT_FIRST + zone)), floor, spareX, spareWidth);
  }

  private add(kind: LedgeKind, floor: number, x: number, width: number): Ledge {
    const { rng } = this;
    const ledge = { kind, floor, x, y: floorY(floor), width, heading: rng.pick([1, -1]), trodden: -1 };
    const isFirstOnFloor = floor > this.lastSafe.floor;
    this.ledges.push(ledge);
    if (isFirstOnFloor && floor % FLOORS_PER_HEART === 0)
      this.prizes.push({ kind: 'heart', x, y: ledge.y - 9 });
    else if (rng.chance(GEM_CHANCE)) {
      // Rubies hang over spikes, for those who dare to glide past.
      const prize = kind === 'spikes' ? 'ruby' : 'gem';
      const along = rng.pick([-1, 1]) * (width / 2 - TILE / 2);
      this.prizes.push({ kind: prize, x: x + along, y: ledge.y - (prize === 'ruby' ? 24 : 9) });
    }
    return ledge;
  }
}
