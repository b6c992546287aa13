import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { A, UP } from '../../index.ts';
import { scratchFolder } from '../fixtures/arcade.ts';
import { describeOnBothDatabases } from '../fixtures/postgres.ts';
import { GAMES, HOUR, openDaily, scheduleFile, scoring } from './fixtures/daily.ts';

const OPEN = { board: 'open' };
const DOUBLED = 'constructor(...setup) { super(...setup); this.worth *= 2; }';
const REDRAWN = "static title = 'Redrawn'; sparks = 0; render(r) { r.clear('#fff'); }";
/** Changes only the runs that score 10 or more. */
const BONUS = 'update(mask) { super.update(mask); if (this.over && this.score >= 10) this.score += 100; }';
const modes = (first) => `static modes = [{ id: 'points', title: 'Points', ...${first} }];`;

/** An arcade whose host edits the class of `counter`, and never its version. */
async function openEditable(options) {
  const games = scratchFolder();
  const write = (members) =>
    writeFileSync(
      join(games, 'counter.js'),
      `import Counter from ${JSON.stringify(join(GAMES, 'counter.ts'))};
      export default class extends Counter { ${members} }`,
    );
  write('');
  const arcade = await openDaily({ ...options, games });
  const edit = (members) => arcade.restart(() => write(members));
  return { ...arcade, edit, ann: await arcade.join('Ann'), bo: await arcade.join('Bo') };
}

describeOnBothDatabases('a game that is edited without a new version', (newDatabase) => {
  it('gets new boards when its scoring changes, and the old ones back when that is undone', async () => {
    const { ann, bo, edit, lines, anyone, pass } = await openEditable((await newDatabase()).options);
    const old = await ann.play(scoring(5), OPEN);
    const daily = await ann.play(scoring(6));
    const held = await bo.ticket(OPEN);

    await edit(DOUBLED);
    expect([await lines('open'), await lines()]).toEqual([[], []]);
    expect(await bo.play(scoring(4), OPEN)).toMatchObject({ score: 8, rank: 1, players: 1 });
    await bo.play(scoring(1));
    expect(await bo.post('runs', { ticket: held.ticket, masks: scoring(7) })).toMatchObject({ score: 7 });
    expect(await anyone.get('boards/counter/open')).toMatchObject({ version: 1, revision: 1, total: 1 });
    expect(await lines('open?revision=0')).toEqual(['1 Bo 7', '2 Ann 5']);
    expect((await ann.get('players/me')).bests).toEqual([]);
    expect((await bo.get('players/me/progress/counter')).runs.map(({ score }) => score)).toEqual([8, 2]);
    expect((await ann.ticket({ ...OPEN, ghost: 'best' })).ghost).toBeUndefined();
    for (const { id } of [old, daily]) {
      expect(await ann.ticket({ ghost: id })).toMatchObject({ bundle: held.bundle, practice: 'ghost' });
    }

    await edit(DOUBLED + REDRAWN);
    expect(await lines('open')).toEqual(['1 Bo 8']);
    await edit(REDRAWN);
    expect(await lines('open')).toEqual(['1 Bo 7', '2 Ann 5']);
    await bo.play(scoring(2));
    pass(24 * HOUR);
    await edit(DOUBLED + REDRAWN);
    expect(await lines('open')).toEqual(['1 Bo 8']);
    expect(await lines('daily?day=2030-03-14')).toEqual(['1 Ann 6', '2 Bo 2']);
  });

  it('keeps its boards through a change of drawing, even with runs under way', async () => {
    const schedule = scheduleFile('2030-03-14 counter garden - 3');
    const { ann, bo, edit, lines, pass } = await openEditable({ ...(await newDatabase()).options, schedule });
    await ann.play(scoring(5), { opts: { grip: true, memory: 1 } });
    await ann.play([[UP, 1]], { mode: 'race' });
    const { ticket } = await ann.ticket(OPEN);
    pass(100_000);
    await ann.post('runs', { ticket, masks: [[A, 3000]] });
    const held = await bo.ticket();
    await edit(REDRAWN);
    expect((await bo.ticket()).bundle).not.toBe(held.bundle);
    pass(10_000);
    await bo.post('runs', { ticket: held.ticket, masks: scoring(2) });
    expect([await lines(), await lines('open')]).toEqual([['1 Ann 15', '2 Bo 6'], ['1 Ann 3000']]);
  });

  it('keeps off its boards an old ticket whose run is the first to show the change', async () => {
    const { ann, bo, edit, lines, pass } = await openEditable((await newDatabase()).options);
    await ann.play(scoring(5), OPEN);
    const held = await bo.ticket(OPEN);
    await edit(BONUS);
    pass(10_000);
    expect(await bo.post('runs', { ticket: held.ticket, masks: scoring(20) })).toMatchObject({ score: 20 });
    expect(await lines('open')).toEqual(['1 Ann 5']);

    // The boards have now been played on the bonus, so the first bundle may not simply have them again.
    await bo.play(scoring(10), OPEN);
    await edit('');
    expect(await lines('open')).toEqual(['1 Bo 20']);
  });
});

it.each([
  [
    'a default',
    "static options = { param: { type: 'number', label: 'Worth', default: 2, min: 1, max: 9 } };",
  ],
  ["a mode's options", modes("{ opts: { param: 2 }, rank: 'score' }")],
  ["a mode's ranking", modes("{ opts: {}, rank: 'ticks' }")],
  ['the speed', 'static tickRate = 60;'],
  ['a time limit that a run has passed', 'static maxTicks = 4;'],
  ['a rule that now throws', "update() { throw new Error('broken'); }"],
  [
    'a rule that only the last on the board met',
    'update(mask) { super.update(mask); if (this.over && this.score === 1) this.score = 0; }',
  ],
])('begins new boards after a change of %s', async (_, members) => {
  const { join, edit, lines } = await openEditable({});
  for (let points = 1; points <= 8; points++) await (await join()).play(scoring(points), OPEN);
  await edit(members);
  expect(await lines('open')).toEqual([]);
  expect(await lines('open?revision=0')).toHaveLength(8);
});
