// A mask says what is held. These say what was just pressed.
import { DIRECTIONS, opposite } from './grid.ts';

/** Finds the buttons that go down on each tick. */
export class Presses {
  /** The last tick's mask. */
  held = 0;

  /** Call it once a tick. Returns the buttons that are held now and were not before. */
  read(mask: number): number {
    const pressed = mask & ~this.held;
    this.held = mask;
    return pressed;
  }
}

/** Like `Presses`, but buttons that stay down press again: after `delay` ticks, then every `interval`. */
export class RepeatingPresses {
  /** The last tick's mask. */
  held = 0;
  private wait = 0;
  /** As on a keyboard, only the latest press repeats. */
  private latest = 0;
  private readonly delay: number;
  private readonly interval: number;

  constructor(delay: number, interval: number) {
    this.delay = delay;
    this.interval = interval;
  }

  /** Call it once a tick, with only the buttons that should repeat. */
  read(mask: number): number {
    const pressed = mask & ~this.held;
    this.held = mask;
    this.latest = pressed || this.latest & mask;
    if (pressed) {
      this.wait = this.delay;
      return pressed;
    }
    if (this.latest === 0 || --this.wait > 0) return 0;
    this.wait = this.interval;
    return this.latest;
  }
}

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

/** For bots: the mask that presses a button anew, which means letting go first if it is `held`. */
export function tap(button: number, held: number): number {
  return button & ~held;
}
