// Keeps the database of a real arcade in the middle of its real-time matches, as a kill would leave it.
// Usage: npm run build, then npx tsx scripts/record-mid-match.ts NAME
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Rng } from '../src/engine/rng.ts';
import { A, DOWN, type Input, LEFT, RIGHT, UP } from '../src/index.ts';
import type { ArcadeGame, ArcadeGameClass } from '../src/kinds/arcade/contract.ts';
import { createArcade } from '../src/server/index.ts';
import { HeadlessPlayer } from '../src/testing/headless-player.ts';
import type { Policy } from '../src/testing/kinds/kind-tests.ts';
import { keepFixture } from './database-fixture.ts';

/** Past the countdown, and a world's first checkpoint. */
const PLAYED_MS = 40_000;
const BOT_LEVEL = 3;
const ARENA_ROUNDS = 9;

/** A bot's play, so that letters are written. */
function stacking(): Policy['input'] {
  const bots = new WeakMap<object, () => Input>();
  return (game) => {
    const bot = bots.get(game) ?? (game.constructor as ArcadeGameClass).bot?.(game as ArcadeGame, BOT_LEVEL);
    if (bot) bots.set(game, bot);
    return bot?.() ?? 0;
  };
}

function wandering(seed: number): Policy['input'] {
  const random = new Rng(seed);
  return () => random.pick([LEFT, RIGHT, UP, DOWN]) | (random.int(200) === 0 ? A : 0);
}

const PLAY: Readonly<Record<string, (seat: number) => Policy['input']>> = {
  blocks: stacking,
  arena: wandering,
};

async function startMatch(url: string, game: string): Promise<HeadlessPlayer[]> {
  const players = [await HeadlessPlayer.create(url, 'One'), await HeadlessPlayer.create(url, 'Two')];
  await players[1].join(await players[0].host(game));
  for (const [seat, { policy }] of players.entries()) policy.input = PLAY[game](seat);
  if (game === 'arena')
    players[0].send({ type: 'configure', settings: { options: { rounds: ARENA_ROUNDS } } });
  players[0].send({ type: 'start' });
  return players;
}

const [name] = process.argv.slice(2);
if (!name) throw new Error('Name the fixture, as in: npx tsx scripts/record-mid-match.ts format-2');
const data = await mkdtemp(join(tmpdir(), 'coinop-'));
const arcade = createArcade({ port: 0, data, logLevel: 'error' });
const url = await arcade.listen();
const games = Object.keys(PLAY);
const matches = await Promise.all(games.map((game) => startMatch(url, game)));
await sleep(PLAYED_MS);
const ended = matches.find(([host]) => host.state.room?.phase !== 'playing');
if (ended) throw new Error(`A match ended early: ${JSON.stringify(ended[0].state.room?.results)}`);
const rooms = matches.map((players, index) => [
  games[index],
  { code: players[0].state.room?.code, tokens: players.map(({ token }) => token) },
]);
await keepFixture(`mid-match/${name}`, data, games, { recordedAt: Date.now(), ...Object.fromEntries(rooms) });
for (const player of matches.flat()) player.close();
await arcade.close();
await rm(data, { recursive: true });
