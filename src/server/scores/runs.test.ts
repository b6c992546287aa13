import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { toFrame } from '../../engine/input.ts';
import { toInputLog } from '../../engine/input-log.ts';
import { record } from '../../engine/spans.ts';
import { A, B, DOWN, LEFT, RIGHT } from '../../index.ts';
import { verifyReplay } from '../../kinds/arcade/replay.ts';
import { checkAnyReplay } from '../../kinds/replay-file.ts';
import { playBot } from '../../testing/kinds/arcade/play-bot.ts';
import { scratchFolder } from '../fixtures/arcade.ts';
import { describeOnBothDatabases } from '../fixtures/postgres.ts';
import { Daemon } from '../fixtures/programs.ts';
import { packageFile } from '../package-files.ts';
import { GAMES, HOUR, openDaily, refusal, scheduleFile, scoring, servedGame } from './fixtures/daily.ts';

/** `coinop serve` in a process of its own. */
async function serve({ data = scratchFolder(), databaseUrl = '' }) {
  const command = [process.execPath, packageFile('dist/cli.js'), 'serve', '--port', '0', '--games', GAMES];
  // It has the real clock, so it is put where the time is about noon, and no day ends during a test.
  const west = new Date().getUTCHours() - 12;
  const TIME_ZONE = `Etc/GMT${west < 0 ? '' : '+'}${west}`;
  const daemon = new Daemon(command, /open at \S+\n/, {
    env: { ...process.env, TIME_ZONE, DATA_DIR: data, DATABASE_URL: databaseUrl },
  });
  onTestFinished(() => void daemon.end('SIGKILL'));
  await daemon.start();
  const url = /open at (\S+)/.exec(daemon.output)[1];
  async function ask(path, body?, token?) {
    const headers = { 'content-type': 'application/json', authorization: `Bearer ${token}` };
    const method = body ? 'POST' : 'GET';
    return (await fetch(`${url}api/${path}`, { method, headers, body: JSON.stringify(body) })).json();
  }
  return { ask, kill: () => daemon.end('SIGKILL') };
}

describeOnBothDatabases('a run', (newDatabase) => {
  it('is refused, with its cause and no change to any board, unless the server can replay it', async () => {
    const { join, pass, lines } = await openDaily((await newDatabase()).options);
    const [ann, bo] = [await join('Ann'), await join('Bo')];
    const { ticket: spent } = await ann.ticket();
    const { ticket: bos } = await bo.ticket();
    const { ticket } = await ann.ticket();
    pass(2000);
    const receipt = await ann.post('runs', { ticket: spent, masks: scoring(5) });
    const cases = [
      [{ ticket, masks: scoring(9), score: 9999 }, refusal(400, 'wrong-score', 'score 9, not 9999')],
      [{ ticket, score: 9999 }, refusal(400, 'bad-request', 'masks')],
      [{ ticket: bos, masks: scoring(9) }, refusal(404, 'no-such-ticket')],
      [{ ticket: "'; --\0", masks: scoring(9) }, refusal(404, 'no-such-ticket')],
      [{ ticket: spent, masks: scoring(9) }, refusal(409, 'ticket-spent')],
      [{ ticket: spent, masks: scoring(5), score: 6 }, refusal(400, 'wrong-score')],
      [
        { ticket, masks: scoring(89) },
        refusal(400, 'run-too-fast', '3.0 s to play, and its ticket is only 2.0 s'),
      ],
      [{ ticket, masks: [[A, 9]] }, refusal(400, 'run-unfinished', '9 ticks')],
      [{ ticket, masks: [] }, refusal(400, 'run-unfinished')],
      [{ ticket, masks: [[A, 1e9]] }, refusal(400, 'run-too-long', 'at most 3000 ticks')],
      [{ ticket, masks: [[A, -1]] }, refusal(400, 'bad-request', 'masks[0]')],
      [{ ticket, masks: scoring(9), axes: [[[1e9], 1]] }, refusal(400, 'bad-request', 'axes[0]')],
    ];
    for (const [run, answer] of cases) {
      expect(await ann.request('POST', 'runs', run), JSON.stringify(run)).toEqual(answer);
    }
    expect(await bo.request('POST', 'runs', { ticket: spent, masks: scoring(5) })).toEqual(
      refusal(404, 'no-such-ticket'),
    );
    expect([await lines(), await lines('open')]).toEqual([['1 Ann 5'], []]);

    // None of that spent a ticket, and a run that is sent again gets the answer that it got before.
    expect(await bo.post('runs', { ticket: bos, masks: scoring(9), score: 9 })).toMatchObject({ rank: 1 });
    expect(await ann.post('runs', { ticket: spent, masks: scoring(5) })).toEqual(receipt);
    const overlong = await ann.post('runs', { ticket, masks: [...scoring(20), [A, 2000]] });
    expect(overlong).toMatchObject({ score: 20, ticks: 21, rank: 1, players: 2, best: true });
    expect((await ann.get(`runs/${overlong.id}`)).seats[0].masks).toEqual(scoring(20));
  });

  it('is counted once when two requests race for it, and outlives a SIGKILL', async () => {
    const { options } = await newDatabase();
    // A data folder takes only one process.
    const [one, other = one] = await Promise.all([serve(options), options.databaseUrl && serve(options)]);
    const servers = [one, other];
    const everywhere = (path, body, token) => Promise.all(servers.map(({ ask }) => ask(path, body, token)));
    const players = await Promise.all(
      Array.from({ length: 10 }, async (_, number) => {
        const { token } = await one.ask('players', { name: `P${number}` });
        const tickets = await everywhere('tickets', { game: 'hidden', board: 'daily' }, token);
        expect(tickets.map(({ practice }) => practice).sort()).toEqual(['tries', undefined]);
        expect(tickets[0].seed).toBe(tickets[1].seed);
        const { ticket } = await other.ask('tickets', { game: 'counter', board: 'open' }, token);
        const run = { ticket, masks: scoring(number % 3) };
        const [receipt, again] = await everywhere('runs', run, token);
        expect(again).toEqual(receipt);
        return { token, run, receipt };
      }),
    );
    await Promise.all(servers.map(({ kill }) => kill()));

    const { ask } = await serve(options);
    const { total, entries } = await ask('boards/counter/open');
    expect([total, entries.map(({ score }) => score).join('')]).toEqual([10, '2221110000']);
    expect(entries.map(({ runId }) => runId).sort()).toEqual(players.map(({ receipt }) => receipt.id).sort());
    for (const { token, run, receipt } of players) expect(await ask('runs', run, token)).toEqual(receipt);
  });
});

