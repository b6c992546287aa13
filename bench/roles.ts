// The two processes of a trial, a server and its players, as seen from inside them. trial.ts starts and asks them.
import { subscribe } from 'node:diagnostics_channel';
import type { Socket } from 'node:net';
import { monitorEventLoopDelay } from 'node:perf_hooks';

/** What the players of a trial do. */
export interface Load {
  readonly rooms: number;
  readonly seats: number;
  /** The longest that they will have to play. */
  readonly seconds: number;
  /** The folder of games that our server loads. Default: the recorded Blocks. */
  readonly games?: string;
  /** More rooms, each with one player and full of level-5 bots. */
  readonly botRooms?: number;
  /** More rooms, in each of which two level-5 bots play chess. */
  readonly chessRooms?: number;
  /** Our server relays as often as it can afford. Otherwise it is thrifty, and every design has that rate. */
  readonly followsLoad?: boolean;
  /** Watching the event loop costs CPU time, so only the trials that report it do. */
  readonly watchLoop?: boolean;
}

/** A server's totals so far. */
export interface ServerReading {
  readonly cpuMs: number;
  readonly bytesSent: number;
  readonly residentBytes: number;
  readonly heapBytes: number;
  /** Since the last reading. */
  readonly loopDelayP99Ms: number;
}

/** What players have seen since the last reading. */
export interface PlayersReading {
  /** How many of them are still in play. Fewer than all means that the trial did not go as recorded. */
  readonly playing: number;
  readonly moves?: number;
  /** How far behind rivals' boards were shown: the mean, and the 99th percentile. */
  readonly behindMs?: readonly [number, number];
}

export type TrialRequest = { readonly load: Load; readonly url: string } | 'read';

const LOOP_RESOLUTION_MS = 2;

function answer(start: (load: Load, url: string) => Promise<unknown>, read: () => unknown): void {
  process.on('message', async (question: TrialRequest) => {
    process.send?.({ answer: question === 'read' ? read() : await start(question.load, question.url) });
  });
  process.on('disconnect', () => process.exit());
}

/** Makes this process a trial's server. `listen` gives its address. */
export function beServer(listen: (load: Load) => Promise<string>): void {
  const sockets = new Set<Socket>();
  let bytesOfClosed = 0;
  subscribe('net.server.socket', (message) => {
    const { socket } = message as { socket: Socket };
    sockets.add(socket);
    socket.on('close', () => {
      sockets.delete(socket);
      bytesOfClosed += socket.bytesWritten;
    });
  });
  const loop = monitorEventLoopDelay({ resolution: LOOP_RESOLUTION_MS });
  const start = (load: Load): Promise<string> => {
    if (load.watchLoop) loop.enable();
    return listen(load);
  };
  answer(start, (): ServerReading => {
    const { user, system } = process.cpuUsage();
    const { rss, heapUsed } = process.memoryUsage();
    const loopDelayP99Ms = loop.percentile(99) / 1e6;
    loop.reset();
    const bytesSent = [...sockets].reduce((sum, socket) => sum + socket.bytesWritten, bytesOfClosed);
    return {
      cpuMs: (user + system) / 1000,
      bytesSent,
      residentBytes: rss,
      heapBytes: heapUsed,
      loopDelayP99Ms,
    };
  });
}

/** Makes this process a trial's players. `join` resolves once all are playing. */
export function bePlayers(join: (load: Load, url: string) => Promise<() => PlayersReading>): void {
  let read: (() => PlayersReading) | undefined;
  const start = async (load: Load, url: string): Promise<void> => {
    read = await join(load, url);
  };
  answer(start, () => read?.());
}

/** Sets up some rooms, a few at a time. */
export async function eachRoom<Room>(count: number, make: (room: number) => Promise<Room>): Promise<Room[]> {
  const rooms: Room[] = [];
  let next = 0;
  const work = async (): Promise<void> => {
    while (next < count) rooms.push(await make(next++));
  };
  await Promise.all(Array.from({ length: 50 }, work));
  return rooms;
}
