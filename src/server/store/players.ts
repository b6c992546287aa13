import { createHash, randomBytes } from 'node:crypto';
import { setImmediate } from 'node:timers/promises';
import { DAY_MS } from '../scores/calendar.ts';
import { type Database, isOutage } from './database.ts';
import { newId } from './ids.ts';
import { StruckNames } from './struck-names.ts';

/** Ids to a statement, well within what either database allows. */
const IDS_AT_ONCE = 5000;

export interface StoredPlayer {
  readonly id: string;
  readonly name: string | null;
  readonly createdAt: number;
  readonly banned: boolean;
  readonly hasRecoveryCode: boolean;
  /** A hash of who they are to the host's sign-in. */
  readonly identity?: string;
}

interface PlayerRow {
  readonly id: string;
  readonly name: string | null;
  readonly created_at: number;
  readonly banned: number;
  readonly recovery_hash: string | null;
  readonly identity: string | null;
}

export function hashOf(secret: string): string {
  return createHash('sha256').update(secret).digest('hex');
}

function playerFrom({ id, name, created_at, banned, recovery_hash, identity }: PlayerRow): StoredPlayer {
  return {
    id,
    name,
    createdAt: Number(created_at),
    banned: banned === 1,
    hasRecoveryCode: !!recovery_hash,
    identity: identity ?? undefined,
  };
}

export async function issueToken(db: Database, player: string): Promise<string> {
  const token = randomBytes(32).toString('base64url');
  await db
    .insertInto('tokens')
    .values({ hash: hashOf(token), player_id: player })
    .execute();
  return token;
}

/**
 * Makes others who would change this player's runs wait until the transaction ends. It must come first there:
 * SQLite waits for a lock only in a transaction that has yet to read, and one order of locks rules out deadlock.
 */
export async function lockPlayer(transaction: Database, id: string): Promise<StoredPlayer | undefined> {
  const row = await transaction
    .updateTable('players')
    .set(({ ref }) => ({ banned: ref('banned') }))
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirst();
  return row && playerFrom(row);
}

/** Players have no accounts: whoever holds one of a player's tokens is that player. */
export class PlayerStore {
  private readonly db: Database;

  constructor(db: Database) {
    this.db = db;
  }

  create(name: string | null, now: number): Promise<{ id: string; token: string; name: string | null }> {
    const id = newId();
    return this.db.transaction().execute(async (db) => {
      await db.insertInto('players').values({ id, name, created_at: now }).execute();
      return { id, token: await issueToken(db, id), name };
    });
  }

  async byId(id: string): Promise<StoredPlayer | undefined> {
    const row = await this.db.selectFrom('players').selectAll().where('id', '=', id).executeTakeFirst();
    return row && playerFrom(row);
  }

  async byToken(token: string, now: number = Date.now()): Promise<StoredPlayer | undefined> {
    const row = await this.db
      .selectFrom('tokens')
      .innerJoin('players', 'players.id', 'tokens.player_id')
      .selectAll('players')
      .where('hash', '=', hashOf(token))
      .executeTakeFirst();
    if (row?.name === null && Math.max(row.created_at, row.seen_at) < now - DAY_MS)
      await this.see(row.id, now);
    return row && playerFrom(row);
  }

  /** The ids of all who are banned. */
  async banned(): Promise<Set<string>> {
    const rows = await this.db.selectFrom('players').select('id').where('banned', '=', 1).execute();
    return new Set(rows.map(({ id }) => id));
  }

  /** Those of some ids that are no player's. */
  async missing(ids: readonly string[]): Promise<Set<string>> {
    const missing = new Set(ids);
    for (let from = 0; from < ids.length; from += IDS_AT_ONCE) {
      const some = ids.slice(from, from + IDS_AT_ONCE);
      const rows = await this.db.selectFrom('players').select('id').where('id', 'in', some).execute();
      for (const { id } of rows) missing.delete(id);
    }
    return missing;
  }

  struckNames(): Promise<StruckNames> {
    return StruckNames.read(this.db);
  }

  /** Every player whose name passes a test. Names are compared here, since each database folds case its own way. */
  async *named(fits: (name: string) => boolean): AsyncGenerator<StoredPlayer> {
    const page = this.db.selectFrom('players').selectAll().orderBy('id').limit(500);
    let rows = await page.execute();
    while (rows.length > 0) {
      yield* rows.filter(({ name }) => name !== null && fits(name)).map(playerFrom);
      // The admin page searches in the process that runs the matches.
      await setImmediate();
      rows = await page.where('id', '>', rows[rows.length - 1].id).execute();
    }
  }

  /** So many of those who are banned, and then so many of the latest who have a name. */
  async bannedAndLatest(count: number): Promise<StoredPlayer[]> {
    const latest = this.db.selectFrom('players').selectAll().orderBy('created_at', 'desc').limit(count);
    const banned = await latest.where('banned', '=', 1).execute();
    return [...banned, ...(await latest.where('name', 'is not', null).execute())].map(playerFrom);
  }

  /** Gives the name that they then have. One that the host has struck changes nothing. */
  async rename(id: string, name: string): Promise<string> {
    const struck = this.db
      .selectFrom('struck_names')
      .selectAll()
      .where('player_id', '=', id)
      .where('name', '=', name);
    const { numUpdatedRows } = await this.db
      .updateTable('players')
      .set({ name })
      .where('id', '=', id)
      .where(({ not, exists }) => not(exists(struck)))
      .executeTakeFirst();
    return numUpdatedRows > 0 ? name : ((await this.byId(id))?.name ?? name);
  }

  async setRecoveryCode(id: string, code: string): Promise<void> {
    await this.db
      .updateTable('players')
      .set({ recovery_hash: hashOf(code) })
      .where('id', '=', id)
      .execute();
  }

  /** One more token for whoever has this code. Those of their other devices keep working. */
  async recover(code: string): Promise<{ id: string; token: string; name: string | null } | undefined> {
    const player = await this.db
      .selectFrom('players')
      .select(['id', 'name'])
      .where('recovery_hash', '=', hashOf(code))
      .executeTakeFirst();
    return player && { ...player, token: await issueToken(this.db, player.id) };
  }

  /** Keeps a nameless player from being pruned. A full disk must not keep them from reading. */
  private async see(id: string, now: number): Promise<void> {
    try {
      await this.db.updateTable('players').set({ seen_at: now }).where('id', '=', id).execute();
    } catch (error) {
      if (!isOutage(error)) throw error;
    }
  }
}
