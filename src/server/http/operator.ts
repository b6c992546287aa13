// The routes for whatever watches over a process. They are outside the API's limits, so a flood cannot hide them.
import { createHash, timingSafeEqual } from 'node:crypto';
import { Refusal } from '../../room/refusal.ts';
import type { Router } from './router.ts';
import type { Services } from './services.ts';
import { tokenOf } from './tokens.ts';

/** Digests are all of one length, so comparing them takes a time that tells nothing of the token. */
function digestOf(token: string): Buffer {
  return createHash('sha256').update(token).digest();
}

export function operatorRoutes(route: Router, { settings, rooms, store, metrics }: Services): void {
  route('GET healthz', async () => ({ status: 'ok' }));

  // Redis is not asked: rooms go on without it, and its outage would take every process out at once.
  route('GET readyz', async () => {
    rooms.checkRunning();
    await store.ping().catch(() => {
      throw new Refusal('unavailable', "The server's database does not answer.");
    });
    return { status: 'ok' };
  });

  // Coming from loopback proves nothing: behind a proxy or a tunnel on this machine, the whole world does.
  route('GET metrics', async (request, reply) => {
    if (!settings.metricsToken) throw new Refusal('not-found', 'Metrics are off until METRICS_TOKEN is set.');
    if (!timingSafeEqual(digestOf(tokenOf(request) ?? ''), digestOf(settings.metricsToken))) {
      throw new Refusal('unauthorized', 'This needs "Authorization: Bearer" with the METRICS_TOKEN.');
    }
    reply.type(metrics.registry.contentType);
    return metrics.registry.metrics();
  });
}
