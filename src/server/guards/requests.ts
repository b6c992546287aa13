import fastifyRateLimit from '@fastify/rate-limit';
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import type { Services } from '../http/services.ts';
import { tokenOf } from '../http/tokens.ts';
import { KnownTokens } from './known-tokens.ts';
import { holderOf, pastLimit, type Scope } from './quota.ts';

/** Longer than any real token, so that made-up ones cannot fill the counters' memory. */
const LONGEST_TOKEN = 64;
const SHARED_SCOPES: readonly Scope[] = ['perAddress', 'inAll'];

/** Counts a request, and throws a `Refusal` when it is past the limit. */
type Counter = (request: FastifyRequest, reply: FastifyReply) => Promise<void>;

/** Refuses foreign pages, and requests past a rate, before their bodies are read. */
export async function guardRequests(api: FastifyInstance, services: Services): Promise<void> {
  const { settings, callers, store } = services;
  await api.register(fastifyRateLimit, { global: false });
  const tokens = new KnownTokens(store.players);
  const shortTokenOf = (request: FastifyRequest): string | undefined =>
    tokenOf(request)?.slice(0, LONGEST_TOKEN);

  function counter(scope: Scope): Counter {
    const count = api.createRateLimit({
      max: settings.limits[scope].requestsPerMinute,
      keyGenerator: (request) => holderOf(request.address, shortTokenOf(request))[scope] ?? '',
    });
    return async (request, reply) => {
      const counted = await count(request);
      if (counted.isAllowed || !counted.isExceeded) return;
      reply.header('retry-after', counted.ttlInSeconds);
      throw pastLimit(settings.limits, scope, 'requestsPerMinute');
    };
  }
  const perToken = counter('perPlayer');
  // Anyone can send requests as nobody, so those have shares of their own, and use up none of the players'.
  const [ofPlayers, ofStrangers] = [SHARED_SCOPES.map(counter), SHARED_SCOPES.map(counter)];

  api.decorateRequest('address', '');
  api.addHook('onRequest', async (request, reply) => {
    const foreign = callers.originRefusal(request.raw);
    if (foreign) return reply.status(403).send({ error: foreign });
    request.address = callers.addressOf(request.raw);
    const token = shortTokenOf(request);
    if (token) await perToken(request, reply);
    const isPlayer = token && (await tokens.has(token, request.address));
    for (const count of isPlayer ? ofPlayers : ofStrangers) await count(request, reply);
  });
}

declare module 'fastify' {
  interface FastifyRequest {
    /** The address that an API request's limits count against. */
    address: string;
  }
}
