import { clamp, type Point } from 'coinop/kit';
import type { Played, Position } from './rules.ts';

/** A board as it is to be drawn in one frame, whether of a solo game or of a duel. */
export interface Sight<P extends Position> {
  readonly position: P;
  readonly last: Played<P> | null;
  /** How many ticks ago the last move was made, between ticks too. */
  readonly age: number;
  /** The side whose win is being shown, or 0. */
  readonly winner: number;
  /** The middle of a cell. */
  placeOf(cell: number): Point;
  /** Which set of pieces a side, or one of its pieces, is drawn from. */
  teamOf(piece: number): number;
  /** A slow swing between -1 and 1, for whatever idles. */
  sway(phase?: number): number;
}

/** How far something that starts at age `from` and lasts `ticks` has come, from 0 to 1. */
export function progress(age: number, from: number, ticks: number): number {
  return clamp((age - from) / ticks, 0, 1);
}
