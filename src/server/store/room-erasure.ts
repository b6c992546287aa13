import { setImmediate } from 'node:timers/promises';
import { withoutPlayer } from '../../room/saved-room.ts';
import type { Database } from './database.ts';
import { parseSavedRoom } from './room-formats.ts';

const PAGE = 500;

async function erasePlayerFrom(db: Database, codes: readonly string[], player: string): Promise<void> {
  const rooms = await db
    .selectFrom('rooms')
    .select(['code', 'state'])
    .where('code', 'in', codes)
    .where('state', 'like', `%${player}%`)
    .execute();
  for (const { code, state } of rooms) {
    await db
      .updateTable('rooms')
      .set({ state: JSON.stringify(withoutPlayer(parseSavedRoom(state), player)) })
      .where('code', '=', code)
      .where('state', '=', state)
      .execute();
  }
}

/**
 * Takes a deleted player's name and chat out of every saved room. One that is open does the same for itself.
 * No index says who is in which, so they are searched a page at a time, with a turn for other work in between.
 */
export async function erasePlayerFromRooms(db: Database, player: string): Promise<void> {
  const page = db.selectFrom('rooms').select('code').orderBy('code').limit(PAGE);
  let rooms = await page.where('code', '>', '').execute();
  while (rooms.length > 0) {
    await erasePlayerFrom(
      db,
      rooms.map(({ code }) => code),
      player,
    );
    await setImmediate();
    rooms = await page.where('code', '>', rooms[rooms.length - 1].code).execute();
  }
}
