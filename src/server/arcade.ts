import { type Logger, pino } from 'pino';
import { sampleLoad } from './admin/sampler.ts';
import { checkAssets } from './assets.ts';
import { Catalog } from './catalog.ts';
import { Courier } from './events/courier.ts';
import type { ArcadeEvents } from './events/events.ts';
import { Listeners, webhookTarget } from './events/targets.ts';
import { Callers } from './guards/callers.ts';
import { Gate } from './guards/gate.ts';
import { watchSanctions } from './guards/sanctions.ts';
import { ArcadeHouse } from './house/house.ts';
import { createApp, drain, listen } from './http/app.ts';
import { addRoutes } from './http/routes.ts';
import { Metrics } from './metrics.ts';
import type { ArcadeOptions } from './options.ts';
import type { Peers } from './rooms/peers.ts';
import { Rooms } from './rooms/rooms.ts';
import { Scores } from './scores/scores.ts';
import { parseSettings } from './settings.ts';
import { explained, sqliteFile, unusable } from './store/database.ts';
import { rewriteNames } from './store/erasure.ts';
import { watchBackups } from './store/own-backups.ts';
import { openStore } from './store/store.ts';
import { Director } from './tournaments/director.ts';

/** A whole arcade: its site, its API and its rooms. */
export interface Arcade {
  /** Starts serving, and gives the site's address, which ends in a slash. */
  listen(): Promise<string>;
  /** Saves every room and stops. Another arcade on the same data takes the rooms up where they were. */
  close(): Promise<void>;
  /** Tells a listener of an event, once that is stored. In a cluster one process is told. Gives the way to stop. */
  on<Name extends keyof ArcadeEvents>(
    event: Name,
    listener: (data: ArcadeEvents[Name]) => unknown,
  ): () => void;
}

/** Milliseconds since 1970, on a clock that never jumps, as a match needs. */
function steadyNow(): number {
  return performance.timeOrigin + performance.now();
}

/** Only a cluster loads Redis's libraries. */
async function connectPeers(redisUrl: string, log: Logger): Promise<Peers> {
  const { Peers } = await import('./rooms/peers.ts');
  return Peers.connect(redisUrl, log).catch((error: Error) => {
    throw new Error(`${error.message} Start Redis, or correct REDIS_URL.`, { cause: error });
  });
}

/** Marks a database as in use, warns if it has a server that this one cannot reach, and gives the way to unmark it. */
async function markRunning(databaseUrl: string, lone: boolean, log: Logger): Promise<() => Promise<void>> {
  const { RunningMark } = await import('./store/postgres-mark.ts');
  const mark = await RunningMark.place(databaseUrl, lone).catch((error) => {
    throw unusable(databaseUrl, error);
  });
  if (mark.hasOtherServer) {
    log.warn(
      "Another server is using this database, and without REDIS_URL players cannot join the other's rooms. " +
        'Unless it is about to stop, stop one, or see docs/hosts/cluster.md.',
    );
  }
  return () => mark.remove();
}

/** All is saved by now, so a failure is no reason to call the stop unclean. */
async function finishErasing(folder: string, log: Logger): Promise<void> {
  await rewriteNames(sqliteFile(folder)).catch((error) => {
    log.warn({ err: error }, 'Traces of deleted names could not be cleared. The next stop tries again.');
  });
}

/** Makes an arcade, and throws at once on a wrong setting. A process can have one listening at a time. */
export function createArcade(options: ArcadeOptions = {}): Arcade {
  const settings = parseSettings(options);
  const location = settings.databaseUrl ?? settings.data;
  const log = pino({ level: settings.logLevel }, process.stderr);
  const now = (): number => Math.round(steadyNow());
  const listeners = new Listeners((error) => log.error({ err: error }, 'A listener of arcade.on threw.'));
  /** What has been started, so that it can be stopped last first, however far the start came. */
  const stops: (() => Promise<unknown>)[] = [];
  let starting: Promise<string> | undefined;

  async function stop(): Promise<void> {
    const step = stops.pop();
    await step?.().finally(stop);
  }

  async function start(): Promise<string> {
    if (settings.databaseUrl) {
      stops.push(await markRunning(settings.databaseUrl, !settings.redisUrl, log));
    } else {
      const unlock = (await import('./store/folder-lock.ts')).lockFolder(settings.data);
      stops.push(async () => unlock());
    }
    const store = await openStore(location);
    if (!settings.databaseUrl) stops.push(() => finishErasing(settings.data, log));
    stops.push(() => store.close());
    const catalog = await Catalog.open(settings, store.bundles, log, now());
    const house = await ArcadeHouse.start(settings, store.choices, catalog);
    stops.push(() => house.stop());
    const scores = await Scores.start({ store, catalog, settings, log, now: () => Date.now() });
    stops.push(() => scores.stop());
    const courier = new Courier(scores, [listeners, ...settings.webhooks.map(webhookTarget)], log);
    stops.push(() => courier.stop());
    const metrics = new Metrics(log);
    stops.push(async () => metrics.stop());
    const callers = new Callers(settings, log);
    const gate = new Gate({ settings, callers, metrics, log, now });
    stops.push(async () => gate.stop());
    await checkAssets(settings.assets, log);
    const app = createApp(log, settings);
    stops.push(() => drain(app));
    const peers = settings.redisUrl ? await connectPeers(settings.redisUrl, log) : undefined;
    stops.push(async () => peers?.stop());
    const needs = {
      store: store.rooms,
      players: store.players,
      ratings: store.ratings,
      catalog,
      house,
      settings,
      gate,
      metrics,
      log,
      peers,
      now,
    };
    const rooms = await Rooms.start(app.server, needs);
    stops.push(() => rooms.stop());
    const stopWatching = watchSanctions(store.players, gate, rooms);
    stops.push(async () => stopWatching());
    const director = new Director(store.tournaments, catalog, log);
    stops.push(() => director.stop());
    const readings = {
      rooms: () => rooms.count,
      players: () => gate.players.size,
      sockets: () => gate.sockets,
      verifyQueue: () => scores.verifier.queueLength,
    };
    metrics.watch(readings);
    stops.push(sampleLoad(store.load, settings.publicAddress ?? '', readings));
    await addRoutes(
      app,
      { settings, store, catalog, house, rooms, scores, director, callers, metrics, now },
      log,
    );
    const url = await listen(app, settings);
    // A full disk must not stop the start.
    await store.choices.set('address', settings.serverUrl ?? url).catch(() => undefined);
    const isEmpty = async (): Promise<boolean> => !(await store.ping());
    if (!settings.databaseUrl)
      stops.push(watchBackups(sqliteFile(settings.data), settings.backups, isEmpty, log));
    return url;
  }

  return {
    on: (event, listener) => listeners.add(event, listener),
    listen(): Promise<string> {
      starting ??= start().catch(async (error) => {
        await stop();
        throw explained(location, error);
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
