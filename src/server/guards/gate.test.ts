import { once } from 'node:events';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { LEFT } from '../../index.ts';
import { encodeCommand } from '../../room/wire.ts';
import { metric, openArcade } from '../fixtures/arcade.ts';
import { bareSocket, reserveSeat } from '../fixtures/bare-socket.ts';
import { ROUND_MS } from './gate.ts';
import { SCOPES } from './quota.ts';

const PING = encodeCommand({ type: 'ping', sent: 0 });

/** An arcade whose gate makes its rounds only when the test says, with its clock standing still. */
async function openGated(options = {}) {
  const timers = vi.spyOn(globalThis, 'setInterval');
  const arcade = await openArcade(options);
  const opened = performance.now();
  const index = timers.mock.calls.findIndex(([, delay]) => delay === ROUND_MS);
  clearInterval(timers.mock.results[index].value);
  const [act] = timers.mock.calls[index];
  const round = () => {
    const clock = vi.spyOn(performance, 'now').mockReturnValue(opened - ROUND_MS);
    act();
    clock.mockRestore();
  };
  timers.mockRestore();
  const dropped = (reason) => metric(arcade, `coinop_dropped_sockets_total{reason="${reason}"}`);
  const newRoom = async ({ token }) => (await arcade.request('POST', 'api/rooms', {}, token)).body.code;
  return { ...arcade, round, dropped, newRoom };
}

/** The status that an upgrade gets. */
function upgrade(address, headers = {}) {
  const socket = new WebSocket(address, { headers }).on('error', () => {});
  onTestFinished(() => socket.terminate());
  return new Promise((resolve) => {
    socket.on('open', () => resolve(101));
    socket.on('unexpected-response', (_, { statusCode }) => resolve(statusCode));
  });
}

