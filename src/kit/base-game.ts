import type { Effect, Letter, OutgoingLetter } from '../index.ts';
import type { Fight } from './fight.ts';

/** The part of the arcade contract that is the same in every game that counts its ticks. A game fills in `step`. */
export abstract class BaseGame {
  score = 0;
  over = false;
  events: string[] = [];
  effects: Effect[] = [];
  outbox: OutgoingLetter[] = [];
  /** Set it from `fightOf`, and the game fights in a room. */
  declare fight?: Fight;
  /** Ticks since the run began, pauses and all. */
  tick = 0;

  /** Plays one tick of a run that is not over. `tick` already counts it. */
  protected abstract step(mask: number, axes?: readonly number[]): void;

  update(mask: number, axes?: readonly number[]): void {
    if (this.events.length > 0) this.events.length = 0;
    if (this.over) return;
    this.tick++;
    this.step(mask, axes);
    if (!this.over) this.fight?.tick(this);
  }

  receive(letter: Letter): void {
    this.fight?.receive(letter);
  }
}
