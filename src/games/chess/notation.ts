// Positions and moves as text: FEN, SAN, and a move's spots.
import { legalMoves } from './moves.ts';
import {
  BLACK,
  fromOf,
  type Move,
  moveOf,
  NO_SQUARE,
  PAWN,
  Position,
  promotionOf,
  ROW,
  SQUARES,
  toOf,
  WHITE,
} from './position.ts';

export const FILES = 'abcdefgh';
/** By kind. */
export const LETTERS = '.pnbrqk';
const RIGHTS = 'KQkq';

export function makeSquare(square: number): string {
  return `${FILES[square & 7]}${8 - (square >> 4)}`;
}

export function parseSquare(name: string): number {
  return (8 - Number(name[1])) * ROW + FILES.indexOf(name[0]);
}

export function makeSpots(move: Move): string[] {
  const spots = [makeSquare(fromOf(move)), makeSquare(toOf(move))];
  return promotionOf(move) ? [...spots, LETTERS[promotionOf(move)]] : spots;
}

export function parseSpots([from, to, promotion = '.']: readonly string[]): Move {
  return moveOf(parseSquare(from), parseSquare(to), LETTERS.indexOf(promotion));
}

/** It trusts its text, which only the rules write. */
export function parseFen(fen: string): Position {
  const [rows, turn, rights, passant, quiet = '0'] = fen.split(' ');
  const position = new Position();
  let index = 0;
  for (const letter of rows.replaceAll('/', '')) {
    const kind = LETTERS.indexOf(letter.toLowerCase());
    if (kind < 0) index += Number(letter);
    else position.put(SQUARES[index++], letter === LETTERS[kind] ? -kind : kind);
  }
  position.turn = turn === 'w' ? WHITE : BLACK;
  for (const [bit, letter] of [...RIGHTS].entries()) if (rights.includes(letter)) position.rights |= 1 << bit;
  position.passant = passant === '-' ? NO_SQUARE : parseSquare(passant);
  position.quiet = Number(quiet);
  return position;
}

/**
 * FEN's first four fields, which are the same just when a position is repeated. So it names a square for en passant
 * only if one of the `legal` moves captures there.
 */
export function makeFen(position: Position, legal: readonly Move[]): string {
  let rows = '';
  for (const square of SQUARES) {
    const piece = position.board[square];
    if (square > 0 && square % ROW === 0) rows += '/';
    rows += piece > 0 ? LETTERS[piece].toUpperCase() : LETTERS[Math.abs(piece)];
  }
  return [
    rows.replace(/\.+/g, (gap) => `${gap.length}`),
    position.turn === WHITE ? 'w' : 'b',
    [...RIGHTS].filter((_, bit) => position.rights & (1 << bit)).join('') || '-',
    legal.some((move) => position.isEnPassant(move)) ? makeSquare(position.passant) : '-',
  ].join(' ');
}

/** As much of a piece's square as tells it from the others of its kind that could go to the same place. */
function originOf(position: Position, move: Move): string {
  const [from, { board }] = [fromOf(move), position];
  const name = makeSquare(from);
  const others = legalMoves(position)
    .filter((other) => other !== move && toOf(other) === toOf(move) && board[fromOf(other)] === board[from])
    .map((other) => makeSquare(fromOf(other)));
  return ['', name[0], name[1]].find((part) => !others.some((other) => other.includes(part))) ?? name;
}

/** A move that is yet to be made, with no sign for check. */
export function makeSan(position: Position, move: Move): string {
  if (position.isCastling(move)) return toOf(move) > fromOf(move) ? 'O-O' : 'O-O-O';
  const [from, to, promotion] = makeSpots(move);
  const kind = Math.abs(position.board[fromOf(move)]);
  const takes = position.victimOf(move) ? 'x' : '';
  if (kind !== PAWN) return LETTERS[kind].toUpperCase() + originOf(position, move) + takes + to;
  return (takes && from[0]) + takes + to + (promotion ? `=${promotion.toUpperCase()}` : '');
}
