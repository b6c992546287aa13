// Keeps a closed arcade closed. One hook stands before every route, so a new route is closed without anyone's care.
import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Logger } from 'pino';
import { Refusal } from '../../room/refusal.ts';
import type { Services } from '../http/services.ts';
import { isPageAddress, redirectStray } from '../http/strays.ts';
import type { Identify } from '../options.ts';
import { DOOR_POLICY, doorPage } from './door-page.ts';
import { type Admitted, type Lock, personOf } from './lock.ts';
import { passwordLock } from './password.ts';

function identifyLock(identify: Identify): Lock {
  return {
    kind: 'identify',
    async admit({ raw }): Promise<Admitted | undefined> {
      // What it throws is the host's fault, and must not be taken for a refusal or shown to anyone.
      const identity = await Promise.resolve(raw)
        .then(identify)
        .catch((cause) => {
          throw new Error('identify threw.', { cause });
        });
      if (!identity) return undefined;
      const { id, name, admin } = identity;
      if (!['string', 'number'].includes(typeof id) || id === '')
        throw new TypeError('identify must give { id, name }, or nothing.');
      return { person: personOf('identify', String(id), name), admin: admin === true };
    },
  };
}

export async function lockOf(services: Services, log: Logger): Promise<Lock | undefined> {
  const { password, oidc, identify } = services.settings;
  const key = await services.store.days.seedKey();
  if (password) return passwordLock(password, key, services);
  if (oidc) return (await import('./oidc.ts')).oidcLock(oidc, key, log);
  return identify && identifyLock(identify);
}

/** A socket needs no check of its own: it takes the reservation that only a join gives. */
export function closeDoor(app: FastifyInstance, lock: Lock, { settings, callers }: Services): void {
  const { basePath, name = 'Coinop', metricsToken } = settings;
  const page = doorPage(lock.kind, name);
  const isOpen = ({ routeOptions: { config } }: FastifyRequest): boolean =>
    config.open === true || (config.open === 'metrics' && metricsToken !== undefined);

  app.addHook('onRequest', async (request, reply) => {
    if (isOpen(request)) {
      const foreign = request.method === 'POST' && callers.originRefusal(request.raw);
      reply.header('cache-control', 'no-store');
      return foreign ? reply.status(403).send({ error: foreign }) : undefined;
    }
    request.admitted = await lock.admit(request);
    if (request.admitted) return undefined;
    reply.header('cache-control', 'no-store');
    if (isPageAddress(request, basePath))
      return reply
        .status(401)
        .type('text/html; charset=utf-8')
        .header('content-security-policy', DOOR_POLICY)
        .send(page);
    if (redirectStray(request, reply, basePath)) return reply;
    throw new Refusal(
      'locked',
      lock.kind === 'password'
        ? 'This arcade needs its password.'
        : 'This arcade is for those who have signed in.',
    );
  });

  // Or a proxy's cache would hand out what it had seen.
  app.addHook('onSend', async (_request, reply) => {
    const caching = String(reply.getHeader('cache-control') ?? 'no-cache');
    if (caching !== 'no-store') reply.header('cache-control', `private, ${caching.replace(/^public, /, '')}`);
  });
}
