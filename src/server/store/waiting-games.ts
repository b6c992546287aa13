// Who has a seat in each match that waits for its players, so that "Your games" needs no room to be open.
import { type Expression, type ExpressionBuilder, expressionBuilder, type SqlBool, sql } from 'kysely';
import type { WaitingGame } from '../../api/answers.ts';
import type { WaitingSeat } from '../../room/running-match.ts';
import type { Database } from './database.ts';
import type { Tables } from './tables.ts';

const MOST_LISTED = 100;
/** Rows to a statement, well within what either database allows. */
const SEATS_AT_ONCE = 1000;

/** A room's match that waits. With no seats, it has none any more. */
export interface WaitingMatch {
  readonly seats: readonly WaitingSeat[];
  readonly movedAt: number;
  /** The store has these very seats, so only whose turn it is can have changed. */
  readonly isListed?: boolean;
}

interface WaitingWrite {
  readonly code: string;
  readonly waiting?: WaitingMatch;
}

/** What most moves need, at a fraction of the cost of new rows. Moves that share a commit share the latest's time. */
async function writeTurns(db: Database, writes: readonly WaitingWrite[]): Promise<void> {
  const codes: string[] = [];
  const turns = [''];
  let movedAt = 0;
  for (const { code, waiting } of writes) {
    if (!waiting?.isListed) continue;
    codes.push(code);
    for (const { seat, awaited } of waiting.seats) if (awaited) turns.push(`${code} ${seat}`);
    movedAt = Math.max(movedAt, waiting.movedAt);
  }
  if (codes.length === 0) return;
  const key = expressionBuilder<Tables, 'waiting_seats'>()(sql<string>`code || ' ' || seat`, 'in', turns);
  await db
    .updateTable('waiting_seats')
    .set({ awaited: sql<number>`cast(${key} as integer)`, moved_at: movedAt })
    .where('code', 'in', codes)
    .execute();
}

export async function writeWaitingSeats(db: Database, writes: readonly WaitingWrite[]): Promise<void> {
  await writeTurns(db, writes);
  const changed = writes.flatMap(({ code, waiting }) =>
    waiting && !waiting.isListed ? { code, ...waiting } : [],
  );
  if (changed.length === 0) return;
  const codes = changed.map(({ code }) => code);
  await db.deleteFrom('waiting_seats').where('code', 'in', codes).execute();
  const rows = changed.flatMap(({ code, seats, movedAt }) =>
    seats.map(({ seat, game, player, botName, awaited }) => {
      return {
        code,
        seat,
        game,
        player_id: player,
        bot_name: botName,
        awaited: Number(awaited),
        moved_at: movedAt,
      };
    }),
  );
  for (let from = 0; from < rows.length; from += SEATS_AT_ONCE) {
    await db
      .insertInto('waiting_seats')
      .values(rows.slice(from, from + SEATS_AT_ONCE))
      .execute();
  }
}

/** When a room's match was last moved in, if it is one that waits. */
export async function readMovedAt(db: Database, code: string): Promise<number | undefined> {
  const row = await db
    .selectFrom('waiting_seats')
    .select('moved_at')
    .where('code', '=', code)
    .executeTakeFirst();
  return row?.moved_at;
}

/** A player's games: those where it is their turn first, and then those that have waited longest. */
export async function readWaitingGames(
  db: Database,
  player: string,
  isKept: (lease: ExpressionBuilder<Tables, 'leases'>) => Expression<SqlBool>,
): Promise<WaitingGame[]> {
  const kept = db.selectFrom('leases').select('leases.code').where(isKept);
  const own = await db
    .selectFrom('waiting_seats')
    .select(['code', 'game', 'moved_at'])
    .where('player_id', '=', player)
    .where(({ exists, ref }) => exists(kept.where('leases.code', '=', ref('waiting_seats.code'))))
    .orderBy('awaited', 'desc')
    .orderBy('moved_at')
    .orderBy('code')
    .limit(MOST_LISTED)
    .execute();
  if (own.length === 0) return [];
  // A banned or deleted player keeps their seat only until the room is next opened.
  const seats = await db
    .selectFrom('waiting_seats')
    .leftJoin('players', 'players.id', 'waiting_seats.player_id')
    .select(['code', 'player_id', 'bot_name', 'players.name', 'awaited'])
    .where(
      'code',
      'in',
      own.map(({ code }) => code),
    )
    .where((row) => row.or([row('player_id', 'is', null), row('players.banned', '=', 0)]))
    .orderBy('seat')
    .execute();
  const games = [...new Map(own.map((row) => [row.code, row])).values()].map(({ code, game, moved_at }) => {
    const here = seats.filter((seat) => seat.code === code);
    const awaited = here.flatMap((seat) => (seat.awaited && seat.player_id) || []);
    const rivals = here
      .filter(({ player_id }) => player_id !== player)
      .map((seat) => ({ name: seat.bot_name ?? seat.name, awaited: seat.awaited === 1 }));
    // A game that waits for no person goes on as soon as it is opened.
    return {
      code,
      game,
      yourTurn: awaited.length === 0 || awaited.includes(player),
      rivals,
      movedAt: moved_at,
    };
  });
  return games.sort(
    (one, other) => Number(other.yourTurn) - Number(one.yourTurn) || one.movedAt - other.movedAt,
  );
}
