// In an arcade that people sign in to, each person is one player, on every device.
import type { Credentials } from '../../api/answers.ts';
import type { Database } from './database.ts';
import { noteErasure } from './erasure.ts';
import { newId } from './ids.ts';
import { issueToken, lockPlayer } from './players.ts';
import { setOnLadders } from './ratings.ts';
import { boardsOf, rerank } from './removals.ts';

/** Someone who has signed in. */
export interface Person {
  /** A hash, which is what `players.identity` holds. */
  readonly identity: string;
  readonly name: string | null;
}

/** Gives one player all that another has, and deletes the other. Both are locked. Where both have a rating, the first's stands. */
async function absorb(db: Database, id: string, other: string, banned: boolean): Promise<void> {
  const boards = await boardsOf(db, other);
  await rerank(db, other, boards, true);
  await setOnLadders(db, other, false);
  for (const table of ['runs', 'standings', 'tickets', 'tokens', 'reports', 'admin_log'] as const)
    await db.updateTable(table).set({ player_id: id }).where('player_id', '=', other).execute();
  await db.updateTable('reports').set({ reporter_id: id }).where('reporter_id', '=', other).execute();
  await db.updateTable('tournaments').set({ organiser_id: id }).where('organiser_id', '=', other).execute();
  await db
    .updateTable('ratings')
    .set({ player_id: id })
    .where('player_id', '=', other)
    .where('game', 'not in', db.selectFrom('ratings').select('game').where('player_id', '=', id))
    .execute();
  await db
    .updateTable('entrants')
    .set({ player_id: id })
    .where('player_id', '=', other)
    .where('tournament', 'not in', db.selectFrom('entrants').select('tournament').where('player_id', '=', id))
    .execute();
  await rerank(db, id, boards, banned);
  await setOnLadders(db, id, !banned);
  await db.deleteFrom('players').where('id', '=', other).execute();
  await noteErasure(db);
}

export class IdentityStore {
  private readonly db: Database;

  constructor(db: Database) {
    this.db = db;
  }

  /**
   * A new token for a person's player, who is made if need be. `earlier` is whom their browser played as before anyone signed in
   * at it: that player becomes theirs, or joins the one that they have.
   */
  signIn({ identity, name }: Person, earlier: string | undefined, now: number): Promise<Credentials> {
    return this.db.transaction().execute(async (db) => {
      const own = db.selectFrom('players').select(['id', 'name', 'banned']).where('identity', '=', identity);
      const known = await own.executeTakeFirst();
      const locked = [];
      for (const id of [known?.id, earlier].filter((each) => each !== undefined).sort())
        locked.push(await lockPlayer(db, id));
      // A ban must not pass to whoever next sits at a shared computer.
      const loose = locked.find(
        (player) => player && player.id === earlier && !player.identity && !player.banned,
      );
      if (known && loose) await absorb(db, known.id, loose.id, known.banned === 1);
      else if (loose)
        await db
          .updateTable('players')
          .set({ identity, name: name ?? loose.name })
          .where('id', '=', loose.id)
          .execute();
      else if (!known) {
        await db
          .insertInto('players')
          .values({ id: newId(), identity, name, created_at: now })
          .onConflict((conflict) => conflict.doNothing())
          .execute();
      }
      const player = await own.executeTakeFirstOrThrow();
      return { id: player.id, name: player.name, token: await issueToken(db, player.id) };
    });
  }
}
