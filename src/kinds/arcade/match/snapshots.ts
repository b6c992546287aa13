import type { ArcadeGameClass } from '../contract.ts';
import { summaryOf } from './history.ts';
import type { Match } from './match.ts';
import type { MatchHistory, MatchUpdate } from './messages.ts';
import { saveSeats } from './saved-seats.ts';

/** Until then, a match's log is about as small as a snapshot. */
const YOUNG_SECONDS = 10;
/** However many join, boards are saved no more often. A page is also sent what has happened since. */
const SERVES_SECONDS = 2;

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
    if (this.latest && this.isPast(this.latest.due, SERVES_SECONDS)) this.latest = undefined;
    this.latest?.history.push(...updates);
  }

  /** None while the match is young, or when its game cannot be saved. All updates must have been noted. */
  history(): MatchHistory | undefined {
    const { match } = this;
    if (!this.isPast(0, YOUNG_SECONDS) || !this.canSave) return undefined;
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

  private isPast(due: number, seconds: number): boolean {
    return this.match.due - due > this.match.timetable.ticksIn(seconds * 1000);
  }
}
