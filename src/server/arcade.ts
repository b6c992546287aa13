import type { AddressInfo } from 'node:net';
import Fastify, { type FastifyBaseLogger, type FastifyInstance, type FastifyRequest } from 'fastify';
import { type Logger, pino } from 'pino';
import { LIMITS } from '../online/limits.ts';
import { Catalog } from './catalog.ts';
import { Callers } from './guards/callers.ts';
import { Gate } from './guards/gate.ts';
import { answerError } from './http/errors.ts';
import { addRoutes } from './http/routes.ts';
import { Metrics } from './metrics.ts';
import { Rooms } from './rooms/rooms.ts';
import { Scores } from './scores/scores.ts';
import { type ArcadeOptions, parseSettings, type Settings } from './settings.ts';
import { openStore } from './store/store.ts';

/** A request that has not all arrived by then is given up. */
const REQUEST_MS = 60_000;
const DRAIN_MS = 3000;
/** A connection that is kept alive stays open after its answer, unless it is closed. */
const DRAIN_SWEEP_MS = 50;

/** A whole arcade: its site, its API and its rooms. */
export interface Arcade {
  /** Starts serving, and gives the site's address, which ends in a slash. */
  listen(): Promise<string>;
  /** Saves every room and stops. Another arcade on the same data takes the rooms up where they were. */
  close(): Promise<void>;
}

/** Milliseconds since 1970, on a clock that never jumps, as a match needs. */
function steadyNow(): number {
  return performance.timeOrigin + performance.now();
}

function createApp(log: Logger, { logLevel }: Settings): FastifyInstance {
  // A query can hold a seat's reservation, and a header a token, so only the path is logged.
  const req = ({ method, url }: FastifyRequest): object => ({ method, path: url.split('?')[0] });
  const level = logLevel === 'info' ? 'warn' : logLevel;
  return Fastify({
    loggerInstance: log.child({}, { level, serializers: { req } }) as FastifyBaseLogger,
    bodyLimit: LIMITS.requestBytes,
    requestTimeout: REQUEST_MS,
    forceCloseConnections: 'idle',
    frameworkErrors: answerError,
    routerOptions: { maxParamLength: 500 },
  });
}

function whyNotListening(error: NodeJS.ErrnoException, { host, port }: Settings): string {
  if (error.code === 'EADDRINUSE')
    return `Port ${port} is in use. Stop what is using it, or choose another with --port.`;
  if (error.code === 'EACCES')
    return `Port ${port} needs more rights than this user has. Choose another with --port.`;
  return `Cannot listen on ${host} port ${port}: ${error.message}.`;
}

async function listen(app: FastifyInstance, settings: Settings): Promise<string> {
  const { host, port, basePath } = settings;
  try {
    await app.listen({ host, port });
  } catch (error) {
    throw new Error(whyNotListening(error as Error, settings), { cause: error });
  }
  const bound = app.server.address() as AddressInfo;
  const name = ['0.0.0.0', '::'].includes(host) ? '127.0.0.1' : host.includes(':') ? `[${host}]` : host;
  return `http://${name}:${bound.port}${basePath}`;
}

/** Lets the requests that are under way finish, such as a run that is being verified, but not for ever. */
async function drain(app: FastifyInstance): Promise<void> {
  const cutOff = setTimeout(() => app.server.closeAllConnections(), DRAIN_MS);
  const sweep = setInterval(() => app.server.closeIdleConnections(), DRAIN_SWEEP_MS);
  await app.close();
  clearTimeout(cutOff);
  clearInterval(sweep);
}

/** Makes an arcade, and throws at once on a wrong setting. A process can have one listening at a time. */
export function createArcade(options: ArcadeOptions = {}): Arcade {
  const settings = parseSettings(options);
  const log = pino({ level: settings.logLevel }, process.stderr);
  const now = (): number => Math.round(steadyNow());
  /** What has been started, so that it can be stopped last first, however far the start came. */
  const stops: (() => Promise<unknown>)[] = [];
  let starting: Promise<string> | undefined;

  async function stop(): Promise<void> {
    const step = stops.pop();
    await step?.().finally(stop);
  }

  async function start(): Promise<string> {
    const store = await openStore(settings.databaseUrl ?? settings.data);
    stops.push(() => store.close());
    const catalog = await Catalog.open(settings.games, store.bundles, log, now());
    if (!catalog.has(settings.defaultGame)) {
      throw new Error(`A setting is wrong. defaultGame: there is no game "${settings.defaultGame}".`);
    }
    const scores = await Scores.start({ store, catalog, settings, log, now: () => Date.now() });
    stops.push(() => scores.stop());
    const metrics = new Metrics(log);
    stops.push(async () => metrics.stop());
    const callers = new Callers(settings, log);
    const gate = new Gate({ settings, callers, players: store.players, metrics, log, now });
    stops.push(async () => gate.stop());
    const app = createApp(log, settings);
    stops.push(() => drain(app));
    const { redisUrl } = settings;
    const peers = redisUrl
      ? await (await import('./rooms/peers.ts')).Peers.connect(redisUrl, log)
      : undefined;
    stops.push(async () => peers?.stop());
    const needs = { store: store.rooms, catalog, settings, gate, metrics, log, peers, now };
    const rooms = await Rooms.start(app.server, needs);
    stops.push(() => rooms.stop());
    metrics.watch({
      rooms: () => rooms.count,
      players: () => gate.players.size,
      sockets: () => gate.sockets,
      verifyQueue: () => scores.verifier.queueLength,
    });
    await addRoutes(app, { settings, store, catalog, rooms, scores, callers, metrics, now });
    return listen(app, settings);
  }

  return {
    listen(): Promise<string> {
      starting ??= start().catch(async (error) => {
        await stop();
        throw error;
      });
      return starting;
    },
    async close(): Promise<void> {
      await starting?.catch(() => undefined);
      starting = undefined;
      await stop();
    },
  };
}
