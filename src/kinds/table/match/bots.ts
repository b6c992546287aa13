import type { Job, MatchChannel } from '../../../room/kind.ts';
import { refuse, type TableOutcome } from '../commands.ts';
import type { Choice } from '../contract.ts';
import type { Table } from '../table.ts';

/** Has a table's bots think elsewhere, so that no room waits for them. */
export class TableBots {
  private readonly table: Table;
  private readonly channel: Pick<MatchChannel, 'plan' | 'delegate'>;
  /** By seat: the work on its latest prompt. */
  private readonly jobs = new Map<number, { readonly prompt: number; readonly job: Job }>();

  constructor(table: Table, channel: TableBots['channel']) {
    this.table = table;
    this.channel = channel;
  }

  levelOf(seat: number): number | undefined {
    return this.channel.plan.seats[seat].bot;
  }

  /** Sets a bot that has a prompt to work on it, and says whether it has finished. */
  isReady(seat: number): boolean {
    const prompt = this.table.promptIdOf(seat);
    const kept = this.jobs.get(seat);
    const job = kept?.prompt === prompt ? kept.job : this.begin(seat);
    this.jobs.set(seat, { prompt, job });
    return job.outcome !== undefined;
  }

  /** Makes the move of a bot that is ready. */
  play(seat: number): TableOutcome {
    const outcome = this.jobs.get(seat)?.job.outcome;
    this.jobs.delete(seat);
    if (!outcome || 'error' in outcome) return refuse('botFailed', outcome?.error);
    return this.table.choose(seat, outcome.result as Choice);
  }

  private begin(seat: number): Job {
    const { game: _, ...view } = this.table.view(seat);
    // Bots agree to every undo.
    if (view.prompt?.kind === 'consent') return { outcome: { result: 'yes' } };
    return this.channel.delegate({ view, level: this.levelOf(seat) });
  }
}
