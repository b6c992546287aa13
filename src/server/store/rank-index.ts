// A board's order, kept so that a rank or a page costs about as much at the bottom as at the top.
// An index finds an entry at once, but cannot say how many come before it. So a board is cut into sections whose
// sizes are stored: a rank is the sum of the earlier sections' sizes, plus a count within one section.
import { type RawBuilder, type SelectQueryBuilder, sql } from 'kysely';
import type { Database } from './database.ts';
import type { Tables } from './tables.ts';

/** A section that grows past this is halved. About the square root of a huge board, which balances the sum and the count. */
export const MAX_SECTION = 2000;

const SIGN_BIT = 1n << 63n;
const ALL_BITS = (1n << 64n) - 1n;

export interface RankedEntry {
  readonly sort_key: string;
  readonly player_id: string;
  readonly run_id: string;
}

/** Text that sorts as `cost` does, lowest first, and then by arrival. Digits sort alike in every collation. */
export function sortKey(cost: number, arrival: number): string {
  const bytes = new DataView(new ArrayBuffer(8));
  bytes.setFloat64(0, cost + 0);
  const bits = bytes.getBigUint64(0);
  const ordered = bits ^ (bits & SIGN_BIT ? ALL_BITS : SIGN_BIT);
  return String(ordered).padStart(20, '0') + String(arrival).padStart(12, '0');
}

/** The rank of the row called `entries` in the enclosing query. Being one statement, it sees one state of the board. */
export function rankOfEntry(): RawBuilder<number> {
  const start = sql`(
    select max(own.first_key) from sections own
    where own.board_id = entries.board_id and own.first_key <= entries.sort_key)`;
  return sql<number>`(
    select coalesce(sum(earlier.size), 0) from sections earlier
    where earlier.board_id = entries.board_id and earlier.first_key < ${start}
  ) + (
    select count(*) from entries near
    where near.board_id = entries.board_id and near.sort_key >= ${start} and near.sort_key <= entries.sort_key)`;
}

/** One board's entries. Whoever changes it must be in a transaction that has locked the board's row. */
export class RankIndex {
  private readonly db: Database;
  private readonly board: string;
  private readonly maxSection: number;

  constructor(db: Database, board: string, maxSection: number = MAX_SECTION) {
    this.db = db;
    this.board = board;
    this.maxSection = maxSection;
  }

  async size(): Promise<number> {
    const { size } = await this.db
      .selectFrom('sections')
      .select(({ fn }) => fn.sum('size').as('size'))
      .where('board_id', '=', this.board)
      .executeTakeFirstOrThrow();
    return Number(size ?? 0);
  }

  async rankOf(player: string): Promise<number | null> {
    const entry = await this.db
      .selectFrom('entries')
      .select(rankOfEntry().as('rank'))
      .where('player_id', '=', player)
      .where('board_id', '=', this.board)
      .executeTakeFirst();
    return entry ? Number(entry.rank) : null;
  }

  /** The query for some entries in a row, if there are any. What it skips is read from the index alone, so join it afterwards. */
  async page(
    offset: number,
    limit: number,
  ): Promise<SelectQueryBuilder<Tables, 'entries', RankedEntry> | undefined> {
    const start = await this.seek(offset);
    if (!start) return undefined;
    return this.db
      .selectFrom('entries')
      .select(['sort_key', 'player_id', 'run_id'])
      .where('board_id', '=', this.board)
      .where('sort_key', '>=', start.from)
      .orderBy('sort_key')
      .limit(limit)
      .offset(start.skip);
  }

  /** Where to find the entry that has `offset` entries before it: a key to read from, and how many to skip. */
  async seek(offset: number): Promise<{ from: string; skip: number } | undefined> {
    if (offset === 0) return { from: '', skip: 0 };
    const totals = this.db
      .selectFrom('sections')
      .select(['first_key', 'size', sql<number>`sum(size) over (order by first_key)`.as('through')])
      .where('board_id', '=', this.board);
    const section = await this.db
      .selectFrom(totals.as('totals'))
      .selectAll()
      .where('through', '>', offset)
      .orderBy('first_key')
      .limit(1)
      .executeTakeFirst();
    return section && { from: section.first_key, skip: offset - (Number(section.through) - section.size) };
  }

  /** Makes a run its player's entry, unless they have a better one. Says whether it did. */
  async offer(entry: RankedEntry): Promise<boolean> {
    const held = await this.db
      .selectFrom('entries')
      .select('sort_key')
      .where('player_id', '=', entry.player_id)
      .where('board_id', '=', this.board)
      .executeTakeFirst();
    if (held && held.sort_key <= entry.sort_key) return false;
    if (held) await this.remove(entry.player_id);
    await this.db
      .insertInto('entries')
      .values({ ...entry, board_id: this.board })
      .execute();
    await this.resize(entry.sort_key, 1);
    return true;
  }

  async remove(player: string): Promise<void> {
    const removed = await this.db
      .deleteFrom('entries')
      .where('player_id', '=', player)
      .where('board_id', '=', this.board)
      .returning('sort_key')
      .executeTakeFirst();
    if (removed) await this.resize(removed.sort_key, -1);
  }

  /** Counts an entry into or out of its section. The first section has the empty key, so every entry has one. */
  private async resize(key: string, change: 1 | -1): Promise<void> {
    const section = await this.db
      .selectFrom('sections')
      .select(['first_key', 'size'])
      .where('board_id', '=', this.board)
      .where('first_key', '<=', key)
      .orderBy('first_key', 'desc')
      .limit(1)
      .executeTakeFirst();
    const first = section?.first_key ?? '';
    const size = (section?.size ?? 0) + change;
    if (size > this.maxSection) await this.halve(first, size);
    else if (size > 0 || first === '') await this.setSection(first, size);
    else await this.dropSection(first);
  }

  private async halve(first: string, size: number): Promise<void> {
    const half = Math.floor(size / 2);
    const middle = await this.db
      .selectFrom('entries')
      .select('sort_key')
      .where('board_id', '=', this.board)
      .where('sort_key', '>=', first)
      .orderBy('sort_key')
      .limit(1)
      .offset(half)
      .executeTakeFirstOrThrow();
    await this.setSection(first, half);
    await this.setSection(middle.sort_key, size - half);
  }

  private async setSection(first: string, size: number): Promise<void> {
    await this.db
      .insertInto('sections')
      .values({ board_id: this.board, first_key: first, size })
      .onConflict((conflict) => conflict.columns(['board_id', 'first_key']).doUpdateSet({ size }))
      .execute();
  }

  private async dropSection(first: string): Promise<void> {
    await this.db
      .deleteFrom('sections')
      .where('board_id', '=', this.board)
      .where('first_key', '=', first)
      .execute();
  }
}
