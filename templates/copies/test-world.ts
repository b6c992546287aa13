import { playWorld } from 'coinop/testing';
import { expect, test } from 'vitest';
import Game from './index.ts';

test('bots play a match to its end', () => {
  expect(playWorld(Game, { seats: 2, seed: 1, level: 1, ticks: 30_000 }).over).toBe(true);
}, 60_000);
