import type { Expression, ExpressionBuilder, SqlBool } from 'kysely';
import type { WaitingGame } from '../../api/answers.ts';
import { ByteReader, ByteWriter } from '../../engine/bytes.ts';
import type { FinishedMatch } from '../../room/outbox.ts';
import type { SavedRoom } from '../../room/saved-room.ts';
import type { Database } from './database.ts';
import type { DeliveryStore } from './deliveries.ts';
import { recordMatches } from './matches.ts';
import { parseSavedRoom } from './room-formats.ts';
import type { Tables } from './tables.ts';
import { readMovedAt, readWaitingGames, type WaitingMatch, writeWaitingSeats } from './waiting-games.ts';

/** Rooms to a statement, well within what either database allows. */
const ROOMS_AT_ONCE = 500;
/** A room whose people all vanished keeps its code this long, as when a host's phone sleeps after sending the link. */
const DESERTED_MS = 30 * 60_000;
/** A room whose server went away with people in it waits this long for another. */
const INTERRUPTED_MS = 24 * 60 * 60_000;
/** A room with an unfinished match is kept this much longer, since the match may be one that waits for its players. */
const UNFINISHED_MS = 30 * 24 * 60 * 60_000;

export const FIRST_FENCE = 1;

/** A process that runs rooms. */
export interface Owner {
  /** New at each start. */
  readonly id: string;
  /** Its public address, which outlasts a restart. Empty outside a cluster. */
  readonly address: string;
  readonly leaseMs: number;
}

/** The right to write a room. The fence rises each time that the room is taken, which ends every earlier claim. */
export interface Claim {
  readonly code: string;
  readonly fence: number;
}

export interface Lease extends Claim {
  /** Null once it has been given up. */
  readonly owner: string | null;
  readonly address: string;
  readonly renewedAt: number;
  readonly expiresAt: number;
}

/** What one room has to add to the store. With nothing to add, it only renews the lease. */
export interface RoomWrite extends Claim {
  /** Its state, when that has changed; null when the room is gone for good. */
  readonly state?: SavedRoom | null;
  readonly finished?: readonly FinishedMatch[];
  /** When that has changed. */
  readonly waiting?: WaitingMatch;
  /** The next piece of its running round's journal. */
  readonly journal?: {
    readonly round: number;
    readonly piece: number;
    readonly entries: readonly Uint8Array[];
  };
}

