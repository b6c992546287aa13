import { BEAT_MS, QUICK_BEAT_MS } from '../../room/kind.ts';

/** Sockets and requests get their turn after this much of a beat's work. */
export const SLICE_MS = 5;
/** People's messages wait no longer than this for bots, but for the one that is thinking. */
const BOT_SLICE_MS = 1;
/** The most of each beat that all bots together get. */
const BOT_BUDGET_MS = BEAT_MS / 2;
const QUICK_BEATS = Math.round(BEAT_MS / QUICK_BEAT_MS);

/** The work of a process's rooms. */
export interface BeatWork<Room> {
  now(): number;
  /** It must skip the rooms that close while it is being read, as a map's does. */
  rooms(): Iterator<Room>;
  advance(room: Room, now: number): void;
  hasBots(room: Room): boolean;
  /** Does a small piece of a room's bots' work, or says that none is left. */
  think(room: Room): boolean;
  /** Whether it thinks at quick beats too, and whether it is advanced at them. */
  thinksOften(room: Room): boolean;
  beatsOften(room: Room): boolean;
}

/** Advances every room once a beat, in slices. Bots get what is left over, up to a budget, room by room in turn. */
export class Beat<Room> {
  private readonly work: BeatWork<Room>;
  private timer?: NodeJS.Timeout;
  private nextSlice?: NodeJS.Immediate;
  /** The rooms that this beat has yet to reach. */
  private waiting?: Iterator<Room>;
  /** In the order of their turns. */
  private readonly thinking = new Set<Room>();
  private readonly often = new Set<Room>();
  private oftenTimer?: NodeJS.Timeout;
  /** What is left of this beat's budget for bots. An overrun is owed to the next. */
  private botMs = 0;

  constructor(work: BeatWork<Room>) {
    this.work = work;
    this.awaitBeat();
  }

  stop(): void {
    clearTimeout(this.timer);
    clearTimeout(this.oftenTimer);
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
      this.often.clear();
      this.botMs = Math.min(0, this.botMs) + BOT_BUDGET_MS;
      clearImmediate(this.nextSlice);
      this.slice();
    }, next - now);
  }

  /** The last quick beat before a beat sets no timer: the beat finds out afresh which rooms want them. */
  private awaitQuickBeat(): void {
    const now = this.work.now();
    const next = Math.round(now / QUICK_BEAT_MS) + 1;
    const isBeat = next % QUICK_BEATS === 0;
    this.oftenTimer = isBeat ? undefined : setTimeout(() => this.wakeOften(), next * QUICK_BEAT_MS - now);
  }

  private wakeOften(): void {
    this.awaitQuickBeat();
    for (const room of this.often) {
      if (this.work.beatsOften(room)) this.work.advance(room, this.work.now());
      if (this.work.hasBots(room)) this.thinking.add(room);
    }
    if (this.thinking.size === 0 || this.botMs <= 0) return;
    clearImmediate(this.nextSlice);
    this.slice();
  }

  private slice(): void {
    const began = this.work.now();
    let now = began;
    if (this.waiting) {
      while (now - began < SLICE_MS && this.advanceOne(now)) now = this.work.now();
    } else {
      while (now - began < BOT_SLICE_MS && this.thinkOnce()) now = this.work.now();
      // A long overrun is not owed in full, or one slow bot would stall all the others for seconds.
      this.botMs -= Math.min(now - began, BEAT_MS);
    }
    const isLeft = this.waiting || (this.thinking.size > 0 && this.botMs > 0);
    if (isLeft) this.nextSlice = setImmediate(() => this.slice());
  }

  private advanceOne(now: number): boolean {
    const next = this.waiting?.next();
    if (!next || next.done) {
      this.waiting = undefined;
      return false;
    }
    this.work.advance(next.value, now);
    if (this.work.hasBots(next.value)) this.thinking.add(next.value);
    if (this.work.thinksOften(next.value) || this.work.beatsOften(next.value)) {
      this.often.add(next.value);
      if (!this.oftenTimer) this.awaitQuickBeat();
    }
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
