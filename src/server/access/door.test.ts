import { readdirSync } from 'node:fs';
import { describe, expect, it, onTestFinished } from 'vitest';
import WebSocket from 'ws';
import { ROUTES } from '../../api/routes.ts';
import { DOWN } from '../../index.ts';
import { headlessPlayer } from '../../testing/index.ts';
import { openArcade } from '../fixtures/arcade.ts';
import { createArcade } from '../index.ts';
import { openDaily, scoring } from '../scores/fixtures/daily.ts';
import { personOf } from './lock.ts';

const password = 'open sésame';
const identify = ({ headers }) =>
  headers['x-user'] && { id: headers['x-user'], name: `${headers['x-user']} Jones` };

const enter = (url, typed, headers = {}) =>
  fetch(`${url}enter`, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
    body: JSON.stringify({ password: typed }),
  });

describe.each([{ password }, { identify }])('an arcade that is closed', (lock) => {
  it(`answers an outsider nothing, by ${Object.keys(lock)}`, async () => {
    const open = await openArcade();
    const { token } = await open.player('Ann');
    const [{ bundle }] = (await open.request('GET', 'api/games')).body;
    await open.close();
    const { url } = await openArcade({ ...lock, data: open.data, basePath: '/arcade/', name: '<b>Ours' });
    const files = readdirSync('dist/site', { recursive: true }).map((file) => `GET ${file}`);
    const routes = [
      ...Object.keys(ROUTES),
      ...files,
      'GET nothing',
      'HEAD config.js',
      'OPTIONS api/games',
      'GET api/../healthz/../config.js',
    ];
    const answered = [];
    for (const route of routes) {
      const [method, path] = route
        .replace(/:hash\(.*\)/, bundle)
        .replace(/:\w+/g, 'snake')
        .split(' ');
      // A player's token from before it was closed is no way in.
      const { status } = await fetch(url + path, { method, headers: { authorization: `Bearer ${token}` } });
      if (status !== 401) answered.push(route);
    }
    expect(answered).toEqual([...('password' in lock ? ['POST enter'] : []), 'GET healthz', 'GET readyz']);

    const page = await (await fetch(`${url}?invite=snake`)).text();
    expect([page.includes('<title>&lt;b&gt;Ours'), /snake|og:|static\//i.test(page)]).toEqual([true, false]);
    const socket = new WebSocket(`${url.replace('http', 'ws')}any/ABCDEF-1?sessionId=1`);
    expect((await new Promise((resolve) => socket.on('error', resolve))).message).toContain('404');
  });
});

describe('a password', () => {
  it('lets headless players in to play, however it is spaced, and nobody without it', async () => {
    const { url } = await openArcade({ password });
    await expect(headlessPlayer(url)).rejects.toThrow('needs its password');
    await expect(headlessPlayer(url, { password: 'open' })).rejects.toThrow("not this arcade's password");
    const ann = await headlessPlayer(url, { name: 'Ann', password });
    const bo = await headlessPlayer(url, { password: ` ${password.normalize('NFD')} `, input: () => DOWN });
    for (const guest of [ann, bo]) onTestFinished(() => guest.close());
    await bo.join(await ann.host('duel'));
    await ann.start();
    expect((await ann.results())[0].name).toBe('Ann');
  }, 30_000);

  it('gives a pass that no cache shares, no other site can get, and a new password voids', async () => {
    const arcade = await openArcade({ password });
    expect((await enter(arcade.url, password, { origin: 'http://elsewhere.test' })).status).toBe(403);
    const [cookie] = (await enter(arcade.url, password)).headers.getSetCookie()[0].split(';');
    const ask = (url, sent = cookie) => fetch(`${url}assets/logo.svg`, { headers: { cookie: sent } });
    expect((await ask(arcade.url)).headers.get('cache-control')).toMatch(/^private, (?!.*public)/);
    expect((await ask(arcade.url, cookie.replace(/\d{13}/, '9999999999999'))).status).toBe(401);
    await arcade.restart();
    expect((await ask(arcade.url)).status).toBe(200);
    await arcade.close();
    expect((await ask((await openArcade({ password: 'other', data: arcade.data })).url)).status).toBe(401);
  });

  it('refuses a flood of guesses, and still lets their class in', async () => {
    const { url } = await openArcade({ password });
    const statuses = [];
    const flood = Array.from({ length: 150 }, (_, n) =>
      enter(url, `guess ${n}`).then(
        ({ status }) => statuses.push(status),
        () => {},
      ),
    );
    await expect.poll(() => statuses, { timeout: 20_000 }).toContain(429);
    await expect
      .poll(async () => (await enter(url, password)).status, { timeout: 40_000, interval: 300 })
      .toBe(204);
    await Promise.all(flood);
    expect(new Set(statuses)).toEqual(new Set([401, 429]));
  }, 60_000);
});

describe('identify', () => {
  it("makes one player of a person's devices, with the scores that each had, and keeps others' tokens out", async () => {
    const before = await openDaily();
    const [laptop, phone] = [await before.join('Old'), await before.join('Older')];
    await laptop.play(scoring(3), { board: 'open' });
    await phone.play(scoring(5), { board: 'open' });
    await phone.play(scoring(2));
    await before.close();
    const { url } = await openDaily({ identify, data: before.data });
    const ask = async (user, method, path, body?, token = '') => {
      const headers = { 'x-user': user, 'content-type': 'application/json', 'coinop-token': token };
      return (await fetch(`${url}api/${path}`, { method, headers, body: JSON.stringify(body) })).json();
    };
    const resume = async (user, ...tokens) => (await ask(user, 'POST', 'players/resume', { tokens })).player;

    expect(await resume('Ann', laptop.token)).toMatchObject({ id: laptop.id, name: 'Ann Jones' });
    const ann = await resume('Ann', phone.token);
    expect([ann.id, (await ask('Ann', 'POST', 'players', { name: 'Sock' })).id]).toEqual([
      laptop.id,
      laptop.id,
    ]);
    expect((await ask('Ann', 'GET', 'players/me', undefined, ann.token)).runs).toHaveLength(3);
    for (const [board, score] of [
      ['open', 5],
      ['daily', 2],
    ])
      expect((await ask('Ann', 'GET', `boards/counter/${board}`)).entries).toMatchObject([
        { name: 'Ann Jones', score },
      ]);

    expect(await resume('Bo', ann.token)).toMatchObject({ name: 'Bo Jones' });
    expect((await ask('Bo', 'DELETE', 'players/me', undefined, ann.token)).error.code).toBe('unauthorized');
  });

  it('lets nobody in, and shows nothing of why, when it throws', async () => {
    const arcade = await openArcade({
      identify: () => Promise.reject(Object.assign(new Error('secret'), { statusCode: 400 })),
    });
    expect(await arcade.request('GET', 'api/games')).toEqual({
      status: 500,
      body: { error: { code: 'server-error', message: expect.not.stringContaining('secret') } },
    });
  });

  it.each([
    ['Ann', 'Ann'],
    ['Anna Maria Longsurname', 'Anna Maria'],
    ['Abcdefghijklmnopqrstuvwxyz', 'Abcdefghijklmnop'],
    [undefined, null],
  ])('names %j as %j', (given, name) => {
    expect(personOf('', '1', given).name).toBe(name);
  });
});

it.each([
  [{ password: ' ' }, 'password: it must not be empty'],
  [{ password: 1234 }, 'password: it must be text'],
  [{ password: 'hunter2', identify }, 'identify: it cannot be used together with password'],
  [{ password: 'hunter2', allowedOrigins: ['https://example.org'] }, 'allowedOrigins'],
  [
    { oidc: { issuer: 'http://example.org', clientId: 'a', clientSecret: 'hunter2' } },
    'oidc.issuer: it must begin with https',
  ],
  [
    { oidc: { issuer: 'https://example.org', clientID: 'a', clientId: 'a', clientSecret: 'hunter2' } },
    'there is "clientId"',
  ],
  [{ webhooks: [{ url: 'https://example.org/hunter2' }] }, 'webhooks.0.secret: it is needed'],
  [
    { webhooks: [{ url: 'https://example.org/', secret: 'hunter2!' }] },
    'webhooks.0.secret: it must be base64',
  ],
  [{ webhooks: [{ url: 'hunter2', format: 'slack' }] }, 'webhooks.0.url'],
  [
    { webhooks: [{ url: 'https://example.org/', format: 'slack', events: ['match.end'] }] },
    'one of match.ended',
  ],
])('refuses to start with %j, and does not repeat the secret', (options, words) => {
  expect(() => createArcade(options)).toThrow(words);
  expect(() => createArcade(options)).not.toThrow('hunter2');
});
