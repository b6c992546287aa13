// How fast a piece falls, and when it locks.

export const TICK_RATE = 60;
/** A fall is counted in these parts of a row, so that it stays a whole number. */
export const ROW_PARTS = 600_000;

/** By level, from 1: (0.8 - 0.007 (level - 1)) to the power level - 1, on which engines would disagree. */
const SECONDS_PER_ROW = [
  1, 0.793, 0.617796, 0.472729, 0.355197, 0.262004, 0.189677, 0.134735, 0.093882, 0.064152, 0.042976,
  0.028218, 0.018153, 0.011439, 0.007059,
];
const GRAVITY = SECONDS_PER_ROW.map((seconds) => Math.round(ROW_PARTS / (seconds * TICK_RATE)));
export const MAX_LEVEL = GRAVITY.length;

/** Under League rules: 0.02 rows a tick, and past the margin 0.0035 more each second. */
const LEAGUE_GRAVITY = 12_000;
const LEAGUE_GROWTH_A_TICK = 35;

const MAX_RESTARTS = 15;
/** The time in the air that a piece may add to its restarts before it counts as stalling. */
const STALL_GRACE = 2 * TICK_RATE;

/** The parts of a row that a piece falls each tick. */
export function gravityAt(level: number): number {
  return GRAVITY[level - 1];
}

export function leagueGravity(ticksPastMargin: number): number {
  return LEAGUE_GRAVITY + LEAGUE_GROWTH_A_TICK * Math.max(0, ticksPastMargin);
}

export function ticksIn(milliseconds: number): number {
  return Math.round((milliseconds * TICK_RATE) / 1000);
}

/** The lock delay of the falling piece. */
export class LockTimer {
  readonly delay: number;
  /** Ticks on the ground since the last restart. */
  resting = 0;
  private restarts = 0;
  private lowestRow = 0;
  private ticksSinceLowest = 0;

  constructor(milliseconds: number) {
    this.delay = ticksIn(milliseconds);
  }

  /** Gives the whole allowance, to a new piece or for a new lowest row. */
  begin(row: number): void {
    this.lowestRow = row;
    this.resting = 0;
    this.restarts = 0;
    this.ticksSinceLowest = 0;
  }

  /** The piece moved or turned. */
  restart(): void {
    if (this.resting === 0 || this.restarts === MAX_RESTARTS) return;
    this.resting = 0;
    this.restarts++;
  }

  /** The piece was pushed up, so the rows that it had reached are new again. */
  lift(rows: number): void {
    this.lowestRow += rows;
  }

  /** Counts a tick, and says whether the piece must lock. */
  tick(row: number, grounded: boolean): boolean {
    if (row < this.lowestRow) this.begin(row);
    if (grounded && ++this.resting >= this.delay) return true;
    // Kicks can keep a piece off the ground for ever, where the delay alone would never run out.
    return ++this.ticksSinceLowest >= (MAX_RESTARTS + 1) * this.delay + STALL_GRACE;
  }
}
