import type { ServerClock } from '../../../room/server-clock.ts';

/** Allows for the wait for a frame, and a little jitter. */
const LEAST_MARGIN_MS = 30;
const MOST_MARGIN_MS = 120;
/** The margin grows by this much whenever an input comes late, and shrinks by this share of the time that passes. */
const WIDENING_MS = 10;
const NARROWING = 0.002;
/** A spectator stays this far behind the news, and so has next to nothing to correct. */
const SPECTATOR_DELAY_MS = 30;
/** A small change is made by running this much faster or slower. A larger one is a jump. */
const SLEW = 0.05;
const JUMP_MS = 100;

/** How far ahead of the server a page plays: just enough for its input to arrive before its tick. */
export class Lead {
  /** What to add to the page's time for the match's. */
  offset?: number;

  private readonly clock: ServerClock;
  private readonly plays: boolean;
  private margin = LEAST_MARGIN_MS;

  constructor(clock: ServerClock, plays: boolean) {
    this.clock = clock;
    this.plays = plays;
  }

  cameLate(): void {
    this.margin = Math.min(MOST_MARGIN_MS, this.margin + WIDENING_MS);
  }

  /** Call it once a frame, with the time since the last. Gives the offset. */
  follow(elapsed: number): number {
    const { oneWay } = this.clock;
    this.margin = Math.max(LEAST_MARGIN_MS, this.margin - elapsed * NARROWING);
    const wanted = this.clock.toServer(this.plays ? oneWay + this.margin : -oneWay - SPECTATOR_DELAY_MS);
    const error = wanted - (this.offset ?? wanted);
    const most = Math.abs(error) > JUMP_MS ? Number.POSITIVE_INFINITY : elapsed * SLEW;
    this.offset = (this.offset ?? wanted) + Math.max(-most, Math.min(most, error));
    return this.offset;
  }
}
