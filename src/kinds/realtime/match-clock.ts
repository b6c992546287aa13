import { BEAT_MS } from '../../room/kind.ts';

export const COUNTDOWN_MS = 3000;
/** A gap this long between two beats means that the server stalled, and not the players. */
const OWN_STALL_MS = 1000;

/** A match's one clock: tick n is due at `start + n / rate`. Times are the server's, in milliseconds. */
export class MatchClock {
  start: number;
  readonly rate: number;
  /** The tick that the last countdown led to. */
  countdownTo = 0;

  private lastSeen = 0;

  constructor(start: number, rate: number) {
    this.start = start;
    this.rate = rate;
  }

  /** Sets the start so that a countdown from now leads to a tick. */
  countDown(tick: number, now: number): void {
    this.start = now + COUNTDOWN_MS - this.msIn(tick);
    this.countdownTo = tick;
    this.lastSeen = now;
  }

  /** The server calls it whenever it has the time. It moves the start past a stall of its own, and says how far. */
  skipStall(now: number): number {
    const gap = now - this.lastSeen;
    const shift = gap > OWN_STALL_MS ? gap - BEAT_MS : 0;
    this.lastSeen = now;
    this.start += shift;
    return shift;
  }

  /** How many ticks are due by a time. */
  ticksDue(now: number): number {
    return Math.max(0, Math.floor(((now - this.start) * this.rate) / 1000) + 1);
  }

  dueAt(tick: number): number {
    return this.start + this.msIn(tick);
  }

  /** Milliseconds left until a tick, and at most those from the tick `from` to it. */
  msUntil(tick: number, now: number, from: number = Number.NEGATIVE_INFINITY): number {
    return Math.max(0, Math.min(this.msIn(tick - from), this.dueAt(tick) - now));
  }

  msIn(ticks: number): number {
    return (ticks * 1000) / this.rate;
  }

  ticksIn(milliseconds: number): number {
    return Math.ceil((milliseconds * this.rate) / 1000);
  }
}
