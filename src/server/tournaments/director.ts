import type { Logger } from 'pino';
import type { Catalog } from '../catalog.ts';
import { newId } from '../store/ids.ts';
import type { Lookups, TournamentStore } from '../store/tournaments.ts';
import { conduct, type Moment } from './conduct.ts';
import type { Tournament } from './tournament.ts';

const LOOK_EVERY_MS = 500;
/** How soon it looks again at a tournament whose game the arcade lacks. */
const WITHOUT_GAME_MS = 5000;

/** Runs every tournament. Each process has one, and it keeps nothing, so any can carry on where another died. */
export class Director {
  private readonly store: TournamentStore;
  private readonly catalog: Catalog;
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

  constructor(store: TournamentStore, catalog: Catalog, log: Logger) {
    this.catalog = catalog;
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
      const due = this.moveOn(tournament, moment);
      if (!act) return due;
      await act(tournament, moment);
      return this.moveOn(tournament, moment);
    });
  }

  async stop(): Promise<void> {
    clearInterval(this.timer);
    await this.looking;
  }

  /** A host may have taken its game away, or broken it. Then it waits, so that nobody loses a match that they cannot play. */
  private moveOn(tournament: Tournament, moment: Moment): number | undefined {
    const waits = tournament.phase === 'running' && !this.catalog.has(tournament.terms.settings.game);
    return waits ? moment.now + WITHOUT_GAME_MS : conduct(tournament, moment);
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
