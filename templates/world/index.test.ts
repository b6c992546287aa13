import type { SeatInput } from 'coinop';
import { playWorld } from 'coinop/testing';
import { expect, test } from 'vitest';
import Game from './index.ts';

const IDLE: SeatInput = { mask: 0, axes: [0, 0], present: true };

test('a coin goes to whoever reaches it', () => {
  const game = new Game(1, '', { seats: 2 });
  game.runners = [
    { x: 20, y: 40 },
    { x: 100, y: 100 },
  ];
  game.coin = { x: 104, y: 100 };
  game.update([IDLE, IDLE]);
  expect(game.scores).toEqual([0, 1]);
});

test('the better bot wins', () => {
  const { over, places } = playWorld(Game, { seats: 2, seed: 1, level: [1, 5] });
  expect(over).toBe(true);
  expect(places).toEqual([2, 1]);
});

test('team-mates share their place', () => {
  const { places } = playWorld(Game, { seats: 4, level: [5, 1, 5, 1], opts: { teams: [0, 1, 0, 1] } });
  expect(places).toEqual([1, 2, 1, 2]);
});
