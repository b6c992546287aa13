// A page whose hashes differ from the server's is told the match afresh once. If it still differs, that is logged.
import type { MatchChannel } from '../../room/kind.ts';

/** The server's end. */
export class DivergenceReports {
  private readonly channel: MatchChannel;
  private readonly retold = new Set<number>();
  /** Once each is enough, and more would let a page fill the log. */
  private readonly reported = new Set<number>();

  constructor(channel: MatchChannel) {
    this.channel = channel;
  }

  /** Says whether the member is to be told the match afresh. */
  take(member: number, { again, ...where }: { readonly again: boolean; readonly tick: number }): boolean {
    const heard = again ? this.reported : this.retold;
    if (heard.has(member)) return false;
    heard.add(member);
    const { game, bundle } = this.channel.plan;
    if (again) this.channel.report({ kind: 'diverged', details: { game, bundle, ...where } });
    return !again;
  }
}

/** A mirror's end. */
export class DivergenceWatch {
  private readonly retold: boolean;
  private found = false;

  /** `previous` is that of the mirror which this one replaces. */
  constructor(previous: DivergenceWatch | undefined) {
    this.retold = previous !== undefined && (previous.retold || previous.found);
  }

  /** It differs even after being told afresh. */
  get diverged(): boolean {
    return this.retold && this.found;
  }

  /** Notes a difference. The first time, `send` is told whether this match has differed before. */
  note(send: (again: boolean) => void): void {
    if (this.found) return;
    this.found = true;
    send(this.retold);
  }
}
