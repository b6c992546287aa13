// The lasting face of the headless player. It shows nothing of the wire, which is free to change.

import type { Input } from '../engine/input.ts';
import type { ArcadeGame } from '../kinds/arcade/contract.ts';
import type { Choice } from '../kinds/table/contract.ts';
import type { TableView } from '../kinds/table/view.ts';
import type { WorldGame } from '../kinds/world/contract.ts';
import type { RoomState } from '../link/room-link.ts';
import type { Command } from '../room/protocol.ts';
import { HeadlessPlayer } from './headless-player.ts';

const LOOK_EVERY_MS = 20;
const DEFAULT_WAIT_MS = 60_000;

/** Who a headless player is, and how they play. */
export interface GuestOptions {
  /** Default `Guest`. */
  readonly name?: string;
  /** The arcade's, if it has one. */
  readonly password?: string;
  /** Sent with each request, as for an arcade's `identify`. */
  readonly headers?: Readonly<Record<string, string>>;
  /** Gives each tick's input from the player's own board, or from the world. Default: presses nothing. */
  input?(game: ArcadeGame & WorldGame, seat: number): Input;
  /** Answers each prompt of a table game. By default, and for undefined, the answer is a random one. */
  choose?(view: TableView): Choice;
}

/** How one player did in a match. */
interface GuestResult {
  readonly name: string;
  /** From 1. Players can share a place. */
  readonly place: number;
  /** 0 in a game that has none. */
  readonly score: number;
}

/** A player with no page. Each promise rejects with the arcade's own reason when it refuses. */
export interface Guest {
  /** For the HTTP API, as `Authorization: Bearer <token>`. */
  readonly token: string;
  /** Makes a room for a game, enters it as its host, and gives its code. */
  host(game?: string): Promise<string>;
  /** Enters a room, to play or only to watch. */
  join(code: string, options?: { readonly watch?: boolean }): Promise<void>;
  /** Seats a bot of level 1 to 5 (default 3). For the host. */
  addBot(level?: number): Promise<void>;
  /** Starts a match. For the host. */
  start(): Promise<void>;
  /** The results of the next match to end, or of one that has ended since the last call, best first. Waits a minute by default. */
  results(timeoutMs?: number): Promise<GuestResult[]>;
  /** Disconnects, as closing a tab does. */
  close(): void;
}

/** Makes a new player at an arcade's address, who speaks to it just as a browser does. For tests and for load. */
export async function headlessPlayer(
  server: string,
  { name = 'Guest', input, choose, ...entry }: GuestOptions = {},
): Promise<Guest> {
  const player = await HeadlessPlayer.create(server.replace(/\/?$/, '/'), name, entry);
  player.policy.input = input;
  player.policy.choose = (view) => choose?.(view);
  const ended: GuestResult[][] = [];
  let phase: string | undefined;
  let told: unknown;
  const looking = setInterval(() => {
    const { room } = player.state;
    if (room?.phase === 'results' && phase !== 'results' && room.results) {
      ended.push(room.results.standings.map(({ name, place, score = 0 }) => ({ name, place, score })));
    }
    phase = room?.phase;
  }, LOOK_EVERY_MS).unref();

  /** Waits for a condition, or throws a refusal that has not been thrown yet. */
  const until = async (holds: (state: RoomState) => unknown, timeoutMs?: number): Promise<void> => {
    const isNewRefusal = ({ refusal }: RoomState): boolean => refusal !== undefined && refusal !== told;
    const state = await player.until((now) => holds(now) || isNewRefusal(now), timeoutMs);
    if (holds(state)) return;
    told = state.refusal;
    throw told;
  };
  const ask = (command: Command, holds: (state: RoomState) => unknown): Promise<void> => {
    player.send(command);
    return until(holds);
  };
  const bots = ({ room }: RoomState): number => room?.members.filter(({ bot }) => bot).length ?? 0;

  return {
    token: player.token,
    host: (game) => player.host(game),
    join: (code, options) => player.join(code, options),
    addBot(level: number = 3): Promise<void> {
      const before = bots(player.state);
      return ask({ type: 'addBot', level }, (state) => bots(state) > before);
    },
    start: () => ask({ type: 'start' }, ({ room }) => room?.phase === 'playing'),
    async results(timeoutMs: number = DEFAULT_WAIT_MS): Promise<GuestResult[]> {
      await until(() => ended.length > 0, timeoutMs);
      return ended.splice(0, 1)[0];
    },
    close(): void {
      clearInterval(looking);
      player.close();
    },
  };
}
