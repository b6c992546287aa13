import { expect, it } from 'vitest';
import { parseRoute } from '../routes.ts';
import { contestHref } from './links.ts';
import { parseContest } from './parse-contest.ts';

it.each([
  {},
  { mode: 'a&b' },
  { board: 'open' },
  { board: 'open', ghost: 'best' },
  { board: 'daily', mode: 'sprint', day: '2028-02-29', ghost: 'a-B_1' },
])('writes and reads back %j', (contest) => {
  expect(parseContest(parseRoute(contestHref('game', contest)).query)).toEqual(contest);
});

it.each([
  ['board=weekly', { board: 'open' }],
  ['day=2026-03-14', { board: 'daily', day: '2026-03-14' }],
  ['board=daily&day=2026-02-30', { board: 'daily' }],
  ['board=daily&day=2026-13-01', { board: 'daily' }],
  ['ghost=abc).', { board: 'open', ghost: 'abc' }],
  ['ghost=../players/me', { board: 'open' }],
])('makes the best of %s', (query, contest) => {
  expect(parseContest(new URLSearchParams(query))).toEqual(contest);
});
