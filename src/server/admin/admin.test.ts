import { once } from 'node:events';
import { readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { ADMIN } from '../../api/admin-routes.ts';
import { adminCaller, newKey, signInAdmin } from '../fixtures/admin.ts';
import { openArcade, scratchFolder } from '../fixtures/arcade.ts';
import { describeOnBothDatabases } from '../fixtures/postgres.ts';
import { setBanned } from '../moderation.ts';
import { HOUR, openDaily, refusal, scoring } from '../scores/fixtures/daily.ts';
import { restore } from '../store/backups.ts';
import { openStore } from '../store/store.ts';

const GUARDED = Object.keys(ADMIN)
  .filter((route) => route !== 'POST api/admin/session')
  .map((route) => route.replace('api/admin/', '').replace(/:\w+/, 'ABCDEF').split(' '));

async function storeAt(location) {
  const store = await openStore(location);
  onTestFinished(() => store.close());
  return store;
}

/** With no body, which `request` would fail to read. */
async function post({ url }, path, token, body = {}) {
  const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
  const answer = await fetch(`${url}api/${path}`, { method: 'POST', headers, body: JSON.stringify(body) });
  return answer.ok ? 'done' : (await answer.json()).error.code;
}

async function erase({ url }, { token }) {
  await fetch(`${url}api/players/me`, { method: 'DELETE', headers: { authorization: `Bearer ${token}` } });
}

describe("the admin's routes", () => {
  it('give nothing to anyone else, nor to another site with an admin’s cookie', async () => {
    const partner = 'https://partner.example';
    const { url, data, join, pass } = await openDaily({ allowedOrigins: [partner], basePath: '/play/' });
    const expired = await signInAdmin(url, data);
    pass(12 * HOUR);
    const [admin, gone] = [await signInAdmin(url, data), await signInAdmin(url, data)];
    await gone.change('DELETE', 'session');
    const [cookieName] = admin.headers.cookie.split('=');
    const outsiders = {
      stranger: {},
      player: { authorization: `Bearer ${(await join('Ann')).token}` },
      expired: expired.headers,
      signedOut: gone.headers,
      unspentLink: { cookie: `${cookieName}=${await newKey(data)}` },
      form: { ...admin.headers, 'x-coinop-admin': '' },
      allowedOrigin: { ...admin.headers, origin: partner },
      sibling: { ...admin.headers, 'sec-fetch-site': 'same-site' },
    };
    const before = await admin.get('log');
    for (const [who, headers] of Object.entries(outsiders)) {
      for (const [method, path] of GUARDED) {
        const answer = await adminCaller(url, headers).send(method, path);
        expect({ status: answer.status, body: await answer.json() }, `${who}: ${method} ${path}`).toEqual(
          refusal(403, 'not-admin'),
        );
      }
    }
    expect(await admin.get('log')).toEqual(before);
  });

  it('take an admin identity with no link, and no other identity', async () => {
    const identify = ({ headers: { who } }) => who && { id: who, name: who, admin: who === 'Ito' };
    const { url } = await openArcade({ identify });
    const as = (who) => adminCaller(url, { who });
    expect(await as('Ito').get('session')).toEqual({ via: 'identity', name: 'Ito' });
    for (const [method, path] of GUARDED) expect(await as('Ann').refusal(method, path)).toBe('not-admin');
    await fetch(`${url}api/players`, { method: 'POST', headers: { who: 'Ito' } });
    await as('Ito').change('PATCH', 'settings', { chat: 'off' });
    expect((await as('Ito').get('log')).entries).toMatchObject([
      { admin: { via: 'identity', name: 'Ito' }, action: 'set-chat', subject: 'off' },
    ]);
  });

  it('hide a game from all that is new, and let what has begun go on', async () => {
    const arcade = await openDaily({ except: ['snake'] });
    const { url, data, anyone, pass } = arcade;
    const admin = await signInAdmin(url, data);
    const [ann, host] = [await arcade.join('Ann'), await arcade.player('Bo')];
    await ann.play(scoring(5));
    const { ticket } = await ann.ticket({ board: 'open' });
    const code = await host.host('counter');
    await admin.change('PATCH', 'games/counter', { featured: true });
    await admin.change('PATCH', 'games/blocks', { featured: true });
    await admin.change('PATCH', 'games/counter', { shown: false });

    expect((await anyone.get('games')).map(({ id }) => id)).not.toContain('counter');
    expect((await anyone.get('house-rules')).featured).toEqual(['blocks']);
    expect((await anyone.get('days/today')).game).not.toBe('counter');
    for (const path of ['tickets', 'rooms', 'quick-match', 'tournaments']) {
      const body = { game: 'counter', board: 'open', format: 'knockout' };
      expect(await ann.request('POST', path, body), path).toEqual(refusal(404, 'unknown-game'));
    }
    pass(10_000);
    expect(await ann.post('runs', { ticket, masks: scoring(9) })).toMatchObject({ rank: 1 });
    await arcade.restart();
    await host.join(code);
    expect(host.state.room.game.id).toBe('counter');
    host.send({ type: 'configure', settings: { game: 'blocks' } });
    host.send({ type: 'configure', settings: { game: 'counter' } });
    await host.until((state) => state.refusal?.code === 'unknown-game');

    expect(await admin.refusal('PATCH', 'games/snake', { shown: true })).toBe('unknown-game');
    await admin.change('PATCH', 'games/counter', { shown: true });
    expect((await anyone.get('days/today')).game).toBe('counter');
    expect(await arcade.lines('open')).toEqual(['1 Ann 9']);
  });

  it('give new rules their own boards, though they came while the game was hidden', async () => {
    const [games, data] = [scratchFolder(), scratchFolder()];
    const write = (points) =>
      writeFileSync(
        join(games, 'counter.js'),
        `export default class { static id = 'counter'; static title = 'C';
          score = 0; over = false; update() { this.score += ${points}; this.over = this.score >= 6; } render() {} }`,
      );
    write(2);
    const arcade = await openDaily({ games, data });
    const admin = await signInAdmin(arcade.url, data);
    await (await arcade.join('Ann')).play([[0, 3]], { board: 'open' });
    await admin.change('PATCH', 'games/counter', { shown: false });
    await arcade.restart(() => write(3));
    await admin.change('PATCH', 'games/counter', { shown: true });
    expect(await arcade.anyone.get('boards/counter/open')).toMatchObject({ revision: 1, total: 0 });
  });

  it('never loosen a setting, or hide the last game', async () => {
    const { url, data } = await openArcade({ chat: 'phrases', publicRooms: false, only: ['duel'] });
    const admin = await signInAdmin(url, data);
    expect(await admin.refusal('PATCH', 'settings', { chat: 'on' })).toBe('bad-option');
    expect(await admin.refusal('PATCH', 'settings', { publicRooms: true })).toBe('bad-option');
    expect(await admin.refusal('PATCH', 'settings', { notice: 'x'.repeat(201) })).toBe('too-large');
    expect(await admin.refusal('PATCH', 'games/duel', { shown: false })).toBe('last-game');
  });
});

describeOnBothDatabases('an admin', (newDatabase) => {
  async function open(more = {}) {
    const { options, location } = await newDatabase();
    const arcade = await openDaily({ ...options, ...more });
    return { ...arcade, location, admin: await signInAdmin(arcade.url, location) };
  }

  it('gets in by a link once, within ten minutes, and can take a backup that holds no key', async () => {
    const { url, location, pass, admin, join: newPlayer } = await open();
    const stranger = adminCaller(url);
    const [key, late] = [await newKey(location), await newKey(location)];
    pass(10 * 60_000 - 1);
    const tries = await Promise.all([1, 2, 3, 4].map(() => stranger.send('POST', 'session', { key })));
    expect(tries.map(({ status }) => status).sort()).toEqual([204, 403, 403, 403]);
    const [cookie] = tries.flatMap(({ headers }) => headers.getSetCookie());
    expect(cookie).toMatch(/^[\w-]+=\w+; Max-Age=43200; HttpOnly; SameSite=Strict$/);
    pass(1);
    expect(await stranger.refusal('POST', 'session', { key: late })).toBe('bad-link');

    const ann = await newPlayer('Ann');
    const [file, data] = [join(scratchFolder(), 'backup.db'), scratchFolder()];
    writeFileSync(file, Buffer.from(await (await admin.send('POST', 'backup')).arrayBuffer()));
    for (const secret of [key, late, /=(\w+)/.exec(cookie)[1]])
      expect(readFileSync(file).includes(secret)).toBe(false);
    await restore(data, file, join(data, 'aside'));
    expect(await (await storeAt(data)).players.byId(ann.id)).toMatchObject({ name: 'Ann' });
  });

  it('deals with reports, players and runs, in a log that forgets the deleted', async () => {
    const arcade = await open();
    const { admin, location, pass } = arcade;
    const [rude, ann, bo] = [await arcade.join('Rudeboy'), await arcade.join('Ann'), await arcade.join('Bo')];
    const run = await rude.play(scoring(9));
    const report = (by, about) => post(arcade, `players/${about.id}/reports`, by.token, { text: 'Made up' });
    for (const by of [ann, ann, bo]) expect(await report(by, rude)).toBe('done');
    expect(await report(ann, ann)).toBe('bad-request');
    await report(bo, ann);
    const reports = await admin.get('reports');
    expect(reports).toMatchObject([
      { kind: 'name', text: 'Rudeboy', count: 2, player: { id: rude.id } },
      { text: 'Ann', count: 1 },
    ]);
    for (const [route, { answer }] of Object.entries(ADMIN).filter(([route]) => route.startsWith('GET'))) {
      const body = await admin.get(route.replace('GET api/admin/', '').replace(':id', rude.id));
      expect(answer.parse(body), route).toEqual(body);
    }

    await admin.change('DELETE', `reports/${reports[1].id}`);
    const filed = async (player) => (await player.get('players/me/export')).reports;
    expect([await filed(ann), await filed(rude)]).toEqual([
      [{ kind: 'name', text: 'Rudeboy', at: expect.any(Number) }],
      [],
    ]);
    expect((await filed(bo)).map(({ text }) => text).sort()).toEqual(['Ann', 'Rudeboy']);
    expect(await admin.get('players?find=EBO')).toMatchObject([{ id: rude.id }]);
    expect((await admin.get(`players/${rude.id}`)).runs).toMatchObject([{ id: run.id }]);
    await admin.change('PATCH', `players/${rude.id}`, { name: 'Seventh' });
    expect([await arcade.lines(), await admin.get('reports')]).toEqual([['1 Seventh 9'], []]);
    await admin.change('DELETE', `runs/${run.id}`);
    expect(await arcade.lines()).toEqual([]);
    expect(await admin.refusal('DELETE', `runs/${run.id}`)).toBe('not-found');
    pass(1000);
    await setBanned(await storeAt(location), 'Seventh', true);
    const player = { id: rude.id, name: 'Seventh' };
    expect((await admin.get('log')).entries.slice(0, 3)).toMatchObject([
      { action: 'ban', admin: { via: 'command' }, player },
      { action: 'remove-run', admin: await admin.get('session'), player },
      { action: 'rename', player },
    ]);

    await report(ann, rude);
    await report(ann, bo);
    await erase(arcade, rude);
    expect(JSON.stringify(await admin.get('log'))).not.toMatch(new RegExp(`Seventh|Rudeboy|${rude.id}`));
    expect(await admin.get('reports')).toMatchObject([{ text: 'Bo' }]);
    await erase(arcade, ann);
    expect(await admin.get('reports')).toEqual([]);

    const outcomes = [];
    for (let count = 0; count < 21; count++) outcomes.push(await report(bo, await arcade.join(`P${count}`)));
    expect(outcomes).toEqual([...Array(20).fill('done'), 'too-many-reports']);
  });

  it('sees private rooms and what was reported in them, and closes rooms and tournaments', async () => {
    const secret = `whsec_${btoa('a secret for this test')}`;
    const receiver = await startReceiver();
    const arcade = await open({ webhooks: [{ url: `${receiver}hidden-path`, secret }] });
    const { admin } = arcade;
    const [ann, bo, cy] = [await arcade.player('Ann'), await arcade.player('Bo'), await arcade.player('Cy')];
    const code = await ann.host('counter');
    await bo.join(code);
    bo.send({ type: 'chat', text: 'You are slow' });
    const [{ id: line, member }] = (await ann.until(({ chat }) => chat.length > 0)).chat;
    const report = (by, body) => post(arcade, `rooms/${code}/reports`, by.token, body);
    expect(await report(ann, { member, line, text: 'Made up' })).toBe('done');
    expect(
      await Promise.all([report(cy, { member, line }), report(bo, { member: ann.state.you, line })]),
    ).toEqual(['not-found', 'not-found']);
    expect(await admin.get('reports')).toMatchObject([
      { kind: 'chat', text: 'You are slow', player: { id: bo.id } },
    ]);
    expect(await admin.get('rooms')).toMatchObject({
      total: 1,
      rooms: [{ code, public: false, people: [{ name: 'Ann' }, { name: 'Bo' }] }],
    });
    await admin.change('DELETE', `rooms/${code}`);
    await expect.poll(() => bo.state.closedBy?.code, { timeout: 20_000 }).toBe('room-closed');

    const organiser = arcade.visitor(ann.token);
    const cup = `tournaments/${(await organiser.post('tournaments', { game: 'counter', format: 'knockout' })).code}`;
    for (const { token } of [ann, bo]) await arcade.visitor(token).post(`${cup}/join`);
    const { room } = (await organiser.post(`${cup}/start`)).me;
    await admin.change('DELETE', `rooms/${room}`);
    const again = (await organiser.get(cup)).me.room;
    expect([again.length, again === room]).toEqual([6, false]);
    await organiser.request('PATCH', `${cup}/pairings/${(await organiser.get(cup)).pairings[0].id}`, {
      winner: 1,
    });
    await expect
      .poll(() => admin.get('deliveries'), { timeout: 20_000 })
      .toMatchObject([{ name: 'webhooks.0', waiting: 1, latest: [{ outcome: 'it answered 503' }] }]);
    expect(JSON.stringify(await admin.get('deliveries'))).not.toMatch(/hidden-path|whsec/);
    await admin.change('DELETE', cup);
    expect(await organiser.request('GET', cup)).toEqual(refusal(404, 'no-such-tournament'));

    const other = await organiser.post('tournaments', { game: 'counter', format: 'arena', title: 'Friday' });
    await admin.change('POST', `tournaments/${other.code}/end`);
    expect(await admin.get('tournaments')).toMatchObject([{ title: 'Friday', phase: 'ended', entrants: 0 }]);
  });

  it("is shown the cluster's peaks, for a week", async () => {
    const { load } = await storeAt((await newDatabase()).location);
    const figures = (players, busy) => ({ players, rooms: 1, busy, megabytes: 100 });
    await load.write('/a', 800, figures(5, 10));
    await load.write('/b', 800, figures(7, 30));
    await load.write('/a', 801, figures(9, 50));
    const now = 802 * 60_000;
    expect((await load.read(1, now)).samples).toMatchObject([
      { players: 12, busy: 30 },
      { players: 9, busy: 50 },
    ]);
    expect((await load.read(24, now)).samples).toEqual([
      { at: 800 * 60_000, players: 12, rooms: 2, busy: 50, megabytes: 200 },
    ]);
    await load.prune(now + 168 * HOUR);
    expect((await load.read(1, now)).samples).toEqual([]);
  });
});

/** A webhook's receiver that is always busy. */
async function startReceiver() {
  const server = createServer((_, answer) => answer.writeHead(503).end());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return `http://127.0.0.1:${server.address().port}/`;
}
