import type { Practice, RankBy } from '../../api/answers.ts';
import type { Options } from '../../engine/options.ts';
import type { Database } from './database.ts';
import { newId } from './ids.ts';
import type { BoardName } from './score-tables.ts';

/** All that a run is checked against, fixed when its ticket is issued. */
export interface TicketTerms extends BoardName {
  readonly bundle: string;
  readonly seed: number;
  readonly mapText: string;
  readonly opts: Options;
  readonly tickRate: number;
  readonly maxTicks: number;
  readonly rankBy: RankBy;
  readonly practice?: Practice;
}

export interface HeldTicket {
  readonly id: string;
  readonly player: string;
  readonly issuedAt: number;
  readonly terms: TicketTerms;
}

/** Tickets that are not spent, and the tries that players have used. */
export class TicketStore {
  private readonly db: Database;

  constructor(db: Database) {
    this.db = db;
  }

  async issue(player: string, terms: TicketTerms, now: number): Promise<string> {
    const id = newId();
    await this.db
      .insertInto('tickets')
      .values({ id, player_id: player, issued_at: now, terms: JSON.stringify(terms) })
      .execute();
    return id;
  }

  /** A ticket, if this player holds it. */
  async held(id: string, player: string): Promise<HeldTicket | undefined> {
    const row = await this.db
      .selectFrom('tickets')
      .selectAll()
      .where('id', '=', id)
      .where('player_id', '=', player)
      .executeTakeFirst();
    // A ticket from before migration 5 names no revision.
    return (
      row && { id, player, issuedAt: Number(row.issued_at), terms: { revision: 0, ...JSON.parse(row.terms) } }
    );
  }

  /** Counts a try and gives its number, from 1. It is one statement, so no two requests get the same. */
  async useTry(player: string, { day, game, mode }: BoardName): Promise<number> {
    const { used } = await this.db
      .insertInto('tries')
      .values({ player_id: player, day, game, mode, used: 1 })
      .onConflict((conflict) =>
        conflict
          .columns(['player_id', 'day', 'game', 'mode'])
          .doUpdateSet((row) => ({ used: row('tries.used', '+', 1) })),
      )
      .returning('used')
      .executeTakeFirstOrThrow();
    return used;
  }

  /** Forgets tickets issued before a time, and the tries of days before one. */
  async prune(time: number, day: string): Promise<void> {
    await this.db.deleteFrom('tickets').where('issued_at', '<', time).execute();
    await this.db.deleteFrom('tries').where('day', '<', day).execute();
  }
}
