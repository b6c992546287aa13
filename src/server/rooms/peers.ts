import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Redis } from 'ioredis';
import type { Logger } from 'pino';
import type { Visitor } from '../../room/members.ts';
import type { JoinRequest } from '../../room/protocol.ts';
import { Refusal, type RefusalCode } from '../../room/refusal.ts';
import type { PublicRoom } from './live-room.ts';
import { connectRedis, subscribe } from './redis.ts';

const ANSWER_MS = 2000;
const SWEEP_EVERY_MS = 60_000;
/** A turn that is not given back, or not given, is over after this long. */
const TURN_MS = 3000;
const TURN_POLL_MS = 20;
/** Each process listens on this, followed by its id. So Redis knows which are alive. */
const CHANNEL_PREFIX = 'process:';
/** A hash of every process's public rooms, as JSON under `<process id>/<code>`. */
const PUBLIC_ROOMS = 'public-rooms';

/** A player who asks to be let into a room. */
export interface RoomJoin {
  readonly code: string;
  readonly visitor: Visitor;
  readonly request: JoinRequest;
}

/** It has neither field if the process does not answer for the room. */
interface JoinAnswer {
  readonly reservation?: object;
  readonly refusal?: { readonly code: RefusalCode; readonly message: string };
}

type PeerMessage =
  | { readonly id: string; readonly from: string; readonly attempt: RoomJoin }
  | { readonly id: string; readonly answer: JoinAnswer };

function processOf(field: string): string {
  return field.split('/')[0];
}

/**
 * The other processes of a cluster, as Redis shows them. While Redis is away there seem to be none.
 * Redis holds nothing that lasts: a write that fails is dropped, and the next sweep makes up for it.
 */
export class Peers {
  /** This process's, in its leases too. */
  readonly id = randomUUID();
  /** Takes the joins that others pass on. It gives a reservation, or nothing if the room is not here. */
  admit?: (attempt: RoomJoin) => Promise<object | undefined>;

  private readonly redis: Redis;
  private readonly log: Logger;
  /** This process's part of `PUBLIC_ROOMS`. */
  private readonly advertised = new Map<string, string>();
  /** The joins that have been passed on and await an answer, by their message's id. */
  private readonly asked = new Map<string, (answer: JoinAnswer) => void>();
  private readonly sweeping = setInterval(() => void this.sweep(true), SWEEP_EVERY_MS);
  private subscriber?: Redis;

  private constructor(redis: Redis, log: Logger) {
    this.redis = redis;
    this.log = log;
    // Whatever this process had in Redis is gone by then, or out of date. The others may not be back yet.
    redis.on('ready', () => void this.sweep(false));
  }

  static async connect(url: string, log: Logger): Promise<Peers> {
    const peers = new Peers(await connectRedis(url, log), log);
    peers.subscriber = await subscribe(peers.redis, CHANNEL_PREFIX + peers.id, (text) => {
      peers.receive(text).catch((error) => log.error({ err: error }, 'A message from Redis was not read.'));
    });
    return peers;
  }

  /** Passes a join to the process that has the room. Gives nothing if that one does not answer for it. */
  async ask(owner: string, attempt: RoomJoin): Promise<object | undefined> {
    const id = randomUUID();
    let timer: NodeJS.Timeout | undefined;
    const { reservation, refusal } = await new Promise<JoinAnswer>((resolve) => {
      this.asked.set(id, resolve);
      timer = setTimeout(() => resolve({}), ANSWER_MS);
      void this.send(owner, { id, from: this.id, attempt }).then((heard) => heard || resolve({}));
    });
    clearTimeout(timer);
    this.asked.delete(id);
    if (refusal) throw new Refusal(refusal.code, refusal.message);
    return reservation;
  }

  /** Shows a room of this process to the others, or with nothing hides it. */
  async advertise(code: string, advert: PublicRoom | undefined): Promise<void> {
    const field = `${this.id}/${code}`;
    const json = advert && JSON.stringify(advert);
    if (json === this.advertised.get(field)) return;
    if (json) this.advertised.set(field, json);
    else this.advertised.delete(field);
    const writing = json ? this.redis.hset(PUBLIC_ROOMS, field, json) : this.redis.hdel(PUBLIC_ROOMS, field);
    await writing.catch(() => undefined);
  }

  /** The public rooms of the other processes that are alive. */
  async adverts(): Promise<PublicRoom[]> {
    try {
      const [rooms, others] = await Promise.all([this.redis.hgetall(PUBLIC_ROOMS), this.others()]);
      return Object.keys(rooms)
        .filter((field) => others.has(processOf(field)))
        .map((field) => JSON.parse(rooms[field]));
    } catch {
      return [];
    }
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
    this.subscriber?.disconnect();
    this.redis.disconnect();
  }

  /** Says whether that process was listening. */
  private async send(process: string, message: PeerMessage): Promise<boolean> {
    return (await this.redis.publish(CHANNEL_PREFIX + process, JSON.stringify(message)).catch(() => 0)) > 0;
  }

  private async receive(text: string): Promise<void> {
    const message: PeerMessage = JSON.parse(text);
    if ('answer' in message) this.asked.get(message.id)?.(message.answer);
    else await this.send(message.from, { id: message.id, answer: await this.answer(message.attempt) });
  }

  private async answer(attempt: RoomJoin): Promise<JoinAnswer> {
    try {
      return { reservation: await this.admit?.(attempt) };
    } catch (error) {
      if (error instanceof Refusal) return { refusal: { code: error.code, message: error.message } };
      this.log.error({ err: error, room: attempt.code }, 'A join from another process failed.');
      return {};
    }
  }

  /** The ids of the other processes that are alive. */
  private async others(): Promise<Set<string>> {
    const channels = (await this.redis.pubsub('CHANNELS', `${CHANNEL_PREFIX}*`)) as string[];
    return new Set(channels.map((name) => name.slice(CHANNEL_PREFIX.length)).filter((id) => id !== this.id));
  }

  /**
   * Writes this process's rooms afresh, and may clear what dead processes left.
   * A living one that is taken for dead puts its rooms back at its own sweep.
   */
  private async sweep(clearDead: boolean): Promise<void> {
    try {
      const [fields, others] = await Promise.all([this.redis.hkeys(PUBLIC_ROOMS), this.others()]);
      const stale = fields.filter((field) =>
        processOf(field) === this.id
          ? !this.advertised.has(field)
          : clearDead && !others.has(processOf(field)),
      );
      const writes = this.redis.pipeline();
      for (const field of stale) writes.hdel(PUBLIC_ROOMS, field);
      for (const [field, json] of this.advertised) writes.hset(PUBLIC_ROOMS, field, json);
      await writes.exec();
    } catch {
      // Redis is away, and its return brings another sweep.
    }
  }
}
