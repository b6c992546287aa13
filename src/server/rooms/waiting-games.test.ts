import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { move, movesOf } from '../../../e2e/cluster/players.ts';
import { HeadlessPlayer } from '../../testing/headless-player.ts';
import { metric, openArcade } from '../fixtures/arcade.ts';
import { describeOnBothDatabases } from '../fixtures/postgres.ts';

const DAY = 24 * 60 * 60_000;
const games = join(import.meta.dirname, '../../../e2e/cluster/games');
const poll = (read) => expect.poll(read, { timeout: 20_000 });

/** Moves one of the process's clocks on, until the test ends. */
function skipper(clock: { now(): number }) {
  const real = clock.now.bind(clock);
  let ahead = 0;
  const spy = vi.spyOn(clock, 'now').mockImplementation(() => real() + ahead);
  onTestFinished(() => spy.mockRestore());
  return (milliseconds: number) => {
    ahead += milliseconds;
  };
}

/** Starts a game in which the first player moves first. */
async function begin(first, second, settings = {}) {
  const code = await first.host('relay');
  await second.join(code);
  first.send({ type: 'configure', settings });
  first.send({ type: 'start' });
  await Promise.all([first, second].map((player) => player.until(({ match }) => match)));
  return code;
}

describeOnBothDatabases('games that wait', (newDatabase) => {
  async function open(options = {}) {
    const arcade = await openArcade({ ...(await newDatabase()).options, games, ...options });
    const [ann, bo] = [await arcade.player('Ann'), await arcade.player('Bo')];
    const gamesOf = async ({ token }) =>
      (await arcade.request('GET', 'api/players/me/games', undefined, token)).body;
    /** Each as "code, whose turn, rivals". */
    const listOf = async (player) =>
      (await gamesOf(player)).map(({ code, yourTurn, rivals }) => [
        code,
        yourTurn,
        ...rivals.map(({ name }) => name),
      ]);
    const away = async (meanwhile?) => {
      for (const player of [ann, bo]) player.close();
      await arcade.restart(meanwhile);
    };
    return { arcade, ann, bo, gamesOf, listOf, away };
  }

  it('are listed, your turn first, by the time that a move is shown', async () => {
    const { ann, bo, gamesOf, listOf } = await open();
    const first = await begin(ann, bo);
    await move(ann, bo);
    const second = await begin(ann, bo);
    expect(await listOf(ann)).toEqual([
      [second, true, 'Bo'],
      [first, false, 'Bo'],
    ]);
    expect((await gamesOf(ann))[1]).toEqual({
      code: first,
      game: 'relay',
      yourTurn: false,
      rivals: [{ name: 'Bo', awaited: true }],
      movedAt: expect.any(Number),
    });
    await move(ann, bo);
    expect(await listOf(bo)).toEqual([
      [first, true, 'Ann'],
      [second, true, 'Ann'],
    ]);
  });

  it('tell a page when the turn is its own', async () => {
    const { ann, bo } = await open();
    const turns = () => [ann, bo].map(({ state }) => state.yourTurn);
    const code = await begin(ann, bo);
    await poll(turns).toEqual([true, false]);
    await move(ann, bo);
    await poll(turns).toEqual([false, true]);
    await bo.join(code);
    await poll(turns).toEqual([false, true]);
    ann.send({ type: 'leave' });
    await poll(() => bo.state.yourTurn).toBe(false);
  });

  it('leave memory, last for weeks through restarts, and go on from another device', async () => {
    const [skipWall, skipSteady] = [skipper(Date), skipper(performance)];
    const { arcade, ann, bo, listOf, away } = await open();
    const code = await begin(ann, bo);
    await move(ann, bo);
    for (const player of [ann, bo]) player.close();
    await poll(() => metric(arcade, 'coinop_players')).toBe(0);
    skipSteady(61_000);
    await poll(() => metric(arcade, 'coinop_rooms')).toBe(0);

    await away(() => skipWall(21 * DAY));
    const recovery = (await arcade.request('POST', 'api/players/me/recovery', {}, bo.token)).body;
    const phone = new HeadlessPlayer(
      arcade.url,
      (await arcade.request('POST', 'api/players/recover', recovery)).body,
    );
    onTestFinished(() => phone.close());
    expect([await listOf(phone), await metric(arcade, 'coinop_rooms')]).toEqual([[[code, true, 'Ann']], 0]);
    await phone.join(code);
    await ann.join(code);
    await move(phone, ann);
    expect([movesOf(ann), await listOf(ann)]).toEqual([2, [[code, true, 'Bo']]]);

    phone.close();
    await away(() => skipWall(32 * DAY));
    expect(await listOf(ann)).toEqual([]);
  });

  it.each([
    [
      'an end',
      async (ann, bo) => {
        for (let round = 0; round < 6; round++) await move(ann, bo).then(() => move(bo, ann));
      },
    ],
    ['a kick', (ann, bo) => ann.send({ type: 'kick', member: bo.state.you })],
    ['a leave', (_, bo) => bo.send({ type: 'leave' })],
  ])('are off both lists after %s', async (_, finish) => {
    const { ann, bo, listOf } = await open();
    await begin(ann, bo);
    expect(await listOf(bo)).toHaveLength(1);
    await finish(ann, bo);
    await ann.until(({ room }) => room.results);
    expect([await listOf(ann), await listOf(bo)]).toEqual([[], []]);
  });

  it('do not include a table with clocks', async () => {
    const { ann, bo, listOf } = await open();
    await begin(ann, bo, { kindSettings: { clocks: true } });
    await move(ann, bo);
    expect(await listOf(ann)).toEqual([]);
  });

  it('name bots, and go on for the others when one of several leaves', async () => {
    const { ann, bo, gamesOf, listOf } = await open();
    const code = await ann.host('eights');
    await bo.join(code);
    ann.send({ type: 'addBot', level: 1 });
    ann.send({ type: 'start' });
    await bo.until(({ match }) => match);
    expect((await gamesOf(ann))[0].rivals.map(({ name }) => name)).toEqual(['Bo', 'Bot 1']);
    bo.send({ type: 'leave' });
    await poll(() => listOf(ann)).toEqual([[code, true, 'Bot 1']]);
    expect(await listOf(bo)).toEqual([]);
  });

  it('follow a rename and a deletion while the room is closed', async () => {
    const { arcade, ann, bo, listOf, away } = await open();
    const code = await begin(ann, bo);
    await move(ann, bo);
    await away();
    await arcade.request('PATCH', 'api/players/me', { name: 'Bob' }, bo.token);
    expect(await listOf(ann)).toEqual([[code, false, 'Bob']]);
    await fetch(`${arcade.url}api/players/me`, {
      method: 'DELETE',
      headers: { authorization: `Bearer ${bo.token}` },
    });
    expect(await listOf(ann)).toEqual([[code, true]]);
    await ann.join(code);
    expect(ann.state.room.results.standings).toMatchObject([
      { name: 'Ann' },
      { name: '', ending: 'forfeit' },
    ]);
    expect(await listOf(ann)).toEqual([]);
  });

  it('can be claimed from a rival who has not moved for a week, however often they were looked at', async () => {
    const skip = skipper(Date);
    const { ann, bo, listOf, away } = await open();
    const code = await begin(ann, bo);
    await move(ann, bo);
    const overdueAfter = async (days) => {
      await away(() => skip(days * DAY));
      await ann.join(code);
      return ann.state.room.members.flatMap(({ name, overdue }) => (overdue ? name : []));
    };
    expect([await overdueAfter(6), await overdueAfter(2)]).toEqual([[], ['Bo']]);
    ann.send({ type: 'goOnWithout', member: 2 });
    const { room } = await ann.until(({ room }) => room.results);
    expect([room.results.standings[0].name, await listOf(ann)]).toEqual(['Ann', []]);
  });

  it('do not use up the rooms that a player may have', async () => {
    const { ann, bo, listOf } = await open({ limits: { perPlayer: { rooms: 2 } } });
    const codes = [];
    for (let game = 0; game < 5; game++) codes.push(await begin(ann, bo));
    for (const code of codes) {
      await ann.join(code);
      await bo.join(code);
      await move(ann, bo);
    }
    expect(await listOf(bo)).toEqual(codes.map((code) => [code, true, 'Ann']));
  });
});
