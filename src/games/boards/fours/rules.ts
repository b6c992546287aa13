import { cellAt, columnOf, NOWHERE, rowOf } from 'coinop/kit';
import { type BoardRules, type Move, type Outcome, otherSide, type Position } from '../shared/rules.ts';

export const RACK = { width: 7, height: 6 };

const CELLS = Array.from({ length: RACK.width * RACK.height }, (_, cell) => cell);
const MIDDLE_FIRST = [3, 2, 4, 1, 5, 0, 6];
/** What a line that the other side has not spoilt is worth, by the fruit in it. */
const LINE_WORTH = [0, 1, 5, 24];
const SLOPES = [
  [1, 0],
  [0, 1],
  [1, 1],
  [1, -1],
];

/** Every four cells in a row. */
const LINES = CELLS.flatMap((cell) =>
  SLOPES.map(([across, down]) =>
    [0, 1, 2, 3].map((step) =>
      cellAt(RACK, columnOf(RACK, cell) + step * across, rowOf(RACK, cell) + step * down),
    ),
  ),
).filter((line) => !line.includes(NOWHERE));
const LINES_THROUGH = CELLS.map((cell) => LINES.filter((line) => line.includes(cell)));

export interface Rack extends Position {
  /** Whether the last move made four. */
  readonly isWon: boolean;
}

/** Where a fruit dropped in a column comes to rest, or `NOWHERE` if that is full. */
export function landingIn({ cells }: Position, column: number): number {
  for (let cell = cells.length - RACK.width + column; cell >= 0; cell -= RACK.width) {
    if (cells[cell] === 0) return cell;
  }
  return NOWHERE;
}

function sumOf(cells: readonly number[], line: readonly number[]): number {
  return cells[line[0]] + cells[line[1]] + cells[line[2]] + cells[line[3]];
}

/** The lines through a cell that hold `count` fruit of its side and none of the other's. */
export function linesOf({ cells }: Position, cell: number, count: 3 | 4): number[][] {
  return LINES_THROUGH[cell].filter((line) => sumOf(cells, line) === count * cells[cell]);
}

export const RULES: BoardRules<Rack> = {
  start: { cells: CELLS.map(() => 0), turn: 1, isWon: false },

  moves(rack: Rack): Move[] {
    const columns = rack.isWon ? [] : MIDDLE_FIRST.filter((column) => rack.cells[column] === 0);
    return columns.map((column) => [landingIn(rack, column)]);
  },

  play({ cells: before, turn }: Rack, [cell]: Move): Rack {
    const cells = before.slice();
    cells[cell] = turn;
    return { cells, turn: otherSide(turn), isWon: linesOf({ cells, turn }, cell, 4).length > 0 };
  },

  outcome({ isWon }: Rack): Outcome {
    return isWon ? -1 : 0;
  },

  judge({ cells, turn }: Rack): number {
    let worth = 0;
    for (const line of LINES) {
      const a = cells[line[0]];
      const b = cells[line[1]];
      const c = cells[line[2]];
      const d = cells[line[3]];
      // Each fruit is 1 or -1, so the lead is the count only where all are of one side.
      const count = (a & 1) + (b & 1) + (c & 1) + (d & 1);
      const lead = (a + b + c + d) * turn;
      if (lead === count) worth += LINE_WORTH[count];
      else if (lead === -count) worth -= LINE_WORTH[count];
    }
    return worth;
  },
};
