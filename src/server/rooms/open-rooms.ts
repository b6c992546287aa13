import type { Logger } from 'pino';
import { BEAT_MS } from '../../online/timetable.ts';
import type { RoomStore } from '../store/rooms.ts';
import type { LiveRoom } from './live-room.ts';

const BEATS_PER_SAVE = 10;

/** The rooms that this process runs. One timer beats for them all, and one transaction saves them all. */
export class OpenRooms {
  private readonly rooms = new Map<string, { live: LiveRoom; close(): void }>();
  private readonly store: RoomStore;
  private readonly log: Logger;
  private readonly now: () => number;
  private readonly timer: NodeJS.Timeout;
  private beats = 0;
  private saving?: Promise<void>;
  private saveAgain = false;

  constructor(store: RoomStore, log: Logger, now: () => number) {
    this.store = store;
    this.log = log;
    this.now = now;
    this.timer = setInterval(() => this.beat(), BEAT_MS);
  }

  get size(): number {
    return this.rooms.size;
  }

  get(code: string): LiveRoom | undefined {
    return this.rooms.get(code)?.live;
  }

  all(): LiveRoom[] {
    return Array.from(this.rooms.values(), ({ live }) => live);
  }

  /** `close` is called once the room is deserted and saved. */
  add(live: LiveRoom, close: () => void): void {
    this.rooms.set(live.room.code, { live, close });
  }

  /** Saves as soon as it can. Whatever else is asked for meanwhile shares the commit, or the next. */
  saveSoon(): Promise<void> {
    this.saveAgain = true;
    this.saving ??= this.keepSaving();
    return this.saving;
  }

  /** Stops the beat and saves everything, so that the next process can take the rooms up. */
  async stop(): Promise<void> {
    clearInterval(this.timer);
    await this.saveSoon();
  }

  private beat(): void {
    const now = this.now();
    for (const { live } of this.rooms.values()) live.advance(now);
    if (++this.beats % BEATS_PER_SAVE === 0) void this.saveSoon();
  }

  private async keepSaving(): Promise<void> {
    while (this.saveAgain) {
      // Lets the rest of this turn's messages in first.
      await new Promise((resolve) => setImmediate(resolve));
      this.saveAgain = false;
      await this.save();
    }
    this.saving = undefined;
  }

  private async save(): Promise<void> {
    const pending = this.all().flatMap((live) => live.takeWrite() ?? []);
    let committed = true;
    try {
      if (pending.length > 0)
        await this.store.write(
          pending.map(({ write }) => write),
          this.now(),
        );
    } catch (error) {
      committed = false;
      this.log.error({ err: error }, 'Rooms could not be saved. Results wait until they can be.');
    }
    for (const { settle } of pending) settle(committed);
    for (const [code, { live, close }] of this.rooms) {
      if (!live.done) continue;
      this.rooms.delete(code);
      close();
    }
  }
}
