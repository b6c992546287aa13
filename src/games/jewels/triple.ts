import { cycled, landingRow, ROWS_ABOVE_RIM, WELL } from './well.ts';

/** Speeds are in these parts of a row a tick. */
const ROW_PARTS = 240;
const FIRST_SPEED = 6;
const SPEED_PER_LEVEL = 2;
const SOFT_DROP_SPEED = 120;
/** A triple can be steered on the ground for this many ticks in all, so it always lands. */
const LOCK_TICKS = 32;
const SOFT_LOCK_HASTE = 4;
const START_COLUMN = 2;

/** The three gems that the player steers. */
export class Triple {
  /** From the top. */
  kinds: number[];
  column = START_COLUMN;
  /** Of the bottom gem. */
  row = ROWS_ABOVE_RIM - 1;
  /** How far it has sunk into that row. */
  private parts = ROW_PARTS;
  private speed = 0;
  private groundedTicks = 0;

  constructor(kinds: number[]) {
    this.kinds = kinds;
  }

  /** The row, with a fraction, at which to draw the bottom gem. */
  drawnRow(blend: number): number {
    return this.row - 1 + Math.min(1, (this.parts + this.speed * blend) / ROW_PARTS);
  }

  /** Returns whether it moved. Above the rim nothing is in its way: what lies there is about to go. */
  shift(well: readonly number[], step: number): boolean {
    const column = this.column + step;
    if (column < 0 || column >= WELL.width) return false;
    if (this.row >= ROWS_ABOVE_RIM && landingRow(well, column) < this.row) return false;
    this.column = column;
    return true;
  }

  cycle(times: number): void {
    this.kinds = cycled(this.kinds, times);
  }

  /** Plays a tick of falling. Returns whether it has landed. */
  sink(well: readonly number[], level: number, softly: boolean): boolean {
    const landing = landingRow(well, this.column);
    this.speed = Math.max(FIRST_SPEED + SPEED_PER_LEVEL * (level - 1), softly ? SOFT_DROP_SPEED : 0);
    this.parts += this.speed;
    while (this.parts > ROW_PARTS && this.row < landing) {
      this.parts -= ROW_PARTS;
      this.row++;
    }
    if (this.parts <= ROW_PARTS) return false;
    this.parts = ROW_PARTS;
    this.groundedTicks += softly ? SOFT_LOCK_HASTE : 1;
    return this.groundedTicks >= LOCK_TICKS;
  }
}
