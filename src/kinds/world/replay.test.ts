import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parseAnyReplay } from '../replay-file.ts';
import { chase } from './fixtures/chase.ts';
import { worldVerdicts } from './replay.ts';

/** Never rewrite this file: whatever it holds, players hold too. */
const FORMAT_2 = readFileSync(new URL('./fixtures/format-2.replay.json', import.meta.url), 'utf8');

const checks = (file) => worldVerdicts(chase({ seconds: 4 }), parseAnyReplay(file)).map(({ check }) => check);
const changed = (changes) => JSON.stringify({ ...JSON.parse(FORMAT_2), ...changes });

it("opens a world's replay of format 2, with teams, a bot, a stick and a leaver", () => {
  expect(checks(FORMAT_2).map(({ ok, actual }) => [ok, actual.place, actual.score])).toEqual([
    [true, 1, 6],
    [true, 2, 0],
    [true, 3, 0],
    [true, 2, 5],
  ]);
});

it('fails a replay whose inputs do not give its result', () => {
  expect(checks(changed({ inputs: '' })).map(({ ok }) => ok)).toContain(false);
});

it.each([
  [{ inputs: 'AA8A' }, 'there is no seat 15'],
  [{ inputs: 'A' }, 'inputs cannot be read'],
  [{ out: [4] }, 'out must be a list of seats'],
  [{ ticks: 216_001 }, 'at most 216000 ticks'],
])('refuses %j', (changes, reason) => {
  expect(() => parseAnyReplay(changed(changes))).toThrow(reason);
});
