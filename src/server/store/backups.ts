// A backup is always one SQLite file, whichever database it is of. So it also moves an arcade between the two.
import { existsSync } from 'node:fs';
import { chmod, copyFile, mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { type Kysely, sql } from 'kysely';
import Sqlite from 'libsql';
import { type Database, isPostgres, openForUpkeep, sqliteFile } from './database.ts';

/** Replays are large, and a statement can have only so many values. */
const ROWS_AT_ONCE = 200;

type Row = Record<string, unknown>;
type AnyDatabase = Kysely<Record<string, Row>>;

interface Table {
  readonly name: string;
  /** The columns of its primary key. */
  readonly key: readonly string[];
}

async function using<Result>(location: string, work: (db: Database) => Promise<Result>): Promise<Result> {
  const db = await openForUpkeep(location);
  try {
    return await work(db);
  } finally {
    await db.destroy();
  }
}

/** Work is done in a folder beside its goal, so that the finished file can be moved there in one step. */
async function beside(file: string, work: (folder: string) => Promise<void>): Promise<void> {
  await mkdir(dirname(file), { recursive: true });
  const folder = await mkdtemp(`${file}.unfinished-`);
  try {
    await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** In the order that they were made, so each comes after those that it refers to. */
async function tablesOf(sqlite: Database): Promise<Table[]> {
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
function portable(row: Row): Row {
  return Object.fromEntries(
    Object.entries(row).map(([name, value]) => [
      name,
      value instanceof ArrayBuffer ? Buffer.from(value) : value,
    ]),
  );
}

/** Makes the tables of one database hold just what those of another do, or changes nothing. */
async function copyTables(tables: readonly Table[], from: Database, to: Database): Promise<void> {
  await (to as unknown as AnyDatabase).transaction().execute(async (target) => {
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
  });
}

/** Writes an SQLite database as one whole file. Only its owner can read it: it holds the key of the daily seeds. */
async function snapshot(sqlite: Database, folder: string, file: string): Promise<void> {
  const unfinished = join(folder, 'snapshot.db');
  await sql`vacuum into ${unfinished}`.execute(sqlite);
  await chmod(unfinished, 0o600);
  await rename(unfinished, file);
}

/** Copies a database as it is at one instant, while the arcade goes on using it. */
export async function backUp(location: string, file: string): Promise<void> {
  if (existsSync(file)) throw new Error(`${file} already exists. Choose another name, or remove it.`);
  await beside(resolve(file), (folder) =>
    using(location, async (live) => {
      if (!isPostgres(location)) return snapshot(live, folder, file);
      await using(folder, async (copy) => {
        const tables = await tablesOf(copy);
        const instant = live.transaction().setIsolationLevel('repeatable read');
        await instant.execute((source) => copyTables(tables, source, copy));
        await snapshot(copy, folder, file);
      });
    }),
  );
}

/** Copies a backup into a folder as its database, and throws unless it is a sound one. */
async function unpack(file: string, folder: string): Promise<void> {
  let sqlite: Sqlite.Database | undefined;
  try {
    await copyFile(file, sqliteFile(folder));
    await chmod(sqliteFile(folder), 0o600);
    // A file that was copied from a data folder, and not made by `backUp`, can have its latest writes beside it.
    if (existsSync(`${file}-wal`)) await copyFile(`${file}-wal`, `${sqliteFile(folder)}-wal`);
    sqlite = new Sqlite(sqliteFile(folder));
    const [[verdict]] = sqlite.prepare('pragma quick_check(1)').raw().all() as string[][];
    if (verdict !== 'ok') throw new Error('it is damaged');
    const marks = "select 1 from sqlite_master where name in ('kysely_migration', 'players', 'bundles')";
    if (sqlite.prepare(marks).all().length < 3) throw new Error('it is not a backup of an arcade');
  } catch (error) {
    throw new Error(`${file} cannot be restored: ${(error as Error).message}.`, { cause: error });
  } finally {
    sqlite?.close();
  }
}

async function hasPlayers(db: Database): Promise<boolean> {
  return (await db.selectFrom('players').select('id').limit(1).executeTakeFirst()) !== undefined;
}

function inUse(): Error {
  return new Error('An arcade is using the database. Stop it first.');
}

/** Moves an SQLite database out of the way. It may be damaged, which is often why it is being replaced. */
async function setAside(file: string, aside: string): Promise<void> {
  const sqlite = new Sqlite(file);
  try {
    sqlite.exec('PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code?.startsWith('SQLITE_BUSY')) throw inUse();
  } finally {
    sqlite.close();
  }
  for (const ending of ['', '-wal', '-shm']) {
    if (existsSync(file + ending)) await rename(file + ending, aside + ending);
  }
}

async function restorePostgres(url: string, backup: Database, aside: string): Promise<void> {
  await using(url, async (live) => {
    const others = await sql`
      select 1 from pg_stat_activity
      where datname = current_database() and application_name = 'coinop' and pid <> pg_backend_pid()`.execute(
      live,
    );
    if (others.rows.length > 0) throw inUse();
    if (await hasPlayers(live)) await backUp(url, aside);
    await copyTables(await tablesOf(backup), backup, live);
  });
}

/** Replaces a database with a backup, which may be of an earlier release. What it held is kept as the file `aside`. */
export async function restore(location: string, file: string, aside: string): Promise<void> {
  await beside(aside, async (folder) => {
    await unpack(file, folder);
    await using(folder, async (backup) => {
      if (isPostgres(location)) return restorePostgres(location, backup, aside);
      const ready = join(folder, 'ready.db');
      await snapshot(backup, folder, ready);
      if (existsSync(sqliteFile(location))) await setAside(sqliteFile(location), aside);
      await rename(ready, sqliteFile(location));
    });
  });
}

/** Copies the SQLite arcade in a folder into a PostgreSQL database that has no players, whole or not at all. */
export async function copyArcade(folder: string, url: string): Promise<void> {
  if (!existsSync(sqliteFile(folder))) {
    throw new Error(`There is no database ${sqliteFile(folder)}. Name its folder with --data.`);
  }
  await using(folder, (sqlite) =>
    using(url, async (postgres) => {
      if (await hasPlayers(postgres)) {
        throw new Error(
          'The PostgreSQL database already has players, so nothing was copied. Use an empty one.',
        );
      }
      await sqlite
        .transaction()
        .execute(async (instant) => copyTables(await tablesOf(instant), instant, postgres));
    }),
  );
}
