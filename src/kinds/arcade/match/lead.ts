import type { MatchClock } from '../../realtime/match-clock.ts';
import type { ArcadeSeat } from './seat.ts';

const SHORTEST_MS = 100;
const LONGEST_LEAD_MS = 400;
/** A page takes in what has come once a frame. Half of the round trip is spare too. */
const MARGIN_MS = 50;

/** How far ahead mail is stamped, so that it reaches the slowest player's page before its tick does. */
export class Lead {
  /** By seat, as each player's page last measured it. One who lies can only get the longest lead, or late mail. */
  readonly roundTrips = new Map<number, number>();

  private readonly people: readonly ArcadeSeat[];
  private readonly clock: MatchClock;
  private last = 0;

  constructor(people: readonly ArcadeSeat[], clock: MatchClock) {
    this.people = people;
    this.clock = clock;
  }

  /** The tick for mail that is posted when so many ticks are due. It never falls, so mail keeps its order. */
  stamp(due: number): number {
    this.last = Math.max(this.last, due + this.clock.ticksIn(this.milliseconds));
    return this.last;
  }

  private get milliseconds(): number {
    let slowest: number | undefined;
    for (const { number, ending } of this.people) {
      if (!ending) slowest = Math.max(slowest ?? 0, this.roundTrips.get(number) ?? LONGEST_LEAD_MS);
    }
    return Math.max(SHORTEST_MS, Math.min(LONGEST_LEAD_MS, (slowest ?? LONGEST_LEAD_MS) + MARGIN_MS));
  }
}
