// The HTTP server itself: how it is made, opened and closed.

import type { AddressInfo } from 'node:net';
import Fastify, { type FastifyBaseLogger, type FastifyInstance, type FastifyRequest } from 'fastify';
import type { Logger } from 'pino';
import { LIMITS } from '../../room/limits.ts';
import type { Settings } from '../settings.ts';
import { answerError } from './errors.ts';
import { siteUrl } from './site-url.ts';
import { redirectStray } from './strays.ts';

/** A request that has not all arrived by then is given up. */
const REQUEST_MS = 60_000;
const DRAIN_MS = 3000;
/** A connection that is kept alive stays open after its answer, unless it is closed. */
const DRAIN_SWEEP_MS = 50;

export function createApp(log: Logger, { logLevel, basePath }: Settings): FastifyInstance {
  // A query can hold a seat's reservation, and a header a token, so only the path is logged.
  const req = ({ method, url }: FastifyRequest): object => ({ method, path: url.split('?')[0] });
  const level = logLevel === 'info' ? 'warn' : logLevel;
  return Fastify({
    loggerInstance: log.child({}, { level, serializers: { req } }) as FastifyBaseLogger,
    bodyLimit: LIMITS.requestBytes,
    requestTimeout: REQUEST_MS,
    forceCloseConnections: 'idle',
    frameworkErrors(error, request, reply) {
      if (!redirectStray(request, reply, basePath)) answerError(error, request, reply);
    },
    routerOptions: { maxParamLength: 500 },
  });
}

function whyNotListening(error: NodeJS.ErrnoException, { host, port }: Settings): string {
  if (error.code === 'EADDRINUSE')
    return `Port ${port} is in use. Stop what is using it, or choose another with --port.`;
  if (error.code === 'EACCES')
    return `Port ${port} needs more rights than this user has. Choose one from 1024 with --port, or use a proxy.`;
  if (['EADDRNOTAVAIL', 'ENOTFOUND', 'EAI_AGAIN'].includes(error.code ?? ''))
    return `${host} is not an address of this machine. For your network use --host 0.0.0.0, and give a port with --port.`;
  return `Cannot listen on ${host} port ${port}: ${error.message}.`;
}

/** Gives the site's address. */
export async function listen(app: FastifyInstance, settings: Settings): Promise<string> {
  const { host, port } = settings;
  try {
    await app.listen({ host, port });
  } catch (error) {
    throw new Error(whyNotListening(error as Error, settings), { cause: error });
  }
  return siteUrl({ ...settings, port: (app.server.address() as AddressInfo).port });
}

/** Lets the requests that are under way finish, such as a run that is being verified, but not for ever. */
export async function drain(app: FastifyInstance): Promise<void> {
  const cutOff = setTimeout(() => app.server.closeAllConnections(), DRAIN_MS);
  const sweep = setInterval(() => app.server.closeIdleConnections(), DRAIN_SWEEP_MS);
  await app.close();
  clearTimeout(cutOff);
  clearInterval(sweep);
}
