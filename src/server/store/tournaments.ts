import { randomBytes } from 'node:crypto';
import { LruMap } from 'toad-cache';
import type { OwnTournament } from '../../api/tournaments.ts';
import { CODE_LENGTH, makeCode } from '../../room/code.ts';
import { LIMITS } from '../../room/limits.ts';
import { Refusal } from '../../room/refusal.ts';
import type { RoomReport } from '../tournaments/conduct.ts';
import {
  type Entrant,
  openPairings,
  type Pairing,
  type Terms,
  type Tournament,
} from '../tournaments/tournament.ts';
import type { Database } from './database.ts';
import type { DeliveryStore } from './deliveries.ts';
import { closePairingRoom, makePairingRoom, readReports } from './pairing-rooms.ts';
import { lockPlayer } from './players.ts';
import { readRatings } from './ratings.ts';

const CACHED_TOURNAMENTS = 100;
/** One that is not started within this long is forgotten. */
const UNSTARTED_MS = 30 * 24 * 60 * 60_000;

/** What a change can ask of the store, within its transaction. */
export interface Lookups {
  /** By open pairing. */
  readonly reports: ReadonlyMap<string, RoomReport>;
  ratings(players: readonly string[]): Promise<number[]>;
}

/** Has each tournament that a player is in look at its entrants again. */
export async function reviewTournaments(db: Database, player: string): Promise<void> {
  await db
    .updateTable('tournaments')
    .set({ due_at: 0 })
    .where('phase', '=', 'running')
    .where('code', 'in', db.selectFrom('entrants').select('tournament').where('player_id', '=', player))
    .execute();
}

/** Withdraws a player who is being deleted, and takes away the titles that they wrote. */
export async function leaveTournaments(db: Database, player: string): Promise<void> {
  await db.updateTable('entrants').set({ status: 'withdrawn' }).where('player_id', '=', player).execute();
  await db.updateTable('tournaments').set({ title: '' }).where('organiser_id', '=', player).execute();
  await reviewTournaments(db, player);
}

async function saveEntrants(
  db: Database,
  { code, entrants }: Tournament,
  before: readonly Entrant[],
): Promise<void> {
  for (const [index, { number, player, seed, status }] of entrants.entries()) {
    const old = before.at(index);
    if (!old)
      await db
        .insertInto('entrants')
        .values({ tournament: code, number, player_id: player, seed, status })
        .execute();
    else if (old.seed !== seed || old.status !== status)
      await db
        .updateTable('entrants')
        .set({ seed, status })
        .where('tournament', '=', code)
        .where('number', '=', number)
        .execute();
  }
}

/** Gives each new pairing its room, and closes those that will not be played in. Says whether any had changed. */
async function savePairings(
  db: Database,
  tournament: Tournament,
  before: readonly Pairing[],
  now: number,
): Promise<boolean> {
  const old = new Map(before.map((pairing) => [pairing.id, pairing]));
  const kept: Pairing[] = [];
  let changed = false;
  for (const each of tournament.pairings) {
    const was = old.get(each.id);
    old.delete(each.id);
    const pairing =
      was || each.result ? each : { ...each, room: await makePairingRoom(db, tournament, each, now) };
    kept.push(pairing);
    if (was === pairing) continue;
    changed = true;
    if (was && !was.result && !pairing.result?.match) await closePairingRoom(db, was);
    const values = { open: Number(!pairing.result), state: JSON.stringify(pairing) };
    await db
      .insertInto('pairings')
      .values({ id: pairing.id, tournament: tournament.code, number: pairing.number, ...values })
      .onConflict((conflict) => conflict.column('id').doUpdateSet(values))
      .execute();
  }
  for (const dropped of old.values()) {
    if (!dropped.result) await closePairingRoom(db, dropped);
    await db.deleteFrom('pairings').where('id', '=', dropped.id).execute();
  }
  tournament.pairings = kept;
  return changed || old.size > 0;
}

/** Tournaments, with their entrants and pairings. Any process may change one, under the lock of its row. */
export class TournamentStore {
  private readonly db: Database;
  private readonly deliveries?: DeliveryStore;
  /** A league can have 32,640 pairings, and each entrant's page asks every few seconds. */
  private readonly cache = new LruMap<{ revision: string; pairings: readonly Pairing[] }>(CACHED_TOURNAMENTS);

  constructor(db: Database, deliveries?: DeliveryStore) {
    this.db = db;
    this.deliveries = deliveries;
  }

  /** Gives its code. */
  create(organiser: string, title: string, terms: Terms, now: number): Promise<string> {
    return this.db.transaction().execute(async (db) => {
      await lockPlayer(db, organiser);
      const own = await db
        .selectFrom('tournaments')
        .select('code')
        .where('organiser_id', '=', organiser)
        .where('phase', '!=', 'ended')
        .execute();
      if (own.length >= LIMITS.tournaments)
        throw new Refusal(
          'too-many',
          `One player can organise at most ${LIMITS.tournaments} tournaments at a time.`,
        );
      const row = {
        organiser_id: organiser,
        title,
        terms: JSON.stringify(terms),
        created_at: now,
        revision: 0,
      };
      for (;;) {
        const made = await db
          .insertInto('tournaments')
          .values({ code: makeCode(randomBytes(CODE_LENGTH)), phase: 'open', ...row })
          .onConflict((conflict) => conflict.doNothing())
          .returning('code')
          .executeTakeFirst();
        if (made) return made.code;
      }
    });
  }

