import type { AdminRooms, AdminTournament, Deliveries } from '../../api/admin.ts';
import type { Terms } from '../tournaments/tournament.ts';
import type { Database } from './database.ts';
import { closePairingRoom } from './pairing-rooms.ts';
import { parseSavedRoom } from './room-formats.ts';
import { deleteRoom } from './rooms.ts';

const LISTED = 100;

/** What only an admin may list or remove. It is all read from the store, so any process answers for the cluster. */
export class Oversight {
  private readonly db: Database;

  constructor(db: Database) {
    this.db = db;
  }

  /** The rooms that some process has open, and whose codes begin so. The latest to change come first. */
  async rooms(codeStart: string, now: number): Promise<AdminRooms> {
    const open = this.db
      .selectFrom('leases')
      .where('owner', 'is not', null)
      .where('expires_at', '>', now)
      .where('leases.code', 'like', `${codeStart}%`);
    const { total } = await open
      .select(({ fn }) => fn.countAll<number>().as('total'))
      .executeTakeFirstOrThrow();
    const latest = open
      .innerJoin('rooms', 'rooms.code', 'leases.code')
      .select('rooms.code')
      .orderBy('updated_at', 'desc')
      .limit(LISTED);
    const rows = await this.db
      .selectFrom('rooms')
      .innerJoin('leases', 'leases.code', 'rooms.code')
      .select(['rooms.code', 'state', 'address'])
      .where('rooms.code', 'in', latest)
      .orderBy('rooms.code')
      .execute();
    const rooms = rows.map(({ code, state, address }) => {
      const { settings, members, plan, pairing } = parseSavedRoom(state);
      return {
        code,
        game: settings.game,
        public: settings.public,
        playing: plan !== undefined,
        tournament: pairing?.tournament,
        process: address,
        people: members.list.flatMap(({ player, name, watching }) =>
          player ? { id: player, name, watching } : [],
        ),
        bots: members.list.filter(({ bot }) => bot).length,
      };
    });
    return { total, rooms };
  }

  async closeRoom(code: string): Promise<void> {
    await this.db.transaction().execute((db) => deleteRoom(db, code));
  }

  /** Those that have yet to end come first, and then the latest. */
  async tournaments(): Promise<AdminTournament[]> {
    const rows = await this.db
      .selectFrom('tournaments')
      .leftJoin('players', 'players.id', 'organiser_id')
      .select(['code', 'title', 'terms', 'phase', 'tournaments.created_at', 'organiser_id', 'name'])
      .select((row) =>
        row
          .selectFrom('entrants')
          .select(({ fn }) => fn.countAll<number>().as('count'))
          .whereRef('tournament', '=', 'code')
          .as('entrants'),
      )
      .orderBy((row) => row('phase', '=', 'ended'))
      .orderBy('tournaments.created_at', 'desc')
      .limit(LISTED)
      .execute();
    return rows.map(({ code, title, terms, phase, created_at, organiser_id, name, entrants }) => ({
      code,
      title,
      phase,
      game: (JSON.parse(terms) as Terms).settings.game,
      createdAt: created_at,
      entrants: entrants ?? 0,
      organiser: organiser_id ? { id: organiser_id, name } : undefined,
    }));
  }

  /** Says whether there was one. Its rooms close, and the matches that were played stay with their players. */
  removeTournament(code: string): Promise<boolean> {
    return this.db.transaction().execute(async (db) => {
      // Its lock first, as every change takes it.
      await db.updateTable('tournaments').set({ due_at: null }).where('code', '=', code).execute();
      const open = await db
        .selectFrom('pairings')
        .select('state')
        .where('tournament', '=', code)
        .where('open', '=', 1)
        .execute();
      for (const { state } of open) await closePairingRoom(db, JSON.parse(state));
      await db
        .deleteFrom('deliveries')
        .where('type', '=', 'tournament.ended')
        .where('subject', '=', code)
        .where('due_at', 'is not', null)
        .execute();
      const { numDeletedRows } = await db
        .deleteFrom('tournaments')
        .where('code', '=', code)
        .executeTakeFirst();
      return numDeletedRows > 0;
    });
  }

  /** How one target's deliveries stand. */
  async deliveries(target: string): Promise<Omit<Deliveries, 'name'>> {
    const own = this.db.selectFrom('deliveries').where('target', '=', target);
    const counted = own.select(({ fn }) => fn.countAll<number>().as('count'));
    const done = counted.where('due_at', 'is', null);
    const [waiting, delivered, undelivered] = [
      await counted.where('due_at', 'is not', null).executeTakeFirstOrThrow(),
      await done.where('outcome', '=', 'delivered').executeTakeFirstOrThrow(),
      await done.where('outcome', '!=', 'delivered').executeTakeFirstOrThrow(),
    ];
    const latest = await own
      .select(['id', 'type', 'made_at as madeAt', 'attempts', 'due_at as dueAt', 'outcome'])
      .orderBy('made_at', 'desc')
      .limit(20)
      .execute();
    return { waiting: waiting.count, delivered: delivered.count, undelivered: undelivered.count, latest };
  }
}
