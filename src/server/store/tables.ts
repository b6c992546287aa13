import type { ColumnType, Generated } from 'kysely';
import type { EventName } from '../events/events.ts';
import type { AdminTables } from './admin-tables.ts';
import type { ContestTables } from './contest-tables.ts';
import type { ScoreTables } from './score-tables.ts';

/** Bytes go in as a Buffer. SQLite's driver gives them back as an ArrayBuffer. */
type Bytes = ColumnType<Uint8Array | ArrayBuffer, Buffer, Buffer>;

/** The tables as the latest migration leaves them. Times are milliseconds since 1970. */
export interface Tables extends ScoreTables, ContestTables, AdminTables {
  players: {
    id: string;
    name: string | null;
    created_at: number;
    banned: Generated<number>;
    recovery_hash: string | null;
    /** A hash of who they are to the host's sign-in. */
    identity: string | null;
    /** When their token was last used, to within a day. It is kept up only while they have no name. */
    seen_at: Generated<number>;
  };
  /** One for each of a player's devices. Tokens and recovery codes are stored only as their SHA-256. */
  tokens: { hash: string; player_id: string };
  /** The names that the host has taken from each player. */
  struck_names: { player_id: string; name: string };
  /** Events on their way to each webhook, and to the host's program. */
  deliveries: {
    id: string;
    target: string;
    type: EventName;
    /** The id of what it tells of. Its body is made as it is sent, so that it holds no name that has been erased. */
    subject: string;
    made_at: number;
    attempts: number;
    /** Null once it has arrived, or has been given up. */
    due_at: number | null;
    /** Of the last attempt, in words. */
    outcome: string | null;
  };
  bundles: {
    hash: string;
    game: string;
    version: number;
    source: string;
    created_at: number;
  };
  rooms: {
    code: string;
    /** A `SavedRoom`, as JSON. */
    state: string;
    /** The number of its running round, or 0. */
    round: number;
    updated_at: number;
  };
  /** Which process may write each room. */
  leases: {
    code: string;
    fence: number;
    owner: string | null;
    address: string;
    renewed_at: number;
    expires_at: number;
    /** When the room is forgotten, if nobody comes. */
    kept_until: number;
  };
  /** The seats still in play in each match that waits for its players. */
  waiting_seats: {
    code: string;
    seat: number;
    game: string;
    player_id: string | null;
    bot_name: string | null;
    /** 1 while the match waits for this seat to act. */
    awaited: number;
    moved_at: number;
  };
  /** The journal of each room's running round, in pieces. */
  journals: {
    code: string;
    round: number;
    piece: number;
    entries: Bytes;
  };
}
