// A backup is always one SQLite file, whichever database it is of. So it also moves an arcade between the two.
import { existsSync } from 'node:fs';
import { chmod, copyFile, mkdir, mkdtemp, rename, rm } from 'node:fs/promises';
import { dirname, join, resolve } from 'node:path';
import { sql } from 'kysely';
import Sqlite from 'libsql';
import { fileFault } from '../file-faults.ts';
import { copyTables, tablesOf } from './copying.ts';
import { type Database, explained, isPostgres, openForUpkeep, sqliteFile } from './database.ts';
import { lockFolder, tryLockFolder } from './folder-lock.ts';
import { isBusy } from './sqlite-connection.ts';

async function using<Result>(location: string, work: (db: Database) => Promise<Result>): Promise<Result> {
  const db = await openForUpkeep(location);
  try {
    return await work(db);
  } catch (error) {
    throw explained(location, error);
  } finally {
    await db.destroy();
  }
}

/** Work is done in a folder beside its goal, so that the finished file can be moved there in one step. */
async function beside(file: string, work: (folder: string) => Promise<void>): Promise<void> {
  const folder = await mkdir(dirname(file), { recursive: true })
    .then(() => mkdtemp(`${file}.unfinished-`))
    .catch((error) => {
      throw new Error(`Nothing can be written in ${dirname(file)}: ${fileFault(error)}.`, { cause: error });
    });
  try {
    await work(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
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
        await instant.execute((source) =>
          copy.transaction().execute((target) => copyTables(tables, source, target)),
        );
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
    throw new Error(`${file} cannot be restored: ${fileFault(error)}.`, { cause: error });
  } finally {
    sqlite?.close();
  }
  // The copy's own name would mean nothing to the host.
  const db = await openForUpkeep(folder).catch(({ cause }) => {
    throw new Error(`${file} cannot be restored: ${cause.message}.`, { cause });
  });
  await db.destroy();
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
    if (isBusy(error)) throw inUse();
  } finally {
    sqlite.close();
  }
  for (const ending of ['', '-wal']) {
    if (existsSync(file + ending)) await rename(file + ending, aside + ending);
  }
  await rm(`${file}-shm`, { force: true });
}

/** Writes over a PostgreSQL database in one transaction, during which no arcade is running on it. */
async function overwrite(url: string, write: (transaction: Database) => Promise<void>): Promise<void> {
  const { excludeArcades } = await import('./postgres-mark.ts');
  await using(url, (postgres) =>
    postgres.transaction().execute(async (transaction) => {
      if (!(await excludeArcades(transaction))) throw inUse();
      await write(transaction);
    }),
  );
}

async function restorePostgres(url: string, backup: Database, aside: string): Promise<void> {
  await overwrite(url, async (live) => {
    if (await hasPlayers(live)) await backUp(url, aside);
    await copyTables(await tablesOf(backup), backup, live);
  });
}

async function restoreSqlite(folder: string, ready: string, aside: string): Promise<void> {
  const unlock = tryLockFolder(folder);
  if (!unlock) throw inUse();
  try {
    if (existsSync(sqliteFile(folder))) await setAside(sqliteFile(folder), aside);
    await rename(ready, sqliteFile(folder));
  } finally {
    unlock();
  }
}

/** Replaces a database with a backup, which may be of an earlier release. What it held is kept as the file `aside`. */
export async function restore(location: string, file: string, aside: string): Promise<void> {
  await beside(aside, async (folder) => {
    await unpack(file, folder);
    await using(folder, async (backup) => {
      if (isPostgres(location)) return restorePostgres(location, backup, aside);
      const ready = join(folder, 'ready.db');
      await snapshot(backup, folder, ready);
      await restoreSqlite(location, ready, aside);
    });
  });
}

/** Copies the SQLite arcade in a folder into a PostgreSQL database that has no players, whole or not at all. */
export async function copyArcade(folder: string, url: string): Promise<void> {
  // What a running arcade stored after the copy would be left behind.
  const unlock = lockFolder(folder);
  await using(folder, (sqlite) =>
    overwrite(url, async (postgres) => {
      if (await hasPlayers(postgres)) {
        throw new Error(
          'The PostgreSQL database already has players, so nothing was copied. Use an empty one.',
        );
      }
      await sqlite
        .transaction()
        .execute(async (instant) => copyTables(await tablesOf(instant), instant, postgres));
    }),
  ).finally(unlock);
}
