import type { Job, MatchChannel, MatchHost, MatchPlan, MatchReport, RoomGame } from './kind.ts';
import { seatOf } from './kind.ts';
import { isGone, type Member } from './members.ts';
import type { Outbox } from './outbox.ts';
import type { MatchStart } from './protocol.ts';

/** A match that waits for someone may go on without them after this long. */
export const PATIENCE_MS = 5 * 60_000;

/** What a match needs of its room. */
export interface MatchRoom extends Pick<MatchChannel, 'isHost' | 'refuses' | 'relayMs'> {
  readonly outbox: Outbox;
  delegate(game: RoomGame, task: unknown): Job;
}

/** A seat that is still playing, in a match that waits for its players. */
export interface WaitingSeat {
  readonly seat: number;
  readonly game: string;
  readonly player: string | null;
  /** Only where there is no player, whose name may change. */
  readonly botName: string | null;
  readonly awaited: boolean;
}

/** One match in a room: its plan, its kind's host, and that host's way to the room's outbox. */
export class RunningMatch implements MatchChannel {
  plan: MatchPlan;
  readonly audience: ReadonlySet<number>;
  readonly host: MatchHost;
  readonly hasBots: boolean;
  readonly delegate: MatchChannel['delegate'];
  readonly isHost: MatchChannel['isHost'];
  readonly refuses: MatchChannel['refuses'];
  readonly relayMs: MatchChannel['relayMs'];

  private readonly start: MatchStart;
  private readonly outbox: Outbox;
  /** Kept from one entry of the journal to the next, since it is wanted on every beat. */
  private knownAwaited?: readonly number[];

  constructor(game: RoomGame, plan: MatchPlan, { outbox, delegate, isHost, refuses, relayMs }: MatchRoom) {
    this.delegate = (task) => delegate(game, task);
    this.isHost = isHost;
    this.refuses = refuses;
    this.relayMs = relayMs;
    this.plan = plan;
    this.hasBots = plan.seats.some(({ bot }) => bot);
    this.outbox = outbox;
    this.audience = outbox.audience;
    this.start = { round: plan.round, kind: game.info.kind, game: plan.game, bundle: plan.bundle };
    this.host = game.open(this);
  }

  /** The members who must act before it can go on. */
  get awaited(): readonly number[] {
    this.knownAwaited ??= this.host.awaited?.().map((seat) => this.plan.seats[seat].member) ?? [];
    return this.knownAwaited;
  }

  /** None, unless it waits for its players. */
  get waitingSeats(): WaitingSeat[] {
    const { game, seats, players } = this.plan;
    return seats.flatMap(({ member, name }, seat) => {
      if (!this.waitsFor(member)) return [];
      const player = players[seat];
      return { seat, game, player, botName: player ? null : name, awaited: this.awaited.includes(member) };
    });
  }

  /** Whether it has been held up by a member for long enough. A match that has no turns needs everyone. */
  isOverdue(member: Member, now: number): boolean {
    return isGone(member, PATIENCE_MS, now) && (!this.host.awaited || this.awaited.includes(member.id));
  }

  /** The seats of bots, or else of people, that are still playing. */
  playing(ofBots: boolean): number[] {
    const { seats } = this.plan;
    return [...seats.keys()].filter(
      (seat) => (seats[seat].bot !== undefined) === ofBots && this.host.isPlaying(seat),
    );
  }

  /** Whether a member's seat is kept for them however long they are gone. */
  waitsFor(member: number): boolean {
    const seat = seatOf(this.plan, member);
    return this.host.waitsForAbsent && seat !== null && this.host.isPlaying(seat);
  }

  tellAfresh(members: readonly number[], bytes: Uint8Array): void {
    this.outbox.tell(members, { type: 'matchStart', start: this.start, bytes });
  }

  tell(members: readonly number[], bytes: Uint8Array): void {
    this.outbox.tell(members, { type: 'match', bytes });
  }

  journal(entry: Uint8Array): void {
    this.knownAwaited = undefined;
    this.outbox.journal.push(entry);
  }

  storeFirst(): void {
    this.outbox.durable = true;
  }

  report(report: MatchReport): void {
    this.outbox.reports.push(report);
  }
}
