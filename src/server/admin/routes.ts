import type { FastifyInstance } from 'fastify';
import { Refusal } from '../../room/refusal.ts';
import { webhookTarget } from '../events/targets.ts';
import { codeIn } from '../http/rooms.ts';
import { createRouter, done, type Router } from '../http/router.ts';
import type { Services } from '../http/services.ts';
import { LOG_PAGE } from '../store/admin-log.ts';
import { end } from '../tournaments/actions.ts';
import { backupRoute } from './backup.ts';
import { moderationRoutes } from './players.ts';
import { guardAdmin } from './sessions.ts';
import { settingsRoutes } from './settings.ts';

function playRoutes(route: Router, { store, director }: Services): void {
  const { oversight, adminLog } = store;

  route('GET api/admin/rooms', ({ query: { code = '' } }) =>
    oversight.rooms(
      code
        .normalize('NFKC')
        .toUpperCase()
        .replace(/[^A-Z0-9]/g, ''),
      Date.now(),
    ),
  );

  route('DELETE api/admin/rooms/:code', async ({ params, admin }, reply) => {
    const subject = codeIn(params);
    const room = await store.rooms.read(subject);
    if (!room) throw new Refusal('no-such-room', `There is no room ${subject}.`);
    // First, since it is from the log that its players learn why.
    await adminLog.add(admin, 'close-room', { subject });
    await oversight.closeRoom(subject);
    if (room.pairing) await director.change(room.pairing.tournament);
    return done(reply);
  });

  route('GET api/admin/tournaments', () => oversight.tournaments());

  route('POST api/admin/tournaments/:code/end', async ({ params, admin }, reply) => {
    const { code } = await director.change(codeIn(params), (tournament, { now }) => end(tournament, now));
    await adminLog.add(admin, 'end-tournament', { subject: code });
    return done(reply);
  });

  route('DELETE api/admin/tournaments/:code', async ({ params, admin }, reply) => {
    const subject = codeIn(params);
    if (!(await oversight.removeTournament(subject)))
      throw new Refusal('no-such-tournament', `There is no tournament ${subject}.`);
    await adminLog.add(admin, 'remove-tournament', { subject });
    return done(reply);
  });
}

function recordRoutes(route: Router, { store, settings }: Services): void {
  route('GET api/admin/load', async ({ query }) => {
    const now = Date.now();
    return { now, ...(await store.load.read(query.hours, now)) };
  });

  route('GET api/admin/deliveries', () =>
    Promise.all(
      settings.webhooks
        .map(webhookTarget)
        .map(async ({ id, name }) => ({ name, ...(await store.oversight.deliveries(id)) })),
    ),
  );

  route('GET api/admin/log', async ({ query }) => {
    const entries = await store.adminLog.page(query.before);
    return { entries, next: entries.at(LOG_PAGE - 1)?.id };
  });
}

/** All that the admin page calls. `scope` must hold no other route. */
export async function adminRoutes(scope: FastifyInstance, services: Services): Promise<void> {
  const route = createRouter(scope, services.store);
  await guardAdmin(scope, route, services);
  for (const add of [playRoutes, moderationRoutes, settingsRoutes, recordRoutes, backupRoute])
    add(route, services);
}
