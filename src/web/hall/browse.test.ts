import { expect, it } from 'vitest';
import type { GameInfo } from '../../room/protocol.ts';
import { familyTitle } from '../text/catalog.ts';
import { familyOf, putFirst, searchGames, suits } from './browse.ts';

const GAMES = [
  { id: 'rally', title: 'Rally', hint: 'Flee the snake.', family: 'maze' },
  { id: 'snake', title: { en: 'Snake', es: 'Víbora', ja: 'スネーク' }, family: 'action' },
  { id: 'eights', title: 'Eights', family: 'cards', keywords: ['Mau-Mau', 'ocho loco'] },
] as GameInfo[];

it.each([
  ['', ['rally', 'snake', 'eights']],
  [' SNAKE ', ['snake', 'rally']],
  ['vibora', ['snake']],
  ['すねーく', ['snake']],
  ['ｽﾈｰｸ', ['snake']],
  ['flee maze', ['rally']],
  ['cartas', ['eights']],
  ['maumau', ['eights']],
  ['mau mau', ['eights']],
  ['ocholoco', ['eights']],
  ['loco cards', ['eights']],
  ['(', []],
])('searching for %j finds %j', (query, ids) => {
  expect(searchGames(GAMES, query).map((game) => game.id)).toEqual(ids);
});

it("shows a maker's own family as it was written", () => {
  expect(familyTitle(familyOf({ ...GAMES[0], family: 'constructor' }))).toBe('constructor');
});

it.each([
  [[1, 8], [], {}, true],
  [[2, 4], [], { players: 1 }, false],
  [[2, 4], [], { players: 2 }, true],
  [[2, 4], [], { players: 4, sides: 'against' }, true],
  [[2, 4], [], { players: 5 }, false],
  [[2, 4], [], { sides: 'together' }, false],
  [[1, 4], ['together'], { sides: 'together' }, true],
  [[1, 4], ['together'], { sides: 'against' }, false],
  [[1, 1], [], { sides: 'against' }, false],
])('a game with seats %j that can %j suits %j: %j', (seats, can, company, expected) => {
  expect(suits({ seats, can }, company)).toBe(expected);
});

it('puts games first once each, and passes over an id that no game has', () => {
  const ids = putFirst(GAMES, ['eights', 'gone', 'snake', 'eights']).map(({ id }) => id);
  expect(ids).toEqual(['eights', 'snake', 'rally']);
});
