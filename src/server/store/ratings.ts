// Ratings, and each game's ladder of them. A ladder is kept as a board, so that it ranks and pages as quickly.
import type { Rating } from '../../api/answers.ts';
import type { LadderEntry } from '../../api/ratings.ts';
import type { FinishedMatch } from '../../room/outbox.ts';
import { isProvisional, NEW_SKILL, shownRating, skillsAfter } from '../scores/skill.ts';
import type { Database } from './database.ts';
import { lockPlayer } from './players.ts';
import { RankIndex, sortKey } from './rank-index.ts';

const KEPT_HISTORY = 100;

export interface RatingChange {
  readonly rating: number;
  readonly change: number;
}

/** No rules have version 0, so no board of runs has this id. */
export function ladderId(game: string): string {
  return `${game}/0//ladder`;
}

/** Locks a ladder until the transaction ends, and gives the last of so many new numbers, which settle ties. */
async function lockLadder(transaction: Database, game: string, arrivals: number = 0): Promise<number> {
  const name = { game, version: 0, revision: 0, day: '', mode: 'ladder' };
  const row = await transaction
    .insertInto('boards')
    .values({ id: ladderId(game), ...name, rank_by: 'score', arrivals })
    .onConflict((conflict) =>
      conflict.column('id').doUpdateSet((board) => ({ arrivals: board('boards.arrivals', '+', arrivals) })),
    )
    .returning('arrivals')
    .executeTakeFirstOrThrow();
  return row.arrivals;
}

/** Takes every lock that rating these matches needs, in the one order that all transactions keep: players, then boards. */
export async function lockRatings(transaction: Database, matches: readonly FinishedMatch[]): Promise<void> {
  const rated = matches.filter((match) => match.rated);
  for (const player of new Set(rated.flatMap(({ players }) => players as string[]).sort()))
    await lockPlayer(transaction, player);
  for (const game of new Set(rated.map((match) => match.game).sort())) await lockLadder(transaction, game);
}

/** Rates a match, after `lockRatings`. Gives each seat's change, but for those of players who have been deleted. */
export async function rateMatch(
  transaction: Database,
  { game, standings, players }: FinishedMatch,
): Promise<Map<number, RatingChange>> {
  const rows = await transaction
    .selectFrom('players')
    .leftJoin('ratings', (join) => join.onRef('player_id', '=', 'id').on('game', '=', game))
    .select(['id', 'banned', 'mu', 'sigma', 'matches', 'history'])
    .where('id', 'in', players as string[])
    .execute();
  const own = standings.map(({ seat }) => rows.find(({ id }) => id === players[seat]));
  const before = own.map((row) => ({ mu: row?.mu ?? NEW_SKILL.mu, sigma: row?.sigma ?? NEW_SKILL.sigma }));
  const after = skillsAfter(standings, before) ?? [];
  const lastArrival = await lockLadder(transaction, game, after.length);
  const ladder = new RankIndex(transaction, ladderId(game));
  const changes = new Map<number, RatingChange>();
  for (const [index, { mu, sigma }] of after.entries()) {
    const row = own[index];
    if (!row) continue;
    const rating = shownRating({ mu });
    const history = JSON.stringify([...JSON.parse(row.history ?? '[]'), rating].slice(-KEPT_HISTORY));
    const sort_key = sortKey(-rating, lastArrival - after.length + 1 + index);
    const values = { mu, sigma, matches: (row.matches ?? 0) + 1, sort_key, history };
    await transaction
      .insertInto('ratings')
      .values({ player_id: row.id, game, ...values })
      .onConflict((conflict) => conflict.columns(['player_id', 'game']).doUpdateSet(values))
      .execute();
    await ladder.remove(row.id);
    if (!row.banned) await ladder.offer({ sort_key, player_id: row.id, run_id: '' });
    changes.set(standings[index].seat, { rating, change: rating - shownRating(before[index]) });
  }
  return changes;
}

/** Takes a player, who is locked, off their ladders, or puts them back where they stood. */
export async function setOnLadders(transaction: Database, player: string, on: boolean): Promise<void> {
  const rows = await transaction
    .selectFrom('ratings')
    .select(['game', 'sort_key'])
    .where('player_id', '=', player)
    .execute();
  for (const { game, sort_key } of rows.sort((a, b) => (a.game < b.game ? -1 : 1))) {
    await lockLadder(transaction, game);
    const ladder = new RankIndex(transaction, ladderId(game));
    await (on ? ladder.offer({ sort_key, player_id: player, run_id: '' }) : ladder.remove(player));
  }
}

function figuresOf(row: { mu: number; matches: number }): Pick<Rating, 'rating' | 'matches' | 'provisional'> {
  return { rating: shownRating(row), matches: row.matches, provisional: isProvisional(row.matches) };
}

/** Reads ratings and ladders. */
export class RatingStore {
  private readonly db: Database;

  constructor(db: Database) {
    this.db = db;
  }

  size(game: string): Promise<number> {
    return new RankIndex(this.db, ladderId(game)).size();
  }

  async page(game: string, offset: number, limit: number): Promise<LadderEntry[]> {
    const keys = await new RankIndex(this.db, ladderId(game)).page(offset, limit);
    if (!keys) return [];
    const rows = await this.db
      .selectFrom(keys.as('page'))
      .innerJoin('ratings', (join) =>
        join.onRef('ratings.player_id', '=', 'page.player_id').on('game', '=', game),
      )
      .innerJoin('players', 'players.id', 'page.player_id')
      .select(['id', 'name', 'mu', 'matches'])
      .orderBy('page.sort_key')
      .execute();
    return rows.map((row, index) => ({
      rank: offset + index + 1,
      name: row.name,
      ...figuresOf(row),
      player: row.id,
    }));
  }

  async shown(game: string, player: string): Promise<number> {
    return (await readRatings(this.db, game, [player]))[0];
  }

  /** A player's ratings, in one game or in all, the most played first. */
  async of(player: string, game?: string): Promise<Rating[]> {
    const rows = await this.db
      .selectFrom('ratings')
      .selectAll()
      .where((row) => row.and({ player_id: player, game }))
      .orderBy('matches', 'desc')
      .orderBy('game')
      .execute();
    const ratings: Rating[] = [];
    for (const row of rows) {
      const rank = (await new RankIndex(this.db, ladderId(row.game)).rankOf(player)) ?? undefined;
      ratings.push({ game: row.game, ...figuresOf(row), rank, history: JSON.parse(row.history) });
    }
    return ratings;
  }
}

/** By player. Whoever has none gets a newcomer's. */
export async function readRatings(db: Database, game: string, players: readonly string[]): Promise<number[]> {
  const rows = await db
    .selectFrom('ratings')
    .select(['player_id', 'mu'])
    .where('game', '=', game)
    .where('player_id', 'in', ['', ...players])
    .execute();
  return players.map((player) =>
    shownRating(rows.find(({ player_id }) => player_id === player) ?? NEW_SKILL),
  );
}
