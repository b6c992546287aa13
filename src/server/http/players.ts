import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { Refusal } from '../../online/refusal.ts';
import { parseName } from '../../online/words.ts';
import type { Player } from '../store/players.ts';
import type { Services } from './services.ts';

const NEW_PLAYER = z.object({ name: z.string().nullish() });
const RENAMING = z.object({ name: z.string() });

/** The player whose token a request carries. */
export async function playerOf(request: FastifyRequest, { store }: Services): Promise<Player> {
  const token = /^Bearer +(\S+)$/i.exec(request.headers.authorization ?? '')?.[1];
  const player = token && (await store.players.byToken(token));
  if (!player)
    throw new Refusal(
      'unauthorized',
      'This needs "Authorization: Bearer" with a token from POST api/players.',
    );
  return player;
}

export function playerRoutes(api: FastifyInstance, services: Services): void {
  const { players } = services.store;

  api.post('/players', async (request) => {
    const { name } = NEW_PLAYER.parse(request.body ?? {});
    return players.create(typeof name === 'string' ? parseName(name) : null, services.now());
  });

  api.patch('/players/me', async (request) => {
    const { id } = await playerOf(request, services);
    const name = parseName(RENAMING.parse(request.body).name);
    await players.rename(id, name);
    return { id, name };
  });
}
