import { setImmediate } from 'node:timers/promises';
import type { SelectQueryBuilder } from 'kysely';
import type { MatchSummary } from '../../api/answers.ts';
import type { Meetings } from '../../api/ratings.ts';
import type { ReplayHeader } from '../../engine/replay-file.ts';
import type { FinishedMatch } from '../../room/outbox.ts';
import { finishOrder } from '../scores/skill.ts';
import type { Database } from './database.ts';
import type { DeliveryStore } from './deliveries.ts';
import { lockRatings, rateMatch } from './ratings.ts';
import { StruckNames } from './struck-names.ts';
import type { Tables } from './tables.ts';

/** A match can have 100 seats. */
const MATCHES_AT_ONCE = 20;

/** A replay with its seats named anew. Names are stored apart from replays, so that they can be changed or erased. */
export function withNames<Kind extends ReplayHeader>(replay: Kind, names: readonly string[]): Kind {
  return { ...replay, seats: replay.seats.map((seat, number) => ({ ...seat, name: names[number] ?? '' })) };
}

/** Stores matches and rates them, in the transaction that saves their rooms. Storing one twice changes nothing. */
export async function recordMatches(
  transaction: Database,
  matches: readonly FinishedMatch[],
  now: number,
  deliveries?: DeliveryStore,
): Promise<void> {
  await lockRatings(transaction, matches);
  for (const match of matches)
    if (await recordMatch(transaction, match, now))
      await deliveries?.add(transaction, 'match.ended', match.id, now);
}

/** Says whether it was new. */
async function recordMatch(transaction: Database, match: FinishedMatch, now: number): Promise<boolean> {
  const { id, game, standings, players, replay, pairing } = match;
  const file = JSON.stringify({ ...withNames(replay, []), playedAt: now });
  const { numInsertedOrUpdatedRows } = await transaction
    .insertInto('matches')
    .values({ id, game, played_at: now, replay: file, public: Number(match.public === true), pairing })
    .onConflict((conflict) => conflict.doNothing())
    .executeTakeFirst();
  // A commit can succeed and its answer be lost.
  if (numInsertedOrUpdatedRows !== 1n) return false;
  const changes = match.rated ? await rateMatch(transaction, match) : undefined;
  // Since the match began, a player may have deleted themselves or been renamed. Then that name is not kept.
  const ids = players.flatMap((player) => player ?? []);
  const rows = await transaction
    .selectFrom('players')
    .select('id')
    .where('id', 'in', ['', ...ids])
    .execute();
  const known = new Set(rows.map((row) => row.id));
  const struck = await StruckNames.read(transaction, ids);
  const seats = standings.map(({ seat, name, place, score = 0, ending, team, won }) => {
    const player = players[seat] ?? null;
    const who =
      player === null || known.has(player)
        ? { player_id: player, name: struck.shown(player, name) }
        : { player_id: null, name: '' };
    return {
      match_id: id,
      seat,
      ...who,
      place,
      score,
      ending,
      team: won === undefined ? team : 0,
      ...changes?.get(seat),
    };
  });
  await transaction.insertInto('standings').values(seats).execute();
  return true;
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

  /** A player's latest matches that were public, or in which the viewer played too. Names are as boards have them. */
  async shownOf(player: string, viewer: string | undefined, limit: number): Promise<MatchSummary[]> {
    const matchesOf = (id: string = ''): SelectQueryBuilder<Tables, 'standings', { match_id: string }> =>
      this.db.selectFrom('standings').select('match_id').where('player_id', '=', id);
    const rows = await this.db
      .selectFrom('matches')
      .select('id')
      .where('id', 'in', matchesOf(player))
      .where((row) => row('public', '=', 1).or('id', 'in', matchesOf(viewer === player ? '' : viewer)))
      .orderBy('played_at', 'desc')
      .limit(limit)
      .execute();
    return this.byIds(['', ...rows.map(({ id }) => id)], viewer, 'now');
  }

  /** How one player has fared against another, in every match where they were not team-mates. */
  async record(player: string, rival: string): Promise<Meetings> {
    const rows = await this.db
      .selectFrom('standings as own')
      .innerJoin('standings as theirs', 'theirs.match_id', 'own.match_id')
      .select(['own.place', 'own.ending', 'theirs.place as rivalPlace', 'theirs.ending as rivalEnding'])
      .where('own.player_id', '=', player)
      .where('theirs.player_id', '=', rival)
      .where((row) => row('own.team', 'is', null).or('own.team', '!=', row.ref('theirs.team')))
      .execute();
    const leads = rows.map(
      (row) => finishOrder({ place: row.rivalPlace, ending: row.rivalEnding }) - finishOrder(row),
    );
    const count = (sign: number): number => leads.filter((lead) => Math.sign(lead) === sign).length;
    return { wins: count(1), draws: count(0), losses: count(-1) };
  }

  /** Latest first. `named` says whether players go by the names that they had then, or that they have now unless banned. */
  async byIds(
    ids: readonly string[],
    viewer: string | undefined,
    named: 'then' | 'now' = 'then',
  ): Promise<MatchSummary[]> {
    const latest = this.db
      .selectFrom('matches')
      .select(['id', 'game', 'played_at'])
      .select((row) => row.case().when('replay', 'is not', null).then(row.ref('id')).end().as('replay'))
      .where('id', 'in', ids);
    const rows = await this.db
      .selectFrom(latest.as('latest'))
      .innerJoin('standings', 'standings.match_id', 'latest.id')
      .leftJoin('players', 'players.id', 'standings.player_id')
      .selectAll(['latest', 'standings'])
      .select(['banned', 'players.name as nameNow'])
      .orderBy('played_at', 'desc')
      .orderBy('place')
      .orderBy('seat')
      .execute();
    const matches = new Map<string, MatchSummary>();
    for (const { id, game, played_at, replay, seat, place, score, ending, ...row } of rows) {
      const player = (row.banned === 0 && row.player_id) || undefined;
      const name = named === 'now' && row.player_id ? (player && row.nameNow) || '' : row.name;
      const rated = player && row.rating !== null && { rating: row.rating, change: row.change ?? 0 };
      const standing = { seat, name, player, place, score, ending, me: row.player_id === viewer, ...rated };
      const standings = [...(matches.get(id)?.standings ?? []), standing];
      matches.set(id, { id, game, playedAt: Number(played_at), replay: replay ?? undefined, standings });
    }
    return [...matches.values()];
  }
}
