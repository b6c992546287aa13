import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import Sqlite from 'libsql';
import { expect, it } from 'vitest';
import { openArcade, scratchFolder } from '../fixtures/arcade.ts';
import { DAY_MS } from '../scores/calendar.ts';
import { restore } from './backups.ts';
import { keepBackups } from './own-backups.ts';

const backupsIn = (data) => readdirSync(join(data, 'backups')).sort();

function releasedFolder() {
  const data = join(scratchFolder(), "it's data");
  mkdirSync(data);
  writeFileSync(
    join(data, 'coinop.db'),
    gunzipSync(readFileSync(join(import.meta.dirname, 'fixtures/format-1-sanctions.db.gz'))),
  );
  return data;
}

it('makes one a day beside a running arcade, keeps the last seven, and each can be restored', async () => {
  const arcade = await openArcade();
  const { token } = await arcade.player('Ann');
  mkdirSync(join(arcade.data, 'backups'));
  writeFileSync(join(arcade.data, 'backups/mine.db'), '');
  for (let half = 0; half < 18; half++)
    await keepBackups(join(arcade.data, 'coinop.db'), 7, (half * DAY_MS) / 2);
  expect(backupsIn(arcade.data)).toEqual([
    ...[3, 4, 5, 6, 7, 8, 9].map((day) => `daily-1970-01-0${day}.db`),
    'mine.db',
  ]);
  const file = join(arcade.data, 'backups/daily-1970-01-09.db');
  expect(statSync(file).mode & 0o077).toBe(0);
  await arcade.close();

  const data = scratchFolder();
  await restore(data, file, join(data, 'aside'));
  const restored = await openArcade({ data });
  expect((await restored.request('GET', 'api/players/me', undefined, token)).body.name).toBe('Ann');
  await restored.close();
  expect(backupsIn(data)).toEqual([expect.stringMatching(/^daily-2/)]);
});

it('makes one before a migration, as the database was, even with the daily ones off, and keeps it 30 days', async () => {
  const data = releasedFolder();
  await (await openArcade({ data, backups: 0 })).close();
  expect(backupsIn(data)).toEqual(['before-005-revisions.db']);
  const copy = new Sqlite(join(data, 'backups/before-005-revisions.db'));
  expect(copy.prepare('SELECT name FROM kysely_migration').all()).toHaveLength(4);
  copy.close();
  await keepBackups(join(data, 'coinop.db'), 0, Date.now() + 31 * DAY_MS);
  expect(backupsIn(data)).toEqual([]);
});

it('does not migrate what it cannot back up', async () => {
  const data = releasedFolder();
  writeFileSync(join(data, 'backups'), '');
  await expect(openArcade({ data })).rejects.toThrow('no backup could first be written');
});
