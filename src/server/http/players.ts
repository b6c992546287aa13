import { Readable } from 'node:stream';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { type Credentials, type Recovery, TOKEN_HEADER } from '../../api/answers.ts';
import { Refusal } from '../../room/refusal.ts';
import { parseName } from '../../room/words.ts';
import { exportPlayer, readPlayerPage, readProgress } from '../scores/player-page.ts';
import { makeRecoveryCode, plainCode } from '../scores/recovery-code.ts';
import type { Player } from '../store/players.ts';
import type { Services } from './services.ts';

export const NEW_PLAYER = z.object({ name: z.string().nullish() });
export const RENAMING = z.object({ name: z.string() });
export const RECOVERY = z.object({ code: z.string() });
export const PROGRESS_QUERY = z.object({ mode: z.string().optional() });

export function tokenOf({ headers }: FastifyRequest): string | undefined {
  return headers[TOKEN_HEADER]?.toString() || /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];
}

/** The player whose token a request carries, if it carries a good one. */
export async function viewerOf(request: FastifyRequest, { store }: Services): Promise<Player | undefined> {
  const token = tokenOf(request);
  return token ? store.players.byToken(token) : undefined;
}

/** For routes on a player's own data, which even a banned player may read and delete. */
async function ownerOf(request: FastifyRequest, services: Services): Promise<Player> {
  const player = await viewerOf(request, services);
  if (player) return player;
  throw new Refusal('unauthorized', 'This needs "Authorization: Bearer" with a token from POST api/players.');
}

/** The player whose token a request carries, who must not be banned. */
export async function playerOf(request: FastifyRequest, services: Services): Promise<Player> {
  const player = await ownerOf(request, services);
  if (player.banned) throw new Refusal('banned', 'The host has banned this player.');
  return player;
}

export function playerRoutes(api: FastifyInstance, services: Services): void {
  const { scores } = services;
  const { players, removals } = services.store;

  api.post('/players', async (request): Promise<Credentials> => {
    const { name } = NEW_PLAYER.parse(request.body ?? {});
    return players.create(typeof name === 'string' ? parseName(name) : null, scores.now());
  });

  api.post('/players/recover', async (request): Promise<Credentials> => {
    const found = await players.recover(plainCode(RECOVERY.parse(request.body).code));
    if (found) return found;
    throw new Refusal('bad-recovery-code', 'No player has that recovery code. Only the latest one works.');
  });

  api.get('/players/me', async (request) => readPlayerPage(scores, await ownerOf(request, services)));

  api.patch('/players/me', async (request) => {
    const { id } = await playerOf(request, services);
    const name = parseName(RENAMING.parse(request.body).name);
    return { id, name: await players.rename(id, name) };
  });

  api.delete('/players/me', async (request, reply) => {
    await removals.deletePlayer((await ownerOf(request, services)).id);
    return reply.status(204).send();
  });

  api.post('/players/me/recovery', async (request): Promise<Recovery> => {
    const { id } = await playerOf(request, services);
    const code = makeRecoveryCode();
    await players.setRecoveryCode(id, plainCode(code));
    return { code };
  });

  api.get<{ Params: { game: string } }>('/players/me/progress/:game', async (request) => {
    const { id } = await ownerOf(request, services);
    return readProgress(scores, id, request.params.game, PROGRESS_QUERY.parse(request.query).mode);
  });

  api.get('/players/me/export', async (request, reply) => {
    const player = await ownerOf(request, services);
    return reply.type('application/json; charset=utf-8').send(Readable.from(exportPlayer(scores, player)));
  });
}
