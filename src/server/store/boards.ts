import type { Selectable } from 'kysely';
import type { BoardEntry, RankBy } from '../../api/answers.ts';
import type { Database } from './database.ts';
import { RankIndex, rankOfEntry } from './rank-index.ts';
import type { BoardName, RulesName, ScoreTables } from './score-tables.ts';

/** A line of a board, with what decides who may watch it. */
export interface StoredEntry extends Omit<BoardEntry, 'watchable'> {
  readonly day: string;
  readonly shared: boolean;
}

const ENTRY_COLUMNS = [
  'players.name',
  'runs.id',
  'runs.player_id',
  'runs.score',
  'runs.ticks',
  'runs.played_at',
  'runs.day',
  'runs.shared',
] as const;

type EntryRow = { name: string | null } & Pick<
  Selectable<ScoreTables['runs']>,
  'id' | 'player_id' | 'score' | 'ticks' | 'played_at' | 'day' | 'shared'
>;

function entryFrom(row: EntryRow, rank: number): StoredEntry {
  const { name, score, ticks, day } = row;
  const access = { player: row.player_id, day, shared: row.shared === 1 };
  return { rank, name, score, ticks, runId: row.id, playedAt: Number(row.played_at), ...access };
}

/** A mode can be any text, so it comes last. */
export function boardId({ game, version, revision, day, mode }: BoardName): string {
  return `${game}/${version}${revision ? `.${revision}` : ''}/${day}/${mode}`;
}

/** Reads boards. runs.ts and removals.ts change them. */
export class BoardStore {
  private readonly db: Database;

  constructor(db: Database) {
    this.db = db;
  }

  /** How a board is ranked, if a run has ever been sent to it. */
  async rankBy(name: BoardName): Promise<RankBy | undefined> {
    const row = await this.db
      .selectFrom('boards')
      .select('rank_by')
      .where('id', '=', boardId(name))
      .executeTakeFirst();
    return row?.rank_by;
  }

  /** The rules that a day's board was last played on, of any version or of one. */
  lastRules(
    { game, mode, day }: Pick<BoardName, 'game' | 'mode' | 'day'>,
    version?: number,
  ): Promise<RulesName | undefined> {
    return this.db
      .selectFrom('boards')
      .select(['game', 'version', 'revision'])
      .where((row) => row.and({ day, game, mode, version }))
      .orderBy('ticketed_at', 'desc')
      .orderBy('version', 'desc')
      .orderBy('revision', 'desc')
      .executeTakeFirst();
  }

  /** The days before one that have a board, latest first. */
  async daysBefore(day: string, limit: number): Promise<string[]> {
    const rows = await this.db
      .selectFrom('boards')
      .select('day')
      .distinct()
      .where('day', '>', '')
      .where('day', '<', day)
      .orderBy('day', 'desc')
      .limit(limit)
      .execute();
    return rows.map((row) => row.day);
  }

  size(name: BoardName): Promise<number> {
    return new RankIndex(this.db, boardId(name)).size();
  }

  async page(name: BoardName, offset: number, limit: number): Promise<StoredEntry[]> {
    const keys = await new RankIndex(this.db, boardId(name)).page(offset, limit);
    if (!keys) return [];
    const rows = await this.db
      .selectFrom(keys.as('page'))
      .innerJoin('runs', 'runs.id', 'page.run_id')
      .innerJoin('players', 'players.id', 'runs.player_id')
      .select(ENTRY_COLUMNS)
      .orderBy('page.sort_key')
      .execute();
    return rows.map((row, index) => entryFrom(row, offset + index + 1));
  }

  async entryOf(name: BoardName, player: string): Promise<StoredEntry | undefined> {
    const row = await this.db
      .selectFrom('entries')
      .innerJoin('runs', 'runs.id', 'entries.run_id')
      .innerJoin('players', 'players.id', 'entries.player_id')
      .select(ENTRY_COLUMNS)
      .select(rankOfEntry().as('rank'))
      .where('entries.player_id', '=', player)
      .where('entries.board_id', '=', boardId(name))
      .executeTakeFirst();
    return row && entryFrom(row, Number(row.rank));
  }
}