export interface StoredRoom {
  readonly fence: number;
  readonly state: SavedRoom;
  readonly journal: Uint8Array[];
  /** How many pieces the journal has. */
  readonly pieces: number;
  /** When its match was last moved in, if that is one that waits. */
  readonly movedAt?: number;
  /** When it was last known to be running. */
  readonly renewedAt: number;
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

function codesOf(rooms: readonly { code: string }[]): string[] {
  return rooms.map(({ code }) => code);
}

function rowOf(code: string, state: SavedRoom, now: number): Tables['rooms'] {
  return { code, state: JSON.stringify(state), round: state.plan?.round ?? 0, updated_at: now };
}

function renewal(
  { leaseMs }: Pick<Owner, 'leaseMs'>,
  now: number,
): Record<'renewed_at' | 'expires_at' | 'kept_until', number> {
  return { renewed_at: now, expires_at: now + leaseMs, kept_until: now + INTERRUPTED_MS };
}

function isKept(lease: ExpressionBuilder<Tables, 'leases'>, now: number): Expression<SqlBool> {
  const round = lease.selectFrom('rooms').select('round').whereRef('rooms.code', '=', 'leases.code');
  const waits = lease.and([lease('kept_until', '>', now - UNFINISHED_MS), lease(round, '>', 0)]);
  return lease.or([lease('kept_until', '>', now), waits]);
}

/** Keeps the writes whose claims still hold. Their leases stay locked to the commit, so none can be taken meanwhile. */
async function fenced(db: Database, owner: Owner, writes: RoomWrite[], now: number): Promise<RoomWrite[]> {
  const leases = await db
    .updateTable('leases')
    .set(renewal(owner, now))
    .where('owner', '=', owner.id)
    .where('code', 'in', codesOf(writes))
    .returning(['code', 'fence'])
    .execute();
  const fences = new Map(leases.map(({ code, fence }) => [code, fence]));
  return writes.filter(({ code, fence }) => fences.get(code) === fence);
}

async function writeStates(db: Database, writes: readonly RoomWrite[], now: number): Promise<void> {
  const gone = writes.filter(({ state }) => state === null);
  if (gone.length > 0) await db.deleteFrom('rooms').where('code', 'in', codesOf(gone)).execute();
  const rows = writes.flatMap(({ code, state }) => (state ? rowOf(code, state, now) : []));
  if (rows.length === 0) return;
  await db
    .insertInto('rooms')
    .values(rows)
    .onConflict((conflict) =>
      conflict.column('code').doUpdateSet(({ ref }) => ({
        state: ref('excluded.state'),
        round: ref('excluded.round'),
        updated_at: now,
      })),
    )
    .execute();
  await db
    .deleteFrom('journals')
    .where('code', 'in', codesOf(rows))
    .where('round', '!=', (journals) =>
      journals.selectFrom('rooms').select('rooms.round').whereRef('rooms.code', '=', 'journals.code'),
    )
    .execute();
}

async function writeJournals(db: Database, writes: readonly RoomWrite[]): Promise<void> {
  const rows = writes.flatMap(({ code, journal }) =>
    journal ? { code, round: journal.round, piece: journal.piece, entries: join(journal.entries) } : [],
  );
  if (rows.length === 0) return;
  // A commit can succeed and its answer be lost. Then the same piece comes again, with more at its end.
  await db
    .insertInto('journals')
    .values(rows)
    .onConflict((conflict) =>
      conflict
        .columns(['code', 'round', 'piece'])
        .doUpdateSet(({ ref }) => ({ entries: ref('excluded.entries') })),
    )
    .execute();
}

/** Says whether the code was free. With no owner, the room is opened by whichever process its first player comes to. */
export async function insertRoom(
  transaction: Database,
  owner: Owner | undefined,
  code: string,
  state: SavedRoom,
  now: number,
): Promise<boolean> {
  const { numInsertedOrUpdatedRows } = await transaction
    .insertInto('rooms')
    .values(rowOf(code, state, now))
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirst();
  if (numInsertedOrUpdatedRows !== 1n) return false;
  const { id = null, address = '', leaseMs = 0 } = owner ?? {};
  await transaction
    .insertInto('leases')
    .values({ code, fence: FIRST_FENCE, owner: id, address, ...renewal({ leaseMs }, now) })
    .execute();
  return true;
}

/** Ends a room for good. The process that has it open finds its lease gone within a second, and closes it. */
export async function deleteRoom(transaction: Database, code: string): Promise<void> {
  // The lease first, as a room's own writes take it.
  await transaction.deleteFrom('leases').where('code', '=', code).execute();
  await transaction.deleteFrom('rooms').where('code', '=', code).execute();
}

/** Rooms, their journals and their leases. Times are the wall clock's, which processes share. */
export class RoomStore {
  private readonly db: Database;
  private readonly deliveries?: DeliveryStore;

  constructor(db: Database, deliveries?: DeliveryStore) {
    this.db = db;
    this.deliveries = deliveries;
  }

  /** Stores a new room under the first fence, and says whether its code was free. */
  create(owner: Owner, code: string, state: SavedRoom, now: number): Promise<boolean> {
    return this.db.transaction().execute((db) => insertRoom(db, owner, code, state, now));
  }

