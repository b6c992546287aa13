// A game from move to move, and how it ends. It is plain JSON with no secrets, so it is the scene too.
import { isInCheck, legalMoves } from './moves.ts';
import { makeFen, makeSan, parseFen } from './notation.ts';
import { BISHOP, KING, KNIGHT, type Move, type Position, SQUARES } from './position.ts';

export const START = 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq -';
/** Fifty by each side. */
export const MOST_QUIET_MOVES = 100;
const REPETITIONS = 3;

export type Ending = 'checkmate' | 'stalemate' | 'material' | 'repetition' | 'fifty';

export interface Game {
  /** In FEN: each position since the last capture or pawn's move. The present one is last. */
  readonly positions: readonly string[];
  /** In SAN. */
  readonly moves: readonly string[];
  readonly ending: Ending | null;
}

export function gameFrom(fen: string): Game {
  return { positions: [fen], moves: [], ending: null };
}

export function positionOf({ positions }: Game): Position {
  return parseFen(`${positions.at(-1)} ${positions.length - 1}`);
}

/** Beside the kings there is only one knight, or only bishops that all stand on one colour. */
function lacksMaterial({ board }: Position): boolean {
  const squares = SQUARES.filter((square) => board[square] !== 0 && Math.abs(board[square]) !== KING);
  if (squares.length === 1 && Math.abs(board[squares[0]]) === KNIGHT) return true;
  const shadeOf = (square: number): number => (square + (square >> 4)) & 1;
  return squares.every(
    (square) => Math.abs(board[square]) === BISHOP && shadeOf(square) === shadeOf(squares[0]),
  );
}

function drawOf(position: Position, positions: readonly string[]): Ending | null {
  if (lacksMaterial(position)) return 'material';
  if (positions.filter((fen) => fen === positions.at(-1)).length >= REPETITIONS) return 'repetition';
  return position.quiet >= MOST_QUIET_MOVES ? 'fifty' : null;
}

export function afterMove(game: Game, move: Move): Game {
  const position = positionOf(game);
  const san = makeSan(position, move);
  position.make(move);
  const replies = legalMoves(position);
  const positions = [...(position.quiet > 0 ? game.positions : []), makeFen(position, replies)];
  const isCheck = isInCheck(position);
  if (replies.length === 0 && isCheck)
    return { positions, moves: [...game.moves, `${san}#`], ending: 'checkmate' };
  return {
    positions,
    moves: [...game.moves, isCheck ? `${san}+` : san],
    ending: replies.length === 0 ? 'stalemate' : drawOf(position, positions),
  };
}
