import { once } from 'node:events';
import { join } from 'node:path';
import Sqlite from 'libsql';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { unpackInputs } from '../../engine/packed-inputs.ts';
import { countTicks } from '../../engine/spans.ts';
import { hashState } from '../../engine/state.ts';
import { DOWN, LEFT } from '../../index.ts';
import { decodeOpening, encodeBatch } from '../../kinds/arcade/match/messages.ts';
import { encodeCommand } from '../../room/wire.ts';

import { metric, openArcade } from '../fixtures/arcade.ts';
import { BYTES, bareSocket, reserveSeat } from '../fixtures/bare-socket.ts';

async function twoPlaying(arcade) {
  const [ann, bo] = [await arcade.player('Ann'), await arcade.player('Bo')];
  const code = await ann.host('duel');
  await bo.join(code);
  ann.policy.input = () => LEFT;
  ann.send({ type: 'start' });
  await bo.until(({ match }) => match?.boards[0].game.score > 0);
  return { ann, bo, code };
}

const openRooms = (arcade) => metric(arcade, 'coinop_rooms');

describe('a room, over real sockets', () => {
  it('plays a match to the same end for its players and a late spectator', async () => {
    const arcade = await openArcade();
    const { ann, bo, code } = await twoPlaying(arcade);
    const cy = await arcade.player('Cy');
    await cy.join(code);
    bo.policy.input = () => DOWN;
    const ends = await Promise.all([ann, bo, cy].map((player) => player.until(({ room }) => room.results)));
    for (const player of [ann, bo, cy]) await player.until(({ match }) => match?.finished);
    expect(ends[2].room.results.standings).toMatchObject([
      { name: 'Ann', place: 1 },
      { name: 'Bo', place: 2 },
    ]);
    const hashes = [ann, bo, cy].map(({ state }) => state.match.boards.map(({ game }) => hashState(game)));
    expect(hashes).toEqual([hashes[0], hashes[0], hashes[0]]);
  });

  it('is listed while public, and refuses a player once full', async () => {
    const arcade = await openArcade();
    const [ann, bo] = [await arcade.player('Ann'), await arcade.player()];
    const code = await ann.host('duel');
    expect((await arcade.request('GET', 'api/rooms')).body).toEqual([]);
    ann.send({ type: 'configure', settings: { public: true, seats: 1 } });
    await ann.until(({ room }) => room.settings.public);
    await expect(bo.join(code)).rejects.toMatchObject({ code: 'room-full' });
    await bo.join(code, { watch: true });
    expect((await arcade.request('GET', 'api/rooms')).body).toEqual([
      { code, game: 'duel', host: 'Ann', players: 1, seats: 1, spectators: 1, playing: false },
    ]);
  });

  it('refuses malformed, oversized and too-early messages in words, and plays on', async () => {
    const arcade = await openArcade();
    const { ann, bo, code } = await twoPlaying(arcade);
    const { socket, send, heard } = await bareSocket(arcade, code, bo.token);
    await expect.poll(() => heard('matchStart')).not.toEqual([]);
    const { history } = decodeOpening(heard('matchStart')[0].bytes);
    const { epoch } = history.find(({ kind, seat }) => kind === 'epoch' && seat === 1);
    const { packed } = history.find(({ kind, seat }) => kind === 'inputs' && seat === 1);
    const from = countTicks(unpackInputs(packed));
    send(
      encodeCommand({
        type: 'match',
        round: 1,
        bytes: encodeBatch({ epoch, from, inputs: [{ mask: 0, ticks: 1e9, target: -1 }] }),
      }),
    );
    send([1, 255]);
    send(new TextEncoder().encode('{"type":"__proto__"}'));
    send(new Uint8Array(20_000));
    for (const frame of [[], [13, 0xcb], [BYTES, 0xdb, 255], 'hello']) socket.send(frame);
    await expect
      .poll(() => heard('refused').map(({ code }) => code))
      .toEqual(['too-early', 'bad-message', 'bad-message', 'too-large', ...Array(4).fill('bad-message')]);
    socket.send(new Uint8Array(1_000_000));
    expect((await once(socket, 'close'))[0]).toBe(1009);
    ann.policy.input = () => DOWN;
    await ann.until(({ room }) => room.results);
  });

  it('cuts off a flood, and says why', async () => {
    const arcade = await openArcade({ limits: { perPlayer: { messagesPerSecond: 20 } } });
    const [ann, bo] = [await arcade.player('Ann'), await arcade.player('Bo')];
    const { socket, send, heard } = await bareSocket(arcade, await ann.host('duel'), bo.token);
    for (let count = 0; count < 1000; count++) send(encodeCommand({ type: 'ping', sent: count }));
    await once(socket, 'close');
    expect(heard('refused')).toMatchObject([
      { code: 'too-many', message: expect.stringContaining('20 messages') },
    ]);
    ann.send({ type: 'chat', text: 'still here' });
    await ann.until(({ chat }) => chat.length === 1);
  });

  it('gives a seat to a new connection of its player, and locks the old one out', async () => {
    const arcade = await openArcade();
    const { bo, code } = await twoPlaying(arcade);
    const { heard } = await bareSocket(arcade, code, bo.token);
    expect(heard('welcome')[0].you).toBe(2);
    await bo.until(({ closedBy }) => closedBy === 'replaced');
  });

  it('gathers those who ask for a quick match of one game, and starts by itself', async () => {
    const arcade = await openArcade();
    const players = await Promise.all(['Ann', 'Bo', 'Cy', 'Di'].map((name) => arcade.player(name)));
    const ask = async ({ token }, game) =>
      (await arcade.request('POST', 'api/quick-match', { game }, token)).body.code;
    const codes = await Promise.all(
      players.map((player, index) => ask(player, index < 3 ? 'skirmish' : 'duel')),
    );
    // Skirmish seats two, so the third waits in a room of their own.
    expect(new Set(codes).size).toBe(3);
    const paired = players.filter(
      (_, index) => codes.indexOf(codes[index]) !== codes.lastIndexOf(codes[index]),
    );
    for (const player of paired) await player.join(codes[players.indexOf(player)]);
    const { match } = await paired[0].until((state) => state.match);
    expect(match.state.clocks).toHaveLength(2);
  });

  it('is gone as soon as its last member leaves', async () => {
    const arcade = await openArcade();
    const ann = await arcade.player('Ann');
    const code = await ann.host();
    ann.send({ type: 'leave' });
    await expect.poll(() => openRooms(arcade)).toBe(0);
    await expect(ann.join(code)).rejects.toMatchObject({ code: 'no-such-room' });
  });

  it('leaves no room, timer or socket behind when 200 are abandoned', async () => {
    const arcade = await openArcade({ limits: { perPlayer: { rooms: 200, sockets: 200 } } });
    const handles = (kind) => process.getActiveResourcesInfo().filter((name) => name === kind).length;
    const ann = await arcade.player('Ann');
    const before = { timers: handles('Timeout'), sockets: handles('TCPSocketWrap') };
    let code: string;
    for (let count = 0; count < 200; count++) {
      code = await ann.host('duel');
      if (count % 2 === 0) ann.send({ type: 'start' });
    }
    ann.close();
    expect(await openRooms(arcade)).toBe(200);
    // Time passes a hundred times as fast from here on.
    const real = performance.now.bind(performance);
    const from = real();
    const clock = vi.spyOn(performance, 'now').mockImplementation(() => from + (real() - from) * 100);
    onTestFinished(() => clock.mockRestore());
    await expect.poll(() => openRooms(arcade)).toBe(0);
    clock.mockRestore();
    // The allowance is for the polling's own timers and the HTTP connections that are kept alive.
    await expect.poll(() => handles('Timeout')).toBeLessThanOrEqual(before.timers + 3);
    await expect.poll(() => handles('TCPSocketWrap')).toBeLessThanOrEqual(before.sockets + 4);
    // Its link still works for a while, for a host whose phone slept.
    await ann.join(code);
    expect(ann.state.room.host).toBe(ann.state.you);
  });
});

