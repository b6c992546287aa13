import { setImmediate } from 'node:timers/promises';
import type { Selectable } from 'kysely';
import type { RankBy, RunReceipt, RunSummary } from '../../api/answers.ts';
import type { Replay } from '../../kinds/arcade/replay.ts';
import type { RunResult } from '../../kinds/arcade/verify.ts';
import { Refusal } from '../../room/refusal.ts';
import { streakOf } from '../scores/calendar.ts';
import { boardId } from './boards.ts';
import type { Database } from './database.ts';
import type { DeliveryStore } from './deliveries.ts';
import { newId } from './ids.ts';
import { withNames } from './matches.ts';
import { lockPlayer } from './players.ts';
import { RankIndex, sortKey } from './rank-index.ts';
import type { BoardName, ScoreTables } from './score-tables.ts';
import type { HeldTicket } from './tickets.ts';

/** Replays are large, so an export holds only this many at a time. */
const REPLAYS_AT_ONCE = 20;

const SUMMARY_COLUMNS = [
  'runs.id',
  'runs.game',
  'runs.version',
  'runs.revision',
  'runs.mode',
  'runs.day',
  'runs.board_id',
  'runs.score',
  'runs.ticks',
  'runs.won',
  'runs.late',
  'runs.played_at',
] as const;

type SummaryRow = BoardName &
  Pick<Selectable<ScoreTables['runs']>, 'id' | 'board_id' | 'score' | 'ticks' | 'won' | 'late' | 'played_at'>;

/** A run that the server has played through. */
export interface VerifiedRun {
  readonly ticket: HeldTicket;
  readonly digest: string;
  readonly replay: Replay;
  /** Its day's board had closed when it came. */
  readonly late: boolean;
}

export interface StoredRun {
  readonly summary: RunSummary;
  readonly replay: Replay;
  readonly player: string;
  readonly day: string;
  readonly shared: boolean;
  readonly banned: boolean;
}

function summaryFrom(row: SummaryRow): RunSummary {
  const { id, game, version, score, ticks } = row;
  return {
    id,
    game,
    version,
    revision: row.revision || undefined,
    board: row.day ? 'daily' : 'open',
    day: row.day || undefined,
    mode: row.mode || undefined,
    score,
    ticks,
    won: row.won === null ? undefined : row.won === 1,
    ranked: row.board_id !== null,
    late: row.late === 1 || undefined,
    playedAt: Number(row.played_at),
  };
}

/** Locks a board, making it if need be, and gives a new run's key there. A race that was not won has none. */
async function arrive(
  db: Database,
  { terms, issuedAt }: HeldTicket,
  { score, ticks, won }: RunResult,
): Promise<string | null> {
  const { game, version, revision, mode, day, rankBy } = terms;
  const board = await db
    .insertInto('boards')
    .values({
      id: boardId(terms),
      game,
      version,
      revision,
      mode,
      day,
      rank_by: rankBy,
      arrivals: 1,
      ticketed_at: issuedAt,
    })
    .onConflict((conflict) =>
      conflict.column('id').doUpdateSet((row) => ({
        arrivals: row('boards.arrivals', '+', 1),
        ticketed_at: row
          .case()
          .when('boards.ticketed_at', '>', issuedAt)
          .then(row.ref('boards.ticketed_at'))
          .else(row.ref('excluded.ticketed_at'))
          .end(),
      })),
    )
    .returning(['arrivals', 'rank_by'])
    .executeTakeFirstOrThrow();
  if (board.rank_by === 'score') return sortKey(-score, Number(board.arrivals));
  return won ? sortKey(ticks, Number(board.arrivals)) : null;
}

async function insertRun(db: Database, run: VerifiedRun, today: string, now: number): Promise<RunReceipt> {
  const { terms, player } = run.ticket;
  const { game, version, revision, mode, day } = terms;
  const { result } = run.replay.seats[0];
  const { score, ticks, won } = result;
  const id = newId();
  const board = terms.practice || run.late ? null : boardId(terms);
  const key = board && (await arrive(db, run.ticket, result));
  let receipt: RunReceipt = { id, score, ticks, won, rank: null, players: 0, best: false };
  if (board) {
    const ranks = new RankIndex(db, board);
    const best = key !== null && (await ranks.offer({ sort_key: key, player_id: player, run_id: id }));
    receipt = { ...receipt, rank: await ranks.rankOf(player), players: await ranks.size(), best };
  }
  if (day && !terms.practice) {
    const streak = streakOf([day, ...(await new RunStore(db).daysPlayed(player))], today);
    receipt = { ...receipt, streak, late: run.late || undefined };
  }
  await db
    .insertInto('runs')
    .values({
      id,
      player_id: player,
      ticket: run.ticket.id,
      game,
      version,
      revision,
      mode,
      day,
      board_id: board,
      sort_key: key,
      score,
      ticks,
      won: won === undefined ? null : Number(won),
      late: run.late ? 1 : 0,
      played_at: now,
      digest: run.digest,
      receipt: JSON.stringify(receipt),
      replay: JSON.stringify(run.replay),
    })
    .execute();
  return receipt;
}

