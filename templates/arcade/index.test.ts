import { RIGHT, verifyRun } from 'coinop';
import { playBot } from 'coinop/testing';
import { expect, test } from 'vitest';
import Game from './index.ts';

test('each coin in a row is worth more', () => {
  const game = new Game(1);
  for (let coins = 0; coins < 2; coins++) {
    game.drops = [{ x: game.x, y: 170, speed: 2, isBomb: false }];
    game.update(0);
  }
  expect(game.score).toBe(10 + 20);
});

test('hiding in a corner ends the game', () => {
  expect(verifyRun(Game, new Array(10_000).fill(RIGHT), { seed: 1 }).over).toBe(true);
});

test("the bot's inputs replay to its score", () => {
  const { inputs, score } = playBot(Game, { seed: 1 }, { level: 5 });
  expect(score).toBeGreaterThan(0);
  expect(verifyRun(Game, inputs, { seed: 1 }).score).toBe(score);
});