  /** A room as it was last saved, which is within a second of how it is. */
  async read(code: string): Promise<SavedRoom | undefined> {
    const row = await this.db.selectFrom('rooms').select('state').where('code', '=', code).executeTakeFirst();
    return row && parseSavedRoom(row.state);
  }

  /** Who has a room, or had it last. Undefined when there is no such room. */
  lease(code: string, now: number): Promise<Lease | undefined> {
    return this.db
      .selectFrom('leases')
      .select(['code', 'fence', 'owner', 'address', 'renewed_at as renewedAt', 'expires_at as expiresAt'])
      .where('code', '=', code)
      .where((lease) => isKept(lease, now))
      .executeTakeFirst();
  }

  /** Takes a room over and reads it, unless its lease has been taken or renewed since it was looked at. */
  async take(owner: Owner, { code, fence, expiresAt }: Lease, now: number): Promise<StoredRoom | undefined> {
    // `renewed_at` stays, so that a process that dies while reviving a match does not make it seem fresh.
    const { expires_at, kept_until } = renewal(owner, now);
    const taken = await this.db
      .updateTable('leases')
      .set({ fence: fence + 1, owner: owner.id, address: owner.address, expires_at, kept_until })
      .where('code', '=', code)
      .where('fence', '=', fence)
      .where('expires_at', '=', expiresAt)
      .returning(['fence', 'renewed_at as renewedAt'])
      .executeTakeFirst();
    if (!taken) return undefined;
    const room = await this.db
      .selectFrom('rooms')
      .selectAll()
      .where('code', '=', code)
      .executeTakeFirstOrThrow();
    const pieces = await this.db
      .selectFrom('journals')
      .select('entries')
      .where('code', '=', code)
      .where('round', '=', room.round)
      .orderBy('piece')
      .execute();
    const journal = pieces.flatMap(({ entries }) => split(entries));
    const movedAt = await readMovedAt(this.db, code);
    return { ...taken, state: parseSavedRoom(room.state), journal, pieces: pieces.length, movedAt };
  }

  waitingGames(player: string, now: number): Promise<WaitingGame[]> {
    return readWaitingGames(this.db, player, (lease) => isKept(lease, now));
  }

  /** Commits many rooms' writes together and renews their leases. Gives their codes, less those that another has taken. */
  async write(owner: Owner, writes: readonly RoomWrite[], now: number): Promise<Set<string>> {
    const written = new Set<string>();
    if (writes.length === 0) return written;
    await this.db.transaction().execute(async (db) => {
      const matches: FinishedMatch[] = [];
      for (let from = 0; from < writes.length; from += ROOMS_AT_ONCE) {
        const ours = await fenced(db, owner, writes.slice(from, from + ROOMS_AT_ONCE), now);
        await writeStates(db, ours, now);
        await writeJournals(db, ours);
        await writeWaitingSeats(db, ours);
        matches.push(...ours.flatMap(({ finished }) => finished ?? []));
        for (const { code } of ours) written.add(code);
      }
      await recordMatches(db, matches, now, this.deliveries);
    });
    return written;
  }

  /** Gives leases up, so that any process can take their rooms at once. */
  async release(claims: readonly Claim[], deserted: boolean, now: number): Promise<void> {
    if (claims.length === 0) return;
    const given = { owner: null, expires_at: 0, kept_until: now + (deserted ? DESERTED_MS : INTERRUPTED_MS) };
    await this.db.transaction().execute(async (db) => {
      for (const { code, fence } of claims) {
        await db
          .updateTable('leases')
          .set(given)
          .where('code', '=', code)
          .where('fence', '=', fence)
          .execute();
      }
    });
  }

  /** Forgets the rooms that nobody came back to, and their journals. */
  async prune(now: number): Promise<void> {
    const forgotten = this.db
      .selectFrom('leases')
      .select('code')
      .where((lease) => lease.not(isKept(lease, now)));
    await this.db.deleteFrom('rooms').where('code', 'in', forgotten).execute();
  }
}