/** Solo runs. */
export class RunStore {
  private readonly db: Database;
  private readonly deliveries?: DeliveryStore;

  constructor(db: Database, deliveries?: DeliveryStore) {
    this.db = db;
    this.deliveries = deliveries;
  }

  /** Spends a ticket, keeps its run and ranks it, all or none. Undefined when the ticket was spent meanwhile. */
  record(run: VerifiedRun, today: string, now: number): Promise<RunReceipt | undefined> {
    return this.db.transaction().execute(async (db) => {
      const player = await lockPlayer(db, run.ticket.player);
      if (player?.banned) throw new Refusal('banned', 'The host has banned this player.');
      const spent = await db.deleteFrom('tickets').where('id', '=', run.ticket.id).executeTakeFirst();
      if (spent.numDeletedRows === 0n) return undefined;
      const receipt = await insertRun(db, run, today, now);
      const isRecord = receipt.best && receipt.rank === 1 && run.ticket.terms.day === '';
      if (isRecord) await this.deliveries?.add(db, 'record.set', receipt.id, now);
      return receipt;
    });
  }

  /** What a player spent a ticket on, and what they were told. */
  async spentOn(
    ticket: string,
    player: string,
  ): Promise<{ digest: string; receipt: RunReceipt } | undefined> {
    const row = await this.db
      .selectFrom('runs')
      .select(['digest', 'receipt'])
      .where('ticket', '=', ticket)
      .where('player_id', '=', player)
      .executeTakeFirst();
    return row && { digest: row.digest, receipt: JSON.parse(row.receipt) };
  }

  async byId(id: string): Promise<StoredRun | undefined> {
    return (await this.byIds([id])).at(0);
  }

  async share(id: string): Promise<void> {
    await this.db.updateTable('runs').set({ shared: 1 }).where('id', '=', id).execute();
  }

  /** The days whose challenge a player has played, other than as practice. */
  async daysPlayed(player: string): Promise<string[]> {
    const rows = await this.db
      .selectFrom('runs')
      .select('day')
      .distinct()
      .where('player_id', '=', player)
      .where('day', '>', '')
      .where((run) => run('board_id', 'is not', null).or('late', '=', 1))
      .execute();
    return rows.map(({ day }) => day);
  }

  /** A player's runs, latest first: all of them, or those of one set of rules and one mode. */
  async latest(player: string, limit: number, only: Partial<BoardName> = {}): Promise<RunSummary[]> {
    const rows = await this.db
      .selectFrom('runs')
      .select(SUMMARY_COLUMNS)
      .where((row) => row.and({ ...only, player_id: player }))
      .orderBy('played_at', 'desc')
      .limit(limit)
      .execute();
    return rows.map(summaryFrom);
  }

  /** A player's entry on each board that they are on. */
  async entries(player: string): Promise<{ board: BoardName; rankBy: RankBy; run: RunSummary }[]> {
    const rows = await this.db
      .selectFrom('entries')
      .innerJoin('runs', 'runs.id', 'entries.run_id')
      .innerJoin('boards', 'boards.id', 'entries.board_id')
      .select([...SUMMARY_COLUMNS, 'rank_by'])
      .where('entries.player_id', '=', player)
      .orderBy('played_at')
      .execute();
    return rows.map((row) => ({ board: row, rankBy: row.rank_by, run: summaryFrom(row) }));
  }

  /** Every run of a player, earliest first. */
  async *all(player: string): AsyncGenerator<StoredRun> {
    const rows = await this.db
      .selectFrom('runs')
      .select('id')
      .where('player_id', '=', player)
      .orderBy('played_at')
      .execute();
    const ids = rows.map(({ id }) => id);
    while (ids.length > 0) {
      yield* await this.byIds(ids.splice(0, REPLAYS_AT_ONCE));
      // SQLite answers at once, so without this nothing else would run until the last.
      await setImmediate();
    }
  }

  private async byIds(ids: readonly string[]): Promise<StoredRun[]> {
    const rows = await this.db
      .selectFrom('runs')
      .innerJoin('players', 'players.id', 'runs.player_id')
      .select([...SUMMARY_COLUMNS, 'player_id', 'shared', 'replay', 'name', 'banned'])
      .where('runs.id', 'in', ids)
      .orderBy('played_at')
      .execute();
    return rows.map((row) => ({
      summary: summaryFrom(row),
      replay: withNames(JSON.parse(row.replay), [row.name ?? '']),
      player: row.player_id,
      day: row.day,
      shared: row.shared === 1,
      banned: row.banned === 1,
    }));
  }
}
