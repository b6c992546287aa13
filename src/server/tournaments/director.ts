import type { Logger } from 'pino';
import { newId } from '../store/ids.ts';
import type { Lookups, TournamentStore } from '../store/tournaments.ts';
import { conduct, type Moment } from './conduct.ts';
import type { Tournament } from './tournament.ts';

const LOOK_EVERY_MS = 500;

/** Runs every tournament. Each process has one, and it keeps nothing, so any can carry on where another died. */
export class Director {
  private readonly store: TournamentStore;
  private readonly log: Logger;
  private readonly timer = setInterval(() => {
    this.looking ??= this.look().finally(() => {
      this.looking = undefined;
    });
  }, LOOK_EVERY_MS);
  private looking?: Promise<void>;
  private steadySince = Date.now();
  /** Those whose failure has been logged. */
  private readonly failing = new Set<string>();

  constructor(store: TournamentStore, log: Logger) {
    this.store = store;
    this.log = log;
  }

  /** Does something to a tournament that is up to date, and then all that follows from it. */
  change(
    code: string,
    act?: (tournament: Tournament, moment: Moment & Lookups) => unknown,
  ): Promise<Tournament> {
    const now = Date.now();
    return this.store.change(code, now, async (tournament, lookups) => {
      const moment = { ...lookups, now, steadySince: this.steadySince, newId };
      const due = conduct(tournament, moment);
      if (!act) return due;
      await act(tournament, moment);
      return conduct(tournament, moment);
    });
  }

  async stop(): Promise<void> {
    clearInterval(this.timer);
    await this.looking;
  }

  private async look(): Promise<void> {
    // The rooms log an outage. While it lasts, nobody can come to a match.
    const due = await this.store.due(Date.now()).catch(() => undefined);
    if (!due) this.steadySince = Date.now();
    for (const code of due ?? []) {
      try {
        await this.change(code);
        this.failing.delete(code);
      } catch (error) {
        if (!this.failing.has(code))
          this.log.error(
            { err: error, tournament: code },
            'A tournament could not go on. It is tried again.',
          );
        this.failing.add(code);
      }
    }
  }
}
