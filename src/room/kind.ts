// What a room needs of a kind of game. Rooms are the same for every kind: only what is here differs.
import type { Options, OptionsSpec } from '../engine/options.ts';
import type { AnyReplay } from '../kinds/replay-file.ts';
import type { Deck } from '../kinds/table/contract.ts';
import type { Outbox } from './outbox.ts';
import type { Command, GameInfo, SeatSetup, Standing } from './protocol.ts';

/** All that a round starts from. It is saved with the room, and never sent as it is. */
export interface MatchPlan {
  /** Counts the room's rounds. */
  readonly round: number;
  readonly game: string;
  readonly bundle: string;
  /** 256 random bits, in hexadecimal. */
  readonly secret: string;
  readonly minutes: number;
  readonly clocks: boolean;
  readonly guided?: boolean;
  /** The room's options, with defaults filled in. */
  readonly opts: Options;
  readonly seats: readonly (SeatSetup & { readonly deck?: Deck | string })[];
  /** The id of each seat's player, or null for a bot. */
  readonly players?: readonly (string | null)[];
}

/** A match as it is kept for good. */
export interface FinishedMatch {
  readonly id: string;
  readonly game: string;
  readonly standings: readonly Standing[];
  readonly players: readonly (string | null)[];
  readonly replay: AnyReplay;
}

/** One match, as its room runs it. It speaks through the room's outbox. */
export interface Round {
  /** The room replaces it when a name in it is erased. */
  plan: MatchPlan;
  /** Every seat's place, once it has ended. */
  standings(): Standing[] | undefined;
  /** The whole match, once it has ended. */
  replay(): AnyReplay;
  /** Takes in one entry of what it wrote to its journal, when it is taken up again. */
  recall(entry: Uint8Array): void;
  /** Begins play, or goes on from what it has recalled. */
  begin(now: number): void;
  /** Called every beat. */
  advance(now: number): void;
  /** Called between beats while there is time: does a small piece of its bots' work, or says that none is left. */
  think(now: number): boolean;
  /** Whether a seat is kept for its player however long they are gone. */
  waitsFor(seat: number): boolean;
  /** Stops its clocks for some milliseconds, in a kind of game that can wait. */
  postpone?(by: number): void;
  /** Tells a member who has just connected all that they may know. `seat` is null for a spectator. */
  greet(member: number, seat: number | null, now: number): void;
  /** Takes a command that is not the room's own, or throws a `Refusal`. */
  command(member: number, seat: number | null, command: Command, now: number): void;
  forfeit(seat: number, now: number): void;
}

/** A game that rooms can play. */
export interface RoomGame {
  readonly info: GameInfo;
  readonly options?: OptionsSpec;
  /** For games played with decks: throws a `Refusal` unless this one is legal. */
  checkDeck?(deck: Deck | string): void;
  open(plan: MatchPlan, outbox: Outbox): Round;
}

/** The seat that a member has in a round, or null. */
export function seatOf(plan: MatchPlan, member: number): number | null {
  const seat = plan.seats.findIndex((other) => other.member === member);
  return seat < 0 ? null : seat;
}
