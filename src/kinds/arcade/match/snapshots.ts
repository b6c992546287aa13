import type { ArcadeGameClass } from '../contract.ts';
import { summaryOf } from './history.ts';
import type { Match } from './match.ts';
import type { MatchHistory, MatchUpdate } from './messages.ts';
import { saveSeats } from './saved-seats.ts';

/** A page plays at most this much of a match to catch up. So however many join, boards are saved no more often. */
const CATCH_UP_SECONDS = 10;

/** Tells a match so far from a recent snapshot, for a page that joins or returns. */
export class Snapshots {
  private readonly Game: ArcadeGameClass;
  private readonly match: Match;
  /** The last snapshot, with every update since. */
  private latest?: { readonly due: number; readonly snapshot: Uint8Array; readonly history: MatchUpdate[] };
  private canSave = true;

  constructor(Game: ArcadeGameClass, match: Match) {
    this.Game = Game;
    this.match = match;
  }

  /** Call it with all updates, as they are told. */
  note(updates: readonly MatchUpdate[]): void {
    if (this.latest && this.isOld(this.latest.due)) this.latest = undefined;
    this.latest?.history.push(...updates);
  }

  /** None while the match is young, or when its game cannot be saved. All updates must have been noted. */
  history(): MatchHistory | undefined {
    const { match } = this;
    if (!this.isOld(0) || !this.canSave) return undefined;
    try {
      this.latest ??= {
        due: match.due,
        snapshot: saveSeats(this.Game, match.seats),
        history: summaryOf(match),
      };
    } catch {
      // The rules allow a function in a state, and the log serves as well.
      this.canSave = false;
    }
    return this.latest;
  }

  private isOld(due: number): boolean {
    return this.match.due - due > this.match.timetable.ticksIn(CATCH_UP_SECONDS * 1000);
  }
}
