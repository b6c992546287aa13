// Sends what our pages send, when they send it. Every design's players do so, and run no rules.
import { type Span, toFrame } from '../../src/engine/input.ts';
import { record } from '../../src/engine/spans.ts';
import { HEAD_START_MS } from '../../src/kinds/arcade/match/boards.ts';
import { encodeBatch } from '../../src/kinds/arcade/match/messages.ts';
import { Timetable } from '../../src/kinds/arcade/match/timetable.ts';
import { PING_MS } from '../../src/link/room-link.ts';
import { encodeCommand } from '../../src/room/wire.ts';
import type { Load } from '../roles.ts';
import RecordedBlocks from './games/recorded.ts';
import { FRAME_MS, type Recordings } from './recordings.ts';

export interface Sender {
  readonly seed: number;
  readonly seat: number;
  /** When tick 0 is due. The server is on the same machine, so its clock is this one. */
  readonly start: number;
  send(batch: Uint8Array): void;
}

/** Pings as a page does, and returns what sends a batch as a page does. */
export function asOurPage(send: (bytes: Uint8Array) => void): Sender['send'] {
  setInterval(() => send(encodeCommand({ type: 'ping', sent: Math.floor(performance.now()) })), PING_MS);
  return (bytes) => send(encodeCommand({ type: 'match', round: 1, bytes }));
}

/** Returns what starts one seat's page, which keeps to the pace of the timetable that it gives. */
export function sendBatches(load: Load, recordingOf: Recordings): (sender: Sender) => Timetable {
  const frames: ((now: number) => void)[] = [];
  setInterval(() => {
    const now = Date.now();
    for (const frame of frames) frame(now);
  }, FRAME_MS);

  return ({ seed, seat, start, send }) => {
    const timetable = new Timetable(start, RecordedBlocks.tickRate, load.seats);
    const recording = recordingOf(seed, seat);
    const rival = (): number => (seat + 1) % load.seats;
    let tick = 0;
    let lastRelay: number | undefined;
    frames.push((now) => {
      const relay = timetable.relaysBy(now + HEAD_START_MS);
      if (relay === lastRelay || tick >= timetable.ticksDue(now)) return;
      lastRelay = relay;
      const from = tick;
      const inputs: Span[] = [];
      while (tick < timetable.ticksDue(now)) record(inputs, toFrame(recording[tick++], rival));
      send(encodeBatch({ epoch: 0, from, inputs }));
    });
    return timetable;
  };
}
