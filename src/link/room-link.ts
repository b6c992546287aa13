import { TOKEN_HEADER } from '../api/token-header.ts';
import type { OpenMirror } from '../room/kind.ts';
import { type MirroredRoom, RoomMirror } from '../room/mirror.ts';
import {
  type CloseReason,
  type Command,
  type JoinRequest,
  type MatchStart,
  PROTOCOL_VERSION,
} from '../room/protocol.ts';
import { Refusal, type RefusalCode } from '../room/refusal.ts';
import { decodeServerMessage, encodeCommand } from '../room/wire.ts';
import { openSocket, type Socket } from './socket.ts';

/** The first pings come quickly, so that the clock is right before a countdown ends. */
const FIRST_PINGS_MS = [0, 250, 500, 1000];
export const PING_MS = 3000;
/** A connection that leaves a ping unanswered, or fails to open, for this long is given up. */
const SILENCE_MS = 6000;
const RETRY_MS = [0, 250, 500, 1000, 2000];

export interface RoomLinkOptions {
  /** The arcade's address, ending in a slash. */
  readonly server: string;
  readonly code: string;
  /** The player's secret. */
  readonly token: string;
  /** What a browser would send by itself, in a closed arcade. */
  readonly headers?: Readonly<Record<string, string>>;
  /** Who this page was before it reloaded. */
  readonly member?: number;
  readonly watch?: boolean;
  /** Joins as a big screen. */
  readonly screen?: boolean;
  /** Fetches what a match's kind needs in the page. */
  loadMirror(start: MatchStart): Promise<OpenMirror>;
}

/** Why a try at connecting failed, when another may succeed: a limit of the server's, or no good answer. */
export type Obstacle = 'busy' | 'unreachable';

/** The server has turned a join away for now. */
class Busy extends Error {}

export interface RoomState extends MirroredRoom {
  readonly status: 'connecting' | 'open' | 'reconnecting' | 'closed';
  readonly closedBy?: CloseReason | Refusal;
  /** What the last try ran into, until one succeeds. */
  readonly obstacle?: Obstacle;
  /** The server cannot save, so moves and results wait. */
  readonly unsaved?: boolean;
}

/** One try at a connection. Whatever comes from one that is no longer current is ignored. */
interface Attempt {
  readonly request: AbortController;
  socket?: Socket;
  pings: number;
  /** When the oldest unanswered request went out. */
  askedAt?: number;
}

/** Keeps a page in a room: joins, pings, and joins again whenever the connection is lost. Runs in Node too. */
export class RoomLink {
  /** Each change makes a new one. */
  state: RoomState = { status: 'connecting', chat: [] };

  private readonly options: RoomLinkOptions;
  private readonly mirror: RoomMirror;
  private readonly listeners = new Set<() => void>();
  /** Commands that await an answer, by their `ask`. */
  private readonly asked = new Map<number, (done: boolean) => void>();
  private asks = 0;
  private attempt?: Attempt;
  private failures = 0;
  private timer?: ReturnType<typeof setTimeout>;

  constructor(options: RoomLinkOptions) {
    this.options = options;
    this.mirror = new RoomMirror({
      send: (command) => this.send(command),
      load: (start) => void this.load(start),
      changed: () => this.change({}),
    });
    void this.connect();
  }

  /** The last round trip, in milliseconds. */
  get roundTrip(): number | undefined {
    return this.mirror.clock.roundTrip;
  }

  /** A time on the server's clock, as `performance.now()` will read then. */
  toLocal(serverTime: number): number {
    return this.mirror.clock.toLocal(serverTime);
  }

  subscribe(listener: () => void): () => void {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  }

  /** Says whether it went: nothing is sent, or kept, while the connection is down. */
  send(command: Command): boolean {
    this.attempt?.socket?.send(encodeCommand(command));
    return this.attempt?.socket !== undefined;
  }

  /** Sends a command, and says whether the room did it. It says no if the connection is lost first. */
  async ask(command: Command): Promise<boolean> {
    const ask = this.asks++;
    return this.send({ ...command, ask }) && new Promise((resolve) => this.asked.set(ask, resolve));
  }

  /** Drops the connection. The seat is kept for a minute, unless `leave` was sent first. */
  close(closedBy?: CloseReason | Refusal): void {
    this.abandon();
    if (this.state.status !== 'closed') this.change({ status: 'closed', closedBy });
  }

