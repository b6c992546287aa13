import type { Logger } from 'pino';
import { Allowance } from '../../room/allowance.ts';
import { type MatchPlan, type MatchReport, seatOf } from '../../room/kind.ts';
import type { Visitor } from '../../room/members.ts';
import type { JoinRequest, RoomListing } from '../../room/protocol.ts';
import { Refusal } from '../../room/refusal.ts';
import type { Room } from '../../room/room.ts';
import { encodeServerMessage } from '../../room/wire.ts';
import type { Claim, RoomWrite } from '../store/rooms.ts';
import type { WaitingMatch } from '../store/waiting-games.ts';
import type { BotLimits } from './bot-limits.ts';
import { type Connection, type ConnectionEvents, Connections, dismiss } from './connections.ts';

/** After a gap in the network, this many seconds of messages may arrive at once. */
const BURST_SECONDS = 3;

/** What an open room needs of the process that it is in. */
export interface LiveRoomNeeds {
  readonly log: Logger;
  readonly bots: BotLimits;
  readonly messagesPerSecond: number;
  now(): number;
  report(report: MatchReport, room: string): void;
  /** Asks for `takeWrite` to be called now, rather than within the second. */
  saveSoon(): void;
}

/** Who opened a room by asking for a quick match, and when, on the wall clock. */
export interface Seeking {
  readonly player: string;
  readonly rating: number;
  readonly since: number;
}

/** How a room came to be open here. */
export interface LeaseStart {
  readonly fence: number;
  /** How many pieces of its round's journal the store has. */
  readonly pieces: number;
  /** When its match was last moved in, if the store lists it as one that waits. */
  readonly movedAt?: number;
  /** The round that it was in, if that could not be taken up. */
  readonly voided?: MatchPlan;
  readonly seeking?: Seeking;
}

/** A public room, as every process sees it. */
export interface PublicRoom {
  readonly listing: RoomListing;
  /** It waits for those who want a quick match. */
  readonly gathering: boolean;
  readonly seeking?: Seeking;
  readonly fence: number;
}

export interface PendingWrite {
  readonly write: RoomWrite;
  settle(committed: boolean): void;
}

/** A `Room` with its connections. It carries out what the room asks, and tells nobody a result before it is stored. */
export class LiveRoom {
  readonly room: Room;
  readonly claim: Claim;
  readonly seeking?: Seeking;
  /** When its lease was last renewed, on the wall clock. */
  savedAt = Date.now();
  /** Its last write failed, or is slow. Its players have been told. */
  unsaved = false;

  private readonly voided?: MatchPlan;
  private readonly needs: LiveRoomNeeds;
  private readonly connections = new Connections();
  private journal: { round: number; piece: number; entries: Uint8Array[] };
  private changed = false;
  private movedAt: number;
  /** Whether the store may list its match among its players' games. */
  private listed: boolean;
  /** How many seats the store is known to list. Within a round, seats only leave. */
  private listedSeats?: number;
  private frozen = false;
  private retired = false;
  private lastBeat: number;

  constructor(room: Room, { fence, pieces, voided, movedAt, seeking }: LeaseStart, needs: LiveRoomNeeds) {
    this.room = room;
    this.claim = { code: room.code, fence };
    this.voided = voided;
    this.seeking = seeking;
    this.movedAt = movedAt ?? Date.now();
    this.listed = movedAt !== undefined;
    this.lastBeat = needs.now();
    this.needs = needs;
    this.journal = { round: room.playing?.plan.round ?? 0, piece: pieces, entries: [] };
    this.emptyOutbox();
  }

  /** Nobody is left or it has been retired, and the store has everything. */
  get done(): boolean {
    const over = this.retired ? this.journal.entries.length === 0 : this.room.isDeserted(this.needs.now());
    return over && !this.changed && this.connections.heldCount === 0;
  }

  /** Someone waits to be told of what the store lacks, or for the room to open again. */
  get urgent(): boolean {
    return this.connections.awaitStore || this.retired;
  }

  advert(now: number): PublicRoom | undefined {
    const listing = this.room.listing(now);
    return (
      listing && {
        listing,
        gathering: this.room.gathers(now),
        seeking: this.seeking,
        fence: this.claim.fence,
      }
    );
  }

  /** Takes no more from its players. What it holds for the store can still be saved and told. */
  freeze(): void {
    this.frozen = true;
  }

  /** Stops play, so that it is closed as soon as it is saved. Its players then join again, as after a restart. */
  retire(): void {
    this.freeze();
    this.retired = true;
    this.needs.saveSoon();
  }

  /** Takes out a banned or a deleted player. */
  expel(player: string, deleted: boolean): void {
    if (!this.frozen) this.attempt(undefined, () => this.room.expel(player, deleted, this.needs.now()));
  }

  /** Sends whoever waits here for a quick match to another room. */
  moveTo(code: string): void {
    if (!this.frozen) this.attempt(undefined, () => this.room.moveTo(code));
  }

  admit(visitor: Visitor, request: JoinRequest): number {
    const member = this.room.admit(visitor, request, this.needs.now());
    this.emptyOutbox();
    return member;
  }