  read(code: string): Promise<Tournament> {
    return this.load(this.db, code);
  }

  /** Keeps all that `act` does to a tournament, or nothing. `act` gives the time at which it is next due. */
  change(
    code: string,
    now: number,
    act: (tournament: Tournament, lookups: Lookups) => Promise<number | undefined>,
  ): Promise<Tournament> {
    return this.db.transaction().execute(async (db) => {
      const row = db.updateTable('tournaments').where('code', '=', code);
      await row.set({ due_at: null }).execute();
      const tournament = await this.load(db, code);
      const before = {
        phase: tournament.phase,
        pairings: tournament.pairings,
        entrants: structuredClone(tournament.entrants),
      };
      const due = await act(tournament, {
        reports: await readReports(db, openPairings(tournament), now),
        ratings: (players) => readRatings(db, tournament.terms.settings.game, players),
      });
      await saveEntrants(db, tournament, before.entrants);
      const changed = await savePairings(db, tournament, before.pairings, now);
      // One that is called off before any match has no ending to tell of.
      if (
        tournament.phase === 'ended' &&
        tournament.pairings.length > 0 &&
        (before.phase !== 'ended' || changed)
      )
        await this.deliveries?.add(db, 'tournament.ended', code, now);
      await row
        .set(({ eb }) => ({
          phase: tournament.phase,
          ends_at: tournament.endsAt ?? null,
          due_at: due ?? null,
          revision: eb('revision', '+', Number(changed)),
        }))
        .execute();
      return tournament;
    });
  }

  /** The codes of those whose time has come, or one of whose matches has ended. */
  async due(now: number): Promise<string[]> {
    const played = this.db
      .selectFrom('pairings')
      .innerJoin('matches', 'matches.pairing', 'pairings.id')
      .select('tournament as code')
      .where('open', '=', 1);
    const rows = await this.db
      .selectFrom('tournaments')
      .select('code')
      .where('due_at', '<=', now)
      .union(played)
      .execute();
    return rows.map(({ code }) => code);
  }

  /** Those that a player organises or has entered, latest first. */
  async of(player: string): Promise<OwnTournament[]> {
    const entered = await this.db
      .selectFrom('entrants')
      .select('tournament')
      .where('player_id', '=', player)
      .execute();
    const codes = new Set(entered.map(({ tournament }) => tournament));
    const rows = await this.db
      .selectFrom('tournaments')
      .leftJoin('players', 'players.id', 'organiser_id')
      .select(['code', 'title', 'terms', 'phase', 'organiser_id', 'banned'])
      .where((row) => row('organiser_id', '=', player).or('code', 'in', ['', ...codes]))
      .orderBy('tournaments.created_at', 'desc')
      .execute();
    return rows.map(({ code, title, terms, phase, organiser_id, banned }) => {
      const { format, settings }: Terms = JSON.parse(terms);
      const organiser = organiser_id === player;
      return {
        code,
        title: banned && !organiser ? '' : title,
        game: settings.game,
        format,
        phase,
        organiser,
        entered: codes.has(code),
      };
    });
  }

  /** Forgets those that were never started. */
  async prune(now: number): Promise<void> {
    await this.db
      .deleteFrom('tournaments')
      .where('created_at', '<', now - UNSTARTED_MS)
      .where('revision', '=', 0)
      .where('phase', '!=', 'running')
      .execute();
  }

  private async load(db: Database, code: string): Promise<Tournament> {
    const row = await db
      .selectFrom('tournaments')
      .leftJoin('players', 'players.id', 'organiser_id')
      .selectAll('tournaments')
      .select(['name', 'banned'])
      .where('code', '=', code)
      .executeTakeFirst();
    if (!row)
      throw new Refusal(
        'no-such-tournament',
        `There is no tournament ${code}. Check the code, or ask for a new link.`,
      );
    const revision = `${row.created_at} ${row.revision}`;
    let known = this.cache.get(code);
    if (known?.revision !== revision) {
      const rows = await db
        .selectFrom('pairings')
        .select('state')
        .where('tournament', '=', code)
        .orderBy('number')
        .execute();
      known = { revision, pairings: rows.map(({ state }) => JSON.parse(state)) };
      this.cache.set(code, known);
    }
    // After the pairings, so that nobody whom they name is missing.
    const entrants = await db
      .selectFrom('entrants')
      .leftJoin('players', 'players.id', 'player_id')
      .select(['number', 'player_id as player', 'name', 'banned', 'seed', 'status'])
      .where('tournament', '=', code)
      .orderBy('number')
      .execute();
    return {
      code,
      title: row.title,
      organiser: row.organiser_id
        ? { id: row.organiser_id, name: row.name, banned: row.banned === 1 }
        : undefined,
      terms: JSON.parse(row.terms),
      phase: row.phase,
      endsAt: row.ends_at === null ? undefined : Number(row.ends_at),
      entrants: entrants.map((entrant) => ({ ...entrant, banned: entrant.banned === 1 })),
      pairings: known.pairings,
    };
  }
}
