// Copies every table of one database into another, of either kind.
import { type Kysely, sql } from 'kysely';
import type { Database } from './database.ts';

/** Replays are large, and a statement can have only so many values. */
const ROWS_AT_ONCE = 200;

type CopiedRow = Record<string, unknown>;
type AnyDatabase = Kysely<Record<string, CopiedRow>>;

interface CopiedTable {
  readonly name: string;
  /** The columns of its primary key. */
  readonly key: readonly string[];
}

/** In the order that they were made, so each comes after those that it refers to. */
export async function tablesOf(sqlite: Database): Promise<CopiedTable[]> {
  const { rows } = await sql<{ name: string; key: string }>`
    select made.name, (
      select json_group_array(name) from (select name from pragma_table_info(made.name) where pk > 0 order by pk)
    ) as key
    from sqlite_master made
    where type = 'table' and made.name not like 'kysely%' and made.name not like 'sqlite%'
    order by rowid`.execute(sqlite);
  return rows.map(({ name, key }) => ({ name, key: JSON.parse(key) }));
}

/** SQLite's driver gives bytes as an ArrayBuffer, which neither driver takes. */
function portable(row: CopiedRow): CopiedRow {
  return Object.fromEntries(
    Object.entries(row).map(([name, value]) => [
      name,
      value instanceof ArrayBuffer ? Buffer.from(value) : value,
    ]),
  );
}

/** Makes the tables that a transaction sees hold just what those of another database do. */
export async function copyTables(
  tables: readonly CopiedTable[],
  from: Database,
  transaction: Database,
): Promise<void> {
  const target = transaction as unknown as AnyDatabase;
  for (const { name } of tables.toReversed()) await target.deleteFrom(name).execute();
  for (const { name, key } of tables) {
    const columns = sql.join(key.map(sql.ref));
    const page = (from as unknown as AnyDatabase)
      .selectFrom(name)
      .selectAll()
      .orderBy(columns)
      .limit(ROWS_AT_ONCE);
    let rows = await page.execute();
    while (rows.length > 0) {
      await target.insertInto(name).values(rows.map(portable)).execute();
      const last = sql.join(key.map((column) => rows[rows.length - 1][column]));
      rows = await page.where(sql<boolean>`(${columns}) > (${last})`).execute();
    }
  }
}