describe('the verifier', () => {
  it("ranks a bot's Snake, on the day's map, with the bot's own result", async () => {
    const { url, join, pass } = await openDaily({ schedule: scheduleFile('2030-03-14 snake orchard - 7') });
    const ann = await join('Ann');
    const ticket = await ann.ticket({ game: 'snake' });
    const Game = await servedGame(url, ticket.bundle);
    expect(ticket).toMatchObject({ mapText: Game.assets.maps.orchard, opts: { param: 7 } });
    const { inputs, score, ticks } = playBot(Game, ticket, { level: 1 });
    const log = [];
    for (const input of inputs) record(log, toFrame(input));
    pass(HOUR);
    const receipt = await ann.post('runs', { ticket: ticket.ticket, ...toInputLog(log) });
    expect(receipt).toMatchObject({ score, ticks, rank: 1 });
    expect(verifyReplay(Game, checkAnyReplay(await ann.get(`runs/${receipt.id}`))).ok).toBe(true);
  });

  it('counts a run that reaches the limit of ticks', async () => {
    const { join, pass } = await openDaily();
    const ann = await join();
    const { ticket } = await ann.ticket();
    pass(100_000);
    expect(await ann.post('runs', { ticket, masks: [[A, 3000]] })).toMatchObject({ score: 3000, rank: 1 });
  });

  it('stops rules that throw, hang or fill the heap, bounds its queue, and serves on', async () => {
    const { join, lines } = await openDaily({
      limits: { verifySeconds: 1, verifyMegabytes: 32, verifyQueue: 1 },
    });
    const ann = await join('Ann');
    const { ticket } = await ann.ticket();
    const send = (mask) => ann.request('POST', 'runs', { ticket, masks: [[mask, 1]] });
    expect(await send(B)).toEqual(refusal(400, 'run-failed', 'threw'));
    expect(await send(LEFT)).toEqual(refusal(400, 'run-failed', '32 MB'));
    const both = await Promise.all([send(RIGHT), send(RIGHT)]);
    expect(both.sort((a, b) => a.status - b.status)).toEqual([
      refusal(400, 'run-failed', 'limit of 1 s'),
      refusal(429, 'too-many', 'At most 1 runs'),
    ]);
    expect((await send(DOWN)).status).toBe(200);
    expect(await lines()).toEqual(['1 Ann 0']);
  });
});

describe("a change of a game's rules", () => {
  it('leaves old replays, tickets, ghosts and boards on the old rules', async () => {
    const games = scratchFolder();
    const write = (version) =>
      writeFileSync(
        join(games, 'counter.js'),
        `import Counter from ${JSON.stringify(join(GAMES, 'counter.ts'))};
        export default class extends Counter {
          static version = ${version};
          constructor(...setup) { super(...setup); this.worth = ${version}; }
        }`,
      );
    write(1);
    const arcade = await openDaily({ games });
    const ann = await arcade.join('Ann');
    const old = await ann.play(scoring(5), { board: 'open' });
    const { ticket } = await ann.ticket({ board: 'open' });
    await ann.play(scoring(6));
    await arcade.restart(() => write(2));

    const replay = checkAnyReplay(await arcade.anyone.get(`runs/${old.id}`));
    const present = await ann.ticket();
    expect(verifyReplay(await servedGame(arcade.url, replay.bundle), replay).ok).toBe(true);
    expect(verifyReplay(await servedGame(arcade.url, present.bundle), replay).ok).toBe(false);
    expect(await ann.post('runs', { ticket, masks: scoring(7) })).toMatchObject({ score: 7 });
    expect(await ann.ticket({ ghost: old.id })).toMatchObject({
      bundle: replay.bundle,
      version: 1,
      practice: 'ghost',
    });
    await ann.play(scoring(2), { board: 'open' });
    expect([await arcade.lines('open'), await arcade.lines('open?version=1')]).toEqual([
      ['1 Ann 4'],
      ['1 Ann 7'],
    ]);
    arcade.pass(24 * HOUR);
    expect(await arcade.lines('daily?day=2030-03-14')).toEqual(['1 Ann 6']);
  });
});
