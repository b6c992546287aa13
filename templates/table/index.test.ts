import { testTable } from 'coinop/testing';
import { expect, test } from 'vitest';
import game from './index.ts';

test('equal bids cancel out, so a low bid can win', () => {
  const table = testTable(game, {
    players: [{ hand: ['Bid 7'] }, { hand: ['Bid 7'] }, { hand: ['Bid 1'] }],
    shared: { deck: ['Prize 5'] },
  });
  const [first, second, third] = table.players;
  first.click('Bid 7');
  second.click('Bid 7');
  third.click('Bid 1');
  expect(third.counters.points).toBe(5);
  expect(table.places).toEqual([2, 2, 1]);
});

test('a prize that nobody takes stays for the next round', () => {
  const table = testTable(game);
  for (const player of table.players) player.click('Bid 3');
  expect(table.zone('pot')).toHaveLength(2);
});