  private async connect(): Promise<void> {
    const attempt: Attempt = { request: new AbortController(), pings: 0 };
    const whileCurrent =
      <Args extends unknown[]>(act: (...args: Args) => void) =>
      (...args: Args): void => {
        if (this.attempt === attempt) act(...args);
      };
    this.attempt = attempt;
    this.schedule(() => this.retry(), SILENCE_MS * 2);
    try {
      const reservation = await this.reserve(attempt.request.signal);
      if (this.attempt !== attempt) return;
      attempt.socket = await openSocket(this.options.server, reservation, {
        message: whileCurrent((bytes: Uint8Array) => this.receive(attempt, bytes)),
        closed: whileCurrent(() => this.retry()),
      });
      if (this.attempt !== attempt) attempt.socket.close();
    } catch (error) {
      if (this.attempt !== attempt) return;
      if (error instanceof Refusal) this.close(error);
      else this.retry(error instanceof Busy ? 'busy' : 'unreachable');
    }
  }

  /** Throws a `Refusal` when asking again would not help. */
  private async reserve(signal: AbortSignal): Promise<unknown> {
    const { server, code, token, member, watch, screen } = this.options;
    const request: JoinRequest = {
      protocol: PROTOCOL_VERSION,
      member: this.state.you ?? member,
      watch,
      screen,
    };
    const response = await fetch(new URL(`api/rooms/${encodeURIComponent(code)}/join`, server), {
      method: 'POST',
      headers: { ...this.options.headers, [TOKEN_HEADER]: token, 'content-type': 'application/json' },
      body: JSON.stringify(request),
      signal,
    });
    const body = await response.json();
    if (response.ok) return body;
    const { code: reason, message } = (body as { error: { code: RefusalCode; message: string } }).error;
    if (response.status === 429) throw new Busy(message);
    throw response.status >= 500 ? new Error(message) : new Refusal(reason, message);
  }

  private receive(attempt: Attempt, bytes: Uint8Array): void {
    const message = decodeServerMessage(bytes);
    attempt.askedAt = undefined;
    this.mirror.receive(message, performance.now());
    if ('ask' in message && message.ask !== undefined) {
      this.asked.get(message.ask)?.(message.type === 'done');
      this.asked.delete(message.ask);
    }
    if (message.type === 'closing') this.close(message.reason);
    if (message.type === 'unsaved') this.change({ unsaved: message.unsaved });
    if (message.type !== 'welcome') return;
    this.failures = 0;
    this.ping(attempt);
    this.change({ status: 'open', obstacle: undefined });
  }

  private ping(attempt: Attempt): void {
    const now = performance.now();
    // Counted from the ping, not from the last message: a hidden page's timers may sleep for a minute.
    attempt.askedAt ??= now;
    if (now - attempt.askedAt >= SILENCE_MS) {
      this.retry();
      return;
    }
    this.send({ type: 'ping', sent: Math.floor(now) });
    this.schedule(() => this.ping(attempt), FIRST_PINGS_MS[++attempt.pings] ?? PING_MS);
  }

  private async load(start: MatchStart): Promise<void> {
    try {
      this.mirror.loaded(start, await this.options.loadMirror(start));
    } catch (error) {
      // A browser remembers a module that failed to load, so only a reload can fetch it again.
      this.close(new Refusal('stale-page', `The game could not be loaded: ${(error as Error).message}`));
    }
  }

  private retry(obstacle: Obstacle = 'unreachable'): void {
    this.abandon();
    if (this.state.status === 'open') this.change({ status: 'reconnecting' });
    else if (this.state.obstacle !== obstacle) this.change({ obstacle });
    if (this.state.unsaved) this.change({ unsaved: false });
    const wait = RETRY_MS[Math.min(this.failures++, RETRY_MS.length - 1)];
    // Spread out, so that a restarted server does not meet all of its players at once.
    this.schedule(() => void this.connect(), wait * (0.75 + Math.random() / 2));
  }

  private abandon(): void {
    clearTimeout(this.timer);
    const { attempt } = this;
    this.attempt = undefined;
    for (const answer of this.asked.values()) answer(false);
    this.asked.clear();
    attempt?.request.abort();
    attempt?.socket?.close();
  }

  private schedule(act: () => void, milliseconds: number): void {
    clearTimeout(this.timer);
    if (this.state.status !== 'closed') this.timer = setTimeout(act, milliseconds);
  }

  private change(changes: Partial<RoomState>): void {
    this.state = { ...this.state, ...this.mirror.state, ...changes };
    for (const listener of this.listeners) listener();
  }
}
