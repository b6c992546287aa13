import { verifyRun } from 'coinop';
import { playBot } from 'coinop/testing';
import { expect, test } from 'vitest';
import Game from './index.ts';

test("the bot's inputs replay to its score", () => {
  const { inputs, score } = playBot(Game, { seed: 1 }, { level: 3, ticks: 1800 });
  expect(inputs.length).toBeGreaterThan(0);
  expect(verifyRun(Game, inputs, { seed: 1 }).score).toBe(score);
}, 60_000);
