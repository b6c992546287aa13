// Who is an admin. One hook stands before all of the admin's routes, so a new one is closed without anyone's care.
import { createHmac } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import { ADMIN_HEADER } from '../../api/admin-header.ts';
import { Refusal } from '../../room/refusal.ts';
import type { Router } from '../http/router.ts';
import type { Services } from '../http/services.ts';
import { SESSION_MS } from '../store/admin-keys.ts';
import type { Admin } from '../store/admin-log.ts';

export async function guardAdmin(scope: FastifyInstance, route: Router, services: Services): Promise<void> {
  const { store, callers } = services;
  const { adminKeys, adminLog } = store;
  // Cookies ignore ports, so two arcades on one machine need two names.
  const mark = createHmac('sha256', await store.days.seedKey()).update('admin cookie');
  const cookie = `coinop-admin-${mark.digest('hex').slice(0, 8)}`;

  scope.addHook('onRequest', async (request) => {
    const { headers, raw, cookies, admitted, routeOptions } = request;
    // Not even a page of `allowedOrigins`, though its browser would send the cookie.
    if (!headers[ADMIN_HEADER] || !callers.isOwnPage(raw))
      throw new Refusal('not-admin', `This is for the arcade's own admin page, which sends ${ADMIN_HEADER}.`);
    if (routeOptions.schema?.operationId === 'signInAdmin') return;
    const identity = admitted?.admin && admitted.person?.identity;
    const label = !identity && cookies[cookie] && (await adminKeys.labelOf(cookies[cookie], Date.now()));
    if (identity) request.admin = { via: 'identity', id: identity };
    else if (label) request.admin = { via: 'link', id: label };
    else throw new Refusal('not-admin', 'This is for admins. "coinop admin link" prints a way in.');
  });

  route('POST api/admin/session', async ({ body, headers }, reply) => {
    const session = await adminKeys.spendLink(body.key, Date.now());
    if (!session) throw new Refusal('bad-link', 'That link has been used, or is more than ten minutes old.');
    await adminLog.add({ via: 'link', id: session.label }, 'sign-in');
    // Strict, so that a frame in another site is sent none. With no path, it goes only to `api/admin`.
    reply.status(204).setCookie(cookie, session.secret, {
      maxAge: SESSION_MS / 1000,
      httpOnly: true,
      sameSite: 'strict',
      secure: headers.origin?.startsWith('https:') === true,
    });
    return '';
  });

  route('GET api/admin/session', async ({ admin: { via, id }, admitted }) => ({
    via,
    name: via === 'link' ? id : (admitted?.person?.name ?? id.slice(0, 6)),
  }));

  route('DELETE api/admin/session', async ({ admin, cookies }, reply) => {
    await adminKeys.end(cookies[cookie] ?? '');
    await adminLog.add(admin, 'sign-out');
    reply.status(204).setCookie(cookie, '', { maxAge: 0, sameSite: 'strict' });
    return '';
  });
}

declare module 'fastify' {
  interface FastifyRequest {
    /** On the admin's routes. */
    admin: Admin;
  }
}
