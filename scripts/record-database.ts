// Plays in a real arcade, and keeps its database as a fixture that every later release must open.
// Usage: npm run build, then npx tsx scripts/record-database.ts NAME
import { mkdtemp, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { RunReceipt, Ticket } from '../src/api/answers.ts';
import { Rng } from '../src/engine/rng.ts';
import { tickRateOf } from '../src/kinds/arcade/contract.ts';
import { clicksInView, randomChoice } from '../src/kinds/table/choice.ts';
import { TableMirror } from '../src/kinds/table/match/mirror.ts';
import { loadBundle } from '../src/server/game-files.ts';
import { createArcade } from '../src/server/index.ts';
import { packageFile } from '../src/server/package-files.ts';
import { openStore } from '../src/server/store/store.ts';
import { HeadlessPlayer } from '../src/testing/headless-player.ts';
import { playBot } from '../src/testing/kinds/arcade/play-bot.ts';
import { keepFixture } from './database-fixture.ts';

/** The bot's part of a run. Left alone after that, a snake soon meets a wall. */
const STEERED_TICKS = 150;
const IDLE_TICKS = 3000;
const TABLE_CLICKS = 6;

async function call<Answer>({ server, token }: HeadlessPlayer, path: string, body?: object): Promise<Answer> {
  const response = await fetch(`${server}api/${path}`, {
    method: body ? 'POST' : 'GET',
    headers: { 'content-type': 'application/json', authorization: `Bearer ${token}` },
    body: JSON.stringify(body),
  });
  if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
  return response.json();
}

async function playRun(player: HeadlessPlayer, board: string): Promise<string> {
  const { Game } = await loadBundle(await readFile(packageFile('dist/games/snake.js'), 'utf8'));
  if (!Game) throw new Error('Snake is not an arcade game.');
  const ticket = await call<Ticket>(player, 'tickets', { game: Game.id, board });
  const { inputs } = playBot(Game, ticket, { level: 5, ticks: STEERED_TICKS });
  const masks = [...inputs.map((mask) => [mask, 1]), [0, IDLE_TICKS]];
  // A run may not arrive sooner than it could have been played.
  await sleep((2 * STEERED_TICKS * 1000) / tickRateOf(Game));
  return (await call<RunReceipt>(player, 'runs', { ticket: ticket.ticket, masks })).id;
}

async function startMatch(game: string, host: HeadlessPlayer, guest: HeadlessPlayer): Promise<string> {
  const code = await host.host(game);
  await guest.join(code);
  guest.send({ type: 'chat', text: '¡Suerte! がんばって' });
  await host.until(({ chat }) => chat.length > 0);
  host.send({ type: 'start' });
  return code;
}

function tableOf({ state }: HeadlessPlayer): TableMirror | undefined {
  return state.match instanceof TableMirror ? state.match : undefined;
}

async function clickOnce(players: readonly HeadlessPlayer[], random: Rng): Promise<void> {
  await players[0].until(() => players.some((player) => tableOf(player)?.view.prompt));
  for (const player of players) {
    const view = tableOf(player)?.view;
    if (!view?.prompt) continue;
    const [click] = clicksInView(view.prompt, randomChoice(view, random) ?? []);
    tableOf(player)?.send({ ...click, prompt: view.prompt.id });
    await player.until(() => tableOf(player)?.view !== view);
    return;
  }
}

/** Fills an arcade, and gives what the test needs to know: who was there, and what they were shown. */
async function visit(ann: HeadlessPlayer, bo: HeadlessPlayer): Promise<object> {
  await startMatch('snake', ann, bo);
  const runs = await Promise.all([playRun(ann, 'daily'), playRun(ann, 'open'), playRun(bo, 'open')]);
  const match = (await ann.until(({ room }) => room?.results)).room?.results?.replay;
  const { code: recovery } = await call<{ code: string }>(ann, 'players/me/recovery', {});
  const unspent = await call<Ticket>(ann, 'tickets', { game: 'snake', board: 'open' });
  // The day's only ranked try.
  await call(ann, 'tickets', { game: 'mines', board: 'daily' });

  const room = await startMatch('eights', ann, bo);
  const random = new Rng(1);
  for (let click = 0; click < TABLE_CLICKS; click++) await clickOnce([ann, bo], random);
  await ann.join(room);
  const { chat } = await ann.until(() => tableOf(ann));
  const table = tableOf(ann);

  const replays = [...runs, match].map((id) => `runs/${id}`);
  const { version } = await call<{ version: number }>(ann, replays[0]);
  const boards = ['daily', 'open'].map((board) => `boards/snake/${board}?version=${version}`);
  const answers: Record<string, unknown> = {};
  for (const path of ['players/me', ...boards, ...replays]) answers[path] = await call(ann, path);
  return {
    recordedAt: Date.now(),
    token: ann.token,
    recovery,
    ticket: unspent.ticket,
    room: { code: room, chat, players: table?.view.players, cardPiles: table?.view.cardPiles },
    answers,
  };
}

const [name] = process.argv.slice(2);
if (!name) throw new Error('Name the fixture, as in: npx tsx scripts/record-database.ts format-1');
const data = await mkdtemp(join(tmpdir(), 'coinop-'));
const arcade = createArcade({ port: 0, data, logLevel: 'error' });
const url = await arcade.listen();
const players = [await HeadlessPlayer.create(url, 'Ann'), await HeadlessPlayer.create(url, 'Rude')];
const store = await openStore(data);
await store.removals.replaceName(players[1].id, 'ボー').finally(() => store.close());
const facts = await visit(players[0], players[1]);
await arcade.close();
for (const player of players) player.close();

await keepFixture(name, data, ['snake', 'eights', 'mines'], facts);
await rm(data, { recursive: true });
