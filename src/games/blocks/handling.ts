import { LEFT, RIGHT } from 'coinop';
import { WIDTH } from './field.ts';
import { ticksIn } from './timing.ts';

/** Charge is counted in tenths of a tick, so that a repeat can be quicker than a tick. */
const TICK = 10;

/** Turns held directions into sideways steps: one on the press, then a delay (DAS), then repeats (ARR). */
export class AutoShift {
  private readonly delay: number;
  private readonly repeat: number;
  /** The direction that moves the piece: the later pressed of those held, or 0. */
  private leading = 0;
  private charge = 0;
  /** The other direction charges too, so that it carries on when the leading one is let go. */
  private waitingCharge = 0;

  constructor(delayMs: number, repeatMs: number) {
    this.delay = ticksIn(delayMs * TICK);
    this.repeat = ticksIn(repeatMs * TICK);
  }

  /** How many cells to move this tick: negative for left. */
  steps(held: number, pressed: number, firstTick: boolean): number {
    if (pressed & (LEFT | RIGHT)) {
      this.waitingCharge = this.leading === 0 ? 0 : this.charge;
      this.leading = pressed & RIGHT ? RIGHT : LEFT;
      this.charge = firstTick ? this.delay : 0;
      return this.signed(firstTick ? this.repeats() : 1);
    }
    if (!(held & this.leading)) {
      this.leading = held & (LEFT | RIGHT);
      this.charge = this.waitingCharge;
    }
    if (this.leading === 0) return 0;
    this.charge += TICK;
    this.waitingCharge = Math.min(this.waitingCharge + TICK, this.delay - TICK);
    return this.charge < this.delay ? 0 : this.signed(this.repeats());
  }

  /** The way that it is pushing the piece: -1, 1, or 0. */
  get direction(): number {
    return this.leading === 0 ? 0 : this.signed(1);
  }

  /** Puts the next repeat off by some ticks. */
  cut(ticks: number): void {
    this.charge = Math.min(this.charge, this.delay - TICK) - ticks * TICK;
  }

  /** Spends the charge beyond the delay. */
  private repeats(): number {
    if (this.repeat === 0) {
      this.charge = this.delay;
      return WIDTH;
    }
    const count = Math.floor((this.charge - this.delay) / this.repeat) + 1;
    this.charge -= count * this.repeat;
    return count;
  }

  private signed(count: number): number {
    return this.leading === LEFT ? -count : count;
  }
}
