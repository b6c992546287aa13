import { copyFileSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import { gunzipSync } from 'node:zlib';
import { sql } from 'kysely';
import Sqlite from 'libsql';
import { expect, it } from 'vitest';
import { openArcade, scratchFolder } from '../fixtures/arcade.ts';
import { openDaily, scoring } from '../scores/fixtures/daily.ts';
import { openDatabase, sqliteFile } from './database.ts';
import { Removals } from './removals.ts';

function textOf(folder) {
  const files = readdirSync(folder).filter((file) => file.startsWith('coinop.db'));
  return files.map((file) => readFileSync(join(folder, file), 'latin1')).join();
}

it('leaves the whole arcade in coinop.db after a stop', async () => {
  const arcade = await openDaily();
  await (await arcade.join('Ann')).play(scoring(5));
  await arcade.close();
  const data = scratchFolder();
  copyFileSync(sqliteFile(arcade.data), sqliteFile(data));
  expect(await (await openDaily({ data })).lines()).toEqual(['1 Ann 5']);
});

it("has none of a deleted player's names in its files, at once and after a stop", async () => {
  const arcade = await openDaily();
  const [gone, bo] = [await arcade.join('Zebedee'), await arcade.join('Bonifacio')];
  for (const player of [gone, bo]) await player.play(scoring(5));
  await arcade.restart();
  await gone.request('PATCH', 'players/me', { name: 'Quillon the Long' });
  const headers = { authorization: `Bearer ${gone.token}` };
  await fetch(`${arcade.url}api/players/me`, { method: 'DELETE', headers });
  const names = () => [...new Set(textOf(arcade.data).match(/Zebedee|Quillon|Bonifacio/g))];
  expect(names()).toEqual(['Bonifacio']);
  await arcade.restart(() => expect(names()).toEqual(['Bonifacio']));
  expect(await arcade.lines()).toEqual(['1 Bonifacio 5']);
  expect((await bo.get('players/me')).runs).toHaveLength(1);
});

it('empties the log of a name that is deleted while a backup reads the database', async () => {
  const data = scratchFolder();
  const db = await openDatabase(data);
  await db.insertInto('players').values({ id: 'a', name: 'Zebedee', created_at: 0 }).execute();
  const backup = new Sqlite(sqliteFile(data));
  backup.exec('BEGIN; SELECT * FROM players');
  const deleting = new Removals(db).deletePlayer('a');
  await expect.poll(() => db.selectFrom('players').select('id').execute()).toEqual([]);
  await setImmediate();
  expect(textOf(data)).toContain('Zebedee');
  backup.exec('COMMIT');
  await deleting;
  expect(textOf(data)).not.toContain('Zebedee');
  backup.close();
  await db.destroy();
});

it('clears at a stop the copies that overwriting a row does not reach', async () => {
  const arcade = await openArcade();
  const db = await openDatabase(arcade.data);
  const rows = ['Staying', 'Shadowed', 'Last'].map((name) => ({ id: name.length, name, created_at: 0 }));
  await db.insertInto('players').values(rows).execute();
  // SQLite leaves such a copy too seldom to wait for, so one is left here on purpose.
  await sql`pragma secure_delete = off`.execute(db);
  await db
    .updateTable('players')
    .set({ name: 'A longer name, kept elsewhere' })
    .where('name', '=', 'Shadowed')
    .execute();
  const { id } = await db
    .selectFrom('players')
    .select('id')
    .where('name', 'like', 'A %')
    .executeTakeFirstOrThrow();
  await new Removals(db).deletePlayer(id);
  await db.destroy();
  expect(textOf(arcade.data)).toContain('Shadowed');
  await arcade.close();
  expect(textOf(arcade.data).match(/Staying|Shadowed/g)).toEqual(['Staying']);
});

it('clears what was deleted from a database before it was upgraded', async () => {
  const data = scratchFolder();
  writeFileSync(
    sqliteFile(data),
    gunzipSync(readFileSync('src/server/store/fixtures/format-1-sanctions.db.gz')),
  );
  const sqlite = new Sqlite(sqliteFile(data));
  sqlite.exec(`PRAGMA secure_delete = OFF;
    INSERT INTO players (id, name, created_at) VALUES ('a', '${'Zebedee'.repeat(20_000)}', 0);
    DELETE FROM players WHERE id = 'a'`);
  sqlite.close();
  expect(textOf(data)).toContain('Zebedee');
  await (await openDatabase(data)).destroy();
  expect(textOf(data)).not.toContain('Zebedee');
});