describe('the gate', () => {
  it('turns away a foreign page, and a socket whose reservation is missing, wrong or used', async () => {
    const arcade = await openGated({ allowedOrigins: ['https://friend.example'] });
    const ann = await arcade.player('Ann');
    const code = await arcade.newRoom(ann);
    const reserve = () => reserveSeat(arcade, code, ann.token);
    const seat = await reserve();
    expect(await upgrade(seat, { origin: 'https://foe.example' })).toBe(403);
    expect(await upgrade(seat, { origin: 'https://friend.example' })).toBe(101);
    expect(await upgrade(seat)).toBe(404);
    expect(await upgrade(`${await reserve()}0`)).toBe(404);
    expect(await upgrade(await reserve(), { origin: new URL(arcade.url).origin })).toBe(101);
    expect(await upgrade(arcade.url.replace('http', 'ws'))).toBe(404);
  });

  it.each(SCOPES)('limits sockets %s, even if reserved before', async (scope) => {
    const arcade = await openGated({ limits: { [scope]: { sockets: 1 } } });
    const ann = await arcade.player('Ann');
    const [one, other] = [await arcade.newRoom(ann), await arcade.newRoom(ann)];
    const early = await reserveSeat(arcade, other, ann.token);
    const { socket } = await bareSocket(arcade, one, ann.token);
    const join = () => arcade.request('POST', `api/rooms/${other}/join`, {}, ann.token);
    expect((await join()).body.error.message).toContain(`limits.${scope}.sockets`);
    // Whose a socket is shows only once it is open.
    expect(await upgrade(early)).toBe(scope === 'perPlayer' ? 101 : 429);
    await expect.poll(() => arcade.dropped('too-many')).toBe(scope === 'perPlayer' ? 1 : 0);
    expect(await metric(arcade, 'coinop_sockets')).toBe(1);
    socket.close();
    await expect.poll(async () => (await join()).status).toBe(200);
  });

  it.each(SCOPES)('drops the loudest socket when messages pass the share %s', async (scope) => {
    const arcade = await openGated({ limits: { [scope]: { messagesPerSecond: 10 } } });
    const ann = await arcade.player('Ann');
    const pages = [];
    for (const count of [25, 22, 2]) {
      const page = await bareSocket(arcade, await arcade.newRoom(ann), ann.token);
      for (let sent = 0; sent < count; sent++) page.send(PING);
      await expect.poll(() => page.heard('pong')).toHaveLength(count);
      pages.push(page);
    }
    arcade.round();
    const [, reason] = await once(pages[0].socket, 'close');
    expect(`${reason}`).toContain(`limits.${scope}.messagesPerSecond`);
    arcade.round();
    expect(await metric(arcade, 'coinop_sockets')).toBe(2);
  });

  it('drops a reader that has stopped, and one that never finishes its handshake, but not their room', async () => {
    const ample = { messagesPerSecond: 1e6 };
    const arcade = await openGated({ limits: { perPlayer: ample, perAddress: ample, inAll: ample } });
    const [ann, bo, cy] = await Promise.all(['Ann', 'Bo', 'Cy'].map((name) => arcade.player(name)));
    const code = await ann.host();
    await upgrade(await reserveSeat(arcade, code, cy.token));
    await expect.poll(() => metric(arcade, 'coinop_players')).toBe(2);
    arcade.round();
    expect(await arcade.dropped('slow')).toBe(0);
    arcade.round();
    expect(await arcade.dropped('slow')).toBe(1);

    const { socket, send } = await bareSocket(arcade, code, bo.token);
    socket.on('error', () => {}).pause();
    // Each refusal quotes the long name, until the system's buffers are full and the rest waits in memory.
    const wrong = encodeCommand({ type: 'configure', settings: { ['x'.repeat(15_000)]: 1 } });
    const fill = () => {
      for (let count = 0; count < 200; count++) send(wrong);
      arcade.round();
      return arcade.dropped('slow');
    };
    await expect.poll(fill).toBe(2);
    expect([ann.state.status, await metric(arcade, 'coinop_sockets')]).toEqual(['open', 1]);
  });

  it('cuts off floods of messages and of pings at once, while a match in another room goes on', async () => {
    const arcade = await openGated();
    const [ann, bo, eve] = await Promise.all(['Ann', 'Bo', 'Eve'].map((name) => arcade.player(name)));
    await bo.join(await ann.host('duel'));
    ann.policy.input = () => LEFT;
    ann.send({ type: 'start' });
    const score = ({ match }) => match?.boards[0].game.score;
    const { match } = await bo.until((state) => score(state) > 0);
    for (const flood of [({ send }) => send(PING), ({ socket }) => socket.ping()]) {
      const page = await bareSocket(arcade, await arcade.newRoom(eve), eve.token);
      // It does not read, so it ignores being asked to close.
      page.socket.on('error', () => {}).pause();
      for (let count = 0; count < 5000; count++) flood(page);
    }
    await expect.poll(() => arcade.dropped('too-many')).toBe(2);
    const before = score(bo.state);
    await bo.until((state) => score(state) > before);
    // A page that had lost its connection would have been told the match afresh.
    expect(bo.state.match).toBe(match);
    expect([ann.state.refusal, bo.state.refusal]).toEqual([undefined, undefined]);
    expect(await metric(arcade, 'coinop_sockets')).toBe(2);
  });

  it('answers 50 pings in each round, and counts a socket that sends more as dropped', async () => {
    const arcade = await openGated();
    const ann = await arcade.player('Ann');
    const { socket } = await bareSocket(arcade, await arcade.newRoom(ann), ann.token);
    let pongs = 0;
    socket.on('error', () => {}).on('pong', () => pongs++);
    for (const total of [50, 100]) {
      arcade.round();
      for (let count = 0; count < 50; count++) socket.ping();
      await expect.poll(() => pongs).toBe(total);
    }
    expect(await arcade.dropped('too-many')).toBe(0);
    socket.ping();
    await expect.poll(() => arcade.dropped('too-many')).toBe(1);
  });

  it('never refuses a class of 100 behind one address, each with a room, at the pace of play', async () => {
    const arcade = await openGated();
    const pupils = [];
    while (pupils.length < 100) {
      const pupil = await arcade.player();
      pupils.push(await bareSocket(arcade, await arcade.newRoom(pupil), pupil.token));
    }
    // A round's worth, at twice the rate of a page in a match.
    const count = (20 * ROUND_MS) / 1000;
    for (const { send } of pupils) for (let sent = 0; sent < count; sent++) send(PING);
    await expect.poll(() => pupils.every(({ heard }) => heard('pong').length === count)).toBe(true);
    arcade.round();
    expect([await metric(arcade, 'coinop_players'), await metric(arcade, 'coinop_rooms')]).toEqual([
      100, 100,
    ]);
  });
});
