import { statSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { sql } from 'kysely';
import { expect, it, onTestFinished, vi } from 'vitest';
import { scratchFolder } from '../fixtures/arcade.ts';
import { describeOnBothDatabases, describeWithPostgres } from '../fixtures/postgres.ts';
import { freePort } from '../fixtures/programs.ts';
import { BundleStore } from './bundles.ts';
import { isOutage, openDatabase, sqliteFile } from './database.ts';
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

const WRITES = [
  ['a lone write', (db, write) => write(db)],
  ['a write that returns rows', (db) => sql`update players set name = 'x' returning id`.execute(db)],
  ['a transaction', (db, write) => db.transaction().execute(write)],
  [
    'a transaction that reads first',
    (db, write) =>
      db.transaction().execute(async (inside) => {
        await sql`select * from players`.execute(inside);
        await write(inside);
      }),
  ],
];

it.each(WRITES)("lets the process run on while %s waits for SQLite's lock", async (_, attempt) => {
  const folder = scratchFolder();
  const [db, other] = [await open(folder), await open(folder)];
  const locking = await other.startTransaction().execute();
  await sql`insert into players (id, created_at) values ('a', 1)`.execute(locking);
  const waiting = attempt(db, (through) => sql`update players set name = 'x'`.execute(through));
  await sleep(30);
  await locking.commit().execute();
  await waiting;
  expect((await sql`select name from players`.execute(other)).rows).toEqual([{ name: 'x' }]);
});

it.each(WRITES)('commits what follows %s that found SQLite locked', async (_, attempt) => {
  const folder = scratchFolder();
  const [db, other] = [await open(folder), await open(folder)];
  let now = 0;
  const hurried = vi.spyOn(performance, 'now').mockImplementation(() => (now += 1000));
  onTestFinished(() => hurried.mockRestore());
  await other.transaction().execute(async (locking) => {
    await sql`delete from players`.execute(locking);
    const write = (through) => sql`delete from bundles`.execute(through);
    await expect(attempt(db, write)).rejects.toSatisfy(isOutage);
  });
  await sql`insert into players (id, created_at) values ('a', 1)`.execute(db);
  expect((await sql`select id from players`.execute(other)).rows).toEqual([{ id: 'a' }]);
  await new PlayerStore(db).create('Bo', 1);
  await new PlayerStore(other).create('Cy', 1);
  expect((await sql`select id from players`.execute(db)).rows).toHaveLength(3);
});

describeWithPostgres('a connection to PostgreSQL', (postgres) => {
  it('loses its locks, and cannot commit, when its process is suspended inside a transaction', async () => {
    const location = await postgres().newDatabase();
    const [sleeper, other] = [await open(location), await open(location)];
    const { id } = await new PlayerStore(other).create('Ann', 1);
    const asleep = sleeper.transaction().execute(async (inside) => {
      await new PlayerStore(inside).rename(id, 'Sleeper');
      await new PlayerStore(other).rename(id, 'Other');
    });
    await expect(asleep).rejects.toSatisfy(isOutage);
    expect(await new PlayerStore(sleeper).byId(id)).toMatchObject({ name: 'Other' });
  });

  it('that cannot be used says why, and what to do', async () => {
    const location = await postgres().newDatabase();
    const db = await open(location);
    const name = new URL(location).pathname.slice(1);
    await sql.raw(`create database ${name}_latin encoding 'LATIN1' template template0`).execute(db);
    await sql`drop table kysely_migration`.execute(db);
    for (const [address, words] of [
      [location, 'give Coinop an empty database'],
      [`${location}_latin`, 'its encoding is LATIN1'],
      [`${location}_typo`, 'does not exist. Make it with createdb'],
      [`${location}?sslmode=require`, 'Check sslmode'],
      [location.replace('coinop@', 'nobody@'), 'Check the user and the password'],
    ]) {
      await expect(openDatabase(address)).rejects.toThrow(words);
    }
  });

  it('is cut when it goes silent, and replaced', async () => {
    const db = await open(await postgres().newDatabase());
    const watcher = await open(await postgres().newDatabase());
    await sql`select 1`.execute(db);
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    onTestFinished(() => vi.useRealTimers());
    const silent = db.transaction().execute((inside) => sql`select pg_sleep(600)`.execute(inside));
    const sleeping = sql`select 1 from pg_stat_activity where wait_event = 'PgSleep'`;
    while ((await sleeping.execute(watcher)).rows.length === 0);
    vi.advanceTimersByTime(15_000);
    await expect(silent).rejects.toSatisfy(isOutage);
    expect((await sql`select 1 as one`.execute(db)).rows).toEqual([{ one: 1 }]);
  });
});

it('names a PostgreSQL that is away, without its password', async () => {
  const place = `127.0.0.1:${await freePort()}/coinop`;
  const error = await openDatabase(`postgres://me:hush@${place}?password=hush`).catch((thrown) => thrown);
  expect(error.message).toContain(`The database postgres://${place} cannot be opened: connect ECONNREFUSED`);
  expect(error.message).toContain('Start PostgreSQL');
  expect(isOutage(error.cause)).toBe(true);
});

it.skipIf(process.platform === 'win32')('makes an SQLite file that only its owner can read', async () => {
  const data = scratchFolder();
  await open(data);
  expect(statSync(sqliteFile(data)).mode & 0o077).toBe(0);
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
