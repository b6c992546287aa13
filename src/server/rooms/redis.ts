// Connections to Redis that outlast it: they fail fast while it is away, and come back by themselves.
import { Redis } from 'ioredis';
import type { Logger } from 'pino';

const COMMAND_MS = 2000;
const RECONNECT_MS = 500;

/** While Redis is away its commands fail at once, rather than queue. */
export async function connectRedis(url: string, log: Logger): Promise<Redis> {
  const redis = new Redis(url, {
    lazyConnect: true,
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    commandTimeout: COMMAND_MS,
    retryStrategy: () => RECONNECT_MS,
  });
  let fault: Error | undefined;
  redis.on('error', (error) => {
    fault = error;
  });
  try {
    await redis.connect();
  } catch (error) {
    redis.disconnect();
    const { message, code } = (fault ?? error) as NodeJS.ErrnoException;
    throw new Error(`Redis at ${new URL(url).host} cannot be reached: ${message || code}.`);
  }
  const warn = (): void => log.error('Redis is away. Rooms go on, but other processes cannot find them.');
  redis.once('reconnecting', warn);
  redis.on('ready', () => {
    log.info('Redis is back.');
    redis.once('reconnecting', warn);
  });
  return redis;
}

/** Listens to a channel on a second connection, which it gives. */
export async function subscribe(redis: Redis, channel: string, hear: (text: string) => void): Promise<Redis> {
  // The library would renew only a subscription that had once succeeded.
  const subscriber = redis.duplicate({ autoResubscribe: false, enableReadyCheck: false });
  let subscribing: Promise<unknown> | undefined;
  subscriber.on('ready', () => {
    subscribing = subscriber.subscribe(channel).catch(() => undefined);
  });
  subscriber.on('message', (_channel, text) => hear(text));
  // The first connection logs an outage, and this one goes on trying by itself.
  subscriber.on('error', () => {});
  await subscriber.connect().catch(() => undefined);
  await subscribing;
  return subscriber;
}
