import type { FinishedMatch } from './kind.ts';
import type { Notice } from './protocol.ts';
import { encodeServerMessage } from './wire.ts';

export interface Delivery {
  /** Member ids. */
  readonly to: readonly number[];
  readonly bytes: Uint8Array;
  /** The connection is closed once this is sent. */
  readonly last: boolean;
  /** It tells of nothing that is stored, and never waits behind what does. */
  readonly prompt: boolean;
}

/** Something for the host's log and metrics. */
export interface Report {
  readonly kind: 'rules-threw' | 'diverged' | 'stalled';
  readonly details: object;
}

/** Everything that a room wants done in the world. Whoever runs the room empties it after each call. */
export class Outbox {
  /** The members who are connected. */
  readonly audience = new Set<number>();
  readonly deliveries: Delivery[] = [];
  /** New entries of the running match's journal. */
  readonly journal: Uint8Array[] = [];
  readonly reports: Report[] = [];
  /** Matches for the store to keep. They stay here until it has them. */
  readonly finished: FinishedMatch[] = [];
  /** The room's saved state is out of date. */
  changed = false;
  /** These deliveries tell of something that must not be lost, so they wait until the store has it. */
  durable = false;

  get empty(): boolean {
    const waiting = this.deliveries.length + this.journal.length + this.reports.length;
    return waiting === 0 && !this.changed && !this.durable;
  }

  /** Returns the bytes, which are made once however many get them. */
  tell(whom: number | readonly number[] | 'all', notice: Notice): Uint8Array {
    const bytes = encodeServerMessage(notice);
    const to = whom === 'all' ? [...this.audience] : typeof whom === 'number' ? [whom] : whom;
    this.deliveries.push({
      to,
      bytes,
      last: notice.type === 'farewell',
      prompt: notice.type === 'pong',
    });
    return bytes;
  }
}
