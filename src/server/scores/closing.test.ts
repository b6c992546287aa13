import { expect, it } from 'vitest';
import { describeOnBothDatabases } from '../fixtures/postgres.ts';
import { HOUR, openDaily, refusal, scoring } from './fixtures/daily.ts';

/** The longest run of `counter`, and two minutes for it to arrive. */
const OPEN_AFTER_MIDNIGHT_MS = 100_000 + 120_000;
const BOARD = 'daily?day=2030-03-14';

describeOnBothDatabases("a day's board", (newDatabase) => {
  it('closes as its replays become public, and keeps later runs for the streak alone', async () => {
    const { options } = await newDatabase();
    const { join, pass, lines, anyone } = await openDaily(options, '2030-03-14T23:59:00Z');
    const [ann, bo, cy] = [await join('Ann'), await join('Bo'), await join('Cy')];
    const leader = await ann.play(scoring(20));
    const [inTime, kept, anns] = [await bo.ticket(), await cy.ticket(), await ann.ticket()];
    const allTime = await cy.ticket({ board: 'open' });
    const watchable = async () => (await anyone.get(`boards/counter/${BOARD}`)).entries[0].watchable;

    pass(50_000 + OPEN_AFTER_MIDNIGHT_MS - 1);
    expect(await anyone.request('GET', `runs/${leader.id}`)).toEqual(refusal(403, 'private-replay'));
    expect(
      await cy.request('POST', 'tickets', { game: 'counter', board: 'daily', ghost: leader.id }),
    ).toEqual(refusal(403, 'private-replay'));
    expect(await watchable()).toBe(false);
    const last = await bo.post('runs', { ticket: inTime.ticket, masks: scoring(10) });
    expect([last.rank, last.late]).toEqual([2, undefined]);

    pass(1);
    expect(await watchable()).toBe(true);
    const closed = await anyone.get(`boards/counter/${BOARD}`);
    const run = { ticket: kept.ticket, masks: scoring(21) };
    const receipt = await cy.post('runs', run);
    expect(receipt).toMatchObject({ score: 21, late: true, rank: null, best: false, streak: { current: 1 } });
    expect(await cy.post('runs', run)).toEqual(receipt);
    expect((await cy.play(scoring(1))).streak).toMatchObject({ current: 2 });
    expect(await cy.get(`runs/${receipt.id}`)).toMatchObject({ day: '2030-03-14' });
    const page = await cy.get('players/me');
    expect(page.runs[1]).toMatchObject({ id: receipt.id, ranked: false, late: true });
    expect(page.bests).toMatchObject([{ score: 1 }]);

    pass(6 * 24 * HOUR);
    expect(await ann.post('runs', { ticket: anns.ticket, masks: scoring(99) })).toMatchObject({ late: true });
    expect(await anyone.get(`boards/counter/${BOARD}`)).toEqual(closed);
    expect(await lines(BOARD)).toEqual(['1 Ann 20', '2 Bo 10']);
    expect(await cy.post('runs', { ticket: allTime.ticket, masks: scoring(3) })).toMatchObject({ rank: 1 });
  });

  it('is not made by a late run, and practice gives no streak', async () => {
    const { join, pass, anyone } = await openDaily((await newDatabase()).options);
    const [ann, bo] = [await join('Ann'), await join('Bo')];
    const { ticket } = await ann.ticket();
    await bo.ticket({ game: 'hidden' });
    const practice = await bo.ticket({ game: 'hidden' });
    pass(24 * HOUR);
    expect(await ann.post('runs', { ticket, masks: scoring(5) })).toMatchObject({ late: true });
    expect(await bo.post('runs', { ticket: practice.ticket, masks: scoring(5) })).not.toHaveProperty('late');
    expect((await bo.get('players/me')).streak.longest).toBe(0);
    expect(await anyone.get('days')).toEqual({ days: [] });
  });
});
