import type { Mail } from '../runner.ts';
import type { ArcadeSeat } from './seat.ts';

/** The types of the letters that a match writes itself. */
export const ATTACKERS = 'attackers';
export const KNOCKOUT = 'knockout';

/** A rival's letter earns a knock-out that follows within this time. */
const CREDIT_SECONDS = 20;

interface Hit {
  readonly tick: number;
  readonly from: number;
}

/** Remembers who hit whom last, and so who has earned a knock-out. */
export class Knockouts {
  private readonly seats: readonly ArcadeSeat[];
  private readonly creditTicks: number;
  /** By seat: the last hit that it has taken, and those on their way. */
  private readonly hits: Hit[][];

  constructor(seats: readonly ArcadeSeat[], tickRate: number) {
    this.seats = seats;
    this.creditTicks = CREDIT_SECONDS * tickRate;
    this.hits = seats.map(() => []);
  }

  /** Call it with all the mail that a seat is sent. */
  note(seat: ArcadeSeat, mail: Mail): void {
    if (mail.kind === 'thaw' || (mail.kind === 'letter' && mail.letter.type === KNOCKOUT)) return;
    const from = mail.kind === 'letter' ? mail.letter.from : mail.partner;
    if (!seat.opposes(this.seats[from])) return;
    const hits = this.hits[seat.number];
    hits.push({ tick: mail.tick, from });
    while (hits.length > 1 && hits[1].tick < seat.tick) hits.shift();
  }

  lastAttackerOf(seat: ArcadeSeat): number | undefined {
    return this.hits[seat.number].at(-1)?.from;
  }

  /** Who is to thank for a seat whose game has just ended. */
  creditFor(seat: ArcadeSeat): number | undefined {
    const hit = this.hits[seat.number].findLast(({ tick }) => tick < seat.tick);
    return hit && !seat.won && seat.tick - hit.tick <= this.creditTicks ? hit.from : undefined;
  }

  /** One for the seat, and the worth of each that it has knocked out. Two can knock each other out, so each counts once. */
  worthOf(seat: ArcadeSeat): number {
    const counted = new Set([seat]);
    for (const { number } of counted)
      for (const other of this.seats) if (other.by === number) counted.add(other);
    return counted.size;
  }
}
