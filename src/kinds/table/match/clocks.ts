import type { Wait } from '../prompts.ts';
import type { TimeControl } from '../settings.ts';
import type { SeatClock } from './messages.ts';

/** How long each seat of a table has been asked its question, and how much of its bank is left. */
export class TableClocks {
  /** By seat, in milliseconds, as they stood when its last question ended. */
  banks: number[];

  private readonly control: TimeControl;
  private readonly asked = new Map<number, { question: number; at: number; free: number }>();
  private readonly begun = new Set<number>();

  constructor(seats: number, control: TimeControl) {
    this.control = control;
    this.banks = new Array<number>(seats).fill(control.bank);
  }

  /** Stops the clock of each question that has ended, and starts one for each that is new. A `mover` gets the increment. */
  follow(waiting: readonly Wait[], now: number, mover?: number): void {
    const { free, firstFree, increment } = this.control;
    for (const [seat, { question }] of this.asked) {
      if (waiting.some((wait) => wait.seat === seat && wait.question === question)) continue;
      this.banks[seat] = Math.max(0, this.left(seat, now)) + (seat === mover ? increment : 0);
      this.asked.delete(seat);
    }
    for (const { seat, question } of waiting) {
      if (this.asked.has(seat)) continue;
      this.asked.set(seat, { question, at: now, free: this.begun.has(seat) ? free : firstFree });
      this.begun.add(seat);
    }
  }

  postpone(by: number): void {
    for (const asked of this.asked.values()) asked.at += by;
  }

  /** How long a seat has had its question; undefined when it has none. */
  waited(seat: number, now: number): number | undefined {
    const asked = this.asked.get(seat);
    return asked && now - asked.at;
  }

  isOut(seat: number, now: number): boolean {
    const asked = this.asked.get(seat);
    return asked !== undefined && now - asked.at >= asked.free + this.banks[seat];
  }

  views(): SeatClock[] {
    return this.banks.map((bank, seat) => {
      const asked = this.asked.get(seat);
      return asked ? { bank, bankFrom: asked.at + asked.free } : { bank };
    });
  }

  private left(seat: number, now: number): number {
    const { at = now, free = 0 } = this.asked.get(seat) ?? {};
    return this.banks[seat] - Math.max(0, now - at - free);
  }
}
