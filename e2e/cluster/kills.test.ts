// KILLS=50 runs it at length, and SEED=n picks other moments.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { Rng } from '../../src/index.ts';
import type { Daemon } from '../../src/server/fixtures/programs.ts';
import { startLoad } from './load.ts';
import { inspect } from './players.ts';
import { describeCluster, startLone } from './servers.ts';

const KILLS = Number(process.env.KILLS ?? 4);
const SEED = Number(process.env.SEED ?? 1);
const LONGEST_CALM_MS = 1000;
const TIMEOUT = { timeout: 120_000 + KILLS * 30_000 };
const PATIENCE = { timeout: 60_000 };

async function killUnderLoad(url: string, location: string, servers: Daemon[]) {
  const moments = new Rng(SEED);
  const { told, windDown } = await startLoad(url, new Rng(SEED + 1));
  await expect.poll(() => told.duels.size, PATIENCE).toBeGreaterThan(0);
  for (let kill = 0; kill < KILLS; kill++) {
    // Each kill lands on an arcade that is acknowledging things again.
    const [moves, scores] = [told.moves.size, told.scores.size];
    await expect.poll(() => told.moves.size > moves && told.scores.size > scores, PATIENCE).toBe(true);
    await sleep(moments.between(0, LONGEST_CALM_MS));
    const victim = moments.pick(servers);
    await victim.end('SIGKILL');
    await victim.start();
  }
  windDown();

  const { db, results } = await inspect(location);
  // The tables play on, so each round that was begun comes to a stored result, unless it or that result was lost.
  for (const [host, rounds] of told.tables) {
    const missing = async () => Math.max(...rounds) - (await results(host)).length;
    await expect.poll(missing, PATIENCE).toBeLessThanOrEqual(0);
  }
  expect([...told.moves].filter(([, trails]) => trails.size > 1)).toEqual([]);
  const [toldDuels, toldScores] = [[...told.duels], [...told.scores]];
  const winners = await db.selectFrom('standings').selectAll().where('place', '=', 1).execute();
  const kept = new Map(winners.map(({ match_id, name }) => [match_id, name]));
  expect(toldDuels.filter(([id, winner]) => kept.get(id) !== winner)).toEqual([]);
  const runs = await db.selectFrom('runs').select(['id', 'score']).execute();
  const scores = new Map(runs.map(({ id, score }) => [id, score]));
  expect(toldScores.filter(([id, score]) => scores.get(id) !== score)).toEqual([]);
  if (process.env.KILLS) {
    const tables = [...told.tables.values()].reduce((sum, rounds) => sum + rounds.size, 0);
    console.log({ positions: told.moves.size, tables, duels: told.duels.size, scores: told.scores.size });
  }
}

it(`loses nothing acknowledged to ${KILLS} kills of a lone process under load`, TIMEOUT, async () => {
  const { server, url, data } = await startLone();
  await killUnderLoad(url, data, [server]);
});

describeCluster('a cluster under load', (cluster) => {
  it(`loses nothing acknowledged to ${KILLS} kills`, TIMEOUT, async () => {
    const { url, databaseUrl, a, b } = cluster();
    await killUnderLoad(url, databaseUrl, [a, b]);
  });
});
