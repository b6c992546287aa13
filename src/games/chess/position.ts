// A position that moves are made on and taken back from, since a search cannot afford a copy for each.
import { Rng } from 'coinop';

/** A piece is its kind times its side, and 0 is an empty square. */
export const [PAWN, KNIGHT, BISHOP, ROOK, QUEEN, KING] = [1, 2, 3, 4, 5, 6];
export const [WHITE, BLACK] = [1, -1];

/** A square is 16 times its row from the top, plus its file. A step off the board then sets one of these bits. */
export const OFF_BOARD = 0x88;
export const ROW = 16;
export const NO_SQUARE = -1;
export const SQUARES: readonly number[] = Array.from({ length: 64 }, (_, at) => at + (at & ~7));

/** In the order of FEN's `KQkq`. The right to each is the bit of its index. */
export const CASTLINGS = [
  { king: 0x74, rook: 0x77 },
  { king: 0x74, rook: 0x70 },
  { king: 0x04, rook: 0x07 },
  { king: 0x04, rook: 0x00 },
] as const;

/** By square: the rights that are lost by a move from it or to it. */
const RIGHTS_LOST = Uint8Array.from({ length: 128 }, (_, square) =>
  CASTLINGS.reduce((lost, { king, rook }, bit) => lost | (+(square === king || square === rook) << bit), 0),
);

function hashKeys(count: number): Int32Array {
  const random = new Rng(count);
  return Int32Array.from({ length: count }, () => random.int(0x1_0000_0000));
}
const PIECE_KEYS = hashKeys(13 * 128);
const RIGHTS_KEYS = hashKeys(16);
const PASSANT_KEYS = hashKeys(129);

/** Two squares and the kind that a pawn becomes, seven bits each. */
export type Move = number;

export const moveOf = (from: number, to: number, promotion: number = 0): Move =>
  from | (to << 7) | (promotion << 14);
export const fromOf = (move: Move): number => move & 127;
export const toOf = (move: Move): number => (move >> 7) & 127;
export const promotionOf = (move: Move): number => move >> 14;

export class Position {
  readonly board: Int8Array = new Int8Array(128);
  turn: number = WHITE;
  rights = 0;
  /** The square that a pawn has just passed over. */
  passant: number = NO_SQUARE;
  /** Both sides' moves since a capture or a pawn's move. */
  quiet = 0;

  private piecesHash = 0;
  /** Black's, then White's. */
  private readonly kings = [0, 0];
  /** For each move made, what the move alone cannot bring back. */
  private readonly undone: number[] = [];

  get hash(): number {
    return this.piecesHash ^ RIGHTS_KEYS[this.rights] ^ PASSANT_KEYS[this.passant + 1] ^ this.turn;
  }

  kingOf(side: number): number {
    return this.kings[(side + 1) >> 1];
  }

  put(square: number, piece: number): void {
    this.piecesHash ^= PIECE_KEYS[(this.board[square] + KING) * 128 + square];
    this.piecesHash ^= PIECE_KEYS[(piece + KING) * 128 + square];
    this.board[square] = piece;
    if (piece === KING || piece === -KING) this.kings[piece > 0 ? 1 : 0] = square;
  }

  isEnPassant(move: Move): boolean {
    return toOf(move) === this.passant && this.board[fromOf(move)] === PAWN * this.turn;
  }

  isCastling(move: Move): boolean {
    return this.board[fromOf(move)] === KING * this.turn && Math.abs(toOf(move) - fromOf(move)) === 2;
  }

  /** The kind that a move would capture, or 0. */
  victimOf(move: Move): number {
    return this.isEnPassant(move) ? PAWN : Math.abs(this.board[toOf(move)]);
  }

  make(move: Move): void {
    const { board, turn } = this;
    const from = fromOf(move);
    const to = toOf(move);
    const isPawn = board[from] === PAWN * turn;
    this.undone.push(board[to], this.rights, this.passant, this.quiet);
    if (this.isEnPassant(move)) this.put(to + ROW * turn, 0);
    else if (this.isCastling(move)) this.swapRook(from, to);
    this.quiet = isPawn || board[to] !== 0 ? 0 : this.quiet + 1;
    this.put(to, promotionOf(move) * turn || board[from]);
    this.put(from, 0);
    this.rights &= ~(RIGHTS_LOST[from] | RIGHTS_LOST[to]);
    this.passant = isPawn && Math.abs(to - from) === 2 * ROW ? (from + to) >> 1 : NO_SQUARE;
    this.turn = -turn;
  }

  /** Takes back the move that was made last. */
  unmake(move: Move): void {
    const { undone } = this;
    const from = fromOf(move);
    const to = toOf(move);
    const turn = -this.turn;
    this.turn = turn;
    this.quiet = undone.pop() as number;
    this.passant = undone.pop() as number;
    this.rights = undone.pop() as number;
    this.put(from, promotionOf(move) ? PAWN * turn : this.board[to]);
    this.put(to, undone.pop() as number);
    if (this.isEnPassant(move)) this.put(to + ROW * turn, -PAWN * turn);
    else if (this.isCastling(move)) this.swapRook(from, to);
  }

  /** Between its corner and the square that its king crosses. */
  private swapRook(from: number, to: number): void {
    const corner = to > from ? from + 3 : from - 4;
    const crossed = (from + to) >> 1;
    const inCorner = this.board[corner];
    this.put(corner, this.board[crossed]);
    this.put(crossed, inCorner);
  }
}
