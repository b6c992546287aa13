// What a page and the server say to each other. wire.ts turns it into bytes.

import type { Span } from '../engine/input.ts';
import type { Json } from '../engine/json.ts';
import type { Options } from '../engine/options.ts';
import type { Text } from '../engine/text.ts';
import type { Flash } from '../kinds/arcade/contract.ts';
import type { Mail } from '../kinds/arcade/runner.ts';
import type { TableCommand } from '../kinds/table/commands.ts';
import type { Deck } from '../kinds/table/contract.ts';
import type { TableView } from '../kinds/table/view.ts';
import type { RefusalCode } from './refusal.ts';

/** Raise it with any change here or in wire.ts: a page on another version reloads. */
export const PROTOCOL_VERSION = 2;

/** One entry of `GET api/games`. */
export interface GameInfo {
  readonly id: string;
  readonly kind: 'arcade' | 'table';
  readonly title: Text;
  readonly hint?: Text;
  readonly family?: string;
  readonly version: number;
  /** The content hash of its module, which is served as `bundles/<hash>.js`. */
  readonly bundle: string;
  readonly hasBot: boolean;
  /** The fewest and the most seats that a match can have. */
  readonly seats: readonly [number, number];
}

/** One entry of `GET api/rooms`. */
export interface RoomListing {
  readonly code: string;
  readonly game: string;
  /** The host's name. */
  readonly host: string;
  readonly players: number;
  readonly seats: number;
  readonly spectators: number;
  readonly playing: boolean;
}

/** The body of `POST api/rooms/:code/join`. */
export interface JoinRequest {
  /** The page's `PROTOCOL_VERSION`. */
  readonly protocol?: number;
  /** The member that this page was before it reloaded or lost its connection. Only its own player can claim it. */
  readonly member?: number;
  /** Joins without taking a seat. */
  readonly watch?: boolean;
}

/** What the host chooses. */
export interface RoomSettings {
  readonly game: string;
  readonly public: boolean;
  readonly seats: number;
  /** The series goes to whoever first wins this many matches. */
  readonly wins: number;
  /** An arcade match's time limit. */
  readonly minutes: number;
  /** Whether a table game's prompts are timed. */
  readonly clocks: boolean;
  /** Gathers those who ask for a quick match, and starts by itself once two are here. Then it is an ordinary room. */
  readonly quick: boolean;
  /** The game's room options that differ from its defaults. */
  readonly options: Options;
}

/** Someone in a room, as everyone there sees them. */
export interface MemberView {
  /** Public, and good for nothing but naming them. It is theirs again when they come back. */
  readonly id: number;
  readonly name: string;
  /** A bot's level. */
  readonly bot?: number;
  /** Takes no seat in the next match. */
  readonly watching: boolean;
  readonly connected: boolean;
  /** The match has waited for them so long that its other players may go on without them. */
  readonly overdue?: boolean;
  /** Silenced for everyone by the host. */
  readonly muted: boolean;
  /** Matches won in this room. */
  readonly wins: number;
  /** Matches won in the current series. */
  readonly seriesWins: number;
}

/** Why a seat stopped: its game ended, it was the last one left, time ran out, it was given up, or its rules threw. */
export type Ending = 'over' | 'survived' | 'time' | 'forfeit' | 'error';

/** How one seat did. */
export interface Standing {
  readonly seat: number;
  readonly member: number;
  readonly name: string;
  /** From 1. Seats can share a place. */
  readonly place: number;
  readonly score: number;
  readonly ticks: number;
  readonly ending: Ending;
  readonly stats: readonly { readonly label: Text; readonly value: number }[];
}

export interface Results {
  readonly game: string;
  /** Best first. */
  readonly standings: readonly Standing[];
  /** The members who won a series of several matches with this one. */
  readonly champions?: readonly number[];
  /** The id to give `GET api/runs/:id`, where the match has a replay. */
  readonly replay?: string;
}

