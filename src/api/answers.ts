// What pages ask of the HTTP routes, and what they are answered. Those of rooms are in protocol.ts.
// A day is a date such as `2026-03-14`; a time is milliseconds since 1970. docs/api.md has the rules.

import type { InputLog } from '../engine/input-log.ts';
import type { Options } from '../engine/options.ts';
import type { Replay } from '../kinds/arcade/replay.ts';
import type { Keyring } from '../room/keyring.ts';
import type { Ending } from '../room/protocol.ts';

/** Where a page puts its token. `Authorization` would replace the password that a browser sends to a proxy. */
export const TOKEN_HEADER = 'coinop-token';

/** A day's board, on that day's seed, or the all-time board, with a fresh seed for each ticket. */
export type BoardKind = 'daily' | 'open';
/** A higher score is better, or winning in fewer ticks. */
export type RankBy = 'score' | 'ticks';

/** A day's featured game. Every other arcade game has a daily board too. */
export interface Feature {
  readonly day: string;
  readonly game: string;
  /** The name of its map, where the schedule gives one. The ticket has the map's text. */
  readonly map?: string;
  /** A track's id, where the schedule gives one. */
  readonly music?: string;
  readonly param?: number;
}

/** Days running with a daily run that was not practice, in any game. */
export interface Streak {
  /** It stands until a whole day has been missed. */
  readonly current: number;
  readonly longest: number;
  readonly playedToday: boolean;
}

/** `GET api/days/today`, with or without a token. */
export interface Today extends Feature {
  /** For a song that the day writes. It tells nothing of any game's seed. */
  readonly musicSeed: number;
  /** The server's clock, for a countdown that does not trust the device's. */
  readonly now: number;
  readonly endsAt: number;
  /** With a token. */
  readonly streak?: Streak;
}

/** A past day, with its featured game's board in the default mode. */
export interface PastDay extends Feature {
  readonly rankBy: RankBy;
  readonly players: number;
  readonly winner?: BoardEntry;
  /** With a token. */
  readonly me?: BoardEntry;
}

/** `GET api/days?before=&limit=`, with or without a token: closed days on which someone played, latest first. */
export interface PastDays {
  readonly days: readonly PastDay[];
  /** The `before` of the next page, if there is one. */
  readonly next?: string;
}

/** The body of `POST api/tickets`. */
export interface TicketRequest {
  readonly game: string;
  readonly board: BoardKind;
  /** Default: the game's first. */
  readonly mode?: string;
  /** Options whose scope is `player`, and `memory`. */
  readonly opts?: Options;
  /**
   * A solo run to race: its id, or `'best'` for one's own best on this board, if there is one.
   * Its seed, map, mode and day come before what is asked for here.
   */
  readonly ghost?: string;
  /** A past day, to practise its challenge. */
  readonly day?: string;
}

/** Why a run will not be ranked: the day's tries are used up, its day is over, or its ghost gives too much away. */
export type Practice = 'tries' | 'past-day' | 'ghost';

/** The answer to `POST api/tickets`. Ask as play begins: in a game with `dailyTries`, asking uses a try. */
export interface Ticket {
  readonly ticket: string;
  readonly seed: number;
  readonly mapText: string;
  /** All of them, as the game must be started with. */
  readonly opts: Options;
  readonly game: string;
  readonly version: number;
  /** The rules that the run is checked on. Play on these, even where the page has loaded others. */
  readonly bundle: string;
  /** The run ends here, and counts. */
  readonly maxTicks: number;
  readonly board: BoardKind;
  readonly day?: string;
  readonly mode?: string;
  /** The featured game's track. */
  readonly music?: string;
  /** Present when the run will be checked and kept, but not ranked. */
  readonly practice?: Practice;
  /** Ranked tries after this one, in a game that limits them. */
  readonly triesLeft?: number;
  readonly ghost?: { readonly runId: string; readonly replay: Replay };
}

/** The body of `POST api/runs`: `{ ticket, ...toInputLog(log) }`. */
export interface RunRequest extends Omit<InputLog, 'targets'> {
  readonly ticket: string;
  /** What the page made of it. It is never believed: a run that gives another score is refused. */
  readonly score?: number;
}

/** The answer to `POST api/runs`, the same however often the run is sent. */
export interface RunReceipt {
  /** Its replay is `GET api/runs/:id`. */
  readonly id: string;
  readonly score: number;
  readonly ticks: number;
  readonly won?: boolean;
  /** Of the player's best on the board. Null for practice or a late run, and in a race for a player who has yet to win. */
  readonly rank: number | null;
  /** How many are on the board; 0 for practice or a late run. */
  readonly players: number;
  /** This run is now the player's best there. */
  readonly best: boolean;
  /** After a daily run that is not practice. */
  readonly streak?: Streak;
  /** Its day's board had closed. It is kept, and counts for the streak. */
  readonly late?: boolean;
}

