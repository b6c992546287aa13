import { expect, it } from 'vitest';
import { A, DOWN, LEFT, RIGHT, UP } from '../../index.ts';
import { Presses, RepeatingPresses, TurnQueue } from './presses.ts';

it('reports a held button once', () => {
  const presses = new Presses();
  expect([A, A, A | UP, 0, A].map((mask) => presses.read(mask))).toEqual([A, 0, UP, 0, A]);
});

it('repeats only the latest press, after a delay', () => {
  const presses = new RepeatingPresses(3, 2);
  const masks = [UP, UP, UP, UP, UP, UP, UP | A, UP | A, UP | A, UP | A, UP, UP];
  expect(masks.map((mask) => presses.read(mask))).toEqual([UP, 0, 0, UP, 0, UP, A, 0, 0, A, 0, 0]);
});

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
