// The routes for whatever watches over a process. They are outside the API's limits, so a flood cannot hide them.
import type { FastifyInstance } from 'fastify';
import { Refusal } from '../../online/refusal.ts';
import type { Services } from './services.ts';

export function operatorRoutes(app: FastifyInstance, { rooms, store, metrics }: Services): void {
  app.get('/healthz', async () => ({ status: 'ok' }));

  // Redis is not asked: rooms go on without it, and its outage would take every process out at once.
  app.get('/readyz', async () => {
    rooms.checkRunning();
    await store.ping().catch(() => {
      throw new Refusal('unavailable', "The server's database does not answer.");
    });
    return { status: 'ok' };
  });

  app.get('/metrics', async (_request, reply) =>
    reply.type(metrics.registry.contentType).send(await metrics.registry.metrics()),
  );
}
