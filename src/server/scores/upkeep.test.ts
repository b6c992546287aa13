import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { scratchFolder } from '../fixtures/arcade.ts';
import { describeOnBothDatabases } from '../fixtures/postgres.ts';
import { openDatabase } from '../store/database.ts';
import { newId } from '../store/ids.ts';
import { openStore } from '../store/store.ts';
import { GAMES, HOUR, openDaily, scoring } from './fixtures/daily.ts';
import { exportPlayer } from './player-page.ts';

const DAY = 24 * HOUR;

async function open(location) {
  const db = await openDatabase(location);
  onTestFinished(() => db.destroy());
  return db;
}

async function addMatches(db, player, count) {
  const matches = Array.from({ length: count }, (_, at) => ({ id: newId(), game: 'counter', played_at: at }));
  const seat = { seat: 0, player_id: player, name: '', place: 1, score: 0, ending: 'over' };
  await db.insertInto('matches').values(matches).execute();
  await db
    .insertInto('standings')
    .values(matches.map(({ id }) => ({ match_id: id, ...seat })))
    .execute();
}

describeOnBothDatabases('what an arcade keeps', (newDatabase) => {
  it('leaves out players who have nothing and have not been seen for a week, and nobody else', async () => {
    const { options, location } = await newDatabase();
    const { join, player, pass, restart } = await openDaily(options);
    const db = await open(location);
    const kept = { named: await join('Ann') };
    for (const reason of ['run', 'match', 'code', 'ban', 'visit']) kept[reason] = await join();
    await kept.run.play(scoring(1), { board: 'open' });
    await addMatches(db, kept.match.id, 1);
    kept.room = await player();
    await kept.room.host('counter');
    await kept.code.post('players/me/recovery');
    await db.updateTable('players').set({ banned: 1 }).where('id', '=', kept.ban.id).execute();
    const [idle, gaveUp] = [await join(), await join()];
    await gaveUp.ticket();
    const crowd = Array.from({ length: 450 }, () => ({ id: newId(), created_at: Date.now() }));
    await db.insertInto('players').values(crowd).execute();

    // Within a day of being made, a visit is not noted: only the ticket keeps this one.
    kept.ticket = await join();
    pass(DAY - 1);
    const { ticket } = await kept.ticket.ticket({ board: 'open' });
    pass(5 * DAY);
    await kept.visit.get('days/today');
    kept.new = await join();
    pass(DAY + HOUR);
    await restart(() => kept.room.close());

    const left = await db.selectFrom('players').select('id').execute();
    expect(left.map(({ id }) => id).sort()).toEqual(
      Object.values(kept)
        .map(({ id }) => id)
        .sort(),
    );
    expect((await idle.request('GET', 'players/me')).status).toBe(401);
    expect(await kept.ticket.post('runs', { ticket, masks: scoring(2) })).toMatchObject({ rank: 1 });
  });

  it('has memory only for a game that remembers', async () => {
    const games = scratchFolder();
    writeFileSync(
      join(games, 'counter.js'),
      `import Counter from ${JSON.stringify(join(GAMES, 'counter.ts'))};
      delete Counter.prototype.remember;
      export default Counter;`,
    );
    const ann = await (await openDaily({ ...(await newDatabase()).options, games })).join('Ann');
    const opts = { memory: 'x'.repeat(15_000) };
    const { id } = await ann.play(scoring(1), { opts: { ...opts, grip: true } });
    expect((await ann.get(`runs/${id}`)).opts).toEqual({ grip: true, param: 1 });
    expect((await ann.ticket({ ghost: id, opts })).opts).not.toHaveProperty('memory');
    expect((await ann.ticket({ game: 'delve', opts })).opts).toMatchObject(opts);
  });

  it('is exported and deleted whole, with turns for the rest of the process throughout', async () => {
    const { options, location } = await newDatabase();
    const ann = await (await openDaily(options)).join('Ann');
    await ann.play(scoring(1));
    const db = await open(location);
    const run = await db.selectFrom('runs').selectAll().executeTakeFirstOrThrow();
    const copies = Array.from({ length: 299 }, () => ({ ...run, id: newId(), ticket: newId() }));
    await db.insertInto('runs').values(copies).execute();
    await addMatches(db, ann.id, 300);
    const { runs, matches } = await ann.get('players/me/export');
    expect(new Set(runs.map(({ id }) => id)).size).toBe(300);
    expect(matches.map(({ playedAt }) => playedAt)).toEqual([...Array(300).keys()].reverse());

    const store = await openStore(location);
    onTestFinished(() => store.close());
    let [sinceTurn, most] = [0, 0];
    for await (const _ of exportPlayer({ store }, await store.players.byId(ann.id))) {
      if (sinceTurn === 0) setImmediate(() => (sinceTurn = 0));
      most = Math.max(most, ++sinceTurn);
    }
    expect(most).toBeLessThan(50);

    const deleting = store.removals.deletePlayer(ann.id);
    const counts = new Set();
    while (await store.players.byId(ann.id)) {
      counts.add((await store.runs.latest(ann.id, 300)).length);
      await new Promise(setImmediate);
    }
    await deleting;
    if (options.data) expect(counts.size).toBeGreaterThan(4);
    for (const table of ['runs', 'entries'])
      expect(await db.selectFrom(table).selectAll().execute()).toEqual([]);
  });
});
