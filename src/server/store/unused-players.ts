// Anyone can make a player with one request, so those who never became anybody are not kept.
import { setImmediate } from 'node:timers/promises';
import type { Database } from './database.ts';

const PLAYERS_AT_ONCE = 200;
const ROOMS_AT_ONCE = 20;
const TABLES_OF_PLAYERS = ['runs', 'standings', 'tickets', 'tries', 'struck_names', 'reports'] as const;

/** Whatever looks like an id anywhere in a saved room, so that no part of its format can be overlooked. */
async function idsInRooms(db: Database): Promise<Set<string>> {
  const ids = new Set<string>();
  const page = db.selectFrom('rooms').select(['code', 'state']).orderBy('code').limit(ROOMS_AT_ONCE);
  let rooms = await page.execute();
  while (rooms.length > 0) {
    for (const { state } of rooms) for (const [id] of state.matchAll(/\b[0-9a-f]{20}\b/g)) ids.add(id);
    await setImmediate();
    rooms = await page.where('code', '>', rooms[rooms.length - 1].code).execute();
  }
  return ids;
}

/** Deletes the players who have nothing at all, and whose token has not been used since a time. */
export async function pruneUnusedPlayers(db: Database, before: number): Promise<void> {
  const page = db
    .selectFrom('players')
    .select('id')
    .where('name', 'is', null)
    .orderBy('id')
    .limit(PLAYERS_AT_ONCE);
  let players = await page.execute();
  const inRooms = players.length > 0 ? await idsInRooms(db) : new Set<string>();
  while (players.length > 0) {
    const ids = players.map(({ id }) => id).filter((id) => !inRooms.has(id));
    // A player who comes back meanwhile changes `seen_at` before all else, and PostgreSQL then looks at the row again.
    await db
      .deleteFrom('players')
      .where('id', 'in', ['', ...ids])
      .where('name', 'is', null)
      .where('recovery_hash', 'is', null)
      .where('banned', '=', 0)
      .where('created_at', '<', before)
      .where('seen_at', '<', before)
      .where('id', 'not in', db.selectFrom('reports').select('reporter_id'))
      .where(({ and, not, exists, selectFrom }) =>
        and(
          TABLES_OF_PLAYERS.map((table) =>
            not(exists(selectFrom(table).select('player_id').whereRef('player_id', '=', 'players.id'))),
          ),
        ),
      )
      .execute();
    await setImmediate();
    players = await page.where('id', '>', players[players.length - 1].id).execute();
  }
}
