import { expect, it } from 'vitest';
import type { GameInfo } from '../../room/protocol.ts';
import { familyTitle } from '../text/catalog.ts';
import { familyOf, searchGames } from './browse.ts';

const GAMES = [
  { id: 'rally', title: 'Rally', hint: 'Flee the snake.', family: 'maze' },
  { id: 'snake', title: { en: 'Snake', es: 'Víbora', ja: 'スネーク' }, family: 'action' },
  { id: 'eights', title: 'Eights', family: 'cards' },
] as GameInfo[];

it.each([
  ['', ['rally', 'snake', 'eights']],
  [' SNAKE ', ['snake', 'rally']],
  ['vibora', ['snake']],
  ['すねーく', ['snake']],
  ['ｽﾈｰｸ', ['snake']],
  ['flee maze', ['rally']],
  ['cartas', ['eights']],
  ['(', []],
])('searching for %j finds %j', (query, ids) => {
  expect(searchGames(GAMES, query).map((game) => game.id)).toEqual(ids);
});

it("shows a maker's own family as it was written", () => {
  expect(familyTitle(familyOf({ ...GAMES[0], family: 'constructor' }))).toBe('constructor');
});
