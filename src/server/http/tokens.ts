import { createHash, timingSafeEqual } from 'node:crypto';
import type { FastifyRequest } from 'fastify';
import type { Route } from '../../api/route.ts';
import { TOKEN_HEADER } from '../../api/token-header.ts';
import { Refusal } from '../../room/refusal.ts';
import type { StoredPlayer } from '../store/players.ts';
import type { Store } from '../store/store.ts';

/** Digests are all of one length, so comparing them takes a time that tells nothing of the secret. */
export function isSecret(given: string, secret: string): boolean {
  const [one, other] = [given, secret].map((text) => createHash('sha256').update(text).digest());
  return timingSafeEqual(one, other);
}

export function tokenOf({ headers }: FastifyRequest): string | undefined {
  return headers[TOKEN_HEADER]?.toString() || /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1];
}

/** The player whose token a request carries. Throws a `Refusal` unless that meets the route's need. */
export async function authenticate(
  request: FastifyRequest,
  need: Route['token'],
  { players }: Store,
): Promise<StoredPlayer | undefined> {
  const token = need && tokenOf(request);
  const found = token ? await players.byToken(token) : undefined;
  // Where people sign in, a token that someone else left in this browser is no good.
  const { person } = request.admitted ?? {};
  const player = person && found?.identity !== person.identity ? undefined : found;
  if (!need || need === 'optional') return player;
  if (!player)
    throw new Refusal(
      'unauthorized',
      'This needs "Authorization: Bearer" with a token from POST api/players.',
    );
  if (need === 'player' && player.banned) throw new Refusal('banned', 'The host has banned this player.');
  return player;
}
