import { expect, it } from 'vitest';
import { leadersOf, Rounds, sidesOf } from './rounds.ts';

it.each([
  [undefined, [0, 1, 2]],
  [
    [3, 1, 3],
    [3, 1, 3],
  ],
  [
    [2, 2, 2],
    [0, 1, 2],
  ],
])('makes sides of the teams %j', (teams, sides) => {
  expect(sidesOf({ seats: 3, teams })).toEqual(sides);
});

it.each([
  [[1, 5, 2], [0, 1, 2], [1]],
  [
    [3, 5, 3],
    [0, 1, 0],
    [0, 2],
  ],
  [[2, 5, 3], [0, 1, 0], []],
])('finds the leaders of %j on the sides %j', (scores, sides, leaders) => {
  expect(leadersOf(scores, sides)).toEqual(leaders);
});

it('counts each round in, shows its result, and is over after the last', () => {
  const rounds = new Rounds(2, 0, 2);
  const pass = (ticks: number) =>
    Array.from({ length: ticks }, () => {
      const events: string[] = [];
      return [rounds.step(events), ...events, rounds.phase].filter(Boolean).join(' ');
    });
  expect(pass(2)).toEqual(['play', 'play']);
  rounds.end([1], false);
  expect(pass(4)).toEqual(['result', 'result', 'result', 'next countdown']);
  expect([rounds.number, rounds.count]).toEqual([2, 2]);
  expect(pass(4)).toEqual(['countdown countdown', 'countdown', 'countdown countdown', 'go play']);
  rounds.end([], true);
  expect(pass(4).at(-1)).toBe('over result');
});
