import { ByteReader, ByteWriter } from '../../online/bytes.ts';
import type { FinishedMatch } from '../../online/round.ts';
import type { SavedRoom } from '../../online/saved-room.ts';
import type { Database } from './database.ts';
import { recordMatch } from './matches.ts';

/** Rows to a statement, well within what either database allows. */
const ROWS_AT_ONCE = 500;

/** What one room has to add to the store. */
export interface RoomWrite {
  readonly code: string;
  /** Its state, when that has changed; null when the room is gone for good. */
  readonly state?: SavedRoom | null;
  readonly finished?: readonly FinishedMatch[];
  /** The next piece of its running round's journal. */
  readonly journal?: {
    readonly round: number;
    readonly piece: number;
    readonly entries: readonly Uint8Array[];
  };
}

export interface StoredRoom {
  readonly state: SavedRoom;
  readonly journal: Uint8Array[];
  /** How many pieces the journal has. */
  readonly pieces: number;
  readonly updatedAt: number;
}

function join(entries: readonly Uint8Array[]): Buffer {
  const writer = new ByteWriter();
  for (const entry of entries) writer.chunk(entry);
  return Buffer.from(writer.written());
}

function split(piece: Uint8Array | ArrayBuffer): Uint8Array[] {
  const reader = new ByteReader(new Uint8Array(piece));
  const entries: Uint8Array[] = [];
  while (!reader.done) entries.push(reader.chunk());
  return entries;
}

export class RoomStore {
  private readonly db: Database;

  constructor(db: Database) {
    this.db = db;
  }

  /** Says whether the code was free. */
  async create(code: string, state: SavedRoom, now: number): Promise<boolean> {
    const { numInsertedOrUpdatedRows } = await this.db
      .insertInto('rooms')
      .values({ code, state: JSON.stringify(state), updated_at: now })
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirst();
    return numInsertedOrUpdatedRows === 1n;
  }

  async read(code: string): Promise<StoredRoom | undefined> {
    const row = await this.db.selectFrom('rooms').selectAll().where('code', '=', code).executeTakeFirst();
    if (!row) return undefined;
    const state: SavedRoom = JSON.parse(row.state);
    const pieces = await this.db
      .selectFrom('journals')
      .select('entries')
      .where('code', '=', code)
      .where('round', '=', state.plan?.round ?? 0)
      .orderBy('piece')
      .execute();
    const journal = pieces.flatMap(({ entries }) => split(entries));
    return { state, journal, pieces: pieces.length, updatedAt: Number(row.updated_at) };
  }

  /** Commits many rooms' writes together: all of them, or none. */
  async write(writes: readonly RoomWrite[], now: number): Promise<void> {
    await this.db.transaction().execute(async (db) => {
      for (const { code, state } of writes) {
        if (state === null) await db.deleteFrom('rooms').where('code', '=', code).execute();
        if (!state) continue;
        await db
          .updateTable('rooms')
          .set({ state: JSON.stringify(state), updated_at: now })
          .where('code', '=', code)
          .execute();
        await db
          .deleteFrom('journals')
          .where('code', '=', code)
          .where('round', '!=', state.plan?.round ?? 0)
          .execute();
      }
      for (const match of writes.flatMap(({ finished }) => finished ?? [])) await recordMatch(db, match, now);
      const pieces = writes.flatMap(({ code, journal }) =>
        journal ? [{ code, round: journal.round, piece: journal.piece, entries: join(journal.entries) }] : [],
      );
      for (let from = 0; from < pieces.length; from += ROWS_AT_ONCE) {
        const rows = pieces.slice(from, from + ROWS_AT_ONCE);
        await db.insertInto('journals').values(rows).execute();
        await db
          .updateTable('rooms')
          .set({ updated_at: now })
          .where(
            'code',
            'in',
            rows.map(({ code }) => code),
          )
          .execute();
      }
    });
  }

  /** Forgets the rooms that nothing has been written to since a time, except those that are still open. */
  async prune(before: number, open: (code: string) => boolean): Promise<void> {
    const rows = await this.db.selectFrom('rooms').select('code').where('updated_at', '<', before).execute();
    const writes = rows.filter(({ code }) => !open(code)).map(({ code }) => ({ code, state: null }));
    if (writes.length > 0) await this.write(writes, before);
  }
}
