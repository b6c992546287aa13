// A world game's rounds and sides. `rounds-hud.ts` draws them.
import type { OptionSpec } from '../engine/options.ts';
import type { WorldOptions } from '../index.ts';

const RESULT_SECONDS = 2;

/** For a game's `options`. A slower game is also kinder to a slow connection. */
export const SPEED_OPTION = {
  type: 'choice',
  label: { en: 'Speed', es: 'Velocidad', ja: 'スピード' },
  default: 'normal',
  choices: {
    gentle: { en: 'Gentle', es: 'Suave', ja: 'ゆっくり' },
    normal: { en: 'Normal', es: 'Normal', ja: 'ふつう' },
    fast: { en: 'Fast', es: 'Rápida', ja: 'はやい' },
  },
} as const satisfies OptionSpec;

/** Each seat's side: its team, or else the seat itself. A lone team would have nobody to play, so it is split up. */
export function sidesOf({ seats, teams }: WorldOptions): number[] {
  return teams && new Set(teams).size > 1 ? [...teams] : Array.from({ length: seats }, (_, seat) => seat);
}

/** The seats of each side, in the order of their first seats. */
export function seatsBySide(sides: readonly number[]): number[][] {
  return [...new Set(sides)].map((side) => [...sides.keys()].filter((seat) => sides[seat] === side));
}

/** The total of some seats' scores. */
export function totalOf(scores: readonly number[], seats: readonly number[]): number {
  return seats.reduce((total, seat) => total + scores[seat], 0);
}

/** The seats of the side with the highest total, or none while two sides share it. */
export function leadersOf(scores: readonly number[], sides: readonly number[]): number[] {
  const [first, second] = seatsBySide(sides).sort((a, b) => totalOf(scores, b) - totalOf(scores, a));
  return second && totalOf(scores, second) === totalOf(scores, first) ? [] : first;
}

/** The clock of a match in rounds: a countdown, play until the game calls `end`, and a moment to see the result. */
export class Rounds {
  /** From 1. */
  number = 1;
  phase: 'countdown' | 'play' | 'result' = 'countdown';
  /** How long this phase has lasted. */
  ticks = 0;
  /** The seats that won the latest round. A draw has none. */
  winners: readonly number[] = [];
  /** Whether the round that has just ended is the match's last. */
  isLast = false;
  readonly tickRate: number;
  private countdownSeconds: number;
  private readonly laterSeconds: number;

  /** The countdown lasts `firstSeconds` before the first round, and `laterSeconds` before the others. Either may be 0. */
  constructor(tickRate: number, firstSeconds: number = 3, laterSeconds: number = firstSeconds) {
    this.tickRate = tickRate;
    this.countdownSeconds = firstSeconds;
    this.laterSeconds = laterSeconds;
  }

  get playing(): boolean {
    return this.phase === 'play';
  }

  /** The figure that the countdown shows, or 0 outside one. */
  get count(): number {
    return this.phase === 'countdown' ? this.countdownSeconds - Math.floor(this.ticks / this.tickRate) : 0;
  }

  /** Call it first on each tick. It gives `'next'` when a new round must be laid out, and `'over'` after the last. */
  step(events: string[]): 'next' | 'over' | undefined {
    if (this.count > 0 && this.ticks % this.tickRate === 0) events.push('countdown');
    this.ticks++;
    if (this.phase === 'countdown' && this.count <= 0) {
      this.enter('play');
      if (this.countdownSeconds > 0) events.push('go');
    }
    if (this.phase !== 'result' || this.ticks < RESULT_SECONDS * this.tickRate) return undefined;
    if (this.isLast) return 'over';
    this.number++;
    this.countdownSeconds = this.laterSeconds;
    this.enter('countdown');
    return 'next';
  }

  /** Ends the round in play. The game pushes its own fanfare, with a `!`. */
  end(winners: readonly number[], isLast: boolean): void {
    this.winners = winners;
    this.isLast = isLast;
    this.enter('result');
  }

  private enter(phase: Rounds['phase']): void {
    this.phase = phase;
    this.ticks = 0;
  }
}
