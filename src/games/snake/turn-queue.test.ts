import { DOWN, LEFT, RIGHT, UP } from 'coinop';
import { expect, it } from 'vitest';
import { TurnQueue } from './turn-queue.ts';

it.each([
  ['keeps quick turns in order', [UP, LEFT, DOWN], [UP, LEFT, DOWN, DOWN]],
  ['ignores a reversal and a repeat', [LEFT, RIGHT, UP, DOWN, UP], [UP, UP]],
  ['orders two keys on one tick so as not to reverse', [LEFT | DOWN], [DOWN, LEFT]],
  ['takes only one of two opposites', [UP | DOWN], [UP, UP]],
  ['keeps at most three', [UP, LEFT, DOWN, RIGHT], [UP, LEFT, DOWN, DOWN]],
])('a queue of turns %s', (_, pressed, moves) => {
  const turns = new TurnQueue(RIGHT);
  for (const mask of pressed) turns.add(mask);
  expect(moves.map(() => turns.next())).toEqual(moves);
});
