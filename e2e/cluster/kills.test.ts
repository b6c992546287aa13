// KILLS=50 runs it at length, and SEED=n picks other moments.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { Rng } from '../../src/index.ts';
import { COUNTDOWN_MS } from '../../src/kinds/realtime/match-clock.ts';
import type { Daemon } from '../../src/server/fixtures/programs.ts';
import { placesOf, RATED, startLoad } from './load.ts';
import { inspect } from './players.ts';
import { describeCluster, startLone } from './servers.ts';
import { receiveWebhooks } from './webhooks.ts';

const KILLS = Number(process.env.KILLS ?? 4);
const SEED = Number(process.env.SEED ?? 1);
const LONGEST_CALM_MS = 1000;
/** A real-time match counts down again after a kill. So every so many kills wait for that, and land about its end. */
const KILLS_PER_MATCH = 4;
const TIMEOUT = { timeout: 180_000 + KILLS * 30_000 };
const PATIENCE = { timeout: 60_000 };
const { flags, deliveries } = await receiveWebhooks();

async function killUnderLoad(url: string, location: string, servers: Daemon[]) {
  const moments = new Rng(SEED);
  const { told, windDown } = await startLoad(url, new Rng(SEED + 1));
  const finished = () => [...told.finished.values()].map(({ size }) => size);
  await expect.poll(finished, PATIENCE).not.toContain(0);
  for (let kill = 0; kill < KILLS; kill++) {
    // Each kill lands on an arcade that is acknowledging things again.
    const [moves, scores] = [told.moves.size, told.scores.size];
    await expect.poll(() => told.moves.size > moves && told.scores.size > scores, PATIENCE).toBe(true);
    await sleep(moments.between(0, LONGEST_CALM_MS) + (kill % KILLS_PER_MATCH === 1 ? COUNTDOWN_MS : 0));
    const victim = moments.pick(servers);
    await victim.end('SIGKILL');
    await victim.start();
  }
  // No room has been left behind.
  const before = finished();
  await expect.poll(() => finished().filter((count, room) => count === before[room]), PATIENCE).toEqual([]);
  windDown();

  const { db, results } = await inspect(location);
  // The tables play on, so each round that was begun comes to a stored result, unless it or that result was lost.
  for (const [host, rounds] of told.tables) {
    const missing = async () => Math.max(...rounds) - (await results(host)).length;
    await expect.poll(missing, PATIENCE).toBeLessThanOrEqual(0);
  }
  expect([...told.moves].filter(([, trails]) => trails.size > 1)).toEqual([]);
  const phases = () => new Set([...told.tournaments.values()].map(({ phase }) => phase));
  await expect.poll(phases, PATIENCE).toEqual(new Set(['ended']));
  expect([...told.tournaments.values()].filter(({ champions }) => champions.length !== 1)).toEqual([]);
  expect([...told.pairings].filter(([, winners]) => winners.size > 1)).toEqual([]);

  const [toldMatches, toldScores] = [[...told.matches], [...told.scores]];
  const standings = await db.selectFrom('standings').selectAll().execute();
  const kept = (id: string) => standings.filter(({ match_id }) => match_id === id);
  expect(toldMatches.map(([id]) => [id, placesOf(kept(id))])).toEqual(toldMatches);
  expect([...told.pairings.keys()].filter((id) => kept(id).length !== 2)).toEqual([]);
  const runs = await db.selectFrom('runs').select(['id', 'score']).execute();
  const scores = new Map(runs.map(({ id, score }) => [id, score]));
  expect(toldScores.filter(([id, score]) => scores.get(id) !== score)).toEqual([]);

  // The last matches may still be ending, so these are asked until they hold. What was counted twice never would.
  const stored = () => db.selectFrom('matches').select(['id', 'game']).execute();
  const miscounted = async (game: string) => {
    const { entries } = await (await fetch(`${url}api/ratings/${game}`)).json();
    const ids = (await stored()).filter((match) => match.game === game).map(({ id }) => id);
    const rated = game === 'relay' ? told.pairings.size : ids.length;
    return rated === 0 || entries.reduce((sum, { matches }) => sum + matches, 0) - 2 * rated;
  };
  for (const game of [...Object.keys(RATED), 'relay'])
    await expect.poll(() => miscounted(game), { ...PATIENCE, message: game }).toBe(0);
  const misdelivered = async () => {
    const ended = new Set([...(await stored()).map(({ id }) => id), ...told.tournaments.keys()]);
    return [...ended, ...deliveries.keys()].filter((id) => !ended.has(id) || deliveries.get(id)?.size !== 1);
  };
  await expect.poll(misdelivered, PATIENCE).toEqual([]);
  if (process.env.KILLS) {
    const sizes = Object.entries({ ...told, deliveries }).map(([name, { size }]) => [name, size]);
    console.log(Object.fromEntries(sizes), finished());
  }
}

it(`loses nothing acknowledged to ${KILLS} kills of a lone process under load`, TIMEOUT, async () => {
  const { server, url, data } = await startLone({}, flags);
  await killUnderLoad(url, data, [server]);
});

describeCluster(
  'a cluster under load',
  (cluster) => {
    it(`loses nothing acknowledged to ${KILLS} kills`, TIMEOUT, async () => {
      const { url, databaseUrl, a, b } = cluster();
      await killUnderLoad(url, databaseUrl, [a, b]);
    });
  },
  flags,
);
