import { performance } from 'node:perf_hooks';
import { RELAY_MS } from '../../room/kind.ts';
import type { Settings } from '../settings.ts';

const LOOK_EVERY_MS = 1000;
/** Relays slow down by a step once the event loop has been at least this busy for so many looks in a row. */
const BUSY = { share: 0.5, looks: 3 };
/** A step quicker costs under three times as much, so from this share it does not make the process busy. */
const IDLE = { share: 0.15, looks: 3 };

/** Spends a process's idle time on delay: the less it has to do, the more often its matches relay input. */
export class LoadWatch {
  private step = 0;
  private busyLooks = 0;
  private idleLooks = 0;
  private readonly timer?: NodeJS.Timeout;

  constructor(pace: Settings['pace']) {
    if (pace === 'thrifty') {
      this.step = RELAY_MS.length - 1;
      return;
    }
    let last = performance.eventLoopUtilization();
    this.timer = setInterval(() => {
      const next = performance.eventLoopUtilization();
      this.note(performance.eventLoopUtilization(next, last).utilization);
      last = next;
    }, LOOK_EVERY_MS);
  }

  get relayMs(): number {
    return RELAY_MS[this.step];
  }

  /** Takes the share of the time since the last look that the event loop spent working. */
  note(share: number): void {
    this.busyLooks = share >= BUSY.share ? this.busyLooks + 1 : 0;
    this.idleLooks = share < IDLE.share ? this.idleLooks + 1 : 0;
    if (this.busyLooks === BUSY.looks) this.move(1);
    else if (this.idleLooks === IDLE.looks) this.move(-1);
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private move(by: number): void {
    this.step = Math.max(0, Math.min(RELAY_MS.length - 1, this.step + by));
    this.busyLooks = 0;
    this.idleLooks = 0;
  }
}