export interface BoardEntry {
  /** From 1, and never shared: a tie goes to the earlier run. */
  readonly rank: number;
  /** Null for a player who has given none. */
  readonly name: string | null;
  readonly score: number;
  readonly ticks: number;
  readonly runId: string;
  readonly playedAt: number;
  /** Whoever asked may watch and race it. */
  readonly watchable: boolean;
}

/** The query of `GET api/boards/:game/:board`. */
export interface BoardQuery {
  /** Default: the game's first. */
  readonly mode?: string;
  /** Default: today. */
  readonly day?: string;
  /** Of the rules. Default: the present one, or the last that was played on a past day. */
  readonly version?: number;
  /** From 0: each time that the rules changed while their version did not. The default is chosen in the same way. */
  readonly revision?: number;
  /** How many entries to skip. */
  readonly offset?: number;
  /** Default 50, at most 100. */
  readonly limit?: number;
}

/** `GET api/boards/:game/:board`, with or without a token. */
export interface BoardPage {
  readonly game: string;
  readonly board: BoardKind;
  readonly version: number;
  /** Absent for 0. */
  readonly revision?: number;
  readonly mode?: string;
  readonly day?: string;
  readonly rankBy: RankBy;
  /** How many are on the board. */
  readonly total: number;
  readonly entries: readonly BoardEntry[];
  /** With a token: that player's entry, on whichever page it is. */
  readonly me?: BoardEntry;
}

/** `POST api/runs/:id/share`, by its owner: from now on anyone can watch the run, or name it as a `ghost`. */
export interface Challenge {
  readonly id: string;
  readonly game: string;
  readonly board: BoardKind;
}

/** The answer to `POST api/players` and to `POST api/players/recover {code}`. */
export interface Credentials {
  readonly id: string;
  readonly token: string;
  readonly name: string | null;
}

/** The answer to `POST api/players/resume`, whose body is a `Keyring`. */
export interface Resumed {
  /** The arcade's id, which is its database's, and so outlasts a change of address. */
  readonly arcade: string;
  /** What was sent, merged with what the browser's cookie held. */
  readonly keyring: Keyring;
  /** The first of its `tokens` that the server knows. */
  readonly player?: Credentials;
  /** The rest that it knows, `former` ones too. */
  readonly others: readonly Credentials[];
}

/** `POST api/players/me/recovery`. It is shown once, and replaces any earlier code. */
export interface Recovery {
  readonly code: string;
}

/** A solo run, without its inputs. */
export interface RunSummary {
  readonly id: string;
  readonly game: string;
  readonly version: number;
  /** As in `BoardQuery`. Absent for 0. */
  readonly revision?: number;
  readonly board: BoardKind;
  readonly day?: string;
  readonly mode?: string;
  readonly score: number;
  readonly ticks: number;
  readonly won?: boolean;
  readonly ranked: boolean;
  /** It is not ranked because its day's board had closed. */
  readonly late?: boolean;
  readonly playedAt: number;
}

/** A player's best ranked run in one game and mode, on any board of the present rules. */
export interface PersonalBest extends RunSummary {
  readonly rankBy: RankBy;
  /** Their rank on the board that it was played for. */
  readonly rank: number;
  readonly players: number;
}

export interface MatchSummary {
  readonly id: string;
  readonly game: string;
  readonly playedAt: number;
  /** The id to give `GET api/runs/:id`, where the match has a replay. */
  readonly replay?: string;
  /** Best first. */
  readonly standings: readonly {
    readonly name: string;
    readonly place: number;
    readonly score: number;
    readonly ending: Ending;
    readonly me: boolean;
  }[];
}

/** `GET api/players/me`. `DELETE` there removes the player and their runs for good, and answers 204. */
export interface PlayerPage {
  readonly id: string;
  readonly name: string | null;
  readonly createdAt: number;
  readonly hasRecoveryCode: boolean;
  readonly streak: Streak;
  readonly bests: readonly PersonalBest[];
  /** The latest 20 of each, latest first. */
  readonly runs: readonly RunSummary[];
  readonly matches: readonly MatchSummary[];
}

/** `GET api/players/me/progress/:game?mode=`: the latest 200 runs on the present rules, earliest first. */
export interface Progress {
  readonly rankBy: RankBy;
  readonly runs: readonly RunSummary[];
}

/** `GET api/players/me/export`: all that the arcade keeps about a player. */
export interface PlayerExport {
  readonly format: 1;
  readonly player: { readonly id: string; readonly name: string | null; readonly createdAt: number };
  readonly runs: readonly (RunSummary & { readonly replay: Replay })[];
  readonly matches: readonly MatchSummary[];
}
