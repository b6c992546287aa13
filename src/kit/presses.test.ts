import { expect, it } from 'vitest';
import { A, UP } from '../index.ts';
import { Presses, RepeatingPresses } from './presses.ts';

it('reports a held button once', () => {
  const presses = new Presses();
  expect([A, A, A | UP, 0, A].map((mask) => presses.read(mask))).toEqual([A, 0, UP, 0, A]);
});

it('repeats only the latest press, after a delay', () => {
  const presses = new RepeatingPresses(3, 2);
  const masks = [UP, UP, UP, UP, UP, UP, UP | A, UP | A, UP | A, UP | A, UP, UP];
  expect(masks.map((mask) => presses.read(mask))).toEqual([UP, 0, 0, UP, 0, UP, A, 0, 0, A, 0, 0]);
});
