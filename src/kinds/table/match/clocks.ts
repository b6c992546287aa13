import type { Wait } from '../table.ts';
import type { SeatClock } from './messages.ts';

/** Each prompt has this long before the seat's bank is drawn on. */
const PROMPT_MS = 20_000;
const BANK_MS = 120_000;

/** How long each seat of a table has been asked its question, and how much of its bank is left. */
export class TableClocks {
  /** By seat, in milliseconds, as they stood when its last question ended. */
  banks: number[];

  private readonly asked = new Map<number, { question: number; at: number }>();

  constructor(seats: number) {
    this.banks = new Array<number>(seats).fill(BANK_MS);
  }

  /** Stops the clock of each question that has ended, and starts one for each that is new. */
  follow(waiting: readonly Wait[], now: number): void {
    for (const [seat, { question, at }] of this.asked) {
      if (waiting.some((wait) => wait.seat === seat && wait.question === question)) continue;
      this.banks[seat] = Math.max(0, this.banks[seat] - Math.max(0, now - at - PROMPT_MS));
      this.asked.delete(seat);
    }
    for (const { seat, question } of waiting) {
      if (!this.asked.has(seat)) this.asked.set(seat, { question, at: now });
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
    return (this.waited(seat, now) ?? 0) >= PROMPT_MS + this.banks[seat];
  }

  views(): SeatClock[] {
    return this.banks.map((bank, seat) => {
      const asked = this.asked.get(seat);
      return asked ? { bank, bankFrom: asked.at + PROMPT_MS } : { bank };
    });
  }
}
