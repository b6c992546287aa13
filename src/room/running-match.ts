import type { Job, MatchChannel, MatchHost, MatchPlan, MatchReport, RoomGame } from './kind.ts';
import { seatOf } from './kind.ts';
import type { Outbox } from './outbox.ts';
import type { MatchStart } from './protocol.ts';

/** What a match needs of its room. */
export interface MatchRoom extends Pick<MatchChannel, 'isHost'> {
  readonly outbox: Outbox;
  delegate(game: RoomGame, task: unknown): Job;
}

/** One match in a room: its plan, its kind's host, and that host's way to the room's outbox. */
export class RunningMatch implements MatchChannel {
  plan: MatchPlan;
  readonly audience: ReadonlySet<number>;
  readonly host: MatchHost;
  readonly delegate: MatchChannel['delegate'];
  readonly isHost: MatchChannel['isHost'];

  private readonly start: MatchStart;
  private readonly outbox: Outbox;

  constructor(game: RoomGame, plan: MatchPlan, { outbox, delegate, isHost }: MatchRoom) {
    this.delegate = (task) => delegate(game, task);
    this.isHost = isHost;
    this.plan = plan;
    this.outbox = outbox;
    this.audience = outbox.audience;
    this.start = { round: plan.round, kind: game.info.kind, game: plan.game, bundle: plan.bundle };
    this.host = game.open(this);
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
    this.outbox.journal.push(entry);
  }

  storeFirst(): void {
    this.outbox.durable = true;
  }

  report(report: MatchReport): void {
    this.outbox.reports.push(report);
  }
}
