import { execFile } from 'node:child_process';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { signInAdmin } from '../server/fixtures/admin.ts';
import { scratchFolder } from '../server/fixtures/arcade.ts';
import { describeOnBothDatabases, describeWithPostgres } from '../server/fixtures/postgres.ts';
import { openDaily, refusal, scoring } from '../server/scores/fixtures/daily.ts';
import { openForUpkeep } from '../server/store/database.ts';
import { adminCommand } from './admin.ts';
import { gatherOptions } from './configuration.ts';

/** Runs `coinop admin` in this process, and gives what it prints. */
async function admin({ data = scratchFolder(), databaseUrl = '' }, ...words) {
  vi.stubEnv('DATABASE_URL', databaseUrl);
  vi.stubEnv('DATA_DIR', data);
  const print = vi.spyOn(console, 'log').mockImplementation(() => {});
  try {
    await adminCommand().parseAsync(words, { from: 'user' });
    return print.mock.calls.join('\n');
  } finally {
    print.mockRestore();
    vi.unstubAllEnvs();
  }
}

/** Every row of every table. */
async function contents(location) {
  const db = await openForUpkeep(location);
  const tables = {};
  for (const { name } of await db.introspection.getTables()) {
    const rows = await db.selectFrom(name).selectAll().execute();
    const plain = (_, value) => (value instanceof ArrayBuffer ? Buffer.from(value).toJSON() : value);
    tables[name] = rows.map((row) => JSON.stringify(row, plain)).sort();
  }
  await db.destroy();
  return tables;
}

/** What some contents become when the admin's log gains one entry. */
function withEntry(tables, action) {
  const rows = [...tables.admin_log, expect.stringContaining(`"action":"${action}"`)];
  // The tests' clock stands still, so the entries are in no order.
  const isThose = (log) => log.length === rows.length && expect.arrayContaining(rows).asymmetricMatch(log);
  return { ...tables, admin_log: expect.toSatisfy(isThose) };
}

