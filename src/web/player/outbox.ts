import type { RunReceipt } from '../../api/answers.ts';
import { Refusal } from '../../room/refusal.ts';
import { callApi } from '../api.ts';
import { keepPendingRuns, type PendingRun, readPendingRuns } from './pending-runs.ts';

const RETRY_MS = 10_000;
/** The refusals that are about the run itself. Any other may pass, so the run waits. */
const ABOUT_THE_RUN = /^(run-|ticket-spent|no-such-ticket|wrong-score|too-large|bad-request)/;
/** A day longer than a ticket lasts. */
const TICKET_OVER_MS = 8 * 86_400_000;

/** What has become of a finished run. It is `late` once it has had to wait. */
export type RunDelivery = { readonly game: string; readonly late?: boolean } & (
  | { readonly status: 'sending' | 'waiting' }
  | { readonly status: 'verified'; readonly receipt: RunReceipt }
  | { readonly status: 'refused'; readonly error: unknown }
);

function isFinal(error: unknown, { keptAt }: PendingRun): boolean {
  if (!(error instanceof Refusal)) return false;
  // The server does not look at the ticket of a player whom it has banned or does not know, so it never says that it is over.
  const isOver = /unauthorized|banned/.test(error.code) && Date.now() - keptAt > TICKET_OVER_MS;
  return isOver || ABOUT_THE_RUN.test(error.code);
}

/**
 * Finished runs, kept in the browser until the server has answered for them.
 * Tabs share it and may both send a run, which is harmless: the answer is the same.
 */
export class RunOutbox {
  /** By ticket. It is replaced, never changed. */
  deliveries: ReadonlyMap<string, RunDelivery> = new Map();
  /** Whether what waits would outlast the tab. */
  lasting = true;
  private readonly listeners = new Set<() => void>();
  private readonly underWay = new Map<string, Promise<void>>();

  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  post(finished: Omit<PendingRun, 'keptAt'>): Promise<void> {
    const pending = { ...finished, keptAt: Date.now() };
    this.keep([...readPendingRuns(), pending]);
    this.note(pending.run.ticket, { game: pending.game, status: 'sending' });
    return this.send(pending, false);
  }

  /** Tries each run that waits, earliest first, since a tie goes to the earlier. */
  readonly flush = async (): Promise<void> => {
    for (const pending of readPendingRuns()) await this.send(pending, true);
  };

  /** Tries once `ready` settles, and for as long as the page is open. Returns the function that stops that. */
  watch(ready: Promise<unknown>): () => void {
    const timer = setInterval(this.flush, RETRY_MS);
    // Each history entry needs its own copy of what storage has refused.
    const carryOver = (): void => {
      if (readPendingRuns().length > 0) this.keep(readPendingRuns());
    };
    addEventListener('hashchange', carryOver);
    addEventListener('online', this.flush);
    carryOver();
    void ready.then(this.flush);
    return () => {
      clearInterval(timer);
      removeEventListener('hashchange', carryOver);
      removeEventListener('online', this.flush);
    };
  }

  /** Drops the runs of a player who has deleted their data. */
  forget(token: string): void {
    this.keep(readPendingRuns().filter((pending) => pending.token !== token));
    this.show(new Map());
  }

  private send(pending: PendingRun, late: boolean): Promise<void> {
    const { ticket } = pending.run;
    const sending =
      this.underWay.get(ticket) ?? this.deliver(pending, late).finally(() => this.underWay.delete(ticket));
    this.underWay.set(ticket, sending);
    return sending;
  }

  private async deliver(pending: PendingRun, late: boolean): Promise<void> {
    const { game, run, token } = pending;
    const { ticket } = run;
    try {
      const receipt = await callApi('POST api/runs', { body: run, token });
      this.note(ticket, { game, late, status: 'verified', receipt });
    } catch (error) {
      const final = isFinal(error, pending);
      this.note(
        ticket,
        final ? { game, late, status: 'refused', error } : { game, late: true, status: 'waiting' },
      );
      if (!final) return;
    }
    this.keep(readPendingRuns().filter((other) => other.run.ticket !== ticket));
  }

  private keep(pendingRuns: readonly PendingRun[]): void {
    this.lasting = keepPendingRuns(pendingRuns);
  }

  private note(ticket: string, delivery: RunDelivery): void {
    this.show(new Map(this.deliveries).set(ticket, delivery));
  }

  private show(deliveries: ReadonlyMap<string, RunDelivery>): void {
    this.deliveries = deliveries;
    for (const listener of this.listeners) listener();
  }
}
