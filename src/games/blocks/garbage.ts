import { Rng } from 'coinop';
import { type Field, WIDTH } from './field.ts';
import { TICK_RATE } from './timing.ts';

const HOLE_STREAM = 1;

/** Once the floor has begun to rise, each wait is this much of the last, until nobody can keep up. */
const FIRST_RISE_WAIT = 8 * TICK_RATE;
const RISE_QUICKENING = 0.93;
const SHORTEST_RISE_WAIT = 6;

/** The attacks that wait to rise into a field, oldest first. */
export class Garbage {
  /** How many rows wait in all. */
  pending = 0;
  private readonly attacks: { rows: number; readonly hole: number; readonly dueTick: number }[] = [];
  private readonly rng: Rng;

  constructor(seed: number) {
    this.rng = new Rng(seed, HOLE_STREAM);
  }

  /** A random column, other than `avoid` if that is given. */
  pickHole(avoid?: number): number {
    return avoid === undefined ? this.rng.int(WIDTH) : (avoid + this.rng.between(1, WIDTH - 1)) % WIDTH;
  }

  /** The rows travel until `dueTick`, and can only be cancelled till then. */
  add(rows: number, dueTick: number): void {
    this.attacks.push({ rows, hole: this.pickHole(), dueTick });
    this.pending += rows;
  }

  /** How many of the waiting rows could rise at a tick. */
  dueBy(tick: number): number {
    let due = 0;
    for (const { rows, dueTick } of this.attacks) if (dueTick <= tick) due += rows;
    return due;
  }

  /** Sets an attack against the waiting rows, and returns what is left of it. */
  cancel(attack: number): number {
    const cancelled = Math.min(attack, this.pending);
    for (let row = 0; row < cancelled; row++) this.takeRow();
    return attack - cancelled;
  }

  /** Raises so many of the waiting rows. False when blocks were pushed out of the top. */
  riseInto(field: Field, rows: number): boolean {
    for (let row = 0; row < rows; row++) {
      if (!field.raise(this.takeRow())) return false;
    }
    return true;
  }

  /** Takes the oldest row, and returns its hole. */
  private takeRow(): number {
    const [oldest] = this.attacks;
    this.pending--;
    if (--oldest.rows === 0) this.attacks.shift();
    return oldest.hole;
  }
}

/** The garbage that ends a long match, which nothing cancels. */
export class RisingFloor {
  readonly startTick: number;
  private nextTick: number;
  private wait = FIRST_RISE_WAIT;

  constructor(minutes: number) {
    this.startTick = minutes * 60 * TICK_RATE;
    this.nextTick = this.startTick;
  }

  /** Whether a row rises on this tick. Ask once a tick. */
  rises(tick: number): boolean {
    if (tick < this.nextTick) return false;
    this.nextTick += this.wait;
    this.wait = Math.max(SHORTEST_RISE_WAIT, Math.floor(this.wait * RISE_QUICKENING));
    return true;
  }
}
