// English draughts: men go forwards only, kings one step either way, and a capture must be made and finished.

import { cellAt, cellsWhere, columnOf, NOWHERE, rowOf, stepsBetween } from 'coinop/kit';
import {
  type BoardRules,
  type Move,
  type Outcome,
  otherSide,
  type Position,
  type Side,
} from '../shared/rules.ts';

export const POND = { width: 8, height: 8 };
/** A man is 1 or -1, and a king this many times that. */
const KING = 2;
/** The dark squares, on which the game is played. */
export const PADS = cellsWhere(POND, (cell) => (rowOf(POND, cell) + columnOf(POND, cell)) % 2 === 1);

/** Forty moves each with no capture and no man moved is a draw. So is the same position for a third time. */
const QUIET_LIMIT = 80;
const REPEAT_LIMIT = 3;

const MAN_WORTH = 100;
const KING_WORTH = 150;
const ADVANCE_WORTH = 2;
const HOME_ROW_WORTH = 10;
const MIDDLE_WORTH = 4;
const CHASE_WORTH = 2;

const CELLS = Array.from({ length: POND.width * POND.height }, (_, cell) => cell);
/** By cell: its neighbours up left, up right, down left and down right. The first side moves up. */
const DIAGONALS = CELLS.map((cell) =>
  [-1, 1].flatMap((down) =>
    [-1, 1].map((across) => cellAt(POND, columnOf(POND, cell) + across, rowOf(POND, cell) + down)),
  ),
);
const UPWARDS = [0, 1];
const DOWNWARDS = [2, 3];
const ALL_WAYS = [...UPWARDS, ...DOWNWARDS];

export interface Pond extends Position {
  /** The boards since the last move that cannot be taken back, latest first. */
  readonly past: readonly (readonly number[])[];
}

export function isKing(piece: number): boolean {
  return Math.abs(piece) === KING;
}

export function isCapture([from, to]: Move): boolean {
  return Math.abs(rowOf(POND, from) - rowOf(POND, to)) === 2;
}

/** The cells that a move jumps over, in order. */
export function capturesOf(move: Move): number[] {
  return isCapture(move) ? move.slice(1).map((to, hop) => (move[hop] + to) / 2) : [];
}

function waysOf(piece: number): readonly number[] {
  if (isKing(piece)) return ALL_WAYS;
  return piece > 0 ? UPWARDS : DOWNWARDS;
}

/** How many rows a cell is from a side's own edge. */
function advanceOf(cell: number, side: number): number {
  return side > 0 ? POND.height - 1 - rowOf(POND, cell) : rowOf(POND, cell);
}

/** Adds each way to finish a capture. A man stays one throughout, so reaching the far row ends its move. */
function addCaptures(cells: readonly number[], path: Move, taken: readonly number[], moves: Move[]): void {
  const piece = cells[path[0]];
  const found = moves.length;
  for (const way of waysOf(piece)) {
    const over = DIAGONALS[path[path.length - 1]][way];
    if (over === NOWHERE || cells[over] * piece >= 0 || taken.includes(over)) continue;
    const to = DIAGONALS[over][way];
    if (to !== NOWHERE && (cells[to] === 0 || to === path[0]))
      addCaptures(cells, [...path, to], [...taken, over], moves);
  }
  if (moves.length === found && taken.length > 0) moves.push(path);
}

function movesOn({ cells, turn }: Pond): Move[] {
  const own = PADS.filter((cell) => cells[cell] * turn > 0);
  const moves: Move[] = [];
  for (const from of own) addCaptures(cells, [from], [], moves);
  if (moves.length > 0) return moves;
  for (const from of own) {
    for (const way of waysOf(cells[from])) {
      const to = DIAGONALS[from][way];
      if (to !== NOWHERE && cells[to] === 0) moves.push([from, to]);
    }
  }
  return moves;
}

function isDrawn({ cells, past }: Pond): boolean {
  const repeats = past.filter(
    (board, back) => back % 2 === 1 && PADS.every((cell) => board[cell] === cells[cell]),
  );
  return past.length >= QUIET_LIMIT || repeats.length + 1 >= REPEAT_LIMIT;
}

function worthOf(piece: number, cell: number): number {
  const column = columnOf(POND, cell);
  const middle = column >= 2 && column <= 5 ? MIDDLE_WORTH : 0;
  if (isKing(piece)) return KING_WORTH + middle;
  const advance = advanceOf(cell, piece);
  return MAN_WORTH + middle + (advance === 0 ? HOME_ROW_WORTH : advance * ADVANCE_WORTH);
}

/** How far a side's kings are from their nearest prey. Without this, a won ending drifts into a draw. */
function chaseOf(cells: readonly number[], side: Side): number {
  let steps = 0;
  for (const king of PADS) {
    if (cells[king] !== KING * side) continue;
    let nearest = POND.width + POND.height;
    for (const cell of PADS)
      if (cells[cell] * side < 0) nearest = Math.min(nearest, stepsBetween(POND, king, cell));
    steps += nearest;
  }
  return steps;
}

function startingPiece(cell: number): number {
  if (!PADS.includes(cell)) return 0;
  return [1, -1].find((side) => advanceOf(cell, side) < 3) ?? 0;
}

export const RULES: BoardRules<Pond> = {
  start: { cells: CELLS.map(startingPiece), turn: 1, past: [] },

  moves(pond: Pond): Move[] {
    return isDrawn(pond) ? [] : movesOn(pond);
  },

  play({ cells: before, turn, past }: Pond, move: Move): Pond {
    const cells = before.slice();
    const piece = cells[move[0]];
    const to = move[move.length - 1];
    cells[move[0]] = 0;
    for (const cell of capturesOf(move)) cells[cell] = 0;
    cells[to] = advanceOf(to, turn) === POND.height - 1 ? KING * turn : piece;
    return { cells, turn: otherSide(turn), past: isKing(piece) && !isCapture(move) ? [before, ...past] : [] };
  },

  outcome(pond: Pond): Outcome {
    return movesOn(pond).length === 0 ? -1 : 0;
  },

  judge({ cells, turn }: Pond): number {
    let lead = 0;
    let pieces = 0;
    for (const cell of PADS) {
      if (cells[cell] === 0) continue;
      lead += Math.sign(cells[cell]) * worthOf(cells[cell], cell);
      pieces++;
    }
    const leader = lead > 0 ? 1 : -1;
    const chase = Math.abs(lead) > MAN_WORTH / 2 ? leader * CHASE_WORTH * chaseOf(cells, leader) : 0;
    // A lead counts for more on an emptier board, so whoever is ahead likes to trade.
    return turn * (Math.trunc(lead * (2 - pieces / PADS.length)) - chase);
  },

  areForcing(moves: readonly Move[]): boolean {
    return isCapture(moves[0]);
  },
};

export function crowns(before: Pond, move: Move): boolean {
  return !isKing(before.cells[move[0]]) && isKing(RULES.play(before, move).cells[move[move.length - 1]]);
}
