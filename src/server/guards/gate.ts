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
/** A process, a room and a reservation. Colyseus would answer any other address with an echo service. */
const SEAT_ADDRESS = /^\/[^?]*\?(.*&)?sessionId=./;

export interface GateNeeds {
  readonly settings: Settings;
  readonly callers: Callers;
  readonly metrics: Metrics;
  readonly log: Logger;
  now(): number;
}

interface Guest {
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
  private readonly guests = new Map<WebSocket, Guest>();
  private readonly timer: NodeJS.Timeout;
  private lastRound: number;

  constructor(needs: GateNeeds) {
    this.needs = needs;
    this.quota = new Quota(needs.settings.limits, 'sockets');
    this.lastRound = needs.now();
    this.timer = setInterval(() => this.makeRound(), ROUND_MS);
  }

  get sockets(): number {
    return this.guests.size;
  }

  /** The players who have a socket here. */
  get players(): Set<string> {
    return new Set([...this.guests.values()].flatMap(({ holder }) => holder.perPlayer ?? []));
  }

  /** A page cannot read why an upgrade failed, so it is told at its join. */
  checkSpace(address: string, player: string): void {
    const refusal = this.quota.refusal(holderOf(address, player));
    if (refusal) throw refusal;
  }

  /** Says whether an upgrade may go ahead, and answers it if not. */
  admits(request: IncomingMessage): boolean {
    const { callers } = this.needs;
    const foreign = callers.originRefusal(request);
    if (foreign) return turnAway(request, 403, foreign);
    if (!SEAT_ADDRESS.test(request.url ?? '')) {
      return turnAway(request, 404, new Refusal('not-found', 'A WebSocket needs the reservation of a join.'));
    }
    const full = this.quota.refusal(holderOf(callers.addressOf(request)));
    return full ? turnAway(request, 429, full) : true;
  }

  /** Takes charge of a socket that has just opened. */
  watch(socket: WebSocket, request: IncomingMessage): void {
    const holder = holderOf(this.needs.callers.addressOf(request));
    const guest: Guest = { socket, holder, frames: 0, pings: 0, lagged: false, ready: () => false };
    const most = (this.needs.settings.limits.perPlayer.messagesPerSecond * ROUND_MS) / 1000 + FLOOD_FRAMES;
    const heard = (): void => {
      if (++guest.frames > most) this.drop(guest, 'too-many');
    };
    const pinged = (): void => {
      if (++guest.pings > MOST_PINGS) this.drop(guest, 'too-many');
      else heard();
    };
    this.guests.set(socket, guest);
    socket.on('message', heard).on('ping', pinged).on('pong', heard);
    socket.once('close', this.quota.take(holder)).once('close', () => this.guests.delete(socket));
  }

  /** Learns whose a socket is from its reservation, and says whether it may stay. */
  seat(socket: WebSocket, player: string, ready: () => boolean): boolean {
    const guest = this.guests.get(socket);
    if (!guest) return false;
    const full = this.quota.refusal({ perPlayer: player });
    if (full) {
      this.drop(guest, 'too-many', full);
      return false;
    }
    guest.holder.perPlayer = player;
    guest.ready = ready;
    socket.once('close', this.quota.take({ perPlayer: player }));
    return true;
  }

  dropBanned(banned: ReadonlySet<string>): void {
    for (const guest of this.guests.values()) {
      if (banned.has(guest.holder.perPlayer ?? '')) this.drop(guest, 'banned');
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
    for (const scope of SCOPES) this.dropLoudest(scope, seconds);
    for (const guest of this.guests.values()) {
      const lags = guest.socket.bufferedAmount > BACKLOG_BYTES || !guest.ready();
      if (lags && guest.lagged) this.drop(guest, 'slow');
      guest.lagged = lags;
      guest.frames = 0;
      guest.pings = 0;
    }
  }

  /** Where a share is exceeded, its quietest sockets stay, as many as it has room for. */
  private dropLoudest(scope: Scope, seconds: number): void {
    const { limits } = this.needs.settings;
    const share = limits[scope].messagesPerSecond * seconds;
    const guests = [...this.guests.values()];
    if (pastShare(guests, scope, share).length === 0) return;
    guests.sort((one, other) => one.frames - other.frames);
    for (const guest of pastShare(guests, scope, share)) {
      this.drop(guest, 'too-many', pastLimit(limits, scope, 'messagesPerSecond'));
    }
  }

  /** Waits for no goodbye. Its page joins again, and a join is refused in words. */
  private drop({ socket, holder }: Guest, reason: DropReason, refusal?: Refusal): void {
    if (!this.guests.delete(socket)) return;
    this.needs.log.warn(
      { player: holder.perPlayer, reason, limit: refusal?.message },
      'A socket was dropped.',
    );
    this.needs.metrics.dropped(reason);
    socket.close(POLICY_VIOLATION, refusal?.message ?? reason);
    socket.terminate();
  }
}

/** The guests whose frames, added up in this order, take their holder past a share. */
function pastShare(guests: readonly Guest[], scope: Scope, share: number): Guest[] {
  const totals = new Map<string, number>();
  return guests.filter(({ holder, frames }) => {
    const key = holder[scope];
    if (key === undefined) return false;
    const total = (totals.get(key) ?? 0) + frames;
    totals.set(key, total);
    return total > share;
  });
}

function turnAway({ socket }: IncomingMessage, status: number, { code, message }: ErrorBody): false {
  const body = JSON.stringify({ error: { code, message } });
  const head = [
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}`,
    'Connection: close',
    'Content-Type: application/json; charset=utf-8',
    `Content-Length: ${Buffer.byteLength(body)}`,
  ];
  // Node has taken its own error handler off a socket that asks to upgrade.
  socket.on('error', () => socket.destroy());
  socket.end(`${head.join('\r\n')}\r\n\r\n${body}`, () => socket.destroy());
  return false;
}