/** A series goes on by itself, waits for a player who is away, or has too few players until the host starts it again. */
export type SeriesState = 'running' | 'waiting' | 'paused';

export interface RoomView {
  readonly code: string;
  /** The host's member id. */
  readonly host: number;
  readonly settings: RoomSettings;
  /** The bundle of the chosen game. */
  readonly bundle: string;
  /** The most senior first. */
  readonly members: readonly MemberView[];
  readonly series?: SeriesState;
  /** After a match the room shows `results` for a few seconds, then starts a series' next match or returns to the lobby. */
  readonly phase: 'lobby' | 'playing' | 'results';
  /** Of the last match. */
  readonly results?: Results;
}

export interface ChatLine {
  /** Rises by one with each line. */
  readonly id: number;
  readonly member: number;
  readonly name: string;
  readonly text: string;
}

export interface SeatSetup {
  readonly member: number;
  readonly name: string;
  /** A bot's level. */
  readonly bot?: number;
  /** This player's own options, such as handling. */
  readonly opts: Options;
}

/** Everything that a match starts from. */
export interface MatchSetup {
  /** Counts the room's matches, so that a message for an earlier one is never taken for this one's. */
  readonly round: number;
  readonly game: string;
  readonly bundle: string;
  readonly seed: number;
  readonly mapText: string;
  /** The room's options, with defaults filled in. */
  readonly opts: Options;
  /** The time limit. */
  readonly maxTicks: number;
  readonly seats: readonly SeatSetup[];
}

/** A seat's next ticks, as its player pressed them. */
export interface Batch {
  readonly round: number;
  readonly epoch: number;
  /** The tick of the first input. */
  readonly from: number;
  readonly inputs: Span[];
}

export interface SwapRequest {
  readonly from: number;
  readonly to: number;
  readonly flash?: Flash;
}

/** What many letters have in common. */
export interface LetterForm {
  readonly type: string;
  readonly flash?: Flash;
}

/** Mail for a seat: in full, or a letter whose `form` is given by the order in which forms were told. */
export type MailUpdate =
  | { readonly kind: 'mail'; readonly seat: number; readonly mail: Mail }
  | {
      readonly kind: 'letter';
      readonly seat: number;
      readonly tick: number;
      readonly from: number;
      readonly form: number;
      readonly data?: Json;
    };

/** Something that the server has decided, and will never take back. A match's journal is the list of these. */
export type MatchUpdate =
  /** A seat's next committed ticks, packed. */
  | { readonly kind: 'inputs'; readonly seat: number; readonly packed: Uint8Array }
  | MailUpdate
  | { readonly kind: 'form'; readonly form: LetterForm }
  /** The state's hash once `tick` ticks are played. */
  | { readonly kind: 'hash'; readonly seat: number; readonly tick: number; readonly hash: number }
  /** Whatever the seat's player has sent beyond its committed ticks is void. */
  | { readonly kind: 'epoch'; readonly seat: number; readonly epoch: number }
  | { readonly kind: 'end'; readonly seat: number; readonly tick: number; readonly ending: Ending }
  | { readonly kind: 'place'; readonly seat: number; readonly place: number }
  /** When tick 0 is due, on the server's clock, which moves after a stall. Pages count down to tick `from`. */
  | { readonly kind: 'clock'; readonly start: number; readonly from: number }
  /** The swaps that wait their turn. Only the journal needs these. */
  | { readonly kind: 'swaps'; readonly waiting: readonly SwapRequest[] };

/** A seat's clock at a table, in milliseconds. */
export interface SeatClock {
  /** What is left of its bank. */
  readonly bank: number;
  /** While it has a prompt: when that starts to drain the bank, on the server's clock. */
  readonly bankFrom?: number;
}

