/** Counts waves, each of which follows a short rest. */
export class Waves {
  /** From 1. */
  number = 1;
  /** Ticks until this wave begins. */
  rest: number;
  private readonly restTicks: number;

  constructor(restTicks: number) {
    this.restTicks = restTicks;
    this.rest = restTicks;
  }

  get resting(): boolean {
    return this.rest > 0;
  }

  /** How much of the rest has passed, from 0 to 1, for a wave that flies in. */
  get arrival(): number {
    return 1 - this.rest / this.restTicks;
  }

  /** Call it once a tick. */
  tick(): void {
    if (this.rest > 0) this.rest--;
  }

  next(): void {
    this.number++;
    this.rest = this.restTicks;
  }

  /** A difficulty, given as its value in wave 1, its change a wave, and its limit. */
  ramp(slope: readonly number[]): number {
    return ramp(slope, this.number);
  }
}

/** A difficulty that is `first` in level 1 and changes by `step` a level, until it reaches `limit`. */
export function ramp(slope: readonly number[], level: number): number {
  // Games ask on every tick, and unpacking a list is several times slower than indexing it.
  const { 0: first, 1: step, 2: limit } = slope;
  const value = first + step * (level - 1);
  return step < 0 ? Math.max(limit, value) : Math.min(limit, value);
}
