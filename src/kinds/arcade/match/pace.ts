import { BEAT_MS, QUICK_BEAT_MS, RELAY_MS } from '../../../room/kind.ts';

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
/** Viewers fall back gradually, so they hear of a slower pace this long before senders take it up. */
const NOTICE_MS = 2500;

/** Messages are what a server pays for. A duel has few, and so is never given the slowest pace. */
export function steadyPace(seats: number, offeredMs: number): Pace {
  const least = seats > MOST_QUICK_SEATS ? BEAT_MS : 0;
  const relayMs = Math.max(least, seats > 2 ? offeredMs : Math.min(offeredMs, BEAT_MS));
  return { relayMs, awaitedMs: relayMs };
}

/** Keeps a match to the pace that its process offers, with no jolt when that changes. */
export class PaceKeeper {
  pace: Pace;

  private readonly seats: number;
  private slowsAt = 0;

  constructor(seats: number, offeredMs: number) {
    this.seats = seats;
    this.pace = steadyPace(seats, offeredMs);
  }

  /** Says whether the pace has changed. */
  follow(offeredMs: number, now: number): boolean {
    const { relayMs, awaitedMs } = this.pace;
    const wanted = steadyPace(this.seats, offeredMs);
    if (wanted.relayMs > awaitedMs) {
      // Without quick beats, a batch also waits longer at the server.
      this.pace = { relayMs, awaitedMs: wanted.relayMs + QUICK_BEAT_MS };
      this.slowsAt = now + NOTICE_MS;
      return true;
    }
    const isSteady = wanted.relayMs === relayMs && relayMs === awaitedMs;
    if (isSteady || (wanted.relayMs > relayMs && now < this.slowsAt)) return false;
    this.pace = wanted;
    return true;
  }
}
