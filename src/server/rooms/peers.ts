import { setTimeout as sleep } from 'node:timers/promises';
import { matchMaker, requestFromIPC, subscribeIPC } from '@colyseus/core';
import type { Redis } from 'ioredis';
import type { Logger } from 'pino';
import type { Visitor } from '../../room/members.ts';
import type { JoinRequest } from '../../room/protocol.ts';
import { Refusal, type RefusalCode } from '../../room/refusal.ts';
import type { PublicRoom } from './live-room.ts';
import { connectRedis, LenientDriver, LenientPresence } from './redis.ts';

const ANSWER_MS = 2000;
const SWEEP_EVERY_MS = 60_000;
/** A turn that is not given back, or not given, is over after this long. */
const TURN_MS = 3000;
const TURN_POLL_MS = 20;
/** Colyseus has each process listen on this, followed by its id. */
const PROCESS_CHANNEL = 'p:';

/** A player who asks to be let into a room. */
export interface Knock {
  readonly code: string;
  readonly visitor: Visitor;
  readonly request: JoinRequest;
}

interface Answer {
  readonly reservation?: object;
  readonly refusal?: { readonly code: RefusalCode; readonly message: string };
}

function channelOf(owner: string): string {
  return `knock:${owner}`;
}

/** The other processes of a cluster, as Redis shows them. While Redis is away there seem to be none. */
export class Peers {
  readonly presence: LenientPresence;
  readonly driver: LenientDriver;

  private readonly redis: Redis;
  private sweeping?: NodeJS.Timeout;

  private constructor(redis: Redis) {
    this.redis = redis;
    this.presence = new LenientPresence(redis);
    this.driver = new LenientDriver(redis);
  }

  static async connect(url: string, log: Logger): Promise<Peers> {
    const peers = new Peers(await connectRedis(url, log));
    // It goes on trying by itself.
    await peers.presence.connect().catch(() => undefined);
    return peers;
  }

  /** Takes the knocks for this process's rooms. `open` gives a reservation, or nothing if the room is not here. */
  async listen(owner: string, open: (knock: Knock) => Promise<object | undefined>): Promise<void> {
    await subscribeIPC(this.presence, channelOf(owner), async (_method, [knock]): Promise<Answer> => {
      try {
        return { reservation: await open(knock) };
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        return { refusal: { code: error.code, message: error.message } };
      }
    });
    this.sweeping = setInterval(() => void this.sweep(), SWEEP_EVERY_MS);
    // Whatever this process had in Redis is gone by now, or out of date.
    this.redis.on('ready', () => void this.driver.cleanup(matchMaker.processId).then(() => this.restore()));
  }

  /** Passes a knock to the process that has the room. Gives nothing if that one does not answer for it. */
  async ask(owner: string, knock: Knock): Promise<object | undefined> {
    const channel = channelOf(owner);
    if ((await this.listeners(channel)).length === 0) return undefined;
    const asking = requestFromIPC<Answer>(this.presence, channel, 'knock', [knock], ANSWER_MS);
    const { reservation, refusal } = await asking.catch((): Answer => ({}));
    if (refusal) throw new Refusal(refusal.code, refusal.message);
    return reservation;
  }

  /** The public rooms of the other processes that are alive. */
  async adverts(): Promise<PublicRoom[]> {
    const [rooms, alive] = await Promise.all([this.driver.query({}), this.alive()]);
    return rooms
      .filter(({ processId }) => processId !== matchMaker.processId && alive.includes(processId))
      .flatMap(({ metadata }) => metadata?.advert ?? []);
  }

  /** Does something while no other process does the same, as far as Redis can see to that. */
  async inTurn<Result>(name: string, work: () => Promise<Result>): Promise<Result> {
    const key = `turn:${name}`;
    const deadline = performance.now() + TURN_MS;
    const take = (): Promise<unknown> => this.redis.set(key, 1, 'PX', TURN_MS, 'NX').catch(() => true);
    while (!(await take()) && performance.now() < deadline) await sleep(TURN_POLL_MS);
    return work().finally(() => this.redis.del(key).catch(() => undefined));
  }

  stop(): void {
    clearInterval(this.sweeping);
    this.presence.shutdown();
  }

  private listeners(pattern: string): Promise<string[]> {
    return this.presence.channels(pattern).catch(() => []);
  }

  private async alive(): Promise<string[]> {
    const channels = await this.listeners(`${PROCESS_CHANNEL}*`);
    return channels.map((channel) => channel.slice(PROCESS_CHANNEL.length));
  }

  private restore(): Promise<void> {
    return matchMaker.restoreMissingRoomCaches().catch(() => undefined);
  }

  /** Clears what dead processes left. A living one that is taken for dead puts its rooms back at its own sweep. */
  private async sweep(): Promise<void> {
    const known = await matchMaker.stats.fetchAll().catch(() => []);
    const alive = await this.alive();
    for (const { processId } of known) {
      if (alive.length === 0 || alive.includes(processId)) continue;
      await this.driver.cleanup(processId);
      await matchMaker.stats.excludeProcess(processId);
    }
    await this.restore();
  }
}
