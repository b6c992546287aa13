import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import Sqlite from 'libsql';

const FIXTURES = 'src/server/store/fixtures';

/** Keeps a data folder's database as it stands, with what its test needs to know. `games` are those that were played. */
export async function keepFixture(name: string, data: string, games: string[], facts: object): Promise<void> {
  const copy = join(data, 'copy.db');
  const live = new Sqlite(join(data, 'coinop.db'));
  live.prepare('VACUUM INTO ?').run(copy);
  live.close();
  const sqlite = new Sqlite(copy);
  // The games that nobody played would be most of the file.
  sqlite
    .prepare('DELETE FROM bundles WHERE game NOT IN (SELECT value FROM json_each(?))')
    .run(JSON.stringify(games));
  sqlite.exec('VACUUM');
  sqlite.close();
  await writeFile(`${FIXTURES}/${name}.db.gz`, gzipSync(await readFile(copy)));
  await writeFile(`${FIXTURES}/${name}.json`, `${JSON.stringify(facts)}\n`);
}
