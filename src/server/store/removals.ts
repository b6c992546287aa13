import { setImmediate } from 'node:timers/promises';
import type { Database } from './database.ts';
import { emptyLog, noteErasure } from './erasure.ts';
import { newId } from './ids.ts';
import { lockPlayer } from './players.ts';
import { RankIndex } from './rank-index.ts';
import { setOnLadders } from './ratings.ts';
import { erasePlayerFromRooms } from './room-erasure.ts';
import { leaveTournaments, reviewTournaments } from './tournaments.ts';
import { pruneUnusedPlayers } from './unused-players.ts';

/** SQLite overwrites each replay that it deletes, and nothing else runs meanwhile. */
const RUNS_AT_ONCE = 50;
/** How long a deletion waits for a backup to finish. */
const BACKUP_MS = 5000;

/** Puts a player's entry on some boards back in line with their runs: their best, or none if they are `barred`. */
export async function rerank(
  db: Database,
  player: string,
  boards: readonly string[],
  barred: boolean,
): Promise<void> {
  // Always in one order, so that two transactions never each hold a board that the other waits for.
  for (const board of boards.toSorted()) {
    await db
      .updateTable('boards')
      .set(({ ref }) => ({ arrivals: ref('arrivals') }))
      .where('id', '=', board)
      .execute();
    const ranks = new RankIndex(db, board);
    await ranks.remove(player);
    if (barred) continue;
    const best = await db
      .selectFrom('runs')
      .select(['id', 'sort_key'])
      .where('player_id', '=', player)
      .where('board_id', '=', board)
      .where('sort_key', 'is not', null)
      .orderBy('sort_key')
      .limit(1)
      .executeTakeFirst();
    if (best?.sort_key) await ranks.offer({ sort_key: best.sort_key, player_id: player, run_id: best.id });
  }
}

export async function boardsOf(db: Database, player: string): Promise<string[]> {
  const rows = await db
    .selectFrom('runs')
    .select('board_id')
    .distinct()
    .where('player_id', '=', player)
    .execute();
  return rows.flatMap(({ board_id }) => board_id ?? []);
}

async function renameInMatches(db: Database, player: string, name: string): Promise<void> {
  await db.updateTable('standings').set({ name }).where('player_id', '=', player).execute();
}

/** Deletes some of a player's runs that are no board's entry, and says whether there may be more. */
async function deleteSpareRuns(db: Database, player: string): Promise<boolean> {
  await lockPlayer(db, player);
  const spare = db
    .selectFrom('runs')
    .select('id')
    .where('player_id', '=', player)
    .where('id', 'not in', db.selectFrom('entries').select('run_id').where('player_id', '=', player))
    .limit(RUNS_AT_ONCE);
  const { numDeletedRows } = await db.deleteFrom('runs').where('id', 'in', spare).executeTakeFirst();
  return Number(numDeletedRows) === RUNS_AT_ONCE;
}

/** Takes runs, names and players away, and leaves every board right. */
export class Removals {
  private readonly db: Database;

  constructor(db: Database) {
    this.db = db;
  }

  /** The player's next best takes its place. */
  async removeRun(id: string, owner: string): Promise<void> {
    await this.db.transaction().execute(async (db) => {
      const player = await lockPlayer(db, owner);
      const run = await db.deleteFrom('runs').where('id', '=', id).returning('board_id').executeTakeFirst();
      if (player && run?.board_id) await rerank(db, owner, [run.board_id], player.banned);
    });
  }

  /** Replaces a name wherever it is kept, and strikes it. A player's own change of name leaves their past matches alone. */
  async replaceName(player: string, name: string): Promise<void> {
    await this.db.transaction().execute(async (db) => {
      const old = (await lockPlayer(db, player))?.name;
      if (old) {
        await db
          .insertInto('struck_names')
          .values({ player_id: player, name: old })
          .onConflict((conflict) => conflict.doNothing())
          .execute();
      }
      await db.deleteFrom('struck_names').where('player_id', '=', player).where('name', '=', name).execute();
      await db.updateTable('players').set({ name }).where('id', '=', player).execute();
      await renameInMatches(db, player, name);
    });
  }

  /** A ban keeps the runs, so that lifting it puts each back where it stood. */
  async setBanned(player: string, banned: boolean): Promise<void> {
    await this.db.transaction().execute(async (db) => {
      await db
        .updateTable('players')
        .set({ banned: Number(banned) })
        .where('id', '=', player)
        .execute();
      await rerank(db, player, await boardsOf(db, player), banned);
      await setOnLadders(db, player, !banned);
    });
    await reviewTournaments(this.db, player);
  }

  /** Deletes those with nothing who were last seen before a time, and what deletions have left in SQLite's log. */
  async prune(before: number): Promise<void> {
    await pruneUnusedPlayers(this.db, before);
    await emptyLog(this.db);
  }

  /** Their matches are other people's too, and stay, with no name on their seat. */
  async deletePlayer(player: string): Promise<void> {
    // The slow parts come first, in short steps. If one fails, the player is still there to ask again.
    await erasePlayerFromRooms(this.db, player);
    await leaveTournaments(this.db, player);
    while (await this.db.transaction().execute((db) => deleteSpareRuns(db, player))) await setImmediate();
    await this.db.transaction().execute(async (db) => {
      const was = await lockPlayer(db, player);
      await rerank(db, player, await boardsOf(db, player), true);
      await setOnLadders(db, player, false);
      await renameInMatches(db, player, '');
      await db.deleteFrom('waiting_seats').where('player_id', '=', player).execute();
      await db.deleteFrom('players').where('id', '=', player).execute();
      // Or whoever signs in could shed a ban by deleting their data. Nothing else of them is kept.
      if (was?.banned && was.identity) {
        const ban = { id: newId(), identity: was.identity, name: null, banned: 1, created_at: Date.now() };
        await db.insertInto('players').values(ban).execute();
      }
      await noteErasure(db);
    });
    // The player is gone even if this fails, and it is tried again every hour.
    await emptyLog(this.db, BACKUP_MS).catch(() => undefined);
  }
}
