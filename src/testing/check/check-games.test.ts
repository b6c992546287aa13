import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { scratchFolder } from '../../server/fixtures/arcade.ts';
import { checkGames } from './check-games.ts';
import type { CheckSettings } from './job.ts';

const FIXTURES = join(import.meta.dirname, 'fixtures');
const COINS = readFileSync(join(FIXTURES, 'good/coins.js'), 'utf8');

async function check(path: string, settings: CheckSettings = {}) {
  const reports = [];
  for await (const report of checkGames([path], settings)) reports.push(report);
  return reports;
}

async function findings(path: string, settings?: CheckSettings) {
  return (await check(path, settings)).flatMap((report) => report.findings);
}

it('passes good games, and bans nothing in comments, strings, local names or drawing', async () => {
  expect(await check(join(FIXTURES, 'good'))).toMatchObject([
    { id: 'coins', findings: [] },
    { id: 'showy', findings: [] },
  ]);
});

// Each file's name begins with the one kind of finding that it must give, and "// here" marks the line to blame.
it.each(readdirSync(join(FIXTURES, 'broken')))('catches %s', async (name) => {
  const file = join(FIXTURES, 'broken', name);
  const line =
    readFileSync(file, 'utf8')
      .split('\n')
      .findIndex((text) => text.endsWith('// here')) + 1;
  const found = await findings(file, name === 'endless-loop.js' ? { patienceMs: 1500 } : {});
  expect(found).toMatchObject([{ kind: name.split(/[-.]/)[0], ...(line > 0 && { place: { file, line } }) }]);
});

it('names the field in which two runs part', async () => {
  const [{ message }] = await findings(join(FIXTURES, 'broken/render.js'));
  expect(message).toBe('A run differs when it is drawn: by tick 0, in this.frames.');
});

it('passes a game that can never end, with a remark', async () => {
  const file = join(scratchFolder(), 'coins.js');
  writeFileSync(file, COINS.replace('this.over = this.score', 'this.done = this.score'));
  const [{ findings, remarks }] = await check(file);
  expect([findings, remarks[0]]).toEqual([[], expect.stringContaining('only time ends the game')]);
});

it('asks for the finish of a built-in game only when strict', async () => {
  const found = await findings(join(FIXTURES, 'good/coins.js'), { strict: true });
  expect(found.map(({ message }) => message)).toEqual([
    'It has no golden replay of version 1.',
    'The title is not in every language.',
    'The hint is not in every language.',
    'It has no bot.',
  ]);
});

it('finds two games with one id, and takes a list of games for none', async () => {
  const folder = join(scratchFolder(), 'my 100% ゲーム');
  mkdirSync(folder);
  writeFileSync(join(folder, 'a.js'), COINS.replace('+= 5', '+= Math.round(Math.exp(1))'));
  writeFileSync(join(folder, 'b.js'), COINS);
  writeFileSync(join(folder, 'index.js'), "export const GAMES = ['a', 'b'];");
  expect(await findings(folder)).toMatchObject([
    { kind: 'maths', place: { file: join(folder, 'a.js') } },
    { message: `${join(folder, 'a.js')} has the same id.` },
  ]);
});

describe('a golden replay', () => {
  /** A game in a folder of its own, with its golden replay. */
  async function recorded(original: string) {
    const folder = scratchFolder();
    const file = join(folder, 'game.ts');
    cpSync(original, file);
    expect(await findings(file, { record: true })).toEqual([]);
    const edit = (from: string, to: string) =>
      writeFileSync(file, readFileSync(file, 'utf8').replace(from, to));
    return { folder, file, edit };
  }

  it('holds the rules until the version is raised', async () => {
    const { folder, file, edit } = await recorded(join(FIXTURES, 'good/coins.js'));
    const golden = join(folder, 'fixtures/coins.json');
    writeFileSync(golden, `\ufeff${readFileSync(golden, 'utf8').replaceAll('\n', '\r\n')}`);
    expect(await check(file)).toMatchObject([{ findings: [], remarks: [] }]);

    edit('+= 5', '+= 6');
    expect(await findings(file)).toMatchObject([
      {
        kind: 'golden',
        message: expect.stringMatching(/"score":15.*"score":18/),
        fix: expect.stringContaining('"version" to 2'),
      },
    ]);

    edit('static title', 'static version = 2; static title');
    expect(await check(file)).toMatchObject([
      { findings: [], remarks: [expect.stringContaining('--record')] },
    ]);

    writeFileSync(golden, '<<<<<<<');
    expect(await findings(file)).toMatchObject([
      { kind: 'golden', message: expect.stringContaining('cannot be read') },
    ]);
  });

  it('holds the rules of a table game, but not its words', async () => {
    const { file, edit } = await recorded('templates/table/index.ts');
    edit('The bids cancel out', 'Nobody wins');
    expect(await findings(file)).toEqual([]);
    edit('points += points', 'points += 2 * points');
    expect(await findings(file)).toMatchObject([{ kind: 'golden' }]);
  });
});
