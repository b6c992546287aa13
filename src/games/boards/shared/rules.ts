// What a game for two on a board must say about itself to be searched and refereed.
import type { SearchRules } from 'coinop/kit';

/** 1 moves first, and -1 second. */
export type Side = 1 | -1;

/** A win, a draw or a loss. */
export type Outcome = 1 | 0 | -1;

/** The cells that a player taps to make it, in order. A pass has none. */
export type Move = readonly number[];

/** Never changed: a move makes a new one. */
export interface Position {
  /** 0 is empty. A piece has the sign of its side. */
  readonly cells: readonly number[];
  readonly turn: Side;
}

export interface Played<P> {
  readonly before: P;
  readonly move: Move;
}

export interface BoardRules<P extends Position> extends SearchRules<P, Move> {
  readonly start: P;
  outcome(position: P): Outcome;
}

export function otherSide(side: Side): Side {
  return side === 1 ? -1 : 1;
}

/** The side that has won a position with no moves, or 0 if it is drawn. */
export function winnerOf<P extends Position>(rules: BoardRules<P>, end: P): number {
  return rules.outcome(end) * end.turn || 0;
}

export function beginsWith(move: Move, cells: readonly number[]): boolean {
  return cells.every((cell, step) => move[step] === cell);
}

export function countPieces({ cells }: Position, side: Side): number {
  return cells.filter((piece) => piece * side > 0).length;
}
