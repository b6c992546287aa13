import { checkTable, testTable } from 'coinop/testing';
import { expect, test } from 'vitest';
import game from './index.ts';

test('a runner captures slantwise, and never straight ahead', () => {
  const [first, second] = testTable(game).players;
  first.move('25', '19');
  second.move('7', '13');
  expect(() => first.move('19', '13')).toThrow('cannot');
  first.move('24', '18');
  second.move('13', '18');
  expect(second.log).toEqual(['P2 captures a runner.']);
});

test('the first to the far row wins', () => {
  const state = new Array(36).fill(null).with(6, 0).with(11, 1);
  const table = testTable(game, { state });
  table.players[0].move('6', '0');
  expect(table.places).toEqual([1, 2]);
});

test('every match ends, and nothing throws', () => {
  expect(checkTable(game, { matches: 20 })).toEqual([]);
});
