import { CODE_LENGTH, parseCode } from '../../room/code.ts';
import { settingsFor } from '../../room/lobby.ts';
import { Refusal } from '../../room/refusal.ts';
import type { Caller } from '../rooms/rooms.ts';
import type { StoredPlayer } from '../store/players.ts';
import type { Router } from './router.ts';
import type { Services } from './services.ts';

function callerOf({ player: { id, name }, address }: { player: StoredPlayer; address: string }): Caller {
  return { id, name, address };
}

export function roomRoutes(route: Router, { rooms, catalog, settings, store }: Services): void {
  route('GET api/rooms', () => rooms.list());

  route('GET api/players/me/games', ({ player }) => store.rooms.waitingGames(player.id, Date.now()));

  route('POST api/rooms', async (request) => {
    const { game = settings.defaultGame } = request.body;
    return { code: await rooms.create(settingsFor(catalog.get(game)), callerOf(request)) };
  });

  route('POST api/quick-match', async (request) => {
    const { game = settings.defaultGame } = request.body;
    return { code: await rooms.quickMatch(game, callerOf(request)) };
  });

  route('POST api/rooms/:code/join', async (request) => {
    const code = parseCode(request.params.code);
    if (!code) {
      throw new Refusal(
        'bad-code',
        `A room code has ${CODE_LENGTH} letters and digits, and never I, O, 0 or 1.`,
      );
    }
    return rooms.join(code, callerOf(request), request.body);
  });
}
