// How many rows a clear sends, under each set of rules. All of it is whole numbers, on which every engine agrees.

import type { Spin } from './piece.ts';

export type RuleSet = 'party' | 'league' | 'royale';

/** By spin, then by lines cleared. */
const PARTY_ROWS = { none: [0, 0, 1, 2, 4], mini: [0, 0, 1, 2, 4], full: [0, 2, 4, 6] };
const PARTY_COMBO_ROWS = [0, 0, 1, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
const PARTY_PERFECT_ROWS = 10;

const LEAGUE_ROWS = { ...PARTY_ROWS, full: [0, 2, 4, 6, 10] };
/** Each of these combos raises the least that a clear sends by one. */
const COMBO_FLOORS = [2, 6, 16];
const LEAGUE_PERFECT_ROWS = 5;
/** Past the margin attacks grow by 0.008 a second, so they have doubled after this many ticks. */
export const DOUBLING_TICKS = 7500;
/** From this back-to-back, a chain holds a charge. */
export const CHARGED = 4;

/** By how many aim at the player. */
const ATTACKER_BONUS = [0, 0, 1, 3, 5, 7, 9];
/** Each of these counts of badges adds a quarter to an attack. */
export const BADGE_STEPS = [2, 6, 14, 30];
export const ROYALE_MOST_SENT = 20;

export const QUAD = 4;

/** A lock that cleared lines. `combo` and `backToBack` are both 0 on the first clear of their chain. */
export interface Strike {
  readonly lines: number;
  readonly spin: Spin;
  readonly combo: number;
  readonly backToBack: number;
  readonly perfect: boolean;
}

export function isDifficult(lines: number, spin: Spin): boolean {
  return lines === QUAD || (lines > 0 && spin !== 'none');
}

export function partyAttack({ lines, spin, combo, backToBack, perfect }: Strike): number {
  return (
    PARTY_ROWS[spin][lines] +
    PARTY_COMBO_ROWS[Math.min(combo, PARTY_COMBO_ROWS.length - 1)] +
    (backToBack > 0 ? 1 : 0) +
    (perfect ? PARTY_PERFECT_ROWS : 0)
  );
}

/** `dug` says that a garbage row was among the lines. */
export function leagueAttack(
  { lines, spin, combo, backToBack, perfect }: Strike,
  ticksPastMargin: number,
  dug: boolean,
): number {
  const base = LEAGUE_ROWS[spin][lines] + (backToBack > 0 ? 1 : 0);
  const quarters = Math.max(base * (4 + combo), 4 * stepsReached(COMBO_FLOORS, combo));
  const rows = Math.floor((quarters * (DOUBLING_TICKS + ticksPastMargin)) / (4 * DOUBLING_TICKS));
  return rows + (dug && isDifficult(lines, spin) ? 1 : 0) + (perfect ? LEAGUE_PERFECT_ROWS : 0);
}

/** What breaking a chain at this back-to-back sends, as three attacks. */
export function chargeOf(backToBack: number): number[] {
  if (backToBack < CHARGED) return [];
  const third = Math.round(backToBack / 3);
  return [third, third, backToBack - 2 * third];
}

/** A League attack, as Royale raises it. */
export function royaleAttack(rows: number, attackers: number, badges: number): number {
  const bonus = ATTACKER_BONUS[Math.min(attackers, ATTACKER_BONUS.length - 1)];
  return Math.floor(((rows + bonus) * (4 + stepsReached(BADGE_STEPS, badges))) / 4);
}

export function stepsReached(steps: readonly number[], count: number): number {
  let reached = 0;
  while (reached < steps.length && count >= steps[reached]) reached++;
  return reached;
}
