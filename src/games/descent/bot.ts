import { A, LEFT, RIGHT, Rng } from 'coinop';
import { type Duck, waddle } from './duck.ts';
import { HEIGHT } from './field.ts';
import type { Plunge } from './plunge.ts';
import type { Ledge } from './well.ts';

/** By level: ticks that it dithers on each ledge, the most that its aim is out, and how many floors it will drop. */
const SKILLS = [
  { dither: 34, wobble: 24, daring: 1 },
  { dither: 26, wobble: 19, daring: 1 },
  { dither: 18, wobble: 14, daring: 2 },
  { dither: 9, wobble: 8, daring: 2 },
  { dither: 0, wobble: 0, daring: 3 },
];
const LONGEST_TRIP_TICKS = 130;
/** When no trip works, it looks again after this long. */
const RETHINK_TICKS = 10;
/** It drops no further down the screen than this, so as to land in sight. */
const LOWEST_LANDING = HEIGHT - 20;

/** A way from one ledge to another: off one side, then through the air towards a spot. */
export interface Trip {
  /** The height of the ledge that it leaves. */
  readonly fromY: number;
  readonly side: number;
  readonly x: number;
  readonly glides: boolean;
}

function maskFor(duck: Duck, { fromY, side, x, glides }: Trip): number {
  if (duck.y <= fromY) return side < 0 ? LEFT : RIGHT;
  const gap = x - duck.x - 2 * duck.vx;
  return (Math.abs(gap) < 2 ? 0 : gap < 0 ? LEFT : RIGHT) | (glides && Math.abs(gap) > 10 ? A : 0);
}

/** Tries a trip on a copy of the duck. Returns where it would land, and after how long. */
export function rehearse(
  start: Duck,
  trip: Trip,
  ledges: readonly Ledge[],
): { ledge?: Ledge; ticks: number } {
  const duck = { ...start };
  for (let ticks = 0; ticks < LONGEST_TRIP_TICKS; ticks++) {
    const ledge = waddle(duck, maskFor(duck, trip), ledges);
    if (ledge && ledge.y > trip.fromY) return { ledge, ticks };
  }
  return { ticks: LONGEST_TRIP_TICKS };
}

function chooseTrip({ duck, well, scroll }: Plunge, fromY: number, daring: number): Trip | undefined {
  const seen = well.ledges.filter(({ y }) => y >= fromY && y < scroll + HEIGHT);
  const below = seen.filter(({ y, kind }) => y > fromY && y < scroll + LOWEST_LANDING && kind !== 'spikes');
  const reachable = below.filter(({ floor }) => floor < below[0].floor + daring);
  let best: { trip?: Trip; worth: number } = { worth: 0 };
  for (const glides of [false, true]) {
    for (const { x } of reachable) {
      for (const side of [-1, 1]) {
        const trip = { fromY, side, x, glides };
        const { ledge, ticks } = rehearse(duck, trip, seen);
        const worth = ledge && below.includes(ledge) ? (ledge.y - fromY) / (ticks + 1) : 0;
        if (worth > best.worth) best = { trip, worth };
      }
    }
    if (best.trip) break;
  }
  return best.trip;
}

export function descentBot(plunge: Plunge, level: number): () => number {
  const { dither, wobble, daring } = SKILLS[level - 1];
  const rng = new Rng(level);
  let perch: Ledge | undefined;
  let trip: Trip | undefined;
  let wait = 0;
  return () => {
    const { duck, well } = plunge;
    const underfoot = duck.ledge ?? well.ledges.find(({ y }) => y === duck.y);
    if (underfoot && underfoot.y !== perch?.y) {
      perch = underfoot;
      trip = undefined;
      wait = rng.int(2 * dither + 1);
    }
    if (!trip && --wait < 0) {
      const chosen = chooseTrip(plunge, perch?.y ?? duck.y, daring);
      trip = chosen && { ...chosen, x: chosen.x + rng.float(-wobble, wobble) };
      wait = RETHINK_TICKS;
    }
    if (trip) return maskFor(duck, trip);
    // While it waits, it keeps a belt from carrying it off.
    const drift = duck.ledge ? duck.x - duck.ledge.x : 0;
    return Math.abs(drift) > 12 && duck.ledge?.kind === 'belt' ? (drift > 0 ? LEFT : RIGHT) : 0;
  };
}
