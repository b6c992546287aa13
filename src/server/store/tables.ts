import type { ColumnType } from 'kysely';

/** Bytes go in as a Buffer. SQLite's driver gives them back as an ArrayBuffer. */
type Bytes = ColumnType<Uint8Array | ArrayBuffer, Buffer, Buffer>;

/** The tables as the latest migration leaves them. Times are milliseconds since 1970. */
export interface Tables {
  players: {
    id: string;
    /** SHA-256 of the secret token, which is itself never stored. */
    token_hash: string;
    name: string | null;
    created_at: number;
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
    updated_at: number;
  };
  /** The journal of each room's running round, in pieces. */
  journals: {
    code: string;
    round: number;
    piece: number;
    entries: Bytes;
  };
}
