import fastifyRateLimit from '@fastify/rate-limit';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { tokenOf } from '../http/players.ts';
import type { Services } from '../http/services.ts';
import { holderOf, pastLimit, SCOPES, type Scope } from './quota.ts';

/** Longer than any real token, so that made-up ones cannot fill the counters' memory. */
const LONGEST_TOKEN = 64;

/** Refuses foreign pages, and requests past a rate, before their bodies are read or the database is asked. */
export async function guardRequests(api: FastifyInstance, { settings, callers }: Services): Promise<void> {
  await api.register(fastifyRateLimit, { global: false });
  const keyOf = (request: FastifyRequest, scope: Scope): string | undefined =>
    holderOf(request.address, tokenOf(request)?.slice(0, LONGEST_TOKEN))[scope];
  const counters = SCOPES.map((scope) => ({
    scope,
    count: api.createRateLimit({
      max: settings.limits[scope].requestsPerMinute,
      keyGenerator: (request) => keyOf(request, scope) ?? '',
    }),
  }));

  api.decorateRequest('address', '');
  api.addHook('onRequest', async (request, reply) => {
    const foreign = callers.originRefusal(request.raw);
    if (foreign) return reply.status(403).send({ error: foreign });
    request.address = callers.addressOf(request.raw);
    for (const { scope, count } of counters) {
      if (keyOf(request, scope) === undefined) continue;
      const counted = await count(request);
      if (counted.isAllowed || !counted.isExceeded) continue;
      reply.header('retry-after', counted.ttlInSeconds);
      throw pastLimit(settings.limits, scope, 'requestsPerMinute');
    }
  });
}

declare module 'fastify' {
  interface FastifyRequest {
    /** The address that an API request's limits count against. */
    address: string;
  }
}
