import { BEAT_MS } from '../../online/timetable.ts';

/** Sockets and requests get their turn after this much of a beat's work. */
const SLICE_MS = 5;

/** The work of a process's rooms. */
export interface BeatWork<Room> {
  now(): number;
  /** It must skip the rooms that close while it is being read, as a map's does. */
  rooms(): Iterator<Room>;
  advance(room: Room, now: number): void;
  /** Does a small piece of a room's bots' work, or says that none is left. */
  think(room: Room): boolean;
}

/** Advances every room once a beat, in slices. Bots get only the time that is left over, room by room in turn. */
export class Beat<Room> {
  private readonly work: BeatWork<Room>;
  private timer?: NodeJS.Timeout;
  private nextSlice?: NodeJS.Immediate;
  /** The rooms that this beat has yet to reach. */
  private waiting?: Iterator<Room>;
  /** In the order of their turns. */
  private readonly thinking = new Set<Room>();

  constructor(work: BeatWork<Room>) {
    this.work = work;
    this.awaitBeat();
  }

  stop(): void {
    clearTimeout(this.timer);
    clearImmediate(this.nextSlice);
  }

  /** Beats fall on whole multiples of the clock, so that pages can aim their inputs at them. */
  private awaitBeat(): void {
    const now = this.work.now();
    const next = (Math.round(now / BEAT_MS) + 1) * BEAT_MS;
    this.timer = setTimeout(() => {
      this.awaitBeat();
      // A beat that has overrun goes on where it was, or the last rooms would never be reached.
      this.waiting ??= this.work.rooms();
      clearImmediate(this.nextSlice);
      this.slice();
    }, next - now);
  }

  private slice(): void {
    let now = this.work.now();
    for (const end = now + SLICE_MS; now < end; now = this.work.now()) {
      if (!this.advanceOne(now) && !this.thinkOnce()) return;
    }
    this.nextSlice = setImmediate(() => this.slice());
  }

  private advanceOne(now: number): boolean {
    const next = this.waiting?.next();
    if (!next || next.done) {
      this.waiting = undefined;
      return false;
    }
    this.work.advance(next.value, now);
    this.thinking.add(next.value);
    return true;
  }

  private thinkOnce(): boolean {
    for (const room of this.thinking) {
      this.thinking.delete(room);
      if (this.work.think(room)) this.thinking.add(room);
      return true;
    }
    return false;
  }
}
