import { rmSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { describeOnBothDatabases } from '../fixtures/postgres.ts';
import { HOUR, openDaily, refusal, scheduleFile, scoring, servedGame, winningIn } from './fixtures/daily.ts';

const DAY = 24 * HOUR;

describeOnBothDatabases('the daily challenge', (newDatabase) => {
  it("ranks each player's best, gives a tie to the earlier run, and keeps names as text", async () => {
    const { join, anyone, lines } = await openDaily((await newDatabase()).options);
    const [img, quote, nameless] = [await join('<img src=x>'), await join("'; --"), await join()];
    await img.play(scoring(10));
    expect(await quote.play(scoring(20), { opts: { grip: true } })).toMatchObject({ rank: 1, best: true });
    expect(await img.play(scoring(20))).toMatchObject({ rank: 2, players: 2, best: true });
    expect(await quote.play(scoring(20))).toMatchObject({ rank: 1, best: false });
    expect(await img.play(scoring(3))).toMatchObject({ score: 3, rank: 2, best: false });
    await nameless.play(scoring(0));
    expect(await lines()).toEqual(["1 '; -- 20", '2 <img src=x> 20', '3 null 0']);
    expect(await nameless.get('boards/counter/daily?offset=1&limit=1&mode=&day=')).toMatchObject({
      total: 3,
      entries: [{ rank: 2 }],
      me: { rank: 3, watchable: true },
    });
    expect(await lines('daily?offset=3')).toEqual([]);

    const race = { mode: 'race' };
    expect(await img.play(scoring(1), race)).toMatchObject({ won: false, rank: null, best: false });
    await quote.play(winningIn(50), race);
    expect(await img.play(winningIn(40), race)).toMatchObject({ ticks: 40, rank: 1, players: 2 });
    expect(await anyone.get('boards/counter/daily?mode=race')).toMatchObject({ rankBy: 'ticks', total: 2 });

    for (const [path, answer] of [
      ['counter/weekly', refusal(400, 'bad-request', 'board')],
      ['counter/daily?mode=nope', refusal(400, 'bad-request', 'points, race')],
      ['counter/daily?mode=%00', refusal(400, 'bad-request', 'mode')],
      ['counter/daily?day=2030-02-30', refusal(400, 'bad-request', 'day')],
      ['counter/daily?day=2030-03-15', refusal(400, 'too-early')],
      ['counter/daily?limit=101', refusal(400, 'bad-request', '100')],
      ['counter/daily?version=99999999999', refusal(400, 'bad-request', 'version')],
      ['eights/daily', refusal(404, 'unknown-game', 'table game')],
    ]) {
      expect(await anyone.request('GET', `boards/${path}`), path).toEqual(answer);
    }
  });

  it('counts a run across midnight for the day of its ticket, and keeps streaks and past days', async () => {
    const { options } = await newDatabase();
    const { join, pass, lines, anyone, restart } = await openDaily(options, '2030-03-14T23:59:55Z');
    const [ann, bo] = [await join('Ann'), await join('Bo')];
    const { seed } = await bo.ticket();
    expect((await ann.play(scoring(9))).streak).toEqual({ current: 1, longest: 1, playedToday: false });
    expect([await lines('daily?day=2030-03-14'), await lines()]).toEqual([['1 Ann 9'], []]);
    expect((await ann.ticket()).seed).not.toBe(seed);
    expect((await ann.play(scoring(1))).streak).toEqual({ current: 2, longest: 2, playedToday: true });

    expect(await bo.ticket({ day: '2030-03-14' })).toMatchObject({ seed, practice: 'past-day' });
    expect(await bo.play(scoring(99), { day: '2030-03-14' })).toMatchObject({ rank: null, players: 0 });
    expect(
      await bo.request('POST', 'tickets', { game: 'counter', board: 'daily', day: '2030-03-16' }),
    ).toEqual(refusal(400, 'too-early'));
    const [fresh, stale] = [await bo.ticket(), await bo.ticket()];

    pass(2 * DAY);
    expect((await ann.get('days/today')).streak).toEqual({ current: 0, longest: 2, playedToday: false });
    const first = await anyone.get('days?limit=1');
    expect(first).toMatchObject({ days: [{ day: '2030-03-15' }], next: '2030-03-15' });
    const winner = expect.objectContaining({ name: 'Ann', score: 9, watchable: true });
    expect(await ann.get(`days?before=${first.next}`)).toEqual({
      days: [{ day: '2030-03-14', game: 'counter', rankBy: 'score', players: 1, winner, me: winner }],
    });
    expect(await bo.post('runs', { ticket: fresh.ticket, masks: scoring(2) })).toMatchObject({ late: true });
    expect(await lines('daily?day=2030-03-15')).toEqual(['1 Ann 1']);

    const late = () => bo.request('POST', 'runs', { ticket: stale.ticket, masks: scoring(2) });
    pass(6 * DAY);
    expect(await late()).toEqual(refusal(404, 'no-such-ticket', '7 days'));
    // With the clock put back it would be good again, had the start not pruned it.
    await restart();
    pass(-6 * DAY);
    expect(await late()).toEqual(refusal(404, 'no-such-ticket'));
  });

  it("keeps today's replays private until they are shared or the day ends, and races ghosts", async () => {
    const { join, pass, anyone } = await openDaily((await newDatabase()).options);
    const [ann, bo] = [await join('Ann'), await join('Bo')];
    expect((await ann.ticket({ ghost: 'best' })).ghost).toBeUndefined();
    const best = await ann.play(winningIn(9), { mode: 'race', opts: { grip: true, memory: [1] } });
    const other = await ann.play(scoring(5));
    const hidden = refusal(403, 'private-replay');
    expect(await anyone.request('GET', `runs/${best.id}`)).toEqual(hidden);
    expect(await bo.request('POST', 'tickets', { game: 'counter', board: 'daily', ghost: best.id })).toEqual(
      hidden,
    );
    expect(await bo.request('POST', `runs/${best.id}/share`)).toEqual(hidden);
    expect((await bo.get('boards/counter/daily?mode=race')).entries).toMatchObject([{ watchable: false }]);
    expect((await ann.ticket({ ghost: 'best', mode: 'race' })).ghost.runId).toBe(best.id);

    expect(await ann.post(`runs/${best.id}/share`)).toEqual({ id: best.id, game: 'counter', board: 'daily' });
    expect(await bo.request('POST', `runs/${best.id}/share`)).toEqual(hidden);
    const replay = await anyone.get(`runs/${best.id}`);
    expect(replay).toMatchObject({ opts: { grip: true, memory: [1] }, seats: [{ name: 'Ann' }] });
    const race = await bo.ticket({ board: 'open', ghost: best.id });
    expect(race).toMatchObject({ board: 'daily', mode: 'race', seed: replay.seed, ghost: { replay } });
    expect([race.practice, race.opts]).toEqual([undefined, { race: true, param: 1, grip: false }]);

    // The all-time board has a fresh seed for each ticket, so a known one is practice.
    const open = await ann.play(scoring(5), { board: 'open', opts: { grip: true } });
    const { seed } = await anyone.get(`runs/${open.id}`);
    expect(await bo.ticket({ ghost: open.id })).toMatchObject({
      seed,
      practice: 'ghost',
      opts: { grip: false },
    });
    expect((await bo.ticket({ board: 'open' })).seed).not.toBe(seed);

    expect(await anyone.request('GET', `runs/${other.id}`)).toEqual(hidden);
    pass(DAY);
    expect(await bo.ticket({ ghost: other.id })).toMatchObject({ day: '2030-03-14', practice: 'past-day' });
    expect(await anyone.request('GET', 'runs/%00')).toEqual(refusal(404, 'not-found'));
  });
});

describe('a day', () => {
  it('is one challenge for everyone in the time zone of the host, through a change of the clocks', async () => {
    // Madrid's 31 March 2030 begins at 23:00 UTC, and has 23 hours.
    const { join, pass, anyone } = await openDaily({ timeZone: 'Europe/Madrid' }, '2030-03-30T23:00Z');
    const [ann, bo] = [await join(), await join()];
    const endsAt = Date.parse('2030-03-31T22:00Z');
    expect(await anyone.get('days/today')).toMatchObject({ day: '2030-03-31', endsAt });
    const { seed, day } = await ann.ticket();
    pass(23 * HOUR - 1);
    expect(await bo.ticket()).toMatchObject({ seed, day });
    expect((await bo.ticket({ game: 'hidden' })).seed).not.toBe(seed);
    pass(1);
    expect(await bo.ticket()).toMatchObject({ day: '2030-04-01' });
  });

  it('stays as it was first played through a restart and a new schedule, and has seeds of this arcade alone', async () => {
    const schedule = scheduleFile('2030-03-14 counter garden neon-alley 3');
    const arcade = await openDaily({ schedule });
    const ann = await arcade.join();
    const { ticket: _, ...before } = await ann.ticket();
    expect(before).toMatchObject({ mapText: '#.#', music: 'neon-alley', opts: { param: 3 } });
    expect(await ann.ticket({ game: 'hidden' })).toMatchObject({ mapText: '', opts: { param: 1 } });
    await arcade.restart(() => writeFileSync(schedule, '2030-03-14 hidden'));
    expect(await ann.ticket()).toMatchObject(before);
    expect(await ann.get('days/today')).toMatchObject({ game: 'counter', map: 'garden', param: 3 });

    await arcade.restart(() => rmSync(arcade.data, { recursive: true }));
    expect((await (await arcade.join()).ticket()).seed).not.toBe(before.seed);
  });

  it('ranks only the first try where a second would be a memory test', async () => {
    const { join, pass } = await openDaily();
    const [ann, bo] = [await join(), await join()];
    const game = 'hidden';
    const wrong = await ann.request('POST', 'tickets', { game, board: 'daily', opts: { param: 9 } });
    expect(wrong).toEqual(refusal(400, 'bad-option', 'param'));
    const vast = await ann.request('POST', 'tickets', {
      game,
      board: 'daily',
      opts: { memory: 'x'.repeat(16_000) },
    });
    expect(vast).toEqual(refusal(413, 'too-large', '16000'));
    const first = await ann.play(scoring(1), { game });
    expect(first.rank).toBe(1);
    expect(await ann.ticket({ game })).toMatchObject({ practice: 'tries', triesLeft: 0 });
    expect(await ann.play(scoring(50), { game })).toMatchObject({ score: 50, rank: null, best: false });
    expect((await ann.ticket({ game, board: 'open' })).practice).toBeUndefined();

    await ann.post(`runs/${first.id}/share`);
    expect((await bo.ticket({ game, ghost: first.id })).practice).toBe('ghost');
    expect((await bo.ticket({ game })).practice).toBe('tries');
    pass(DAY);
    expect((await ann.play(scoring(1), { game })).rank).toBe(1);
  });

  it('has a ticket and a board for every mode of every arcade game', async () => {
    const { join, anyone, url } = await openDaily();
    const ann = await join();
    for (const { id, bundle } of (await anyone.get('games')).filter(({ kind }) => kind === 'arcade')) {
      const Game = await servedGame(url, bundle);
      for (const { id: mode = '', opts = {}, rank = 'score' } of Game.modes ?? [{}]) {
        expect(await ann.ticket({ game: id, mode })).toMatchObject({ game: id, bundle, opts });
        expect(await ann.get(`boards/${id}/daily?mode=${mode}`)).toMatchObject({ rankBy: rank, total: 0 });
      }
    }
  });
});
