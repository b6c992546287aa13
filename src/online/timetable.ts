/** How often a page sends its inputs, and how often the server plays them and tells the news. */
export const BEAT_MS = 100;
/** How often each seat's state is hashed. */
const HASH_SECONDS = 5;

/** A match's one clock: tick n is due at `start + n / rate` on every seat. Times are the server's, in milliseconds. */
export class Timetable {
  start: number;
  readonly rate: number;

  constructor(start: number, rate: number) {
    this.start = start;
    this.rate = rate;
  }

  /** How many ticks are due by a time. */
  ticksDue(now: number): number {
    return Math.max(0, Math.floor(((now - this.start) * this.rate) / 1000) + 1);
  }

  dueAt(tick: number): number {
    return this.start + (tick * 1000) / this.rate;
  }

  ticksIn(milliseconds: number): number {
    return Math.ceil((milliseconds * this.rate) / 1000);
  }

  /** Whether a state is hashed once this many ticks are played. */
  isHashed(tick: number): boolean {
    return tick % (HASH_SECONDS * this.rate) === 0;
  }
}
