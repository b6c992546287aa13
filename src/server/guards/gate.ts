import { type IncomingMessage, STATUS_CODES } from 'node:http';
import type { Logger } from 'pino';
import type { WebSocket } from 'ws';
import { Refusal } from '../../room/refusal.ts';
import type { DropReason, Metrics } from '../metrics.ts';
import type { Settings } from '../settings.ts';
import type { Callers, ErrorBody } from './callers.ts';
import { type Holder, holderOf, pastLimit, Quota, SCOPES, type Scope } from './quota.ts';

/** Rates and backlogs are judged on rounds this far apart, so that a message costs no more than counting it. */
export const ROUND_MS = 5000;
/** A socket that is this many frames past a round's share is cut off at once: even parsing them holds up rooms. */
const FLOOD_FRAMES = 2000;
/** Pings in a round. At 60 unanswered ones `ws` would end the socket itself, and tell nobody why. */
const MOST_PINGS = 50;
/** A reader is slow when more than this waits for it on two rounds running. */
const BACKLOG_BYTES = 1_000_000;
/** From RFC 6455, section 7.4.1. */
const POLICY_VIOLATION = 1008;

export interface GateNeeds {
  readonly settings: Settings;
  readonly callers: Callers;
  readonly metrics: Metrics;
  readonly log: Logger;
  now(): number;
}

interface WatchedSocket {
  readonly socket: WebSocket;
  readonly holder: Holder;
  /** Since the last round. */
  frames: number;
  pings: number;
  /** It was behind on the last round. */
  lagged: boolean;
  /** Whether its page has finished the handshake. Until then, all that is sent to it waits in memory. */
  ready(): boolean;
}

/** Decides which WebSockets may open, and ends those that flood, do not read, or are a banned player's. */
export class Gate {
  private readonly needs: GateNeeds;
  private readonly quota: Quota;
  private readonly watched = new Map<WebSocket, WatchedSocket>();
  private readonly timer: NodeJS.Timeout;
  private lastRound: number;

  constructor(needs: GateNeeds) {
    this.needs = needs;
    this.quota = new Quota(needs.settings.limits, 'sockets');
    this.lastRound = needs.now();
    this.timer = setInterval(() => this.makeRound(), ROUND_MS);
  }

  get sockets(): number {
    return this.watched.size;
  }

  /** The players who have a socket here. */
  get players(): Set<string> {
    return new Set([...this.watched.values()].flatMap(({ holder }) => holder.perPlayer ?? []));
  }

  /** A page cannot read why an upgrade failed, so it is told at its join. */
  checkSpace(address: string, player: string): void {
    const refusal = this.quota.refusal(holderOf(address, player));
    if (refusal) throw refusal;
  }

  /** Gives the address that an upgrade comes from if it may go ahead, and answers it if not. */
  admit(request: IncomingMessage, reserved: boolean): string | undefined {
    const { callers } = this.needs;
    const foreign = callers.originRefusal(request);
    if (foreign) return turnAway(request, 403, foreign);
    if (!reserved) {
      return turnAway(request, 404, new Refusal('not-found', 'A WebSocket needs the reservation of a join.'));
    }
    const address = callers.addressOf(request);
    const full = this.quota.refusal(holderOf(address));
    return full ? turnAway(request, 429, full) : address;
  }

  /** Takes charge of a socket that has just opened, and says whether it may stay. */
  watch(socket: WebSocket, address: string, player: string, ready: () => boolean): boolean {
    const holder = holderOf(address, player);
    const entry: WatchedSocket = { socket, holder, frames: 0, pings: 0, lagged: false, ready };
    this.watched.set(socket, entry);
    const full = this.quota.refusal(holder);
    if (full) {
      this.drop(entry, 'too-many', full);
      return false;
    }
    const most = (this.needs.settings.limits.perPlayer.messagesPerSecond * ROUND_MS) / 1000 + FLOOD_FRAMES;
    const heard = (): void => {
      if (++entry.frames > most) this.drop(entry, 'too-many');
    };
    const pinged = (): void => {
      if (++entry.pings > MOST_PINGS) this.drop(entry, 'too-many');
      else heard();
    };
    socket.on('message', heard).on('ping', pinged).on('pong', heard);
    socket.once('close', this.quota.take(holder)).once('close', () => this.watched.delete(socket));
    return true;
  }

  dropBanned(banned: ReadonlySet<string>): void {
    for (const entry of this.watched.values()) {
      if (banned.has(entry.holder.perPlayer ?? '')) this.drop(entry, 'banned');
    }
  }

  stop(): void {
    clearInterval(this.timer);
  }

  private makeRound(): void {
    const now = this.needs.now();
    // After a stall of this process, more than a round's messages have come.
    const seconds = Math.max(ROUND_MS, now - this.lastRound) / 1000;
    this.lastRound = now;
    for (const scope of SCOPES) this.dropBusiest(scope, seconds);
    for (const entry of this.watched.values()) {
      const lags = entry.socket.bufferedAmount > BACKLOG_BYTES || !entry.ready();
      if (lags && entry.lagged) this.drop(entry, 'slow');
      entry.lagged = lags;
      entry.frames = 0;
      entry.pings = 0;
    }
  }

  /** Where a share is exceeded, its least busy sockets stay, as many as it has room for. */
  private dropBusiest(scope: Scope, seconds: number): void {
    const { limits } = this.needs.settings;
    const share = limits[scope].messagesPerSecond * seconds;
    const all = [...this.watched.values()];
    if (pastShare(all, scope, share).length === 0) return;
    all.sort((one, other) => one.frames - other.frames);
    for (const entry of pastShare(all, scope, share)) {
      this.drop(entry, 'too-many', pastLimit(limits, scope, 'messagesPerSecond'));
    }
  }

  /** Waits for no goodbye. Its page joins again, and a join is refused in words. */
  private drop({ socket, holder }: WatchedSocket, reason: DropReason, refusal?: Refusal): void {
    if (!this.watched.delete(socket)) return;
    this.needs.log.warn(
      { player: holder.perPlayer, reason, limit: refusal?.message },
      'A socket was dropped.',
    );
    this.needs.metrics.dropped(reason);
    socket.close(POLICY_VIOLATION, refusal?.message ?? reason);
    socket.terminate();
  }
}

/** The sockets whose frames, added up in this order, take their holder past a share. */
function pastShare(all: readonly WatchedSocket[], scope: Scope, share: number): WatchedSocket[] {
  const totals = new Map<string, number>();
  return all.filter(({ holder, frames }) => {
    const key = holder[scope];
    if (key === undefined) return false;
    const total = (totals.get(key) ?? 0) + frames;
    totals.set(key, total);
    return total > share;
  });
}

function turnAway({ socket }: IncomingMessage, status: number, { code, message }: ErrorBody): undefined {
  const body = JSON.stringify({ error: { code, message } });
  const head = [
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
    'Connection: close',
    'Content-Type: application/json; charset=utf-8',
    `Content-Length: ${Buffer.byteLength(body)}`,
  ];
  socket.end(`${head.join('\r\n')}\r\n\r\n${body}`, () => socket.destroy());
}
