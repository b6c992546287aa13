import { SELF, type Span } from '../../../engine/input.ts';
import { unpackInputs } from '../../../engine/packed-inputs.ts';
import { takeTicks } from '../../../engine/spans.ts';
import { Chart } from '../chart.ts';
import type { Runner } from '../runner.ts';
import { Idleness } from './idleness.ts';
import type { Timetable } from './timetable.ts';

/** How much committed input should still be in hand when the next lot comes, in case that is a little late. */
const SPARE_MS = 40;
/** A buffer that is off by this much doubles the speed of play. */
const CATCH_UP_MS = 800;
/** Past this, nobody wants to watch it catch up. */
const JUMP_MS = 3000;

/** A page's copy of a seat, played from committed input alone, so that it is always one of the server's states. */
export class Follower {
  readonly runner: Runner;
  readonly chart = new Chart();
  /** How many ticks the server has committed. */
  committed: number;
  /** How far it is from the last tick to the next, from 0 to 1. */
  blend = 0;
  /** The target of the last committed tick. */
  target: number;
  /** The first tick at which its hash was not the server's. */
  divergedAt?: number;

  private readonly buffer: Span[] = [];
  private readonly hashes = new Map<number, number>();
  private readonly idleness = new Idleness();
  private played: number;
  private threw = false;
  /** Milliseconds of play since the last lot came. */
  private waited = 0;
  /** How long its player had been idle, on the last frame. */
  private idleTicks = 0;

  /** The runner may be in the middle of its match. */
  constructor(runner: Runner, target: number = SELF) {
    this.runner = runner;
    this.target = target;
    this.committed = runner.tick;
    this.played = runner.tick;
  }

  add(packed: Uint8Array): void {
    for (const span of unpackInputs(packed, this.target)) {
      this.buffer.push(span);
      this.committed += span.ticks;
      this.target = span.target;
      this.idleness.add(span, span.ticks);
    }
    this.waited = 0;
  }

  expect(tick: number, hash: number): void {
    this.hashes.set(tick, hash);
  }

  /** Plays all that is committed, in silence. */
  catchUp(): void {
    this.play(this.committed - this.played);
  }

  /** Plays on for some milliseconds: a little slower when the buffer runs low, and faster when it fills. */
  glide(elapsed: number, timetable: Timetable, afterTick: () => void): void {
    const batchMs = timetable.awaitedMs(this.idleness.ticks);
    // A resting player has touched something. What is left of their rest is skipped, so that it shows as soon as ever.
    const rest = Math.max(0, timetable.ticksIn(timetable.awaitedMs(this.idleTicks) - batchMs));
    this.play(Math.min(rest, this.committed - this.played));
    this.idleTicks = this.idleness.ticks;
    this.waited = Math.min(batchMs, this.waited + elapsed);
    const inHand = timetable.msIn(this.committed - this.played);
    if (inHand > JUMP_MS) {
      this.catchUp();
      return;
    }
    const speed = Math.max(0, 1 + (inHand + this.waited - batchMs - SPARE_MS) / CATCH_UP_MS);
    const ticks = this.blend + (elapsed * speed * timetable.rate) / 1000;
    const whole = Math.min(Math.floor(ticks), this.committed - this.played);
    this.blend = Math.min(1, ticks - whole);
    this.play(whole, afterTick);
  }

  private play(ticks: number, afterTick?: () => void): void {
    if (ticks === 0) return;
    const { runner, hashes } = this;
    const spans = takeTicks(this.buffer, ticks);
    this.played += ticks;
    if (this.threw) return;
    try {
      for (const span of spans) {
        for (let count = 0; count < span.ticks; count++) {
          runner.step(span);
          this.chart.note(runner);
          afterTick?.();
          if (hashes.size > 0) this.check();
        }
      }
    } catch {
      // The server's copy threw on the same tick, and has ended the seat.
      this.threw = true;
    }
  }

  private check(): void {
    const { tick } = this.runner;
    const hash = this.hashes.get(tick);
    if (hash === undefined) return;
    this.hashes.delete(tick);
    if (hash !== this.runner.hash()) this.divergedAt ??= tick;
  }
}