  /** Gives an admitted member a connection, and locks out any that they had. */
  connect(member: number, connection: Connection): ConnectionEvents {
    const { messagesPerSecond } = this.needs;
    const now = this.needs.now();
    const allowance = new Allowance(messagesPerSecond, messagesPerSecond * BURST_SECONDS, now);
    this.connections.add(member, connection);
    if (this.frozen || !this.attempt(connection, () => this.greet(member, now))) connection.close();
    else if (this.unsaved) connection.send(encodeServerMessage({ type: 'unsaved', unsaved: true }));

    const closed = (): void => {
      if (!this.connections.has(member, connection)) return;
      this.connections.delete(member);
      if (!this.frozen) this.attempt(undefined, () => this.room.disconnect(member, this.needs.now()));
    };
    const message = (bytes: Uint8Array): void => {
      if (this.frozen || !this.connections.has(member, connection)) return;
      const at = this.needs.now();
      if (allowance.take(at)) {
        this.attempt(connection, () => this.room.receive(member, bytes, at));
        return;
      }
      closed();
      const message = `A connection can send at most ${messagesPerSecond} messages a second.`;
      dismiss(connection, { type: 'refused', code: 'too-many', message });
    };
    return { message, closed };
  }

  advance(now: number, storeIsSlow: boolean): void {
    if (storeIsSlow) this.setUnsaved(true);
    if (this.retired) return;
    const playing = this.room.playing?.host;
    const realTime = playing && !playing.postpone;
    // Nobody's clock runs for a move that they have not been shown, and no next match starts unseen.
    if (this.unsaved && this.urgent && !realTime) playing?.postpone?.(now - this.lastBeat);
    else this.attempt(undefined, () => this.room.advance(now));
    this.lastBeat = now;
  }

  /** Does a small piece of its bots' work, or says that none is left. */
  think(): boolean {
    const { room, needs } = this;
    if (this.frozen || !room.playing?.hasBots) return false;
    const { plan } = room.playing;
    let thought = false;
    this.attempt(undefined, () => {
      if (needs.bots.isSuspended(plan.bundle)) room.dismissBots(needs.now());
      else thought = needs.bots.watch(room.code, plan, () => room.think(needs.now()));
    });
    return thought;
  }

  /** What the store lacks. Call `settle` with whether it was committed before taking more. */
  takeWrite(): PendingWrite {
    const { journal, changed, room } = this;
    const { round, piece, entries } = journal;
    const covered = this.connections.heldCount;
    const gone = room.abandoned;
    const waiting = changed || entries.length > 0 ? this.waitingMatch() : undefined;
    const write: RoomWrite = {
      code: this.claim.code,
      fence: this.claim.fence,
      state: gone ? null : changed ? structuredClone(room.save()) : undefined,
      waiting: gone ? undefined : waiting,
      finished: [...room.outbox.finished],
      journal: entries.length > 0 && room.playing && !gone ? { round, piece, entries } : undefined,
    };
    this.changed = false;
    journal.entries = [];
    const settle = (committed: boolean): void => {
      this.setUnsaved(!committed);
      if (waiting) this.listedSeats = committed ? waiting.seats.length : undefined;
      if (committed) {
        this.savedAt = Date.now();
        if (write.journal) journal.piece++;
        if (waiting?.seats.length === 0) this.listed = false;
        room.outbox.finished.splice(0, write.finished?.length);
        this.connections.release(covered);
      } else {
        this.changed ||= changed;
        journal.entries = [...entries, ...journal.entries];
      }
    };
    return { write, settle };
  }

  /** Nothing, for the many rooms that neither have such a match nor had one. */
  private waitingMatch(): WaitingMatch | undefined {
    const seats = this.room.playing?.waitingSeats ?? [];
    this.listed ||= seats.length > 0;
    const isListed = !this.changed && seats.length === this.listedSeats;
    return this.listed ? { seats, movedAt: this.movedAt, isListed } : undefined;
  }

  private setUnsaved(unsaved: boolean): void {
    if (unsaved === this.unsaved) return;
    this.unsaved = unsaved;
    this.connections.tellAll({ type: 'unsaved', unsaved });
  }

  private greet(member: number, now: number): void {
    const { room, voided } = this;
    room.connect(member, now);
    if (!voided || seatOf(voided, member) === null || room.matches.rounds > voided.round) return;
    const message = 'The match is void: the server was away too long, or could not take it up again.';
    room.outbox.tell(member, { type: 'refused', code: 'match-void', message });
  }

  /** Calls the room and does what it asks. A refusal, or a fault of our own, goes no further than the asker. */
  private attempt(asker: Connection | undefined, call: () => void): boolean {
    try {
      call();
      return true;
    } catch (error) {
      const refused = error instanceof Refusal;
      if (!refused)
        this.needs.log.error({ err: error, room: this.room.code }, 'A room failed to do something.');
      const { code, message, text } = refused
        ? error
        : new Refusal('server-error', 'The server failed to do that.');
      asker?.send(encodeServerMessage({ type: 'refused', code, message, text }));
      return false;
    } finally {
      this.emptyOutbox();
    }
  }

  private emptyOutbox(): void {
    const { outbox, code, playing } = this.room;
    if (playing && playing.plan.round !== this.journal.round) {
      this.journal = { round: playing.plan.round, piece: 0, entries: [] };
      this.movedAt = Date.now();
    }
    // So it is after most messages, which only bring inputs for the next beat.
    if (outbox.empty) return;
    if (outbox.journal.length > 0) {
      this.journal.entries.push(...outbox.journal.splice(0));
      this.movedAt = Date.now();
    }
    for (const report of outbox.reports.splice(0)) this.needs.report(report, code);
    this.connections.send(outbox.deliveries.splice(0), outbox.durable);
    if (outbox.durable) this.needs.saveSoon();
    this.changed ||= outbox.changed;
    outbox.changed = false;
    outbox.durable = false;
  }
}
