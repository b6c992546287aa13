import type { Options, OptionsSpec } from '../../engine/options.ts';

/** What a room's host sets for a table game that is no duel. */
export const TABLE_SETTINGS = {
  clocks: { type: 'toggle', label: 'Clocks', default: false },
} as const satisfies OptionsSpec;

/** Minutes for each player, and the seconds that each move adds. */
const DUEL_CLOCKS = ['1+0', '2+1', '3+2', '5+3', '10+5', '15+10', '30+20'];

export const DUEL_SETTINGS = {
  clock: {
    type: 'choice',
    label: 'Clock',
    default: 'none',
    choices: Object.fromEntries(['none', ...DUEL_CLOCKS].map((clock) => [clock, clock])),
  },
} as const satisfies OptionsSpec;

/** In milliseconds. */
export interface TimeControl {
  /** What each prompt has before its seat's bank is drawn on, and what a seat's first has. */
  readonly free: number;
  readonly firstFree: number;
  readonly bank: number;
  /** What each move adds to the bank. */
  readonly increment: number;
}

export const TABLE_CLOCK: TimeControl = { free: 20_000, firstFree: 20_000, bank: 120_000, increment: 0 };

/** Lets a page load, and its player find the board. */
const DUEL_FIRST_FREE_MS = 10_000;

/** The clocks that a match's settings ask for, if any. */
export function timeControlOf({ clocks, clock }: Options, isDuel: boolean): TimeControl | undefined {
  if (!isDuel) return clocks === true ? TABLE_CLOCK : undefined;
  if (!DUEL_CLOCKS.includes(String(clock))) return undefined;
  const [minutes, seconds] = String(clock).split('+').map(Number);
  return { free: 0, firstFree: DUEL_FIRST_FREE_MS, bank: minutes * 60_000, increment: seconds * 1000 };
}
