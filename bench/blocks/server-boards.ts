// What the two state-sync designs share: pages send each change of input at once, and the server plays every board.
import { type Frame, NO_INPUT, SELF, toFrame } from '../../src/engine/input.ts';
import type Blocks from '../../src/games/blocks/index.ts';
import type { Runner } from '../../src/kinds/arcade/runner.ts';
import type { Load } from '../roles.ts';
import { FRAME_MS, recordPlay, startSeat, TICK_MS } from './recordings.ts';

/** The server plays this far behind the pages, so that each change lands on its own tick and the recording fits. */
const INPUT_DELAY_MS = 500;

export interface InputChange {
  readonly tick: number;
  readonly mask: number;
}

export class ServerBoards {
  private readonly seats: { runner: Runner; changes: InputChange[]; frame: Frame }[];
  private start?: number;
  private tick = 0;

  constructor(room: number, seats: number) {
    this.seats = Array.from({ length: seats }, (_, seat) => {
      return { runner: startSeat(room, seat, seats), changes: [], frame: NO_INPUT };
    });
  }

  get games(): Blocks[] {
    return this.seats.map(({ runner }) => runner.game as Blocks);
  }

  receive(seat: number, change: InputChange): void {
    this.start ??= performance.now() + INPUT_DELAY_MS - change.tick * TICK_MS;
    this.seats[seat].changes.push(change);
  }

  /** Plays the ticks that are due. */
  advance(): void {
    const due = (performance.now() - (this.start ?? Infinity)) / TICK_MS;
    for (; this.tick < due; this.tick++) {
      for (const seat of this.seats) {
        const { changes } = seat;
        while (changes[0]?.tick <= this.tick) seat.frame = { mask: changes.shift()?.mask ?? 0, target: SELF };
        seat.runner.step(seat.frame);
      }
    }
  }
}

/** Plays the recordings. Returns what starts a room, given a way to send for each seat. */
export function sendChanges(load: Load): (room: number, sends: ((change: InputChange) => void)[]) => void {
  const recordingOf = recordPlay(load);
  const frames: ((now: number) => void)[] = [];
  setInterval(() => {
    for (const frame of frames) frame(performance.now());
  }, FRAME_MS);
  return (room, sends) => {
    const start = performance.now();
    for (const [seat, send] of sends.entries()) {
      const recording = recordingOf(room, seat);
      let tick = 0;
      let held = 0;
      frames.push((now) => {
        for (; tick * TICK_MS <= now - start; tick++) {
          const { mask } = toFrame(recording[tick]);
          if (mask !== held) send({ tick, mask });
          held = mask;
        }
      });
    }
  };
}
