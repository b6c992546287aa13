import { SELF } from '../../../engine/input.ts';
import { Rng } from '../../../engine/rng.ts';
import type { SentLetter } from '../runner.ts';
import type { Aims } from './aims.ts';
import type { ArcadeSeat } from './seat.ts';

/** Works out whom a letter's `to`, and a bot's `'rival'`, mean. Only seats still playing count. */
export class Rivals {
  private readonly seats: readonly ArcadeSeat[];
  private readonly rng: Rng;
  private readonly aims?: Aims;
  /** By seat: who got its last letter to `'next'`. */
  private readonly lastServed: number[];
  /** By seat: whom its bot is aiming at. */
  private readonly chosen: (ArcadeSeat | undefined)[] = [];

  constructor(seats: readonly ArcadeSeat[], seed: number, aims?: Aims) {
    this.aims = aims;
    this.seats = seats;
    this.rng = new Rng(seed);
    this.lastServed = seats.map((seat) => seat.number);
  }

  recipients(from: number, { to, target, friendly }: SentLetter): ArcadeSeat[] {
    if (to === 'target') {
      this.chosen[from] = undefined;
      const seat = this.seats.at(target);
      if (!seat || seat.ending) return [];
      if (friendly || this.seats[from].opposes(seat)) return [seat];
    }
    const living = this.of(from);
    if (to === 'rivals') return living;
    if (to !== 'next' && this.aims) return this.aims.take(this.seats[from], target);
    const next = living.find((seat) => seat.number > this.lastServed[from]) ?? living.at(0);
    if (next) this.lastServed[from] = next.number;
    return next ? [next] : [];
  }

  /** A rival at random, kept until a letter has gone to it: a target that changed every tick would bloat the log. */
  chosenBy(from: number): number {
    if (!this.chosen[from] || this.chosen[from].ending) {
      const living = this.of(from);
      this.chosen[from] = living.length > 0 ? this.rng.pick(living) : undefined;
    }
    return this.chosen[from]?.number ?? SELF;
  }

  private of(from: number): ArcadeSeat[] {
    return this.seats.filter((seat) => !seat.ending && this.seats[from].opposes(seat));
  }
}
