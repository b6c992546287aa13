import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Holder } from '../guards/quota.ts';
import { isOutage } from '../store/database.ts';
import type { Owner, RoomStore } from '../store/rooms.ts';
import { Beat } from './beat.ts';
import type { LiveRoom, PendingWrite } from './live-room.ts';
import type { RoomEndpoint } from './sockets.ts';

/** Journals are flushed, and leases renewed, at least this often. */
const SAVE_EVERY_MS = 1000;
const RENEWALS_PER_LEASE = 3;
/** A commit costs the same for one move as for fifty, so under load each waits this long after the last. */
const COMMIT_GAP_MS = 10;
/** Players are told of a save that takes longer, as they are of one that fails. */
const SLOW_SAVE_MS = 3000;
/** How long a process that is stopping waits for a store that is away. */
const LAST_SAVE_MS = 8000;

export interface OpenRoom {
  readonly live: LiveRoom;
  readonly endpoint: RoomEndpoint;
  /** Whose limits it counts against. */
  readonly holder: Holder;
}

/** The rooms that this process runs. One timer beats for them all, and one transaction saves them all. */
export class OpenRooms {
  private readonly rooms = new Map<string, OpenRoom>();
  private readonly store: RoomStore;
  private readonly owner: Owner;
  private readonly log: Logger;
  private readonly now: () => number;
  private readonly saveTimer: NodeJS.Timeout;
  private readonly beat: Beat<OpenRoom>;
  /** The save that has been asked for and has not begun, and the one that all later ones follow. */
  private nextSave?: Promise<void>;
  private lastSave = Promise.resolve();
  private savingSince?: number;
  private savedAt = 0;
  private renewalDue = false;
  private failing = false;

  constructor(store: RoomStore, owner: Owner, log: Logger, now: () => number) {
    this.store = store;
    this.owner = owner;
    this.log = log;
    this.now = now;
    const saveEvery = Math.min(SAVE_EVERY_MS, owner.leaseMs / RENEWALS_PER_LEASE);
    this.saveTimer = setInterval(() => this.flush(), saveEvery);
    this.beat = new Beat({
      now,
      rooms: () => this.rooms.values(),
      advance: ({ live }, at) => this.advance(live, at),
      hasBots: ({ live }) => live.room.playing?.hasBots === true,
      think: ({ live }) => live.think(),
      thinksOften: ({ live }) => live.room.playing?.host.thinksOften === true,
      beatsOften: ({ live }) => this.rooms.has(live.room.code) && live.room.playing?.host.beatsOften === true,
    });
  }

  get size(): number {
    return this.rooms.size;
  }

  get(code: string): OpenRoom | undefined {
    return this.rooms.get(code);
  }

  all(): OpenRoom[] {
    return [...this.rooms.values()];
  }

  /** Its endpoint is closed once the room is saved and either deserted or retired, or has passed to another process. */
  add(open: OpenRoom): void {
    this.rooms.set(open.live.room.code, open);
  }

  /** Saves as soon as it can. Whatever else is asked for meanwhile shares the commit, or the next. */
  saveSoon(): Promise<void> {
    this.nextSave ??= this.lastSave.then(async () => {
      const gap = this.savedAt + COMMIT_GAP_MS - this.now();
      // Either lets the rest of this turn's messages in first.
      await (gap > 0 ? sleep(Math.min(gap, COMMIT_GAP_MS)) : nextTurn());
      this.nextSave = undefined;
      await this.save();
    });
    this.lastSave = this.nextSave;
    return this.nextSave;
  }

  /** Saves every room and renews every lease. A room that is still here, and saved, is then surely this process's. */
  renew(): Promise<void> {
    this.renewalDue = true;
    return this.saveSoon();
  }

  /** Makes space: closes some holders' rooms that only wait for an absent player, sooner than they would close anyway. */
  async closeIdle(whose: (holder: Holder) => boolean): Promise<void> {
    const idle = this.all().filter(({ live, holder }) => whose(holder) && live.room.idle);
    for (const { live } of idle) live.retire();
    if (idle.length > 0) await this.saveSoon();
  }

  /** Stops play, saves everything and gives up the leases, so that another process can take the rooms up at once. */
  async stop(): Promise<void> {
    clearInterval(this.saveTimer);
    this.beat.stop();
    for (const { live } of this.rooms.values()) {
      this.advance(live, this.now());
      live.freeze();
    }
    const deadline = performance.now() + LAST_SAVE_MS;
    await this.renew();
    while (this.failing && performance.now() < deadline) await sleep(SAVE_EVERY_MS).then(() => this.renew());
    if (this.failing) throw new Error('The rooms could not be saved. They will resume from their last save.');
    await this.release(this.all(), false);
  }

  private advance(live: LiveRoom, now: number): void {
    live.advance(now, this.savingSince !== undefined && now - this.savingSince > SLOW_SAVE_MS);
  }

  private flush(): void {
    const now = this.now();
    for (const { live, endpoint } of this.rooms.values()) void endpoint.advertise(live.advert(now));
    void this.renew();
  }

  private async save(): Promise<void> {
    const everyRoom = this.renewalDue;
    this.renewalDue = false;
    const due = this.all().filter(({ live }) => everyRoom || live.urgent);
    if (due.length === 0 && !everyRoom) return;
    this.savingSince = this.now();
    const error = await this.commit(due.map(({ live }) => live.takeWrite()));
    this.savingSince = undefined;
    this.savedAt = this.now();
    if (error && !this.failing) this.log.error({ err: error }, 'Rooms cannot be saved. Results wait.');
    if (!error && this.failing && everyRoom) this.log.info('Rooms are being saved again.');
    this.failing = error !== undefined || (this.failing && !everyRoom);
    const done = due.filter((open) => open.live.done && this.rooms.get(open.live.room.code) === open);
    for (const { live } of done) this.close(live.room.code);
    await this.release(done, true);
  }

  /** Settles every write, and gives the error if one failed. */
  private async commit(pending: readonly PendingWrite[]): Promise<unknown> {
    try {
      const writes = pending.map(({ write }) => write);
      const held = await this.store.write(this.owner, writes, Date.now());
      for (const { write, settle } of pending) {
        if (held.has(write.code)) settle(true);
        else this.closeTakenOver(write.code);
      }
      return undefined;
    } catch (error) {
      if (isOutage(error) || pending.length === 1) {
        for (const { settle } of pending) settle(false);
        return error;
      }
      // One room's write may be at fault, and must not hold up the rest.
      const half = pending.length >> 1;
      const errors = [await this.commit(pending.slice(0, half)), await this.commit(pending.slice(half))];
      return errors.find(Boolean);
    }
  }

  /** What it had not saved is dropped untold. Its players join again, and find the new owner. */
  private closeTakenOver(code: string): void {
    this.log.info(
      { room: code },
      'A room has been closed from outside, or another process has taken it over.',
    );
    this.close(code);
  }

  private close(code: string): void {
    this.rooms.get(code)?.live.freeze();
    this.rooms.get(code)?.endpoint.close();
    this.rooms.delete(code);
  }

  private async release(rooms: readonly OpenRoom[], deserted: boolean): Promise<void> {
    const claims = rooms.map(({ live }) => live.claim);
    try {
      await this.store.release(claims, deserted, Date.now());
    } catch (error) {
      this.log.warn({ err: error }, 'Some leases could not be given up. They will lapse instead.');
    }
  }
}
