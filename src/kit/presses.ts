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

/** For bots: the mask that presses a button anew, which means letting go first if it is `held`. */
export function pressAnew(button: number, held: number): number {
  return button & ~held;
}
