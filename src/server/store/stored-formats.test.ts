// The databases that releases have written, each made by scripts/record-database.ts, and some left in mid-match.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import Sqlite from 'libsql';
import { expect, it, onTestFinished, vi } from 'vitest';
import { verifyRun } from '../../index.ts';
import { RoomLink } from '../../link/room-link.ts';
import { loadMirror } from '../../testing/headless-player.ts';
import { openArcade, scratchFolder } from '../fixtures/arcade.ts';
import { loadBundle } from '../game-files.ts';
import { servedGame } from '../scores/fixtures/daily.ts';

const FIXTURES = join(import.meta.dirname, 'fixtures');
const NAMES = readdirSync(FIXTURES).flatMap((file) => /^(.*)\.db\.gz$/.exec(file)?.[1] ?? []);
const MINUTE = 60_000;

/** An arcade on a copy of a fixture, a minute after it was recorded, so that nothing in it has expired. */
async function reopen(name) {
  const facts = JSON.parse(readFileSync(join(FIXTURES, `${name}.json`), 'utf8'));
  const data = scratchFolder();
  writeFileSync(join(data, 'coinop.db'), gunzipSync(readFileSync(join(FIXTURES, `${name}.db.gz`))));
  const clock = vi.spyOn(Date, 'now').mockReturnValue(facts.recordedAt + MINUTE);
  onTestFinished(() => clock.mockRestore());
  const sqlite = new Sqlite(join(data, 'coinop.db'));
  const tables = sqlite.prepare("SELECT name FROM sqlite_master WHERE type = 'table'").pluck().all();
  const empty = tables.filter((table) => sqlite.prepare(`SELECT 1 FROM "${table}"`).all().length === 0);
  sqlite.close();
  return { ...facts, empty, arcade: await openArcade({ data, voidAfterSeconds: 120 }) };
}

function rejoin(server, code, token) {
  const link = new RoomLink({ server, token, code, loadMirror: (start) => loadMirror(server, start) });
  onTestFinished(() => link.close());
  return link;
}

it.each(NAMES)('opens the database %s whole', async (name) => {
  const { arcade, empty, token, recovery, ticket, room, answers } = await reopen(name);
  const ask = async (path, body?) =>
    (await arcade.request(body ? 'POST' : 'GET', `api/${path}`, body, token)).body;
  expect(empty).toEqual([]);

  // A player's page lists bests only on today's rules. The boards, which name their version, keep the others.
  delete answers['players/me'].bests;
  for (const [path, answer] of Object.entries(answers)) expect(await ask(path), path).toMatchObject(answer);

  const replays = Object.values(answers).filter((answer) => answer.bundle);
  expect(replays.map(({ seats }) => seats.length)).toEqual([1, 1, 1, 2]);
  for (const replay of replays) {
    const Game = await servedGame(arcade.url, replay.bundle);
    for (const { masks, result } of replay.seats) {
      const inputs = masks.flatMap(([mask, ticks]) => new Array(ticks).fill(mask));
      expect(verifyRun(Game, inputs, replay)).toMatchObject(result);
    }
  }

  expect(await ask('players/recover', { code: recovery })).toMatchObject({ name: 'Ann' });
  expect(await ask('runs', { ticket, masks: [[0, 900]] })).toMatchObject({ score: expect.any(Number) });
  expect(await ask('tickets', { game: 'mines', board: 'daily' })).toHaveProperty('practice');

  const { code, chat, players, cardPiles } = room;
  const link = rejoin(arcade.url, code, token);
  await expect.poll(() => link.state.match?.view).toMatchObject({ players, cardPiles });
  expect(link.state.chat).toMatchObject(chat);
});

it('goes on with a Blocks battle that the first release was killed in', async () => {
  const { arcade, code, tokens, ticks, seed, bundle, seats } = await reopen('mid-match/format-1');
  const [stayer, ...leavers] = tokens.map((token) => rejoin(arcade.url, code, token));
  for (const link of leavers) {
    await expect.poll(() => link.state.match).toBeDefined();
    link.send({ type: 'leave' });
  }
  await expect.poll(() => stayer.state.room?.results).toBeDefined();
  const { members, results } = stayer.state.room;
  expect(members[0]).toMatchObject({ name: 'Ann', wins: 1 });

  // `seats` has the opening `ticks` of the replay that the release itself gave, when it resumed this database.
  const { body: replay } = await arcade.request('GET', `api/runs/${results.replay}`);
  const opening = ({ masks, mail = [] }) => ({
    inputs: masks.flatMap(([mask, count]) => new Array(count).fill(mask)).slice(0, ticks),
    mail: mail.filter(({ tick }) => tick < ticks),
  });
  expect(replay).toMatchObject({ seed, bundle });
  expect(replay.seats.map(opening)).toEqual(seats.map(opening));
});

it.each([
  ['blocks', 60],
  ['arena', 30],
])('goes on with a match of %s from a journal of format 2', async (game, tickRate) => {
  const { arcade, [game]: room } = await reopen('mid-match/format-2');
  const [stayer, leaver] = room.tokens.map((token) => rejoin(arcade.url, room.code, token));
  await expect.poll(() => leaver.state.match && stayer.state.match).toBeDefined();
  leaver.send({ type: 'leave' });
  await expect.poll(() => stayer.state.room?.results).toBeDefined();

  // The results come from the recovered match, and a world's from its checkpoint. The replay is played from the start.
  const { body: replay } = await arcade.request('GET', `api/runs/${stayer.state.room.results.replay}`);
  const rules = await loadBundle(await (await fetch(`${arcade.url}bundles/${replay.bundle}.js`)).text());
  const checks = rules.verify(replay).map(({ check }) => check);
  expect(checks).toMatchObject([{ ok: true }, { ok: true }]);
  expect(checks[0].actual.ticks).toBeGreaterThan(31 * tickRate);
  expect(checks.some(({ actual }) => actual.score > 0)).toBe(true);
});
