import type { RankBy } from '../../api/answers.ts';
import type { Database } from './database.ts';
import type { RulesName, ScoreTables } from './score-tables.ts';

/** Of each mode's all-time board, and of its latest day's. */
const LEADERS = 5;
const BOARDS = 60;
const RUNS_PER_BOARD = 1000;

export type Revision = ScoreTables['revisions'];
type Version = Omit<RulesName, 'revision'>;

/** A run on a board, to try other rules on. */
export interface RankedRun {
  readonly id: string;
  readonly rankBy: RankBy;
}

/** Which bundle each set of boards goes with. scores/revisions.ts decides. */
export class RevisionStore {
  private readonly db: Database;

  constructor(db: Database) {
    this.db = db;
  }

  /** Those of one version, from the one that was served last. */
  of({ game, version }: Version): Promise<Revision[]> {
    return this.db
      .selectFrom('revisions')
      .selectAll()
      .where((row) => row.and({ game, version }))
      .orderBy('turn', 'desc')
      .orderBy('revision', 'desc')
      .execute();
  }

  /** Says whether its number was still free. */
  async add(revision: Revision): Promise<boolean> {
    const { numInsertedOrUpdatedRows } = await this.db
      .insertInto('revisions')
      .values(revision)
      .onConflict((conflict) => conflict.doNothing())
      .executeTakeFirst();
    return numInsertedOrUpdatedRows === 1n;
  }

  async update({ game, version, revision, bundle, turn }: Revision): Promise<void> {
    await this.db
      .updateTable('revisions')
      .set({ bundle, turn })
      .where((row) => row.and({ game, version, revision }))
      .execute();
  }

  /**
   * Runs on a revision's boards, the most telling first. The leaders have met the most of a game, and have the most to
   * lose. After them comes each board in turn, the all-time ones and then the days from the latest.
   */
  async *rankedRuns({ game, version, revision }: RulesName): AsyncGenerator<RankedRun> {
    const all = this.db
      .selectFrom('boards')
      .select(['id', 'mode', 'day', 'rank_by'])
      .where((row) => row.and({ game, version, revision }));
    const open = await all.where('day', '=', '').execute();
    const days = await all.where('day', '>', '').orderBy('day', 'desc').limit(BOARDS).execute();
    const lastDays = days.filter((board) => board === days.find(({ mode }) => mode === board.mode));
    const first = [...open, ...lastDays];
    const pages = [
      ...Array.from({ length: LEADERS }, (_, offset) =>
        first.map((board) => ({ board, offset, limit: 1 })),
      ).flat(),
      ...[...open, ...days].map((board) => ({
        board,
        offset: first.includes(board) ? LEADERS : 0,
        limit: RUNS_PER_BOARD,
      })),
    ];
    for (const { board, offset, limit } of pages) {
      const entries = await this.db
        .selectFrom('entries')
        .select('run_id')
        .where('board_id', '=', board.id)
        .orderBy('sort_key')
        .limit(limit)
        .offset(offset)
        .execute();
      for (const { run_id } of entries) yield { id: run_id, rankBy: board.rank_by };
    }
  }
}
