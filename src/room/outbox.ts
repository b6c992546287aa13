import type { ReplayHeader } from '../engine/replay-file.ts';
import type { MatchReport } from './kind.ts';
import type { ServerMessage, Standing } from './protocol.ts';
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

/** A match as it is kept for good. */
export interface FinishedMatch {
  readonly id: string;
  readonly game: string;
  readonly standings: readonly Standing[];
  readonly players: readonly (string | null)[];
  readonly replay: ReplayHeader;
  readonly rated?: boolean;
  readonly public?: boolean;
  /** The id of the tournament's pairing that it was played for. */
  readonly pairing?: string;
}

/** Everything that a room wants done in the world. Whoever runs the room empties it after each call. */
export class Outbox {
  /** The members and big screens that are connected. */
  readonly audience = new Set<number>();
  readonly deliveries: Delivery[] = [];
  /** New entries of the running match's journal. */
  readonly journal: Uint8Array[] = [];
  readonly reports: MatchReport[] = [];
  /** Matches for the store to keep. They stay here until it has them. */
  readonly finished: FinishedMatch[] = [];
  /** The room's saved state is out of date. */
  changed = false;
  /** The view that everyone has is out of date. */
  viewIsStale = true;
  /** These deliveries tell of something that must not be lost, so they wait until the store has it. */
  durable = false;

  get empty(): boolean {
    const waiting = this.deliveries.length + this.journal.length + this.reports.length;
    return waiting === 0 && !this.changed && !this.durable;
  }

  /** Notes a change that is both shown and saved. Many in one beat cost one view. */
  noteChange(): void {
    this.viewIsStale = true;
    this.changed = true;
  }

  /** The bytes are made once, however many get them. */
  tell(whom: number | readonly number[] | 'all', message: ServerMessage): void {
    const { type } = message;
    this.deliveries.push({
      to: whom === 'all' ? [...this.audience] : typeof whom === 'number' ? [whom] : whom,
      bytes: encodeServerMessage(message),
      last: type === 'closing',
      prompt: type === 'pong' || type === 'refused',
    });
  }
}
