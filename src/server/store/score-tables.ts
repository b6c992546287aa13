import type { Generated } from 'kysely';
import type { RankBy } from '../../api/answers.ts';
import type { Ending } from '../../room/protocol.ts';

/** One set of a game's rules. `revision` counts the times that they changed while `version` did not. */
export interface RulesName {
  game: string;
  version: number;
  revision: number;
}

/** What keeps boards apart. `mode` is empty in a game that has none, and `day` on the all-time board. */
export interface BoardName extends RulesName {
  mode: string;
  day: string;
}

/** The tables of days, runs, boards and finished matches. A yes or no is 1 or 0, since SQLite has no other way. */
export interface ScoreTables {
  /** Made once, and shared by every process. */
  secrets: { name: string; value: string };
  /** A day's `Programme` as JSON, fixed by its first ticket. */
  days: { day: string; feature: string };
  /** Those that are not spent. */
  tickets: {
    id: string;
    player_id: string;
    issued_at: number;
    /** `TicketTerms`, as JSON. */
    terms: string;
  };
  tries: { player_id: string; day: string; game: string; mode: string; used: number };
  runs: BoardName & {
    id: string;
    player_id: string;
    ticket: string;
    /** Null for practice, and for a late run. */
    board_id: string | null;
    /** Where it would stand on its board. Null off a board, and for a race that was not won. */
    sort_key: string | null;
    score: number;
    ticks: number;
    won: number | null;
    shared: Generated<number>;
    /** It came after its day's board had closed. */
    late: Generated<number>;
    played_at: number;
    /** Of its inputs as they were sent. Whoever sends the same again gets `receipt` again. */
    digest: string;
    receipt: string;
    /** JSON, without the player's name, which can change. */
    replay: string;
  };
  boards: BoardName & {
    id: string;
    rank_by: RankBy;
    /** How many runs have been sent to it, which numbers them to settle ties. */
    arrivals: number;
    /** When the latest ticket that has been spent on it was issued. */
    ticketed_at: Generated<number>;
  };
  revisions: RulesName & {
    /** The latest bundle that its runs were found to hold on. Empty until one has been checked. */
    bundle: string;
    /** Highest for the one of its version that was served last. 0 for one that holds only the runs of old tickets. */
    turn: number;
  };
  /** Each player's best on each board, and their place on each ladder, which has no run. Only rank-index.ts changes this and `sections`. */
  entries: { board_id: string; sort_key: string; player_id: string; run_id: string };
  /** How many entries a board has from this key up to the next section's. */
  sections: { board_id: string; first_key: string; size: number };
  matches: {
    id: string;
    game: string;
    played_at: number;
    /** JSON, without the names, which are in `standings`. */
    replay: string | null;
    /** Its room was listed for anyone to enter. */
    public: Generated<number>;
    /** The tournament's pairing that it was played for. */
    pairing: string | null;
  };
  standings: {
    match_id: string;
    seat: number;
    /** Null for a bot, and for a player who has been deleted. */
    player_id: string | null;
    name: string;
    place: number;
    score: number;
    ending: Ending;
    team: number | null;
    /** After a rated match, and how much that changed it. */
    rating: number | null;
    change: number | null;
  };
}