describe('the store of rooms', () => {
  it('is left without waiting for a seat that was reserved and never taken', async () => {
    const arcade = await openArcade();
    const [ann, bo] = [await arcade.player('Ann'), await arcade.player('Bo')];
    const code = await ann.host('duel');
    // Whatever would end the reservation never runs, so a stop that waited for that would not end either.
    vi.useFakeTimers({ toFake: ['setTimeout'] });
    const seat = await reserveSeat(arcade, code, bo.token).finally(() => vi.useRealTimers());
    await arcade.restart();
    const [error] = await once(new WebSocket(seat), 'error');
    expect(error.message).toContain('404');
  });

  it('carries a match, its chat and a lobby that nobody has entered across a restart', async () => {
    const arcade = await openArcade();
    const { ann, bo } = await twoPlaying(arcade);
    const { code: lobby } = (await arcade.request('POST', 'api/rooms', { game: 'duel' }, bo.token)).body;
    ann.send({ type: 'chat', text: 'before' });
    const { match: before } = await bo.until(({ chat }) => chat.length === 1);
    const score = before.boards[0].game.score;
    await arcade.restart();
    const { match, chat, you } = await bo.until((state) => state.status === 'open' && state.match !== before);
    expect(match.boards[0].game.score).toBeGreaterThanOrEqual(score);
    expect([you, match.seat, chat[0].text]).toEqual([2, 1, 'before']);
    bo.policy.input = () => DOWN;
    expect((await ann.until(({ room }) => room.results)).room.results.standings[0].name).toBe('Ann');
    await ann.join(lobby);
    expect(ann.state.room.members.map(({ name }) => name)).toEqual(['Bo', 'Ann']);
  });

  it('voids a real-time match that was down too long, for good, and says so; a table waits', async () => {
    const arcade = await openArcade({ voidAfterSeconds: 0.001 });
    const { ann } = await twoPlaying(arcade);
    const cy = await arcade.player('Cy');
    await cy.host('eights');
    cy.send({ type: 'addBot', level: 1 });
    cy.send({ type: 'start' });
    const { match: table } = await cy.until((state) => state.match?.view.prompt);
    await arcade.restart();
    const { room, match } = await ann.until(({ refusal }) => refusal?.code === 'match-void');
    expect([room.phase, room.results, match]).toEqual(['lobby', undefined, undefined]);
    const { match: again } = await cy.until((state) => state.match !== table);
    expect([again.view.players, again.view.prompt]).toEqual([table.view.players, table.view.prompt]);
    const sqlite = new Sqlite(join(arcade.data, 'coinop.db'));
    onTestFinished(() => void sqlite.close());
    await expect
      .poll(() => sqlite.prepare('SELECT round FROM rooms WHERE code = ?').get(room.code).round)
      .toBe(0);
  });

  it('has a result before anyone is told of it', async () => {
    const arcade = await openArcade();
    const { ann, bo } = await twoPlaying(arcade);
    const sqlite = new Sqlite(join(arcade.data, 'coinop.db'));
    onTestFinished(() => void sqlite.close());
    sqlite.exec("CREATE TRIGGER refuse BEFORE INSERT ON matches BEGIN SELECT RAISE(FAIL, 'no'); END");
    bo.policy.input = () => DOWN;
    await ann.until(({ unsaved }) => unsaved);
    await expect(ann.until(({ room }) => room.results, 1000)).rejects.toThrow('in vain');
    // A write that is at fault holds up no other room.
    const cy = await arcade.player('Cy');
    await cy.host('eights');
    cy.send({ type: 'addBot', level: 1 });
    cy.send({ type: 'start' });
    await cy.until(({ match }) => match);
    expect(ann.state.match.finished).toBe(false);
    sqlite.exec('DROP TRIGGER refuse');
    await ann.until(({ room }) => room.results);
    expect(JSON.parse(sqlite.prepare('SELECT state FROM rooms').get().state).results.standings).toHaveLength(
      2,
    );
  });
});
