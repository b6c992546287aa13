import { setImmediate } from 'node:timers/promises';
import type { MatchSummary } from '../../api/answers.ts';
import type { ReplayHeader } from '../../engine/replay-file.ts';
import type { FinishedMatch } from '../../room/outbox.ts';
import type { Database } from './database.ts';
import { StruckNames } from './struck-names.ts';

/** A match can have 100 seats. */
const MATCHES_AT_ONCE = 20;

/** A replay with its seats named anew. Names are stored apart from replays, so that they can be changed or erased. */
export function withNames<Kind extends ReplayHeader>(replay: Kind, names: readonly string[]): Kind {
  return { ...replay, seats: replay.seats.map((seat, number) => ({ ...seat, name: names[number] ?? '' })) };
}

/** Stores a match, in the transaction that saves its room. Storing one twice changes nothing. */
export async function recordMatch(transaction: Database, match: FinishedMatch, now: number): Promise<void> {
  const { id, game, standings, players, replay } = match;
  const file = JSON.stringify({ ...withNames(replay, []), playedAt: now });
  await transaction
    .insertInto('matches')
    .values({ id, game, played_at: now, replay: file })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  // Since the match began, a player may have deleted themselves or been renamed. Then that name is not kept.
  const ids = players.flatMap((player) => player ?? []);
  const rows = await transaction
    .selectFrom('players')
    .select('id')
    .where('id', 'in', ['', ...ids])
    .execute();
  const known = new Set(rows.map((row) => row.id));
  const struck = await StruckNames.read(transaction, ids);
  const seats = standings.map(({ seat, name, place, score = 0, ending }) => {
    const player = players[seat] ?? null;
    const who =
      player === null || known.has(player)
        ? { player_id: player, name: struck.shown(player, name) }
        : { player_id: null, name: '' };
    return { match_id: id, seat, ...who, place, score, ending };
  });
  await transaction
    .insertInto('standings')
    .values(seats)
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** The matches that rooms have finished. */
export class MatchStore {
  private readonly db: Database;

  constructor(db: Database) {
    this.db = db;
  }

  async replay(id: string): Promise<ReplayHeader | undefined> {
    const match = await this.db
      .selectFrom('matches')
      .select('replay')
      .where('id', '=', id)
      .executeTakeFirst();
    if (!match?.replay) return undefined;
    const seats = await this.db
      .selectFrom('standings')
      .select('name')
      .where('match_id', '=', id)
      .orderBy('seat')
      .execute();
    const names = seats.map(({ name }) => name);
    return withNames(JSON.parse(match.replay), names);
  }

  /** A player's matches, latest first. */
  async of(player: string, limit: number = Number.MAX_SAFE_INTEGER): Promise<MatchSummary[]> {
    const matches: MatchSummary[] = [];
    for await (const match of this.each(player, limit)) matches.push(match);
    return matches;
  }

  /** The same, a few at a time, with a turn for the rest of the process in between. */
  async *each(player: string, limit: number = Number.MAX_SAFE_INTEGER): AsyncGenerator<MatchSummary> {
    const rows = await this.db
      .selectFrom('matches')
      .select('id')
      .where('id', 'in', this.db.selectFrom('standings').select('match_id').where('player_id', '=', player))
      .orderBy('played_at', 'desc')
      .limit(limit)
      .execute();
    const ids = rows.map(({ id }) => id);
    while (ids.length > 0) {
      yield* await this.byIds(ids.splice(0, MATCHES_AT_ONCE), player);
      if (ids.length > 0) await setImmediate();
    }
  }

  private async byIds(ids: readonly string[], player: string): Promise<MatchSummary[]> {
    const latest = this.db
      .selectFrom('matches')
      .select(['id', 'game', 'played_at'])
      .select((row) => row.case().when('replay', 'is not', null).then(row.ref('id')).end().as('replay'))
      .where('id', 'in', ids);
    const rows = await this.db
      .selectFrom(latest.as('latest'))
      .innerJoin('standings', 'standings.match_id', 'latest.id')
      .selectAll()
      .orderBy('played_at', 'desc')
      .orderBy('place')
      .orderBy('seat')
      .execute();
    const matches = new Map<string, MatchSummary>();
    for (const { id, game, played_at, replay, name, place, score, ending, player_id } of rows) {
      const standing = { name, place, score, ending, me: player_id === player };
      const standings = [...(matches.get(id)?.standings ?? []), standing];
      matches.set(id, { id, game, playedAt: Number(played_at), replay: replay ?? undefined, standings });
    }
    return [...matches.values()];
  }
}
