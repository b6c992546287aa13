// The routes for whatever watches over a process. They are outside the API's limits, so a flood cannot hide them.
import { createHash, timingSafeEqual } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import { Refusal } from '../../room/refusal.ts';
import { tokenOf } from './players.ts';
import type { Services } from './services.ts';

/** Digests are all of one length, so comparing them takes a time that tells nothing of the token. */
function digestOf(token: string): Buffer {
  return createHash('sha256').update(token).digest();
}

export function operatorRoutes(app: FastifyInstance, { settings, rooms, store, metrics }: Services): void {
  app.get('/healthz', async () => ({ status: 'ok' }));

  // Redis is not asked: rooms go on without it, and its outage would take every process out at once.
  app.get('/readyz', async () => {
    rooms.checkRunning();
    await store.ping().catch(() => {
      throw new Refusal('unavailable', "The server's database does not answer.");
    });
    return { status: 'ok' };
  });

  // Coming from loopback proves nothing: behind a proxy or a tunnel on this machine, the whole world does.
  app.get('/metrics', async (request, reply) => {
    if (!settings.metricsToken) throw new Refusal('not-found', 'Metrics are off until METRICS_TOKEN is set.');
    if (!timingSafeEqual(digestOf(tokenOf(request) ?? ''), digestOf(settings.metricsToken))) {
      throw new Refusal('unauthorized', 'This needs "Authorization: Bearer" with the METRICS_TOKEN.');
    }
    return reply.type(metrics.registry.contentType).send(await metrics.registry.metrics());
  });
}
