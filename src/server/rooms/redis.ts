// Colyseus's Redis presence and driver, made to outlast Redis. Colyseus awaits some of their calls on the way into a
// room and leaves others unhandled, so as they come an outage would shut every door and then end the process.
// Redis holds nothing that lasts: a call that fails is dropped, and `Peers` mends what that leaves out of date.
import type { IRoomCache } from '@colyseus/core';
import { RedisDriver } from '@colyseus/redis-driver';
import { RedisPresence } from '@colyseus/redis-presence';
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

export class LenientPresence extends RedisPresence {
  constructor(redis: Redis) {
    super(redis);
    // The library would print a line for each try at reconnecting, outside the log.
    for (const connection of [this.pub, this.sub])
      connection.removeAllListeners('error').on('error', () => {});
  }

  /** Opens the second connection, on which it listens. */
  async connect(): Promise<void> {
    await this.sub.connect();
  }

  /** The topic is remembered even so, and subscribed to when Redis is back. */
  override subscribe(...args: Parameters<RedisPresence['subscribe']>): Promise<this> {
    return super.subscribe(...args).catch(() => this);
  }

  override unsubscribe(...args: Parameters<RedisPresence['unsubscribe']>): Promise<this> {
    return super.unsubscribe(...args).catch(() => this);
  }

  override publish(topic: string, data: unknown): Promise<void> {
    return super.publish(topic, data).catch(() => undefined);
  }

  override hset(key: string, field: string, value: string): Promise<boolean> {
    return super.hset(key, field, value).catch(() => false);
  }

  override hdel(key: string, field: string): Promise<boolean> {
    return super.hdel(key, field).catch(() => false);
  }

  override shutdown(): void {
    this.sub.disconnect();
    this.pub.disconnect();
  }
}

export class LenientDriver extends RedisDriver {
  private readonly redis: Redis;

  constructor(redis: Redis) {
    super(redis);
    this.redis = redis;
  }

  /** Asks through a new driver, since one keeps a failed answer for good. */
  override query(conditions: Partial<IRoomCache>): Promise<IRoomCache[]> {
    return new RedisDriver(this.redis).query(conditions).catch(() => []);
  }

  override cleanup(processId: string): Promise<void> {
    return super.cleanup(processId).catch(() => undefined);
  }

  override persist(room: IRoomCache): Promise<boolean> {
    return super.persist(room).catch(() => false);
  }

  override update(...args: Parameters<RedisDriver['update']>): Promise<boolean> {
    return super.update(...args).catch(() => false);
  }

  override remove(roomId: string): Promise<boolean> {
    return super.remove(roomId).catch(() => false);
  }
}
