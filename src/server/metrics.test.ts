import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { expect, it, onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { encodeDivergence } from '../kinds/arcade/match/messages.ts';
import { encodeCommand } from '../room/wire.ts';
import { metric, metricsText, openArcade } from './fixtures/arcade.ts';
import { bareSocket, reserveSeat } from './fixtures/bare-socket.ts';

it('counts rooms, players, forced stalls and divergences, under the names that the guide lists', async () => {
  const arcade = await openArcade();
  const ann = await arcade.player('Ann');
  const { code } = (await arcade.request('POST', 'api/rooms', { game: 'duel' }, ann.token)).body;
  const { send } = await bareSocket(arcade, code, ann.token);
  const read = (...names) => Promise.all(names.map((name) => metric(arcade, `coinop_${name}`)));
  expect(await read('rooms', 'players', 'forced_stalls_total', 'divergences_total')).toEqual([1, 1, 0, 0]);
  send(encodeCommand({ type: 'start' }));
  for (const tick of [1, 2])
    send(encodeCommand({ type: 'match', round: 1, bytes: encodeDivergence({ seat: 0, tick, again: true }) }));
  // Ann sends no input.
  await expect.poll(() => metric(arcade, 'coinop_forced_stalls_total')).toBeGreaterThan(0);
  const [divergences, samples] = await read('divergences_total', 'event_loop_delay_seconds_count');
  expect([divergences, samples > 0]).toEqual([1, true]);
  const names = (await metricsText(arcade)).match(/(?<=^# TYPE )\w+/gm);
  const listed = readFileSync('docs/hosts/deploying.md', 'utf8').match(/(?<=^\| `)(coinop|process)_\w+/gm);
  expect(names.sort()).toEqual(listed.sort());
});

it('keeps its metrics off by default, and from all who lack their token', async () => {
  const byDefault = await openArcade({ metricsToken: undefined });
  expect(await byDefault.request('GET', 'metrics')).toMatchObject({
    status: 404,
    body: { error: { message: expect.stringContaining('METRICS_TOKEN') } },
  });
  await byDefault.close();
  const arcade = await openArcade();
  for (const token of [undefined, 'a-guess', (await arcade.player('Ann')).token]) {
    expect((await arcade.request('GET', 'metrics', undefined, token)).status).toBe(401);
  }
  await expect(openArcade({ metricsToken: 'short' })).rejects.toThrow('metricsToken: it must be 16 or more');
});

it('is alive but not ready while its database fails', async () => {
  const { request, data } = await openArcade();
  const statuses = () =>
    Promise.all(['healthz', 'readyz'].map(async (path) => (await request('GET', path)).status));
  const sqlite = new Sqlite(join(data, 'coinop.db'));
  onTestFinished(() => void sqlite.close());
  sqlite.exec('ALTER TABLE players RENAME TO away');
  expect(await statuses()).toEqual([200, 503]);
  sqlite.exec('ALTER TABLE away RENAME TO players');
  expect(await statuses()).toEqual([200, 200]);
});

it('logs only JSON, even for Colyseus, and keeps every secret out of its log and its database', async () => {
  const lines = [];
  vi.spyOn(process.stderr, 'write').mockImplementation((line) => lines.push(line) > 0);
  onTestFinished(() => void vi.restoreAllMocks());
  const arcade = await openArcade({ logLevel: 'debug' });
  const { request } = arcade;
  const { token } = await arcade.player('Ann');
  const { code: recovery } = (await request('POST', 'api/players/me/recovery', {}, token)).body;
  const { token: second } = (await request('POST', 'api/players/recover', { code: recovery })).body;
  const { code } = (await request('POST', 'api/rooms', {}, second)).body;
  // As through a proxy that does not pass upgrades on.
  const seat = await reserveSeat(arcade, code, token);
  await fetch(seat.replace('ws', 'http'));
  await request('POST', 'api/runs', `{"token": "${token}"`, token);
  const socket = new WebSocket(seat);
  await once(socket, 'open');
  socket.send(Buffer.alloc(100_000));
  await once(socket, 'close');
  const sqlite = new Sqlite(join(arcade.data, 'coinop.db'));
  sqlite.exec("CREATE TRIGGER refuse BEFORE INSERT ON tokens BEGIN SELECT RAISE(FAIL, 'no'); END");
  sqlite.close();
  await request('POST', 'api/players/recover', { code: recovery }, token);

  const entries = lines.map((line) => JSON.parse(line));
  expect(entries).toContainEqual(expect.objectContaining({ req: { method: 'POST', path: '/api/runs' } }));
  expect(entries).toContainEqual(expect.objectContaining({ msg: 'A request failed.' }));
  expect(entries).toContainEqual(expect.objectContaining({ from: 'colyseus' }));
  const files = readdirSync(arcade.data).map((name) => readFileSync(join(arcade.data, name), 'latin1'));
  const kept = [...lines, ...files].join('\n');
  const secrets = [token, second, recovery, recovery.replace(/\W/g, ''), seat.split('=')[1]];
  expect(secrets.filter((secret) => kept.includes(secret))).toEqual([]);
});
