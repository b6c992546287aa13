/** After a longer stall than this, the game carries on from where it was rather than racing to catch up. */
const MAX_CATCH_UP_MS = 250;
/** Ticks fall a little before frames, so that jitter in a frame's time does not move a tick to its neighbour. */
const HEAD_START = 0.25;

/** Says which ticks are due. It goes by the time alone, so a game runs at one speed on every screen. */
export class TickClock {
  /** How far the time is from the last tick to the next, from 0 to 1. */
  blend = 0;
  private readonly tickMs: number;
  /** When the next tick is due, unless the clock is stopped. */
  private next: number | undefined;

  constructor(tickRate: number) {
    this.tickMs = 1000 / tickRate;
  }

  /** The times of the ticks that have come due since the last call. The first call starts the clock. */
  due(now: number): number[] {
    let next = Math.max(this.next ?? now - this.tickMs * HEAD_START, now - MAX_CATCH_UP_MS);
    const times: number[] = [];
    for (; next <= now; next += this.tickMs) times.push(next);
    this.next = next;
    this.blend = Math.max(0, 1 - (next - now) / this.tickMs);
    return times;
  }

  /**
   * For each tick that is due, the time up to which it takes input. That is its own moment, so that a slow frame never
   * stretches a tap; but the newest takes all up to `latest`, so that a press shows as soon as it can.
   */
  dueUntil(now: number, latest: number): number[] {
    return this.due(now).fill(latest, -1);
  }

  /** No ticks are owed for the time from now until the next call of `due`. */
  stop(): void {
    this.next = undefined;
  }
}
