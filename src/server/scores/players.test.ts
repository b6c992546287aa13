import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { AnyReplay } from '../../api/answers.ts';
import { A, DOWN, LEFT } from '../../index.ts';
import { verifyReplay } from '../../kinds/arcade/replay.ts';
import { checkAnyReplay } from '../../kinds/replay-file.ts';
import { openArcade } from '../fixtures/arcade.ts';
import { describeOnBothDatabases } from '../fixtures/postgres.ts';
import { openDaily, refusal, scoring, servedGame, winningIn } from './fixtures/daily.ts';

function erase(url, { token }) {
  return fetch(`${url}api/players/me`, { method: 'DELETE', headers: { authorization: `Bearer ${token}` } });
}

describeOnBothDatabases('a player', (newDatabase) => {
  it('has a page, a chart and an export, and can delete it all', async () => {
    const arcade = await openDaily((await newDatabase()).options);
    const [ann, bo] = [await arcade.join('Ann'), await arcade.join('Bo')];
    await bo.play(scoring(40), { board: 'open' });
    await ann.play(scoring(20));
    const best = await ann.play(scoring(30), { board: 'open' });
    await ann.play(scoring(90), { day: '2030-03-01' });
    await ann.play(winningIn(7), { mode: 'race' });
    await bo.play(scoring(10));
    expect(await ann.get('players/me')).toMatchObject({
      name: 'Ann',
      streak: { current: 1 },
      bests: [
        { id: best.id, mode: 'points', board: 'open', rank: 2, players: 2 },
        { mode: 'race', ticks: 7, rankBy: 'ticks', rank: 1 },
      ],
      runs: [{ won: true }, { score: 90, ranked: false }, { score: 30 }, { score: 20, day: '2030-03-14' }],
    });
    expect((await ann.get('players/me/progress/counter')).runs.map(({ score }) => score)).toEqual([
      20, 30, 90,
    ]);
    const exported = await ann.get('players/me/export');
    expect(exported).toMatchObject({ format: 1, player: { id: ann.id, name: 'Ann' }, matches: [] });
    expect(exported.runs.map(({ replay }) => checkAnyReplay(replay).seats[0].result.score)).toEqual([
      20, 30, 90, 0,
    ]);

    expect((await erase(arcade.url, ann)).status).toBe(204);
    expect(await ann.request('GET', 'players/me')).toEqual(refusal(401, 'unauthorized'));
    expect(await bo.request('GET', `runs/${best.id}`)).toEqual(refusal(404, 'not-found'));
    expect(await ann.get('boards/counter/daily')).toMatchObject({
      total: 1,
      entries: [{ rank: 1, name: 'Bo' }],
    });
  });

  it('finds a finished match on their page, with a replay that gives its result', async () => {
    const { url, player, request } = await openArcade((await newDatabase()).options);
    const [ann, bo] = [await player('Ann'), await player('<img src=x>')];
    await bo.join(await ann.host('duel'));
    ann.policy.input = ({ ticks }) => LEFT | (ticks === 1 ? A : 0);
    bo.policy.input = ({ read }) => (read.length > 0 ? DOWN : 0);
    ann.send({ type: 'start' });
    const { results } = (await ann.until(({ room }) => room.results)).room;

    const replay = checkAnyReplay((await request('GET', `api/runs/${results.replay}`)).body);
    expect(replay.seats).toMatchObject([
      { name: 'Ann', place: 1, result: { score: results.standings[0].score } },
      { name: '<img src=x>', place: 2, ending: 'over', mail: [{ kind: 'letter' }] },
    ]);
    expect(verifyReplay(await servedGame(url, replay.bundle), replay).ok).toBe(true);

    await erase(url, bo);
    expect((await request('GET', 'api/players/me', undefined, ann.token)).body.matches).toMatchObject([
      {
        game: 'duel',
        replay: results.replay,
        standings: [
          { name: 'Ann', me: true },
          { name: '', me: false },
        ],
      },
    ]);
    expect(JSON.stringify(await request('GET', `api/runs/${results.replay}`))).not.toContain('<img');
  });
});

describe('a table match', () => {
  it('is kept with its standings and replay, even for a player who left it', async () => {
    const { player, request } = await openArcade();
    const [ann, bo] = [await player('Ann'), await player('Bo')];
    await bo.join(await ann.host('eights'));
    ann.send({ type: 'start' });
    await bo.until(({ room }) => room.phase === 'playing');
    bo.send({ type: 'leave' });
    const { results } = (await ann.until(({ room }) => room.results)).room;
    const [match] = (await request('GET', 'api/players/me', undefined, bo.token)).body.matches;
    expect(match.standings).toMatchObject([{ name: 'Ann' }, { place: 2, ending: 'forfeit', me: true }]);
    expect(match.replay).toBe(results.replay);
    const { body } = await request('GET', `api/runs/${match.replay}`);
    expect(AnyReplay.parse(body)).toMatchObject({
      kind: 'table',
      seats: [
        { name: 'Ann', place: 1, ending: 'over' },
        { name: 'Bo', place: 2, ending: 'forfeit' },
      ],
    });
  });
});

describe('a recovery code', () => {
  it('carries a player to another device, however it is typed, until it is replaced', async () => {
    const arcade = await openDaily();
    const ann = await arcade.join('Ann');
    const { code: replaced } = await ann.post('players/me/recovery');
    const { code } = await ann.post('players/me/recovery');
    const phone = await arcade.anyone.post('players/recover', {
      code: ` ${code.toLowerCase().replaceAll('-', ' ')}\n`,
    });
    for (const device of [ann, arcade.visitor(phone.token)]) {
      expect(await device.get('players/me')).toMatchObject({
        id: ann.id,
        name: 'Ann',
        hasRecoveryCode: true,
      });
    }
    for (const wrong of [replaced, '', ann.id]) {
      expect(await ann.request('POST', 'players/recover', { code: wrong })).toEqual(
        refusal(400, 'bad-recovery-code'),
      );
    }
    const stored = readdirSync(arcade.data).map((file) => readFileSync(join(arcade.data, file), 'latin1'));
    expect(stored.join()).not.toContain(code.replaceAll('-', ''));
  });
});
