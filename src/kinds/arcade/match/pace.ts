import { BEAT_MS, RELAY_MS } from '../../../room/kind.ts';

/** How often a match's input is relayed. */
export interface Pace {
  /** Pages send their input this often. */
  readonly relayMs: number;
  /** Viewers keep enough in hand to wait this long for more. It is never less. */
  readonly awaitedMs: number;
}

export const SLOWEST_RELAY_MS = RELAY_MS[RELAY_MS.length - 1];
/** With more seats than this, boards are drawn too small to be worth the quickest relays. */
const MOST_QUICK_SEATS = 8;

/** Messages are what a server pays for. A duel has few, and so is never given the slowest pace. */
export function steadyPace(seats: number, offeredMs: number): Pace {
  const least = seats > MOST_QUICK_SEATS ? BEAT_MS : 0;
  const relayMs = Math.max(least, seats > 2 ? offeredMs : Math.min(offeredMs, BEAT_MS));
  return { relayMs, awaitedMs: relayMs };
}
