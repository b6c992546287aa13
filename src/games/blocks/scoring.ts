import { isDifficult, type Strike } from './attack.ts';
import type { Spin } from './piece.ts';

/** By spin, then by lines cleared. */
const POINTS = {
  none: [0, 100, 300, 500, 800],
  mini: [100, 200, 400, 600, 800],
  full: [400, 800, 1200, 1600],
};
const COMBO_POINTS = 50;
const BACK_TO_BACK_FACTOR = 1.5;

export const SOFT_DROP_POINTS = 1;
export const HARD_DROP_POINTS = 2;

/** What a lock that cleared lines or was a spin earned. */
export interface Clear extends Strike {
  /** The back-to-back at which it broke a chain, or 0. */
  readonly broken: number;
  /** At level 1. */
  readonly points: number;
}

/** A run's streaks and totals. */
export class Tally {
  pieces = 0;
  lines = 0;
  /** Before any of it was cancelled. */
  attack = 0;
  /** Garbage rows cleared. */
  dug = 0;
  keys = 0;
  faults = 0;
  longestCombo = 0;
  /** How many locks in a row have cleared lines. */
  streak = 0;
  /** How many clears in a row have kept the back-to-back. */
  chain = 0;

  get backToBack(): number {
    return Math.max(0, this.chain - 1);
  }

  /** Counts a lock. A plain one that clears nothing earns null. Under League rules a perfect clear `chains` too. */
  count(lines: number, spin: Spin, perfect: boolean, chains: boolean): Clear | null {
    this.pieces++;
    this.streak = lines > 0 ? this.streak + 1 : 0;
    if (lines === 0 && spin === 'none') return null;

    const combo = Math.max(0, this.streak - 1);
    const keeps = isDifficult(lines, spin) || (perfect && chains);
    const backToBack = keeps ? this.chain : 0;
    const broken = lines > 0 && !keeps ? this.backToBack : 0;
    const points = POINTS[spin][lines] * (backToBack > 0 ? BACK_TO_BACK_FACTOR : 1) + COMBO_POINTS * combo;

    if (lines > 0) this.chain = keeps ? this.chain + 1 : 0;
    this.lines += lines;
    this.longestCombo = Math.max(this.longestCombo, combo);
    return { lines, spin, backToBack, broken, combo, perfect, points };
  }
}
