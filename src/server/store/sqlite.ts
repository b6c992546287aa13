import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { type Dialect, SqliteAdapter, SqliteDialect } from 'kysely';
import { SqliteConnection } from './sqlite-connection.ts';
import { WaitingDriver } from './sqlite-driver.ts';

/** Opens an SQLite file, making it and its folder if need be. */
export function sqliteDialect(file: string): Dialect {
  mkdirSync(dirname(file), { recursive: true });
  // For its owner alone: it holds the key of the daily seeds, and hidden cards.
  if (!existsSync(file)) writeFileSync(file, '', { flag: 'a', mode: 0o600 });
  const sqlite = new SqliteConnection(file);
  return Object.assign(new SqliteDialect({ database: sqlite }), {
    createDriver: () => new WaitingDriver(sqlite),
    // SQLite can undo a change of schema, though Kysely assumes not. So a crash never leaves half a migration.
    createAdapter: () =>
      Object.defineProperty(new SqliteAdapter(), 'supportsTransactionalDdl', { value: true }),
  });
}
