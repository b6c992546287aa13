import type { Effect } from '../index.ts';

/** The part of the arcade contract that is the same in every game that counts its ticks. A game fills in `step`. */
export abstract class BaseGame {
  score = 0;
  over = false;
  events: string[] = [];
  effects: Effect[] = [];
  /** Ticks since the run began, pauses and all. */
  tick = 0;

  /** Plays one tick of a run that is not over. `tick` already counts it. */
  protected abstract step(mask: number, axes?: readonly number[]): void;

  update(mask: number, axes?: readonly number[]): void {
    if (this.events.length > 0) this.events.length = 0;
    if (this.over) return;
    this.tick++;
    this.step(mask, axes);
  }
}
