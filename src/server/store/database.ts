import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Kysely, SqliteAdapter, type SqliteDatabase, SqliteDialect } from 'kysely';
import Sqlite from 'libsql';
import { migrate } from './migrations.ts';
import type { Tables } from './tables.ts';

export type Database = Kysely<Tables>;

/** SQLite can undo a change of schema, though Kysely assumes not. So a crash never leaves half a migration. */
class TransactionalSqliteDialect extends SqliteDialect {
  override createAdapter(): SqliteAdapter {
    return Object.defineProperty(new SqliteAdapter(), 'supportsTransactionalDdl', { value: true });
  }
}

/** Opens the database in a data folder, making both if need be, and brings it up to date. */
export async function openDatabase(folder: string): Promise<Database> {
  const file = resolve(join(folder, 'coinop.db'));
  let db: Database | undefined;
  try {
    mkdirSync(folder, { recursive: true });
    const sqlite = new Sqlite(file);
    // FULL, so that whatever has been acknowledged outlasts a power cut as well as a crash.
    sqlite.exec(
      'PRAGMA busy_timeout = 5000; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON',
    );
    db = new Kysely<Tables>({
      dialect: new TransactionalSqliteDialect({ database: sqlite as unknown as SqliteDatabase }),
    });
    await migrate(db);
    return db;
  } catch (error) {
    await db?.destroy();
    throw new Error(`The database ${file} cannot be opened: ${(error as Error).message}.`, { cause: error });
  }
}
