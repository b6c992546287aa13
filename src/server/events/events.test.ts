import { once } from 'node:events';
import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import { Webhook } from 'standardwebhooks';
import { expect, it, onTestFinished } from 'vitest';
import { DOWN } from '../../index.ts';
import { HeadlessPlayer } from '../../testing/headless-player.ts';
import { openArcade, scratchFolder } from '../fixtures/arcade.ts';
import { createArcade } from '../index.ts';
import { HOUR, openDaily, scoring } from '../scores/fixtures/daily.ts';
import { chatBody } from './chat-bodies.ts';

const secret = `whsec_${Buffer.from('a secret of the tests').toString('base64')}`;
const SOON = { timeout: 20_000 };

/** A webhook on loopback. With `status` 0 it never answers. */
async function receiver() {
  const hook = { url: '', status: 200, got: [] };
  const server = createServer(async (request, response) => {
    const { status } = hook;
    hook.got.push({ status, headers: request.headers, body: await text(request) });
    if (status) response.writeHead(status).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  return Object.assign(hook, { url: `http://127.0.0.1:${server.address().port}/` });
}

const verified = ({ body, headers }) => new Webhook(secret).verify(body, headers);

async function playDuel(ann, bo) {
  bo.policy.input = () => DOWN;
  await bo.join(await ann.host('duel'));
  ann.send({ type: 'start' });
  return (await ann.until(({ room }) => room.results)).room.results;
}

it('signs a match, and tries again through a restart, while a hook that hangs holds up nothing', async () => {
  const [hook, hung, other] = [await receiver(), await receiver(), await receiver()];
  Object.assign(hook, { status: 503 });
  Object.assign(hung, { status: 0 });
  const webhooks = [
    { url: hung.url, secret },
    { url: hook.url, secret },
    { url: other.url, secret, events: ['record.set'] },
  ];
  const arcade = await openArcade({ webhooks });
  const [ann, bo] = [await arcade.player('Ann'), await arcade.player('Bo')];
  const { replay } = await playDuel(ann, bo);
  await expect.poll(() => hook.got.length, SOON).toBeGreaterThan(0);
  await arcade.restart(() => Object.assign(hook, { status: 204 }));
  await expect.poll(() => hook.got.at(-1).status, SOON).toBe(204);

  expect(new Set(hook.got.map(({ headers }) => headers['webhook-id'])).size).toBe(1);
  expect(verified(hook.got.at(-1))).toMatchObject({
    type: 'match.ended',
    data: {
      id: replay,
      game: 'duel',
      standings: [
        { name: 'Ann', player: ann.id, place: 1 },
        { name: 'Bo', place: 2 },
      ],
    },
  });
  await expect.poll(() => hung.got.length, SOON).toBe(2);
  expect(other.got).toEqual([]);
}, 60_000);

it('stops waiting for a hook that hangs, though garbage is collected meanwhile', async () => {
  const hook = Object.assign(await receiver(), { status: 0 });
  const arcade = await openArcade({ webhooks: [{ url: hook.url, secret }] });
  await playDuel(await arcade.player('Ann'), await arcade.player('Bo'));
  await expect.poll(() => hook.got.length, SOON).toBe(1);
  setFlagsFromString('--expose-gc');
  runInNewContext('gc')();
  hook.status = 204;
  await expect.poll(() => hook.got.map(({ status }) => status), SOON).toEqual([0, 204]);
}, 60_000);

it('tells of records, of a day once its board has closed, and of a tournament', async () => {
  const hook = await receiver();
  const { join, pass, restart } = await openDaily({ webhooks: [{ url: hook.url, secret }] });
  const [ann, bo] = [await join('Ann'), await join('Bo')];
  for (const [who, points] of [
    [ann, 3],
    [bo, 2],
    [bo, 4],
  ])
    await who.play(scoring(points), { board: 'open' });
  await ann.play(scoring(7));
  const events = () => hook.got.map(({ body }) => JSON.parse(body));
  await expect.poll(() => hook.got.length, SOON).toBe(2);
  pass(13 * HOUR);
  await expect.poll(() => hook.got.length, SOON).toBe(3);
  await restart();

  const { code } = await ann.post('tournaments', { game: 'counter', format: 'knockout', title: 'Cup' });
  for (const who of [ann, bo]) await who.post(`tournaments/${code}/join`);
  await ann.post(`tournaments/${code}/start`);
  await ann.request('DELETE', `tournaments/${code}/entrants/1`);
  await expect.poll(events, SOON).toMatchObject([
    { type: 'record.set', data: { name: 'Ann', score: 3 } },
    { type: 'record.set', data: { name: 'Bo', score: 4 } },
    { type: 'day.closed', data: { day: '2030-03-14', players: 1, entries: [{ name: 'Ann', score: 7 }] } },
    { type: 'tournament.ended', data: { code, name: 'Cup', champions: [{ name: 'Bo' }] } },
  ]);
}, 60_000);

it("tells a program's listeners, though one throws", async () => {
  const arcade = createArcade({
    port: 0,
    data: scratchFolder(),
    games: 'src/server/fixtures/games',
    logLevel: 'silent',
  });
  const heard = [];
  expect(() => arcade.on('match.end', () => {})).toThrow('only match.ended');
  arcade.on('match.ended', () => JSON.parse('{'));
  arcade.on('match.ended', ({ id }) => heard.push(id));
  arcade.on('match.ended', () => heard.push('stopped'))();
  const url = await arcade.listen();
  onTestFinished(() => arcade.close());
  const players = [await HeadlessPlayer.create(url, 'Ann'), await HeadlessPlayer.create(url, 'Bo')];
  for (const player of players) onTestFinished(() => player.close());
  const { replay } = await playDuel(...players);
  await expect.poll(() => heard, SOON).toEqual([replay]);
}, 30_000);

it.each(['@everyone', '<!channel>', '<@U123>', '<@&123>', '[a](http://b.c)', '#general'])(
  'lets no name such as %s mention or link',
  (name) => {
    const standings = [1, 2].map((place) => ({ name, place, player: 'p' }));
    const event = { type: 'match.ended', data: { title: 'Duel', standings } };
    const [{ text }, { content, allowed_mentions }] = [chatBody('slack', event), chatBody('discord', event)];
    expect(text).toMatch(/^Duel: #1 /);
    expect(text).not.toMatch(/[<>]|@\w|#[a-z]|:\/\/|\w\.\w/);
    expect(content).not.toMatch(/(?<!\\)[<[]|@\w|#[a-z]|:\/\//);
    expect(allowed_mentions).toEqual({ parse: [] });
  },
);
