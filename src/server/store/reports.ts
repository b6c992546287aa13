import type { Report } from '../../api/admin.ts';
import type { FiledReport } from '../../api/answers.ts';
import { LIMITS } from '../../room/limits.ts';
import { Refusal } from '../../room/refusal.ts';
import { DAY_MS } from '../scores/calendar.ts';
import type { Database } from './database.ts';
import { newId } from './ids.ts';
import { lockPlayer } from './players.ts';

const KEPT_MS = 30 * DAY_MS;
const LISTED = 200;

/** Something that a player wrote. */
export interface Reported {
  readonly player: string;
  readonly kind: Report['kind'];
  readonly text: string;
}

/** What players have reported. A report is deleted with either of its players. */
export class ReportStore {
  private readonly db: Database;

  constructor(db: Database) {
    this.db = db;
  }

  /** Made twice, it is made once. */
  async add(reporter: string, { player, kind, text }: Reported, now: number): Promise<void> {
    await this.db.transaction().execute(async (db) => {
      for (const id of [reporter, player].sort())
        if (!(await lockPlayer(db, id))) throw new Refusal('not-found', 'There is no such player.');
      const own = await db.selectFrom('reports').selectAll().where('reporter_id', '=', reporter).execute();
      const today = own.filter(({ made_at }) => made_at > now - DAY_MS);
      const standing = [...today, ...own.filter(({ open }) => open)];
      if (standing.some((old) => old.player_id === player && old.kind === kind && old.text === text)) return;
      if (today.length >= LIMITS.reportsPerDay)
        throw new Refusal(
          'too-many-reports',
          `A player can make at most ${LIMITS.reportsPerDay} reports a day.`,
        );
      await db
        .insertInto('reports')
        .values({ id: newId(), reporter_id: reporter, player_id: player, kind, text, made_at: now, open: 1 })
        .execute();
    });
  }

  /** Those that wait for an admin, with all of the same thing as one. The most reported come first. */
  async open(): Promise<Report[]> {
    const rows = await this.db
      .selectFrom('reports')
      .innerJoin('players', 'players.id', 'player_id')
      .select(['player_id', 'name', 'banned', 'kind', 'text'])
      .select(({ fn }) => [
        fn.min<string>('reports.id').as('id'),
        fn.max<number>('made_at').as('at'),
        fn.countAll<number>().as('count'),
      ])
      .where('open', '=', 1)
      .groupBy(['player_id', 'name', 'banned', 'kind', 'text'])
      .orderBy('count', 'desc')
      .orderBy('at', 'desc')
      .limit(LISTED)
      .execute();
    return rows.map(({ player_id, name, banned, ...report }) => ({
      ...report,
      player: { id: player_id, name, banned: banned === 1 },
    }));
  }

  /** Those that a player has made, open or closed, from the oldest. */
  filedBy(reporter: string): Promise<FiledReport[]> {
    return this.db
      .selectFrom('reports')
      .select(['kind', 'text', 'made_at as at'])
      .where('reporter_id', '=', reporter)
      .orderBy('made_at')
      .execute();
  }

  /** Closes a report, and all of the same thing. Gives the id of the player whom it was about. */
  async dismiss(id: string): Promise<string | undefined> {
    const same = await this.db
      .selectFrom('reports')
      .select(['player_id', 'kind', 'text'])
      .where('id', '=', id)
      .where('open', '=', 1)
      .executeTakeFirst();
    if (!same) return undefined;
    await this.db
      .updateTable('reports')
      .set({ open: 0 })
      .where((row) => row.and(same))
      .execute();
    return same.player_id;
  }

  /** Closes those of one kind about a player. */
  async settle(player: string, kind: Report['kind']): Promise<void> {
    await this.db
      .updateTable('reports')
      .set({ open: 0 })
      .where('player_id', '=', player)
      .where('kind', '=', kind)
      .execute();
  }

  async prune(now: number): Promise<void> {
    await this.db
      .deleteFrom('reports')
      .where('made_at', '<', now - KEPT_MS)
      .execute();
  }
}
