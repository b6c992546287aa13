// The rooms in which tournaments' matches are played. A tournament learns all that it knows of them from the store.
import { randomBytes } from 'node:crypto';
import { CODE_LENGTH, makeCode } from '../../room/code.ts';
import { emptyRoom } from '../../room/saved-room.ts';
import { finishOrder } from '../scores/skill.ts';
import type { RoomReport } from '../tournaments/conduct.ts';
import { entrantOf, type Pairing, type Tournament } from '../tournaments/tournament.ts';
import type { Database } from './database.ts';
import { parseSavedRoom } from './room-formats.ts';
import { deleteRoom, insertRoom } from './rooms.ts';

/** Someone whose page is loading, or reloading, has come. */
const ARRIVING_MS = 5000;

/** Gives its code. */
export async function makePairingRoom(
  transaction: Database,
  tournament: Tournament,
  { id, sides }: Pairing,
  now: number,
): Promise<string> {
  const players = sides.map((side) => entrantOf(tournament, side).player as string);
  const room = {
    ...emptyRoom(tournament.terms.settings),
    pairing: { id, tournament: tournament.code, players },
  };
  for (;;) {
    const code = makeCode(randomBytes(CODE_LENGTH));
    if (await insertRoom(transaction, undefined, code, room, now)) return code;
  }
}

/** Its code may have passed to another room, if the arcade was away for long. */
export async function closePairingRoom(transaction: Database, { id, room = '' }: Pairing): Promise<void> {
  const row = await transaction
    .selectFrom('rooms')
    .select('state')
    .where('code', '=', room)
    .executeTakeFirst();
  if (row && parseSavedRoom(row.state).pairing?.id === id) await deleteRoom(transaction, room);
}

/** By pairing. Rooms are read before matches, so that one that ends meanwhile is not taken for deserted. */
export async function readReports(
  db: Database,
  open: readonly Pairing[],
  now: number,
): Promise<Map<string, RoomReport>> {
  const reports = new Map<string, RoomReport>();
  if (open.length === 0) return reports;
  const rooms = await db
    .selectFrom('rooms')
    .innerJoin('leases', 'leases.code', 'rooms.code')
    .select(['state', 'owner', 'expires_at', 'renewed_at'])
    .where(
      'rooms.code',
      'in',
      open.map(({ room = '' }) => room),
    )
    .execute();
  for (const { state, owner, expires_at, renewed_at } of rooms) {
    const { pairing, plan, members } = parseSavedRoom(state);
    const here = members.list.filter(
      ({ watching, goneSince = now }) => !watching && now - goneSince < ARRIVING_MS,
    );
    const stoppedAt = owner !== null && expires_at > now ? undefined : Number(renewed_at);
    const room = {
      playing: plan !== undefined,
      present: here.flatMap(({ player }) => player ?? []),
      stoppedAt,
    };
    if (pairing) reports.set(pairing.id, { room });
  }
  const seats = await db
    .selectFrom('matches')
    .innerJoin('standings', 'standings.match_id', 'matches.id')
    .select(['id', 'pairing', 'player_id', 'place', 'ending'])
    .where(
      'pairing',
      'in',
      open.map(({ id }) => id),
    )
    .execute();
  for (const { id, pairing } of seats) {
    const [first, second] = seats
      .filter((seat) => seat.id === id)
      .sort((a, b) => finishOrder(a) - finishOrder(b));
    const winner = finishOrder(first) < finishOrder(second) ? first.player_id : undefined;
    reports.set(pairing as string, { match: { id, winner } });
  }
  return reports;
}
