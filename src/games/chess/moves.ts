// Which moves a position has.
import {
  BISHOP,
  CASTLINGS,
  KING,
  KNIGHT,
  type Move,
  moveOf,
  OFF_BOARD,
  PAWN,
  type Position,
  QUEEN,
  ROOK,
  ROW,
  SQUARES,
  WHITE,
} from './position.ts';

const JUMPS = [-33, -31, -18, -14, 14, 18, 31, 33];
const SLANTS = [-17, -15, 15, 17];
const STRAIGHTS = [-16, -1, 1, 16];
const AROUND = [...SLANTS, ...STRAIGHTS];
/** By kind. */
const STEPS = [[], [], JUMPS, SLANTS, STRAIGHTS, AROUND, AROUND];

export const PROMOTIONS: readonly number[] = [QUEEN, ROOK, BISHOP, KNIGHT];

function isAttacked(board: Int8Array, square: number, by: number): boolean {
  const behind = square + ROW * by;
  if (!((behind - 1) & OFF_BOARD) && board[behind - 1] === PAWN * by) return true;
  if (!((behind + 1) & OFF_BOARD) && board[behind + 1] === PAWN * by) return true;
  for (let way = 0; way < AROUND.length; way++) {
    const jumped = square + JUMPS[way];
    if (!(jumped & OFF_BOARD) && board[jumped] === KNIGHT * by) return true;
    const step = AROUND[way];
    let at = square + step;
    while (!(at & OFF_BOARD) && board[at] === 0) at += step;
    if (at & OFF_BOARD) continue;
    const kind = board[at] * by;
    if (kind === QUEEN || kind === (way < SLANTS.length ? BISHOP : ROOK)) return true;
    if (kind === KING && at === square + step) return true;
  }
  return false;
}

export function isInCheck(position: Position, side: number = position.turn): boolean {
  return isAttacked(position.board, position.kingOf(side), -side);
}

function addPawnMove(moves: Move[], from: number, to: number): void {
  if (to >= ROW && to < 7 * ROW) moves.push(moveOf(from, to));
  else for (const kind of PROMOTIONS) moves.push(moveOf(from, to, kind));
}

function addPawnMoves(
  { board, turn, passant }: Position,
  from: number,
  moves: Move[],
  loudOnly: boolean,
): void {
  const ahead = from - ROW * turn;
  const rank = turn === WHITE ? 8 - (from >> 4) : 1 + (from >> 4);
  if (board[ahead] === 0 && (!loudOnly || rank === 7)) {
    addPawnMove(moves, from, ahead);
    if (rank === 2 && board[ahead - ROW * turn] === 0) moves.push(moveOf(from, ahead - ROW * turn));
  }
  for (let to = ahead - 1; to <= ahead + 1; to += 2) {
    if (!(to & OFF_BOARD) && (board[to] * turn < 0 || to === passant)) addPawnMove(moves, from, to);
  }
}

function addCastlings({ board, turn, rights }: Position, moves: Move[]): void {
  for (let bit = 0; bit < CASTLINGS.length; bit++) {
    const { king, rook } = CASTLINGS[bit];
    if (!(rights & (1 << bit)) || board[king] !== KING * turn) continue;
    const step = Math.sign(rook - king);
    let at = king + step;
    while (at !== rook && board[at] === 0) at += step;
    if (at === rook && !isAttacked(board, king, -turn) && !isAttacked(board, king + step, -turn))
      moves.push(moveOf(king, king + 2 * step));
  }
}

/** Moves that are legal unless they leave the king in check. `loudOnly` keeps to captures and promotions. */
export function candidateMoves(position: Position, loudOnly: boolean = false): Move[] {
  const { board, turn } = position;
  const moves: Move[] = [];
  for (let index = 0; index < SQUARES.length; index++) {
    const from = SQUARES[index];
    const kind = board[from] * turn;
    if (kind <= 0) continue;
    if (kind === PAWN) addPawnMoves(position, from, moves, loudOnly);
    const slides = kind !== KNIGHT && kind !== KING;
    for (const step of STEPS[kind]) {
      for (let to = from + step; !(to & OFF_BOARD); to += step) {
        const met = board[to] * turn;
        if (met < 0 || (met === 0 && !loudOnly)) moves.push(moveOf(from, to));
        if (met !== 0 || !slides) break;
      }
    }
  }
  if (!loudOnly) addCastlings(position, moves);
  return moves;
}

/** Makes one of the candidate moves, unless it is illegal. */
export function tryMove(position: Position, move: Move): boolean {
  position.make(move);
  if (!isInCheck(position, -position.turn)) return true;
  position.unmake(move);
  return false;
}

export function legalMoves(position: Position): Move[] {
  return candidateMoves(position).filter((move) => {
    const isLegal = tryMove(position, move);
    if (isLegal) position.unmake(move);
    return isLegal;
  });
}