describe('coinop admin link', () => {
  it('leads to where the arcade is, unless a setting or the flag says otherwise', async () => {
    const { url, data } = await openDaily({ basePath: '/play/' });
    const config = join(scratchFolder(), 'arcade.json');
    writeFileSync(config, '{ "serverUrl": "https://api.example.org/games" }');
    const site = async (...flags) =>
      (await admin({ data }, 'link', ...flags)).replace(/#\/admin\?key=\w{48}$/, '');
    expect(await site()).toBe(url);
    expect(await site('--config', config)).toBe('https://api.example.org/games/');
    expect(await site('--url', 'http://10.0.0.5:8080/play#/me')).toBe('http://10.0.0.5:8080/play/');
    await expect(site('--url', 'localhost:8080')).rejects.toThrow('--url must be an address');

    const signedIn = await signInAdmin(url, data);
    await admin({ data }, 'signout');
    expect(await signedIn.refusal('GET', 'rooms')).toBe('not-admin');
  });
});

describeOnBothDatabases('coinop admin', (newDatabase) => {
  it('finds, renames and bans players and removes scores, while the arcade runs', async () => {
    const { options } = await newDatabase();
    const { join, lines, anyone, pass } = await openDaily(options);
    const [rude, bo] = [await join("'; -- ÉRIC%"), await join('Bo')];
    await join('bo');
    const kept = await rude.play(scoring(20), { board: 'open' });
    await bo.play(scoring(20), { board: 'open' });
    const run = { ticket: (await rude.ticket({ board: 'open' })).ticket, masks: scoring(90) };
    pass(10_000);
    const { id } = await rude.post('runs', run);

    expect(await admin(options, 'find', 'éric%')).toMatch(new RegExp(`^${rude.id} .*"'; -- ÉRIC%"$`));
    await expect(admin(options, 'find', '_')).rejects.toThrow('No player matches "_"');
    await expect(admin(options, 'ban', 'Bo')).rejects.toThrow(bo.id);
    expect(await admin(options, 'runs', rude.id)).toMatch(new RegExp(`^${id} .* score 90 `));
    await admin(options, 'rename', id, '<img src=x>');
    expect((await anyone.get(`runs/${id}`)).seats[0].name).toBe('<img src=x>');

    await admin(options, 'remove', `https://example.org/#/replay/${id}`);
    expect(await rude.request('POST', 'runs', run)).toEqual(refusal(404, 'no-such-ticket'));
    expect(await lines('open')).toEqual(['1 <img src=x> 20', '2 Bo 20']);
    await expect(admin(options, 'remove', id)).rejects.toThrow('There is no run');

    await admin(options, 'ban', '<img src=x>');
    expect(await lines('open')).toEqual(['1 Bo 20']);
    for (const path of ['tickets', 'runs', 'rooms']) {
      expect(await rude.request('POST', path, {})).toEqual(refusal(403, 'banned'));
    }
    expect(await anyone.request('GET', `runs/${kept.id}`)).toEqual(refusal(404, 'not-found'));
    expect((await rude.get('players/me/export')).runs).toHaveLength(1);
    await admin(options, 'unban', rude.id);
    expect(await lines('open')).toEqual(['1 <img src=x> 20', '2 Bo 20']);
  });

  it('backs up a live database, and restores all of it to either kind', async () => {
    const { options, location } = await newDatabase();
    const arcade = await openDaily(options);
    const ann = await arcade.join('Ann');
    await ann.play(scoring(20));
    const { seed } = await ann.ticket({ game: 'hidden' });
    const db = await openForUpkeep(location);
    onTestFinished(() => db.destroy());
    const players = Array.from({ length: 450 }, (_, id) => ({ id: `${id}`, created_at: Date.now() }));
    await db.insertInto('players').values(players).execute();
    await db.insertInto('rooms').values({ code: 'ABCDEF', state: '{}', updated_at: Date.now() }).execute();
    const journal = { code: 'ABCDEF', round: 1, piece: 0, entries: Buffer.of(0, 255) };
    await db.insertInto('journals').values(journal).execute();

    const file = join(scratchFolder(), 'backup.db');
    await admin(options, 'backup', file);
    await expect(admin(options, 'backup', file)).rejects.toThrow('already exists');
    const before = await contents(location);
    for (const target of [await newDatabase(), { location: scratchFolder() }]) {
      await admin(target.options ?? { data: target.location }, 'restore', file);
      expect(await contents(target.location)).toEqual(withEntry(before, 'restore'));
    }

    const data = scratchFolder();
    await admin({ data }, 'restore', file);
    await arcade.close();
    const again = (await openDaily({ data })).visitor(ann.token);
    expect(await again.ticket({ game: 'hidden' })).toMatchObject({ seed, practice: 'tries' });
    expect(await again.play(scoring(10))).toMatchObject({ rank: 1, players: 1, best: false });
  });

  it('restores a database of the first release', async () => {
    const { options } = await newDatabase();
    const file = join(scratchFolder(), 'backup.db');
    writeFileSync(file, gunzipSync(readFileSync('src/server/store/fixtures/format-1.db.gz')));
    await admin(options, 'restore', file);
    expect(await admin(options, 'runs', 'Ann')).toContain(' score ');
  });
});

describe('coinop admin restore', () => {
  it('refuses a bad file or a running arcade, and keeps what it replaces', async () => {
    const { data } = await openDaily();
    const folder = scratchFolder();
    const [good, bad] = [join(folder, 'good.db'), join(folder, 'bad.db')];
    await expect(admin({ data: folder }, 'backup', good)).rejects.toThrow('There is no database');
    await admin({ data }, 'backup', good);
    const running = await new Promise((resolve) => {
      const command = ['dist/cli.js', 'admin', 'restore', good, '--data', data];
      const env = { ...process.env, DATABASE_URL: '' };
      execFile(process.execPath, command, { env }, (error, _, stderr) => resolve([error?.code, stderr]));
    });
    expect(running).toEqual([1, 'An arcade is using the database. Stop it first.\n']);

    const elsewhere = 'postgres://127.0.0.1:1/coinop';
    await expect(admin({ data }, 'copy', elsewhere)).rejects.toThrow('in use by a running arcade');

    const damaged = scratchFolder();
    writeFileSync(join(damaged, 'coinop.db'), 'What a failing disk left.');
    for (const content of ['', 'Some text.'.repeat(100), readFileSync(good).subarray(0, 50_000)]) {
      writeFileSync(bad, content);
      await expect(admin({ data: damaged }, 'restore', bad)).rejects.toThrow('bad.db cannot be restored');
      expect(readdirSync(damaged)).toEqual(['coinop.db']);
    }
    const aside = /kept as (.*)/.exec(await admin({ data: damaged }, 'restore', good))[1];
    expect(readFileSync(aside, 'utf8')).toBe('What a failing disk left.');
    expect(await contents(damaged)).toEqual(withEntry(await contents(data), 'restore'));
  });
});

describeWithPostgres('--data', (postgres) => {
  it('comes before DATABASE_URL, except as the place to copy to', async () => {
    const databaseUrl = await postgres().newDatabase();
    const real = await openDaily({ databaseUrl });
    await real.join('Real');
    await real.close();
    const before = await contents(databaseUrl);
    const [data, file] = [scratchFolder(), join(scratchFolder(), 'backup.db')];
    writeFileSync(file, gunzipSync(readFileSync('src/server/store/fixtures/format-1.db.gz')));
    await admin({ databaseUrl }, 'restore', file, '--data', data);
    expect(await admin({ databaseUrl }, 'find', 'a', '--data', data)).toMatch(/^[^\n]*"Ann"$/);
    expect(await contents(databaseUrl)).toEqual(before);

    const empty = await postgres().newDatabase();
    await admin({ databaseUrl: empty }, 'copy', '--data', data);
    expect(await contents(empty)).toEqual(withEntry(await contents(data), 'copy'));
  });

  it('keeps a server out of the cluster that its environment names', () => {
    const environment = { DATABASE_URL: 'postgres://db/real', REDIS_URL: 'redis://db', PUBLIC_ADDRESS: '/a' };
    expect(gatherOptions({ data: 'scratch' }, environment)).toEqual({ data: 'scratch' });
  });
});
