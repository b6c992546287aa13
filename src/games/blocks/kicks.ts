// The Super Rotation System: where a piece that turns may go, in the order that it tries.

import { KIND_I } from './shapes.ts';

/** Turns, as quarters clockwise. */
export const CLOCKWISE = 1;
export const HALF_TURN = 2;
export const ANTICLOCKWISE = 3;

/** Offsets as `[x, y]`. */
type Kicks = readonly (readonly number[])[];

// biome-ignore format: one rotation a line
const CLOCKWISE_KICKS: readonly Kicks[] = [
  [[0, 0], [-1, 0], [-1, 1], [0, -2], [-1, -2]],
  [[0, 0], [1, 0], [1, -1], [0, 2], [1, 2]],
  [[0, 0], [1, 0], [1, 1], [0, -2], [1, -2]],
  [[0, 0], [-1, 0], [-1, -1], [0, 2], [-1, 2]],
];

// biome-ignore format: one rotation a line
const CLOCKWISE_I_KICKS: readonly Kicks[] = [
  [[0, 0], [-2, 0], [1, 0], [-2, -1], [1, 2]],
  [[0, 0], [-1, 0], [2, 0], [-1, 2], [2, -1]],
  [[0, 0], [2, 0], [-1, 0], [2, 1], [-1, -2]],
  [[0, 0], [1, 0], [-2, 0], [1, -2], [-2, 1]],
];

// biome-ignore format: one rotation a line
const HALF_TURN_KICKS: readonly Kicks[] = [
  [[0, 0], [0, 1], [1, 1], [-1, 1], [1, 0], [-1, 0]],
  [[0, 0], [1, 0], [1, 2], [1, 1], [0, 2], [0, 1]],
  [[0, 0], [0, -1], [-1, -1], [1, -1], [-1, 0], [1, 0]],
  [[0, 0], [-1, 0], [-1, 2], [-1, 1], [0, 2], [0, 1]],
];

/** A half turn moves an I by a row or a column. Its first kick takes that back, and the others go along its length. */
// biome-ignore format: one rotation a line
const HALF_TURN_I_KICKS: readonly Kicks[] = [
  [[0, 0], [0, 1], [1, 0], [-1, 0]],
  [[0, 0], [1, 0], [0, 1], [0, -1]],
  [[0, 0], [0, -1], [-1, 0], [1, 0]],
  [[0, 0], [-1, 0], [0, 1], [0, -1]],
];

const NO_KICKS: Kicks = [[0, 0]];

/** A turn back tries the opposite of each kick of the turn that it undoes. */
function reversed(clockwise: readonly Kicks[]): Kicks[] {
  return clockwise.map((_, from) => clockwise[(from + 3) % 4].map(([x, y]) => [0 - x, 0 - y]));
}

const ANTICLOCKWISE_KICKS = reversed(CLOCKWISE_KICKS);
const ANTICLOCKWISE_I_KICKS = reversed(CLOCKWISE_I_KICKS);

export function kicksOf(kind: number, from: number, turn: number, iKicks: boolean): Kicks {
  if (turn === HALF_TURN && kind === KIND_I) return iKicks ? HALF_TURN_I_KICKS[from] : NO_KICKS;
  if (turn === HALF_TURN) return HALF_TURN_KICKS[from];
  if (turn === CLOCKWISE) return (kind === KIND_I ? CLOCKWISE_I_KICKS : CLOCKWISE_KICKS)[from];
  return (kind === KIND_I ? ANTICLOCKWISE_I_KICKS : ANTICLOCKWISE_KICKS)[from];
}
