import type { Logger } from 'pino';
import { type ArcadeGameClass, type Mode, tickRateOf } from '../../kinds/arcade/contract.ts';
import { Refusal } from '../../room/refusal.ts';
import type { Catalog } from '../catalog.ts';
import type { Settings } from '../settings.ts';
import type { RulesName } from '../store/score-tables.ts';
import type { Store } from '../store/store.ts';
import { DAY_MS } from './calendar.ts';
import { Days } from './days.ts';
import { settleRevisions } from './revisions.ts';
import { tickLimitOf } from './setup.ts';
import { Verifier } from './verifier.ts';

/** A run that could not be sent waits in its browser, so a ticket outlasts its day. */
export const TICKET_DAYS = 7;
/** Besides the run itself: a countdown, a short pause, and sending it. */
const ARRIVAL_MS = 2 * 60_000;
const PRUNE_EVERY_MS = 3_600_000;

export interface ScoresNeeds {
  readonly store: Store;
  readonly catalog: Catalog;
  readonly settings: Settings;
  readonly log: Logger;
  /** The wall clock. A steady one would fall behind the date whenever the machine sleeps. */
  now(): number;
}

/** What the rest of this folder works with, and its upkeep. */
export class Scores {
  readonly store: Store;
  readonly catalog: Catalog;
  readonly days: Days;
  readonly verifier: Verifier;
  readonly now: () => number;

  private readonly log: Logger;
  /** Of each arcade game, as it is served. */
  private revisions = new Map<string, number>();
  private readonly pruneTimer: NodeJS.Timeout;
  private pruning?: Promise<void>;

  private constructor({ store, catalog, settings, log, now }: ScoresNeeds, days: Days) {
    this.store = store;
    this.catalog = catalog;
    this.days = days;
    this.verifier = new Verifier(settings.limits, log);
    this.now = now;
    this.log = log;
    this.pruneTimer = setInterval(() => {
      this.pruning = this.prune();
    }, PRUNE_EVERY_MS);
  }

  static async start(needs: ScoresNeeds): Promise<Scores> {
    const { store, catalog, settings, log } = needs;
    const scores = new Scores(needs, await Days.open(store.days, catalog, settings, log));
    try {
      scores.revisions = await settleRevisions(scores, log);
    } catch (error) {
      await scores.stop();
      throw error;
    }
    await scores.prune();
    return scores;
  }

  today(): string {
    return this.days.calendar.dayAt(this.now());
  }

  /** The earliest day from which a run of some length could still be arriving. The days before it are closed. */
  firstOpenDayFor({ maxTicks, tickRate }: { maxTicks: number; tickRate: number }): string {
    return this.days.calendar.dayAt(this.now() - (maxTicks / tickRate) * 1000 - ARRIVAL_MS);
  }

  /** The same for a game. One that is gone has no length to go by, so its days close as the shortest would. */
  firstOpenDay(game: string): string {
    const Game = this.catalog.has(game) ? this.catalog.get(game).Game : undefined;
    return this.firstOpenDayFor({ maxTicks: Game ? tickLimitOf(Game) : 0, tickRate: tickRateOf(Game ?? {}) });
  }

  /** The rules that a game is served with. */
  rulesOf(game: string): RulesName {
    return { game, version: this.arcadeGame(game).version ?? 1, revision: this.revisions.get(game) ?? 0 };
  }

  /** A day that a request names, which is today if it names none. */
  dayAsked(day: string | undefined): string {
    const today = this.today();
    if (day !== undefined && day > today)
      throw new Refusal('too-early', `${day} has not begun: today is ${today}.`);
    return day ?? today;
  }

  arcadeGame(id: string): ArcadeGameClass {
    const { Game } = this.catalog.get(id);
    if (!Game) throw new Refusal('unknown-game', `"${id}" is a table game, and has no runs or boards.`);
    return Game;
  }

  async stop(): Promise<void> {
    clearInterval(this.pruneTimer);
    await Promise.all([this.pruning, this.verifier.close()]);
  }

  private async prune(): Promise<void> {
    const before = this.now() - TICKET_DAYS * DAY_MS;
    try {
      await this.store.tickets.prune(before, this.days.calendar.dayAt(before));
      await this.store.deliveries.prune(before);
      await this.store.tournaments.prune(this.now());
      for (const name of ['adminKeys', 'adminLog', 'reports', 'load'] as const)
        await this.store[name].prune(this.now());
      await this.store.removals.prune(before);
    } catch (error) {
      this.log.error({ err: error }, 'Old tickets and unused players could not be pruned.');
    }
  }
}

/** A mode that a request names, or the first. A game without modes has one with no id. */
export function modeOf(Game: ArcadeGameClass, id: string | undefined): Omit<Mode, 'title'> {
  const { modes = [] } = Game;
  if (!id) return modes.at(0) ?? { id: '', opts: {}, rank: 'score' };
  const mode = modes.find((other) => other.id === id);
  if (mode) return mode;
  const known =
    modes.length > 0 ? `Its modes are ${modes.map((other) => other.id).join(', ')}.` : 'It has none.';
  throw new Refusal(
    'bad-request',
    `The game "${Game.id}" has no mode ${JSON.stringify(id.slice(0, 40))}. ${known}`,
  );
}
