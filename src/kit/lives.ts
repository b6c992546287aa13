import { sin } from '../index.ts';

/** Slow enough, even at 60 ticks a second, to stay under three flashes a second. */
const PULSE_TICKS = 24;

/** Lives, with a safe time after each loss so that one accident costs only one. */
export class Lives {
  left: number;
  /** Ticks until the player can be hurt again. */
  safe = 0;
  readonly most: number;
  private readonly safeTicks: number;

  constructor(start: number, most: number, safeTicks: number) {
    this.left = start;
    this.most = most;
    this.safeTicks = safeTicks;
  }

  /** How solid to draw the player, who pulses while safe. */
  get alpha(): number {
    return this.safe > 0 ? 0.6 + 0.3 * sin((2 * Math.PI * this.safe) / PULSE_TICKS) : 1;
  }

  /** Call it once a tick. */
  tick(): void {
    if (this.safe > 0) this.safe--;
  }

  /** Takes a life, unless the player is safe. Returns whether it did. */
  lose(): boolean {
    if (this.safe > 0 || this.left === 0) return false;
    this.left--;
    this.safe = this.safeTicks;
    return true;
  }

  /** Gives a life, unless the player has the most allowed. Returns whether it did. */
  gain(): boolean {
    if (this.left >= this.most) return false;
    this.left++;
    return true;
  }
}
