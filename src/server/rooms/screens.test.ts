import { expect, it, onTestFinished, vi } from 'vitest';
import { LIMITS } from '../../room/limits.ts';
import { HeadlessPlayer } from '../../testing/headless-player.ts';
import { metric, openArcade } from '../fixtures/arcade.ts';

/** A big screen in a player's own browser. */
async function screenOf(player, code) {
  const screen = new HeadlessPlayer(player.server, player);
  onTestFinished(() => screen.close());
  await screen.join(code, { screen: true });
  return screen;
}

async function room(game) {
  const arcade = await openArcade();
  const [ann, bo] = [await arcade.player('Ann'), await arcade.player('Bo')];
  const code = await ann.host(game);
  await bo.join(code);
  return { arcade, ann, bo, code };
}

it.each(['duel', 'eights', 'trails'])(
  "a screen shows %s, and leaves its owner's seat alone",
  async (game) => {
    const { ann, code } = await room(game);
    const screen = await screenOf(ann, code);
    ann.send({ type: 'start' });
    for (const page of [ann, screen]) await page.until(({ match }) => match);
    const { members, host, screens } = screen.state.room;
    expect([members.map(({ name }) => name), host, screens]).toEqual([['Ann', 'Bo'], ann.state.you, 1]);
    expect([ann.state.status, ann.state.match.inPlay, screen.state.match.inPlay]).toEqual([
      'open',
      true,
      false,
    ]);
    screen.close();
    await ann.until(({ room }) => !room.screens);
    expect(ann.state.room.members.map(({ connected }) => connected)).toEqual([true, true]);
  },
);

it('a screen can do nothing, and hears no chat', async () => {
  const { ann, code } = await room('duel');
  ann.send({ type: 'chat', text: 'before' });
  await ann.until(({ chat }) => chat.length === 1);
  const screen = await screenOf(ann, code);
  ann.send({ type: 'chat', text: 'after' });
  await ann.until(({ chat }) => chat.length === 2);
  screen.send({ type: 'start' });
  const { refusal, chat, room: shown } = await screen.until(({ refusal }) => refusal);
  expect([refusal.code, chat, shown.phase]).toEqual(['not-now', [], 'lobby']);
});

it("a removed player's screen goes with them", async () => {
  const { ann, bo, code } = await room('duel');
  const screen = await screenOf(bo, code);
  ann.send({ type: 'kick', member: bo.state.you });
  await expect.poll(() => screen.state.closedBy).toBe('kicked');
  await expect(screenOf(bo, code)).rejects.toMatchObject({ code: 'kicked' });
});

it('a room takes only so many screens, and still takes people', async () => {
  const { arcade, ann, code } = await room('duel');
  const ask = (body) => arcade.request('POST', `api/rooms/${code}/join`, body, ann.token);
  for (let screens = 0; screens < LIMITS.screens; screens++) await ask({ screen: true });
  expect([(await ask({ screen: true })).status, (await ask({})).status]).toEqual([409, 200]);
});

it('a screen neither keeps a deserted room open nor opens it again', async () => {
  const { arcade, ann, bo, code } = await room('duel');
  const screen = await screenOf(await arcade.player(), code);
  for (const player of [ann, bo]) player.close();
  await screen.until(({ room }) => room.members.every(({ connected }) => !connected));
  const real = performance.now.bind(performance);
  const clock = vi.spyOn(performance, 'now').mockImplementation(() => real() + 61_000);
  onTestFinished(() => clock.mockRestore());
  await expect.poll(() => screen.state.closedBy, { timeout: 20_000 }).toMatchObject({ code: 'not-now' });
  expect(await metric(arcade, 'coinop_rooms')).toBe(0);
  await ann.join(code);
  await screen.join(code, { screen: true });
  expect(screen.state.room.host).toBe(ann.state.you);
});
