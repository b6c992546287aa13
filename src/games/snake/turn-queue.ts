import { DIRECTIONS, opposite } from 'coinop/kit';

const MAX_WAITING_TURNS = 3;

/** Keeps turns that are pressed faster than something moves, and never lets it reverse. */
export class TurnQueue {
  /** The direction of the latest move. */
  heading: number;
  readonly waiting: number[] = [];

  constructor(heading: number) {
    this.heading = heading;
  }

  /** Queues the turns among this tick's new presses. */
  add(pressed: number): void {
    let left = pressed;
    // Two keys that land on one tick are both kept, in the only order that does not reverse.
    while (this.waiting.length < MAX_WAITING_TURNS) {
      const last = this.waiting.at(-1) ?? this.heading;
      const sideways = left & ~last & ~opposite(last);
      const turn = DIRECTIONS.find((direction) => sideways & direction);
      if (turn === undefined) return;
      this.waiting.push(turn);
      left &= ~turn & ~last;
    }
  }

  /** The direction of the next move. */
  next(): number {
    this.heading = this.waiting.shift() ?? this.heading;
    return this.heading;
  }
}
