// Keeps a deleted name from being read out of SQLite's files. PostgreSQL's files are its server's to look after.
import { setTimeout as sleep } from 'node:timers/promises';
import { SqliteIntrospector, sql } from 'kysely';
import type { Database } from './database.ts';

/** Moves the write-ahead log into the file and empties it, as far as other programs that are reading allow. */
export const EMPTY_LOG = 'PRAGMA wal_checkpoint(TRUNCATE)';

const LOOK_EVERY_MS = 20;
const TABLES_WITH_NAMES = ['players', 'struck_names', 'standings', 'rooms', 'tournaments', 'reports'];

function isSqlite(db: Database): boolean {
  return db.introspection instanceof SqliteIntrospector;
}

/** Notes that `rewriteNames` has work to do. The note is in the file's header, so it outlasts a crash. */
export async function noteErasure(transaction: Database): Promise<void> {
  if (isSqlite(transaction)) await sql`PRAGMA user_version = 1`.execute(transaction);
}

/** The log holds earlier copies of every page that has been written. A reader, such as a backup, is waited for so long. */
export async function emptyLog(db: Database, patienceMs: number = 0): Promise<void> {
  if (!isSqlite(db)) return;
  const deadline = performance.now() + patienceMs;
  for (;;) {
    // SQLite tells of a reader in its answer, and not by an error.
    const { rows } = await sql.raw<{ busy: number }>(EMPTY_LOG).execute(db);
    if (!rows[0].busy || performance.now() >= deadline) return;
    await sleep(LOOK_EVERY_MS);
  }
}

/** Writes the whole file anew, without what its free pages held. */
export async function rewriteFile(db: Database): Promise<void> {
  if (!isSqlite(db)) return;
  await sql`VACUUM`.execute(db);
  await emptyLog(db);
}

/**
 * SQLite overwrites a deleted row, but now and then not the copy that it left when it moved the row to another page.
 * This writes the tables with names anew, which is far quicker than the whole file. It is for when the arcade stops.
 */
export async function rewriteNames(file: string): Promise<void> {
  const { default: Sqlite } = await import('libsql');
  // A connection of its own, since with foreign keys on, emptying `players` would take their runs too.
  const sqlite = new Sqlite(file);
  try {
    const [[noted]] = sqlite.prepare('PRAGMA user_version').raw().all() as number[][];
    if (noted === 0) return;
    const rewrites = TABLES_WITH_NAMES.map(
      (table) => `
        CREATE TEMP TABLE kept AS SELECT * FROM ${table};
        DELETE FROM ${table};
        INSERT INTO ${table} SELECT * FROM kept;
        DROP TABLE kept;`,
    );
    sqlite.exec(`
      PRAGMA foreign_keys = OFF; PRAGMA secure_delete = ON; PRAGMA synchronous = FULL;
      BEGIN IMMEDIATE; ${rewrites.join('')} PRAGMA user_version = 0; COMMIT; ${EMPTY_LOG}`);
  } finally {
    if (sqlite.inTransaction) sqlite.exec('ROLLBACK');
    sqlite.close();
  }
}
