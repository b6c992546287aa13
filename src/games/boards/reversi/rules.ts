import { cellAt, columnOf, NOWHERE, rowOf } from 'coinop/kit';
import {
  type BoardRules,
  countPieces,
  type Move,
  type Outcome,
  otherSide,
  type Position,
  type Side,
} from '../shared/rules.ts';

export const BOARD = { width: 8, height: 8 };
export const CORNERS = [0, 7, 56, 63];

const CELLS = Array.from({ length: BOARD.width * BOARD.height }, (_, cell) => cell);
const PASS: Move = [];
const MOBILITY_WORTH = 6;
/** What a disc is worth, for the top left quarter. Those beside an empty corner tend to give it away. */
const QUARTER = [
  [90, -15, 8, 4],
  [-15, -35, -2, -1],
  [8, -2, 1, 0],
  [4, -1, 0, 0],
];
/** What such a disc is worth once its corner is taken. */
const SETTLED_WORTH = 6;

const fromEdge = (line: number): number => Math.min(line, BOARD.width - 1 - line);
const WORTH = CELLS.map((cell) => QUARTER[fromEdge(rowOf(BOARD, cell))][fromEdge(columnOf(BOARD, cell))]);
const NEAREST_CORNER = CELLS.map(
  (cell) => CORNERS[(rowOf(BOARD, cell) >> 2) * 2 + (columnOf(BOARD, cell) >> 2)],
);
const BEST_FIRST = [...CELLS].sort((a, b) => WORTH[b] - WORTH[a] || a - b);

/** The cells from one to the edge, itself left out. */
function ray(from: number, across: number, down: number): number[] {
  const next = cellAt(BOARD, columnOf(BOARD, from) + across, rowOf(BOARD, from) + down);
  return next === NOWHERE || next === from ? [] : [next, ...ray(next, across, down)];
}

/** By cell, the rays that are long enough to trap a disc. */
const RAYS = CELLS.map((cell) =>
  [-1, 0, 1]
    .flatMap((down) => [-1, 0, 1].map((across) => ray(cell, across, down)))
    .filter(({ length }) => length > 1),
);

/** How many discs a side would trap along a ray. */
function trappedOn(cells: readonly number[], line: readonly number[], side: Side): number {
  for (let count = 0; count < line.length; count++) {
    const disc = cells[line[count]];
    if (disc !== -side) return disc === side ? count : 0;
  }
  return 0;
}

function canPlace(cells: readonly number[], cell: number, side: Side): boolean {
  if (cells[cell] !== 0) return false;
  for (const line of RAYS[cell]) if (trappedOn(cells, line, side) > 0) return true;
  return false;
}

/** For an empty cell, the sum of the sides that could play there. One pass serves both. */
function mobilityAt(cells: readonly number[], cell: number): number {
  let first = 0;
  let second = 0;
  for (const line of RAYS[cell]) {
    const trapped = cells[line[0]];
    if (trapped === -1 && first === 0 && trappedOn(cells, line, 1) > 0) first = 1;
    if (trapped === 1 && second === 0 && trappedOn(cells, line, -1) > 0) second = -1;
  }
  return first + second;
}

function placesFor(cells: readonly number[], side: Side): number[] {
  return BEST_FIRST.filter((cell) => canPlace(cells, cell, side));
}

/** The discs that a move turns over, ray by ray, nearest first. */
export function flipsOf({ cells, turn }: Position, [cell]: Move): number[][] {
  return cell === undefined ? [] : RAYS[cell].map((line) => line.slice(0, trappedOn(cells, line, turn)));
}

export function leadOf(position: Position, side: Side): number {
  return countPieces(position, side) - countPieces(position, otherSide(side));
}

export const RULES: BoardRules<Position> = {
  start: { cells: CELLS.map((cell) => ({ 27: -1, 28: 1, 35: 1, 36: -1 })[cell] ?? 0), turn: 1 },

  moves({ cells, turn }: Position): Move[] {
    const places = placesFor(cells, turn);
    if (places.length > 0) return places.map((cell) => [cell]);
    return placesFor(cells, otherSide(turn)).length > 0 ? [PASS] : [];
  },

  play(position: Position, move: Move): Position {
    const cells = position.cells.slice();
    for (const line of [move, ...flipsOf(position, move)])
      for (const cell of line) cells[cell] = position.turn;
    return { cells, turn: otherSide(position.turn) };
  },

  outcome(position: Position): Outcome {
    return Math.sign(leadOf(position, position.turn)) as Outcome;
  },

  judge({ cells, turn }: Position): number {
    let worth = 0;
    for (const cell of CELLS) {
      if (cells[cell] === 0) {
        worth += MOBILITY_WORTH * mobilityAt(cells, cell) * turn;
        continue;
      }
      const isSettled = WORTH[cell] < -SETTLED_WORTH && cells[NEAREST_CORNER[cell]] !== 0;
      worth += cells[cell] * turn * (isSettled ? SETTLED_WORTH : WORTH[cell]);
    }
    return worth;
  },
};
