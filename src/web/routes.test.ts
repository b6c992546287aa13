import { expect, it } from 'vitest';
import { parseRoute } from './routes.ts';

it.each([
  ['', '', '', ''],
  ['#/', '', '', ''],
  ['#/play/some-game', 'play', 'some-game', ''],
  ['#/room/ABCDEF?watch', 'room', 'ABCDEF', 'watch='],
  ['#/Room/abc%20def/', 'room', 'abc def', ''],
  ['#room/ABCDEF', 'room', 'ABCDEF', ''],
  ['#%2Froom%2FABCDEF', 'room', 'ABCDEF', ''],
  ['#/room/AB%E3', 'room', 'AB%E3', ''],
])('reads the address %j', (hash, page, id, query) => {
  const route = parseRoute(hash);
  expect([route.page, route.id, `${route.query}`]).toEqual([page, id, query]);
});
