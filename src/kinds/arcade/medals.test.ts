import { expect, it } from 'vitest';
import { medalCount, targetsOf } from './medals.ts';

const SCORES = { mode: '', rank: 'score', figures: [10, 20, 30] };
const TIMES = { mode: 'race', rank: 'ticks', figures: [300, 200, 100] };

it.each([
  [SCORES, { score: 9 }, 0],
  [SCORES, { score: 10 }, 1],
  [SCORES, { score: 29 }, 2],
  [SCORES, { score: 30 }, 3],
  [TIMES, { ticks: 301, won: true }, 0],
  [TIMES, { ticks: 200, won: true }, 2],
  [TIMES, { ticks: 1, won: false }, 0],
])('against %j, %j is worth %i', (targets, result, count) => {
  expect(medalCount(targets, result)).toBe(count);
});

it("gives a game's medals to its first mode alone", () => {
  const modes = [
    { id: '', rank: 'score' },
    { id: 'calm', rank: 'score' },
    { id: 'race', rank: 'ticks', medals: TIMES.figures },
  ];
  expect(targetsOf({ medals: SCORES.figures, modes })).toEqual([SCORES, TIMES]);
  expect(targetsOf({ medals: SCORES.figures })).toEqual([SCORES]);
  expect(targetsOf({})).toEqual([]);
});
