// The routes for whatever watches over a process. They are outside the API's limits, so a flood cannot hide them.
import { Refusal } from '../../room/refusal.ts';
import type { Router } from './router.ts';
import type { Services } from './services.ts';
import { isSecret, tokenOf } from './tokens.ts';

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
    if (!isSecret(tokenOf(request) ?? '', settings.metricsToken)) {
      throw new Refusal('unauthorized', 'This needs "Authorization: Bearer" with the METRICS_TOKEN.');
    }
    reply.type(metrics.registry.contentType);
    return metrics.registry.metrics();
  });
}
