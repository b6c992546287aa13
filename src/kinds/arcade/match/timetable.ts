import { BEAT_MS, QUICK_BEAT_MS } from '../../../room/kind.ts';
import { MatchClock } from '../../realtime/match-clock.ts';
import type { MatchUpdate } from './messages.ts';
import { type Pace, SLOWEST_RELAY_MS, steadyPace } from './pace.ts';

/** A player who has touched nothing for this long is resting, as over a puzzle. In play, so long a gap is rare. */
const REST_MS = 2000;
/** From then on their batches grow by this share of the time, so that viewers can fall behind with no jolt. */
const EASING = 1 / 8;
const LONGEST_BATCH_MS = 600;
/** Viewers fall back gradually, so they hear of a slower pace this long before senders take it up. */
const NOTICE_MS = 2500;
/** How often each seat's state is hashed. */
const HASH_SECONDS = 5;

/** An arcade match's clock, with when its pages send and its boards are hashed. */
export class Timetable extends MatchClock {
  pace: Pace;

  private readonly seats: number;
  private slowsAt = 0;

  constructor(start: number, rate: number, seats: number, offeredMs: number = SLOWEST_RELAY_MS) {
    super(start, rate);
    this.seats = seats;
    this.pace = steadyPace(seats, offeredMs);
  }

  get clockUpdate(): MatchUpdate {
    return { kind: 'clock', start: this.start, from: this.countdownTo };
  }

  get paceUpdate(): MatchUpdate {
    return { kind: 'pace', pace: this.pace };
  }

  /** On the server: moves to the pace that the process offers, with no jolt. Says whether the pace has changed. */
  followOffer(offeredMs: number, now: number): boolean {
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

  /** Counts the beats, up to a time, that pages aim their inputs at. Matches differ in which, to spread the load. */
  relaysBy(time: number): number {
    return Math.floor((time - Math.floor(this.start / BEAT_MS) * BEAT_MS) / this.pace.relayMs);
  }

  /** The longest that a page waits between batches, once its input has been idle for some ticks. */
  batchMs(idleTicks: number): number {
    return this.withRest(this.pace.relayMs, idleTicks);
  }

  /** The longest that viewers are ready to wait for such a page. */
  awaitedMs(idleTicks: number): number {
    return this.withRest(this.pace.awaitedMs, idleTicks);
  }

  /** Whether a state is hashed once this many ticks are played. */
  isHashed(tick: number): boolean {
    return tick % (HASH_SECONDS * this.rate) === 0;
  }

  private withRest(usualMs: number, idleTicks: number): number {
    const rested = Math.max(0, this.msIn(idleTicks) - REST_MS);
    return Math.min(LONGEST_BATCH_MS, usualMs + rested * EASING);
  }
}
