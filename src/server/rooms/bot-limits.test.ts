import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pino } from 'pino';
import { expect, it } from 'vitest';
import { openArcade, scratchFolder } from '../fixtures/arcade.ts';
import { BotLimits } from './bot-limits.ts';

async function withBots(arcade, name, game, bots) {
  const player = await arcade.player(name);
  await player.host(game);
  for (let bot = 0; bot < bots; bot++) player.send({ type: 'addBot', level: 1 });
  return player;
}

it('refuses bots past a limit by name, but never the first three of a room', async () => {
  const arcade = await openArcade({ limits: { inAll: { bots: 3 } } });
  const [ann, bo] = [await withBots(arcade, 'Ann', 'duel', 7), await withBots(arcade, 'Bo', 'duel', 4)];
  const { room, refusal } = await ann.until((state) => state.refusal);
  expect([room.members.length, refusal.code]).toEqual([7, 'too-many-bots']);
  await bo.until((state) => state.room.members.length === 5);
  ann.send({ type: 'start' });
  await ann.until((state) => state.room.phase === 'playing');
  bo.send({ type: 'start' });
  expect((await bo.until((state) => state.refusal)).refusal.message).toContain('limits.inAll.bots');
  bo.send({ type: 'kick', member: 5 });
  bo.send({ type: 'start' });
  await bo.until((state) => state.room.phase === 'playing');
});

function burn(milliseconds) {
  const used = () => process.cpuUsage().user + process.cpuUsage().system;
  for (const end = used() + milliseconds * 1000; used() < end; );
}

it('takes the bots of a game out of play once one has held up the process', async () => {
  const games = scratchFolder();
  writeFileSync(
    join(games, 'slow.js'),
    `export default class { static id = 'slow'; static title = 'Slow'; static goal = 'survive';
      static bot = () => () => { (${burn})(700); return 0; };
      score = 0; over = false; events = []; update() {} render() {} }`,
  );
  const ann = await withBots(await openArcade({ games }), 'Ann', 'slow', 1);
  ann.send({ type: 'start' });
  const { room } = await ann.until((state) => state.room.results);
  expect(room.results.standings[1]).toMatchObject({ name: 'Bot 1', ending: 'forfeit' });
  ann.send({ type: 'start' });
  expect((await ann.until((state) => state.refusal)).refusal.code).toBe('slow-bot');
});

it("lets a table's bot think for long, in another thread, and moves for one that throws", async () => {
  const games = scratchFolder();
  writeFileSync(
    join(games, 'slow.js'),
    `export default { kind: 'table', id: 'slow', title: 'Slow', seats: [2, 2],
      bot({ log }) { if (log.length > 0) throw new Error('no idea'); (${burn})(700); return 'win'; },
      *play(table) {
        const ask = () => table.players[1].choose({ text: 'Go', buttons: { win: 'Win', pass: 'Pass' } });
        const first = yield* ask();
        table.log('Again');
        return table.players[first === 'win' && (yield* ask()) === 'pass' ? 1 : 0];
      } };`,
  );
  const ann = await withBots(await openArcade({ games }), 'Ann', 'slow', 1);
  ann.send({ type: 'start' });
  const { room } = await ann.until((state) => state.room.results);
  expect(room.results.standings[0]).toMatchObject({ name: 'Bot 1', ending: 'over' });
  ann.send({ type: 'start' });
  await ann.until((state) => state.room.phase === 'playing');
});

it('logs the game of a slow bot, and does not blame one for a pause of the process', () => {
  const lines = [];
  const bots = new BotLimits({}, pino({}, { write: (line) => lines.push(JSON.parse(line)) }));
  const pause = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 600);
  bots.watch('ABCDEF', { game: 'paused', bundle: 'a' }, pause);
  bots.watch('ABCDEF', { game: 'slow', bundle: 'b' }, () => burn(700));
  expect(lines).toMatchObject([{ room: 'ABCDEF', game: 'slow' }]);
  expect([bots.isSuspended('a'), bots.isSuspended('b')]).toEqual([false, true]);
});
