import fastifyCookie from '@fastify/cookie';
import fastifyCors from '@fastify/cors';
import type { FastifyInstance } from 'fastify';
import type { Logger } from 'pino';
import { Refusal } from '../../room/refusal.ts';
import { closeDoor, lockOf } from '../access/door.ts';
import { adminRoutes } from '../admin/routes.ts';
import { guardRequests } from '../guards/requests.ts';
import { deckRoutes } from '../kinds/table-routes.ts';
import { answerError } from './errors.ts';
import { describeRoutes } from './openapi.ts';
import { operatorRoutes } from './operator.ts';
import { playerRoutes } from './players.ts';
import { ratingRoutes } from './ratings.ts';
import { reportRoutes } from './reports.ts';
import { resumeRoute } from './resume.ts';
import { roomRoutes } from './rooms.ts';
import { createRouter } from './router.ts';
import { scoreRoutes } from './scores.ts';
import type { Services } from './services.ts';
import { siteRoutes } from './site.ts';
import { redirectStray } from './strays.ts';
import { tournamentRoutes } from './tournaments.ts';

/** How long a page of another origin need not ask again whether it may call. */
const PREFLIGHT_SECONDS = 3600;

async function apiRoutes(api: FastifyInstance, services: Services): Promise<void> {
  await guardRequests(api, services);
  api.addHook('onSend', async (_request, reply) => void reply.header('cache-control', 'no-store'));
  const route = createRouter(api, services.store);
  route('GET api/games', async () => services.catalog.list());
  route('GET api/games/titles', async () =>
    services.catalog.allowed.map(({ info: { id, title } }) => ({ id, title })),
  );
  route('GET api/house-rules', async () => services.house.rules);
  route('GET api/openapi.json', async (_request, reply) => {
    reply.type('application/json');
    return JSON.stringify(api.swagger());
  });
  playerRoutes(route, services);
  await resumeRoute(route, services);
  scoreRoutes(route, services);
  roomRoutes(route, services);
  ratingRoutes(route, services);
  tournamentRoutes(route, services);
  deckRoutes(route, services);
  reportRoutes(route, services);
  await api.register((scope) => adminRoutes(scope, services));
}

/** Reads a JSON body as Fastify does, but takes an empty one as none: many clients send the header regardless. */
function acceptEmptyJson(app: FastifyInstance): void {
  const parse = app.getDefaultJsonParser('error', 'error');
  app.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, body, done) => {
    if (body === '') done(null, undefined);
    else parse(request, body, done);
  });
}

/** Everything that an arcade answers over HTTP, all of it under the base path. */
export async function addRoutes(app: FastifyInstance, services: Services, log: Logger): Promise<void> {
  const { basePath, allowedOrigins } = services.settings;
  app.setErrorHandler(answerError);
  app.setNotFoundHandler((request, reply) => {
    if (redirectStray(request, reply, basePath)) return;
    throw new Refusal('not-found', 'There is nothing at this address.');
  });
  acceptEmptyJson(app);
  app.addHook('onRequest', async (_request, reply) => void reply.header('x-content-type-options', 'nosniff'));
  await app.register(fastifyCookie);
  const lock = await lockOf(services, log);
  if (lock) closeDoor(app, lock, services);
  if (allowedOrigins.length > 0) {
    await app.register(fastifyCors, {
      origin: allowedOrigins,
      methods: ['GET', 'POST', 'PATCH', 'DELETE'],
      // For the cookie of `players/resume`.
      credentials: true,
      maxAge: PREFLIGHT_SECONDS,
    });
  }
  const prefix = basePath.slice(0, -1);
  // Without its slash, the page's relative addresses would leave the base path.
  if (prefix)
    app.get(prefix, { config: { open: true } }, (_request, reply) =>
      reply.redirect(`.${basePath.slice(prefix.lastIndexOf('/'))}`, 301),
    );
  await app.register(
    async (scope) => {
      await describeRoutes(scope);
      const route = createRouter(scope, services.store);
      operatorRoutes(route, services);
      lock?.routes?.(route);
      await scope.register((api) => apiRoutes(api, services));
      await siteRoutes(scope, route, services);
    },
    { prefix },
  );
}
