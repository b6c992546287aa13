import { existsSync } from 'node:fs';
import { copyTables, tablesOf, using } from './backups.ts';
import { sqliteFile } from './database.ts';

/** Copies the SQLite arcade in a folder into a PostgreSQL database that has no players, whole or not at all. */
export async function copyArcade(folder: string, url: string): Promise<void> {
  if (!existsSync(sqliteFile(folder))) {
    throw new Error(`There is no database ${sqliteFile(folder)}. Name its folder with --data.`);
  }
  await using(folder, (sqlite) =>
    using(url, async (postgres) => {
      if (await postgres.selectFrom('players').select('id').limit(1).executeTakeFirst()) {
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
