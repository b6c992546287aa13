import { CODE_LENGTH, parseCode } from '../../room/code.ts';
import { cupStandings } from '../../room/cup.ts';
import { checkPublicRooms, settingsFor } from '../../room/lobby.ts';
import { Refusal } from '../../room/refusal.ts';
import type { Caller } from '../rooms/quick-matches.ts';
import type { StoredPlayer } from '../store/players.ts';
import type { Router } from './router.ts';
import type { Services } from './services.ts';

function callerOf({ player: { id, name }, address }: { player: StoredPlayer; address: string }): Caller {
  return { id, name, address };
}

/** The code of a room or a tournament in an address. */
export function codeIn(params: { readonly code: string }): string {
  const code = parseCode(params.code);
  if (code) return code;
  throw new Refusal('bad-code', `A room code has ${CODE_LENGTH} letters and digits, and never I, O, 0 or 1.`);
}

export function roomRoutes(route: Router, { rooms, catalog, store, house }: Services): void {
  route('GET api/rooms', () => rooms.list());

  route('GET api/players/me/games', ({ player }) => store.rooms.waitingGames(player.id, Date.now()));

  route('POST api/rooms', async (request) => {
    const { game = catalog.defaultGame, ...chosen } = request.body;
    for (const id of chosen.cup?.games ?? []) catalog.shown(id);
    return {
      code: await rooms.create({ ...settingsFor(catalog.shown(game)), ...chosen }, callerOf(request)),
    };
  });

  route('POST api/quick-match', async (request) => {
    const { game = catalog.defaultGame } = request.body;
    checkPublicRooms(house);
    return { code: await rooms.quickMatches.find(catalog.shown(game).info.id, callerOf(request)) };
  });

  route('POST api/rooms/:code/join', (request) => {
    const code = codeIn(request.params);
    return rooms.join(code, callerOf(request), request.body).catch(async (error) => {
      if (error.code === 'no-such-room' && (await store.adminLog.hasClosed(code, Date.now())))
        throw new Refusal('room-closed', `The host of this arcade has closed room ${code}.`);
      throw error;
    });
  });

  route('GET api/rooms/:code/cup', async ({ params }) => {
    const room = await store.rooms.read(codeIn(params));
    if (!room?.cup) throw new Refusal('not-found', 'No room with that code is playing a cup.');
    const { rounds, played, stage } = room.cup;
    const standings = cupStandings(room.cup, [...room.members.list, ...room.members.former]);
    return {
      rounds,
      played,
      over: stage === 'podium',
      standings: standings.map(({ place, name, points }) => ({ place, name, points })),
    };
  });
}
