import { sql } from 'kysely';
import { expect, it, onTestFinished } from 'vitest';
import { scratchFolder } from '../fixtures/arcade.ts';
import { describeOnBothDatabases } from '../fixtures/postgres.ts';
import { freePort } from '../fixtures/programs.ts';
import { BundleStore } from './bundles.ts';
import { isOutage, openDatabase } from './database.ts';
import { PlayerStore } from './players.ts';

async function open(location) {
  const db = await openDatabase(location);
  onTestFinished(() => db.destroy());
  return db;
}

describeOnBothDatabases('a database', (newDatabase) => {
  it('keeps players and bundles, and gives times and counts back as numbers', async () => {
    const { location } = await newDatabase();
    const [db, other] = [await open(location), await open(location)];
    const { id, token } = await new PlayerStore(db).create("Zoë'; 🎲", 1_800_000_000_000);
    const bundle = { hash: 'ab', game: 'duel', version: 1, source: 'export default 1' };
    for (const each of [db, other]) await new BundleStore(each).keep([bundle], 1);
    expect(await new PlayerStore(other).byToken(token)).toMatchObject({ id, name: "Zoë'; 🎲" });
    expect(await new BundleStore(other).source('ab')).toBe(bundle.source);
    const { rows } = await sql`select count(*) as players, sum(created_at) as time from players`.execute(db);
    expect(rows).toEqual([{ players: 1, time: 1_800_000_000_000 }]);
  });

  it('does not take a wrong query for an outage', async () => {
    const db = await open((await newDatabase()).location);
    await expect(sql`select * from nowhere`.execute(db)).rejects.toSatisfy((error) => !isOutage(error));
  });
});

it('names a PostgreSQL that is away, without its password', async () => {
  const place = `127.0.0.1:${await freePort()}/coinop`;
  const error = await openDatabase(`postgres://me:hush@${place}?password=hush`).catch((thrown) => thrown);
  expect(error.message).toContain(`The database postgres://${place} cannot be opened: connect ECONNREFUSED`);
  expect(isOutage(error.cause)).toBe(true);
});

it('says that SQLite is full, even inside a transaction, and writes again once there is space', async () => {
  const db = await open(scratchFolder());
  const bundle = { hash: 'ab', game: 'duel', version: 1, source: 'x'.repeat(100_000) };
  const keep = () => db.transaction().execute((inside) => new BundleStore(inside).keep([bundle], 1));
  await sql`pragma max_page_count = 1`.execute(db);
  await expect(keep()).rejects.toSatisfy(isOutage);
  await sql`pragma max_page_count = 100000`.execute(db);
  await keep();
  expect(await new BundleStore(db).source('ab')).toBe(bundle.source);
});
