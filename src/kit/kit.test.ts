import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { Rng } from '../index.ts';
import * as kit from './index.ts';

it('has a doc comment on each of its exports', () => {
  const sources = readdirSync('src/kit')
    .filter((name) => /^[\w-]+\.ts$/.test(name))
    .map((name) => readFileSync(`src/kit/${name}`, 'utf8'));
  const bare = sources.flatMap((source) => source.match(/(?<!\*\/\r?\n)^export (?!\{|type \{).*/gm) ?? []);
  expect(
    bare.filter((line) =>
      line
        .match(/\w+/g)
        .slice(2, 4)
        .some((word) => word in kit),
    ),
  ).toEqual([]);
});

it('loops frames, before tick 0 too', () => {
  const ticks = [-3, -1, 0, 1.9, 2, 4, 6];
  expect(ticks.map((tick) => kit.frameAt([...'abc'], tick, 2)).join('')).toBe('bcaabca');
});

it.each([5, 6, 7, 9, 10, 11])(
  'finds the one winning move from %i sticks, when moves are objects',
  (sticks) => {
    const rules = {
      moves: (left: number) => [1, 2, 3].filter((take) => take <= left).map((take) => ({ take })),
      play: (left: number, { take }) => left - take,
      outcome: () => -1,
      judge: () => 0,
    };
    expect(kit.bestMove(rules, sticks, { depth: 12, slips: 0 }, new Rng(sticks))).toEqual({
      take: sticks % 4,
    });
  },
);

it('refuses to search a game that is over', () => {
  const rules = { moves: () => [], play: () => 0, outcome: () => 0, judge: () => 0 };
  expect(() => kit.bestMove(rules, 0, { depth: 2, slips: 0 }, new Rng(1))).toThrow('has no moves');
});

it.each([
  ['\ufeffa\r\nb', { text: 'a\nb' }],
  [new Uint8Array([65, 0, 66, 0]), { text: '', problem: 'notText' }],
  ['x'.repeat(kit.MAX_FILE_BYTES + 1), { text: '', problem: 'tooLarge' }],
])('reads saved file %#', (file, read) => {
  expect(kit.readTextFile(file)).toEqual(read);
});
