import { expect, it, vi } from 'vitest';
import { DOWN } from '../../index.ts';
import { signInAdmin } from '../fixtures/admin.ts';
import { openArcade } from '../fixtures/arcade.ts';

const SOON = { timeout: 20_000 };

async function openTournament(asked, ...names) {
  const arcade = await openArcade();
  const [boss, ...players] = await Promise.all(['Boss', ...names].map((name) => arcade.player(name)));
  const { body } = await arcade.request('POST', 'api/tournaments', { game: 'duel', ...asked }, boss.token);
  const ask = (who, method, path = '', sent?) =>
    arcade.request(method, `api/tournaments/${body.code}${path}`, sent, who?.token);
  for (const player of players) await ask(player, 'POST', '/join');
  const view = async (who?) => (await ask(who, 'GET')).body;
  return { arcade, boss, players, ask, view, code: body.code };
}

it("makes a match's room, seats only its two, starts it, and rates and counts it through a restart", async () => {
  const { arcade, boss, players, ask, view, code } = await openTournament(
    { format: 'knockout', title: ' Cup\u0000 ' },
    'Ann',
    'Bo',
  );
  const [ann, bo] = players;
  expect((await ask(ann, 'POST', '/start')).status).toBe(403);
  const { pairings } = (await ask(boss, 'POST', '/start')).body;
  expect((await ask(boss, 'POST', '/join')).status).toBe(409);
  await arcade.restart();

  const { room } = (await view(ann)).me;
  expect(room).toBe(pairings[0].room);
  for (const player of [boss, ann, bo]) await player.join(room, { watch: player === bo });
  boss.send({ type: 'start' });
  ann.send({ type: 'configure', settings: { game: 'snake' } });
  for (const player of [boss, ann]) await player.until(({ refusal }) => refusal?.code === 'not-host');
  bo.policy.input = () => DOWN;
  const { results, members, tournament } = (await boss.until((state) => state.room.results)).room;
  expect([tournament, members.map(({ watching }) => watching)]).toEqual([code, [true, false, false]]);
  const match = (await arcade.request('GET', `api/matches/${results.replay}`)).body;
  expect(match.standings).toMatchObject([
    { name: 'Ann', player: ann.id, change: 158 },
    { name: 'Bo', change: -158 },
  ]);

  await expect
    .poll(view, SOON)
    .toMatchObject({ phase: 'ended', title: 'Cup', champions: [1], pairings: [{ match: match.id }] });
  expect((await arcade.request('GET', 'api/ratings/duel', undefined, bo.token)).body).toMatchObject({
    entries: [{ rank: 1, name: 'Ann', rating: 1658, matches: 1, provisional: true }, { rank: 2 }],
    me: { rank: 2, name: 'Bo' },
  });
  expect((await arcade.request('GET', `api/players/${ann.id}`)).body).toMatchObject({
    ratings: [{ history: [1658] }],
    matches: [],
  });
  expect((await arcade.request('GET', 'api/players/me/export', undefined, ann.token)).body).toMatchObject({
    ratings: [{ game: 'duel' }],
    tournaments: [{ code, entered: true }],
  });
}, 40_000);

it('gives a match to the one who came, and closes its room', async () => {
  const { boss, players, ask, view } = await openTournament(
    { format: 'knockout', waitSeconds: 5 },
    'Ann',
    'Bo',
  );
  await ask(boss, 'POST', '/start');
  await players[1].join((await view(players[1])).me.room);
  await expect.poll(view, SOON).toMatchObject({ champions: [2], pairings: [{ ending: 'no-show' }] });
  await expect(players[1].until(() => false)).rejects.toMatchObject({ code: 'no-such-room' });
}, 40_000);

it('waits while the settings leave its game out, and goes on with one that an admin has hidden', async () => {
  const { arcade, boss, players, ask, view } = await openTournament({ format: 'knockout' }, 'Ann', 'Bo');
  const [ann, bo] = players;
  await ask(boss, 'POST', '/start');
  await (await signInAdmin(arcade.url, arcade.data)).change('PATCH', 'games/duel', { shown: false });
  const { room } = (await view(ann)).me;
  await arcade.restart(undefined, { except: ['duel'] });
  await expect(ann.join(room)).rejects.toMatchObject({ code: 'unknown-game' });
  vi.setSystemTime(Date.now() + 10 * 60_000);
  const late = await ask(ann, 'POST', '/join').finally(() => vi.useRealTimers());
  expect(late.body).toMatchObject({ phase: 'running', me: { room } });

  await arcade.restart();
  bo.policy.input = () => DOWN;
  for (const player of players) await player.join(room);
  expect(ann.state.room.game.id).toBe('duel');
  await expect.poll(view, SOON).toMatchObject({ champions: [1], pairings: [{ ending: 'played' }] });
}, 40_000);

it("follows a rename and a deletion, and loses a deleted organiser's title", async () => {
  const { arcade, boss, players, ask, view, code } = await openTournament(
    { format: 'knockout', title: 'Mine' },
    'Ann',
    'Bo',
  );
  await ask(boss, 'POST', '/start');
  await arcade.request('PATCH', 'api/players/me', { name: '=1+1' }, players[0].token);
  for (const { token } of [players[1], boss])
    await fetch(`${arcade.url}api/players/me`, {
      method: 'DELETE',
      headers: { authorization: `Bearer ${token}` },
    });
  await expect.poll(view, SOON).toMatchObject({
    title: '',
    organiser: null,
    champions: [1],
    entrants: [{ name: '=1+1' }, { name: null }],
  });
  const file = await fetch(`${arcade.url}api/tournaments/${code}/standings.csv`);
  expect([file.headers.get('content-type'), (await file.text()).split('\r\n')[1]]).toEqual([
    'text/csv; charset=utf-8',
    "1,'=1+1,1,1,0,0,in",
  ]);
});

it.each([
  [{ game: 'quips' }, 'one against one'],
  [{ game: 'squadron' }, 'one against one'],
  [{ format: 'swiss' }, 'format'],
  [{ title: 'x'.repeat(41) }, 'at most 40'],
  [{ options: { speed: 99 } }, 'speed'],
])('refuses to make %j', async (asked, words) => {
  const arcade = await openArcade();
  const { token } = await arcade.player('Boss');
  const { body } = await arcade.request(
    'POST',
    'api/tournaments',
    { game: 'duel', format: 'arena', ...asked },
    token,
  );
  expect(body.error.message).toContain(words);
});
