import { TOKEN_HEADER } from '../api/token-header.ts';
import { RoomLink, type RoomState } from '../link/room-link.ts';
import type { MatchMirror, OpenMirror } from '../room/kind.ts';
import type { Command, JoinRequest, MatchStart } from '../room/protocol.ts';
import { Refusal } from '../room/refusal.ts';
import { KIND_TESTS } from './kinds/index.ts';
import type { Policy } from './kinds/kind-tests.ts';

type SentHeaders = Readonly<Record<string, string>>;

const FRAME_MS = 50;
const PATIENCE_MS = 30_000;

/** A player with no page, who speaks to an arcade just as a browser does. For tests and for load. */
export class HeadlessPlayer {
  readonly server: string;
  readonly id: string;
  readonly token: string;
  /** What gets it into a closed arcade. */
  readonly headers: SentHeaders;
  /** It can be changed while a match is played. */
  readonly policy: Policy = {};

  /** By bundle. A page keeps them too, so a server that goes away as a match is told afresh costs it nothing. */
  private readonly mirrors = new Map<string, OpenMirror>();
  private link?: RoomLink;
  private playing?: { readonly match: MatchMirror; frame?(): void };
  private frames?: NodeJS.Timeout;

  private constructor(server: string, { id, token }: { id: string; token: string }, headers: SentHeaders) {
    this.headers = headers;
    this.server = server;
    this.id = id;
    this.token = token;
  }

  /** Makes a new player at an arcade's address. */
  static async create(
    server: string,
    name?: string,
    { password, headers = {} }: { password?: string; headers?: SentHeaders } = {},
  ): Promise<HeadlessPlayer> {
    const entered = password === undefined ? undefined : await send(server, 'enter', { password }, headers);
    const cookie = entered?.headers.getSetCookie().at(0)?.split(';')[0];
    const own = cookie ? { ...headers, cookie } : headers;
    return new HeadlessPlayer(server, await post(server, 'api/players', { name }, undefined, own), own);
  }

  /** What the player knows of their room. */
  get state(): RoomState {
    return this.link?.state ?? { status: 'closed', chat: [] };
  }

  /** Makes a room, joins it as its host, and gives its code. */
  async host(game?: string): Promise<string> {
    const { code } = await post<{ code: string }>(
      this.server,
      'api/rooms',
      { game },
      this.token,
      this.headers,
    );
    await this.join(code);
    return code;
  }

  /** Rejects with the room's refusal, if it gives one. */
  async join(code: string, { watch, screen }: Pick<JoinRequest, 'watch' | 'screen'> = {}): Promise<void> {
    this.close();
    const { server, token, headers } = this;
    this.link = new RoomLink({
      server,
      token,
      headers,
      code,
      watch,
      screen,
      loadMirror: (start) => this.mirrorFor(start),
    });
    this.frames = setInterval(() => this.play(), FRAME_MS);
    await this.until(({ room }) => room !== undefined);
  }

  send(command: Command): void {
    this.link?.send(command);
  }

  /** Waits until a condition on the room holds. Rejects when the room is closed to the player first, or time is up. */
  async until(holds: (state: RoomState) => unknown, milliseconds: number = PATIENCE_MS): Promise<RoomState> {
    const deadline = performance.now() + milliseconds;
    while (!holds(this.state)) {
      const { status, closedBy } = this.state;
      if (status === 'closed') {
        this.close();
        throw closedBy instanceof Refusal
          ? closedBy
          : new Error(`The player is out of the room: ${closedBy ?? 'closed'}.`);
      }
      if (performance.now() > deadline) throw new Error(`Waited ${milliseconds} ms in vain for ${holds}`);
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
    return this.state;
  }

  /** Vanishes without a goodbye, as a closed tab does. */
  close(): void {
    clearInterval(this.frames);
    this.link?.close();
  }

  private async mirrorFor(start: MatchStart): Promise<OpenMirror> {
    const open = this.mirrors.get(start.bundle) ?? (await loadMirror(this.server, start, this.headers));
    this.mirrors.set(start.bundle, open);
    return open;
  }

  private play(): void {
    const { match, start, room } = this.state;
    if (room?.movedTo) {
      this.send({ type: 'leave' });
      // If it cannot, its state says why.
      this.join(room.movedTo).catch(() => undefined);
    }
    if (!match || !start) return;
    if (this.playing?.match !== match) {
      this.playing = { match, frame: KIND_TESTS.get(start.kind)?.player.play(match, this.policy) };
    }
    this.playing.frame?.();
  }
}

async function send(server: string, path: string, body: object, headers: SentHeaders): Promise<Response> {
  const response = await fetch(new URL(path, server), {
    method: 'POST',
    headers: { ...headers, 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
  if (response.ok) return response;
  const { error } = await response.json();
  throw new Refusal(error.code, error.message);
}

export async function post<Answer>(
  server: string,
  path: string,
  body: object,
  token?: string,
  headers: SentHeaders = {},
): Promise<Answer> {
  return (await send(server, path, body, { ...headers, ...(token && { [TOKEN_HEADER]: token }) })).json();
}

/** Fetches what a match's kind needs, as a page does. */
export async function loadMirror(
  server: string,
  { kind, bundle }: MatchStart,
  headers?: SentHeaders,
): Promise<OpenMirror> {
  const tests = KIND_TESTS.get(kind);
  if (!tests) throw new Error(`A headless player cannot play games of the kind "${kind}".`);
  return tests.player.loadMirror(() => loadRules(server, bundle, headers));
}

async function loadRules(server: string, bundle: string, headers?: SentHeaders): Promise<unknown> {
  const source = await (await fetch(new URL(`bundles/${bundle}.js`, server), { headers })).arrayBuffer();
  const module = await import(
    /* @vite-ignore */ `data:text/javascript;base64,${Buffer.from(source).toString('base64')}`
  );
  return module.default;
}