/** A table match, as one viewer may know it. */
export interface TableState {
  readonly round: number;
  /** The member in each seat. */
  readonly members: readonly number[];
  readonly view: TableView;
  /** By seat, when the room has clocks. */
  readonly clocks?: readonly SeatClock[];
}

/** What a page asks of its room. commands.ts checks each. */
export type Command = Request & {
  /** Any number, to be answered with: `done` or `refused`. */
  readonly ask?: number;
};

type Request =
  | { readonly type: 'ping'; readonly sent: number }
  | { readonly type: 'chat'; readonly text: string }
  /** The sender's own options for the room's game, from the next match on. */
  | { readonly type: 'prefer'; readonly game: string; readonly opts: Options }
  /** The sender's deck for the room's game: a list of cards, or a starter's id. */
  | { readonly type: 'deck'; readonly game: string; readonly deck: Deck | string }
  /** Gives up, or takes, a seat in the next match. */
  | { readonly type: 'watch'; readonly watching: boolean }
  | { readonly type: 'leave' }
  /** Mutes someone for the sender alone. */
  | { readonly type: 'ignore'; readonly member: number; readonly ignored: boolean }
  /** Gives up the seat of a member who is `overdue`. */
  | { readonly type: 'goOnWithout'; readonly member: number }
  /** The page's hashes differ from the server's: it wants the match afresh or, when that did not help, reports it. */
  | { readonly type: 'diverged'; readonly seat: number; readonly tick: number; readonly again: boolean }
  | ({ readonly type: 'inputs' } & Batch)
  | TableCommand
  // The rest are the host's alone.
  | { readonly type: 'configure'; readonly settings: Partial<Omit<RoomSettings, 'quick'>> }
  /** `deck` is a starter's id, where players bring decks. */
  | { readonly type: 'addBot'; readonly level: number; readonly deck?: string }
  /** Removes a bot, or a person for good. */
  | { readonly type: 'kick'; readonly member: number }
  | { readonly type: 'mute'; readonly member: number; readonly muted: boolean }
  /** A guided match plays a table game's tutorial, for the first seat. */
  | { readonly type: 'start'; readonly guided?: boolean }
  /** No further match follows the one that is on. */
  | { readonly type: 'endSeries' }
  /** Ends a match in which only bots are still playing, as if time had run out. */
  | { readonly type: 'skip' };

/** Why the server closed a connection that should not be opened again. */
export type CloseReason = 'left' | 'kicked' | 'replaced';

/** What a room tells a page. */
export type Notice =
  | {
      readonly type: 'welcome';
      readonly you: number;
      readonly now: number;
      readonly chat: readonly ChatLine[];
    }
  | { readonly type: 'room'; readonly room: RoomView }
  | { readonly type: 'chat'; readonly line: ChatLine }
  /** All the lines that still stand, after some were withdrawn. */
  | { readonly type: 'chatLog'; readonly chat: readonly ChatLine[] }
  /** The members whom this one has muted for themselves. */
  | { readonly type: 'ignored'; readonly members: readonly number[] }
  | { readonly type: 'done'; readonly ask: number }
  | { readonly type: 'pong'; readonly sent: number; readonly now: number }
  /** A match begins, or is told afresh. All of its news so far comes next. */
  | { readonly type: 'match'; readonly setup: MatchSetup }
  | { readonly type: 'news'; readonly news: readonly MatchUpdate[] }
  /** A table match begins, or is told afresh. */
  | { readonly type: 'table'; readonly table: TableState }
  /** What has changed in its `TableState`, for a `PatchReader`. */
  | { readonly type: 'tableChange'; readonly patch: Uint8Array }
  | {
      readonly type: 'refused';
      readonly code: RefusalCode;
      readonly message: string;
      readonly text?: Text;
      readonly ask?: number;
    }
  /** Whether the server is failing to save. Moves and results wait while it is. */
  | { readonly type: 'unsaved'; readonly unsaved: boolean }
  | { readonly type: 'farewell'; readonly reason: CloseReason };
