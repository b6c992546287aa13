import { expect, it } from 'vitest';
import { handRows } from './hand-rows.ts';

it.each([
  [0, 352, 130, 1],
  [8, 352, 130, 1],
  [9, 352, 130, 2],
  [20, 352, 130, 2],
  [30, 352, 180, 3],
  [8, 270, 97, 1],
  [13, 280, 97, 2],
  [20, 900, 200, 1],
  [20, 0, 0, 1],
])('lays %i cards, in %i by %i pixels, in %i rows', (count, width, height, rows) => {
  expect(handRows(count, width, height)).toBe(rows);
});
