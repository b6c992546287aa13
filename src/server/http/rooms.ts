import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { CODE_LENGTH, parseCode } from '../../room/code.ts';
import { defaultSettings } from '../../room/lobby.ts';
import { Refusal } from '../../room/refusal.ts';
import type { Caller } from '../rooms/rooms.ts';
import { playerOf } from './players.ts';
import type { Services } from './services.ts';

export const NEW_ROOM = z.object({ game: z.string().optional() });
export const JOINING = z.object({
  protocol: z.int().optional(),
  member: z.int().optional(),
  watch: z.boolean().optional(),
});

export function roomRoutes(api: FastifyInstance, services: Services): void {
  const { rooms, settings } = services;

  async function callerOf(request: FastifyRequest): Promise<Caller> {
    const { id, name } = await playerOf(request, services);
    return { id, name, address: request.address };
  }

  api.get('/rooms', async () => rooms.list());

  api.post('/rooms', async (request) => {
    const player = await callerOf(request);
    const { game = settings.defaultGame } = NEW_ROOM.parse(request.body ?? {});
    return { code: await rooms.create(defaultSettings(game), player) };
  });

  api.post('/quick-match', async (request) => {
    const player = await callerOf(request);
    const { game = settings.defaultGame } = NEW_ROOM.parse(request.body ?? {});
    return { code: await rooms.quickMatch(game, player) };
  });

  api.post<{ Params: { code: string } }>('/rooms/:code/join', async (request) => {
    const player = await callerOf(request);
    const code = parseCode(request.params.code);
    if (!code) {
      throw new Refusal(
        'bad-code',
        `A room code has ${CODE_LENGTH} letters and digits, and never I, O, 0 or 1.`,
      );
    }
    return rooms.join(code, player, JOINING.parse(request.body ?? {}));
  });
}
