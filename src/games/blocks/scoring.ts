import type { Spin } from './piece.ts';

/** By spin, then by lines cleared. */
const POINTS = { none: [0, 100, 300, 500, 800], mini: [100, 200, 400], full: [400, 800, 1200, 1600] };
const ATTACK = { none: [0, 0, 1, 2, 4], mini: [0, 0, 1], full: [0, 2, 4, 6] };
const COMBO_ATTACK = [0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
const COMBO_POINTS = 50;
const BACK_TO_BACK_FACTOR = 1.5;
const BACK_TO_BACK_ATTACK = 1;
const PERFECT_CLEAR_ATTACK = 10;

export const QUAD = 4;
export const SOFT_DROP_POINTS = 1;
export const HARD_DROP_POINTS = 2;

/** What a lock that cleared lines or was a spin earned. */
export interface Clear {
  readonly lines: number;
  readonly spin: Spin;
  readonly backToBack: boolean;
  readonly combo: number;
  readonly perfect: boolean;
  /** At level 1. */
  readonly points: number;
  /** Rows of garbage. */
  readonly attack: number;
}

/** A run's streaks and totals. */
export class Tally {
  pieces = 0;
  lines = 0;
  attack = 0;
  longestCombo = 0;
  /** How many locks in a row have cleared lines. */
  streak = 0;
  /** Whether the last clear was a quad or a spin. */
  primed = false;

  /** Counts a lock. A plain one that clears nothing earns null. */
  count(lines: number, spin: Spin, perfect: boolean): Clear | null {
    this.pieces++;
    this.streak = lines > 0 ? this.streak + 1 : 0;
    if (lines === 0 && spin === 'none') return null;

    const combo = Math.max(0, this.streak - 1);
    const difficult = lines === QUAD || (lines > 0 && spin !== 'none');
    const backToBack = difficult && this.primed;
    const points = POINTS[spin][lines] * (backToBack ? BACK_TO_BACK_FACTOR : 1) + COMBO_POINTS * combo;
    const attack =
      ATTACK[spin][lines] +
      COMBO_ATTACK[Math.min(combo, COMBO_ATTACK.length - 1)] +
      (backToBack ? BACK_TO_BACK_ATTACK : 0) +
      (perfect ? PERFECT_CLEAR_ATTACK : 0);

    if (lines > 0) this.primed = difficult;
    this.lines += lines;
    this.attack += attack;
    this.longestCombo = Math.max(this.longestCombo, combo);
    return { lines, spin, backToBack, combo, perfect, points, attack };
  }
}
