// The server's side of the Colyseus adapter: with framer.ts, peers.ts and redis.ts, all that knows of that library.
import type { Server } from 'node:http';
import { isDeepStrictEqual } from 'node:util';
import {
  type Client,
  ClientState,
  LocalDriver,
  LocalPresence,
  matchMaker,
  Protocol,
  Room,
} from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import type { Logger } from 'pino';
import type { WebSocket, WebSocketServer } from 'ws';
import { LIMITS } from '../../room/limits.ts';
import type { Gate } from '../guards/gate.ts';
import type { Claim } from '../store/rooms.ts';
import { CHANNEL, Framer } from './framer.ts';
import { Heartbeat } from './heartbeat.ts';
import type { Connection, ConnectionEvents, PublicRoom } from './live-room.ts';
import type { Peers } from './peers.ts';

const ROOM_TYPE = 'room';
/** A message somewhat past the limit is read, so that it can be refused in words. A larger one closes the socket. */
const MAX_PAYLOAD = LIMITS.messageBytes * 4;
/** With no patch rate, Colyseus ticks each room 60 times a second. The longest timer there is costs nothing. */
const NEVER_MS = 2 ** 31 - 1;

type Connect = (member: number, connection: Connection) => ConnectionEvents;

/** How sockets, and other processes, find a room of this one. */
export interface RoomEndpoint {
  /** What a page needs to open one socket as a member. It is good for a few seconds, and only once. */
  reserve(member: number, player: string): Promise<object>;
  /** Shows the room to other processes, or with nothing hides it. */
  advertise(advert: PublicRoom | undefined): Promise<void>;
  close(): void;
}

/** Colyseus's own reader of messages, which it keeps private. */
const readFrame = (Room.prototype as unknown as { _onMessage(client: Client, frame: Buffer): void })
  ._onMessage;

/** What Colyseus keeps, also privately, of the seats that it has promised. */
type Reservations = Record<'_reservedSeats' | '_reservedSeatTimeouts', Record<string, NodeJS.Timeout>>;

/** Carries bytes between a room's sockets and whoever runs it. It has no state or rules of its own. */
class Carrier extends Room {
  override autoDispose = false;
  override patchRate = NEVER_MS;
  connect?: Connect;
  gate?: Gate;
  log?: Logger;
  private readonly framer = new Framer();

  override onCreate({ code, fence }: Claim): void {
    // Each owner's copy has an id of its own, so one that is deposed and closes never touches its successor's.
    this.roomId = `${code}-${fence}`;
  }

  override onJoin(client: Client, { member, player }: { member: number; player: string }): void {
    const ready = (): boolean => client.state === ClientState.JOINED;
    if (!this.gate?.seat(client.ref as unknown as WebSocket, player, ready)) return;
    client.userData = this.connect?.(member, {
      send: (bytes) => this.framer.send(client, bytes),
      close: () => client.leave(),
    });
  }

  override onLeave(client: Client): void {
    (client.userData as ConnectionEvents | undefined)?.closed();
  }

  /** Colyseus would keep the room, and so the process, until the last unused reservation had lapsed. */
  override disconnect(code?: number): Promise<unknown> {
    const { _reservedSeats: seats, _reservedSeatTimeouts: lapses } = this as unknown as Reservations;
    for (const id of Object.keys(lapses)) {
      clearTimeout(lapses[id]);
      delete seats[id];
    }
    return super.disconnect(code);
  }

  override onUncaughtException(error: Error): void {
    this.log?.error({ err: error, room: this.roomId }, 'A connection failed.');
  }
}

// Colyseus decodes a frame's header outside any try, so a cut-off frame would end the process.
// It gets only the frames of its own handshake; all others go to the room, to be read or refused.
Object.defineProperty(Carrier.prototype, '_onMessage', {
  value(this: Carrier, client: Client, frame: Buffer): void {
    const [code, channel] = frame;
    if (frame.length === 1 && (code === Protocol.JOIN_ROOM || code === Protocol.LEAVE_ROOM)) {
      readFrame.call(this, client, frame);
    } else {
      const ours = code === Protocol.ROOM_DATA_BYTES && channel === CHANNEL;
      (client.userData as ConnectionEvents | undefined)?.message(frame.subarray(ours ? 2 : frame.length));
    }
  },
});

/** The WebSocket side of an arcade. Colyseus's matchmaker is a singleton, so a process has one at a time. */
export class Sockets {
  private readonly transport: WebSocketTransport;
  private readonly heartbeat: Heartbeat;
  private readonly gate: Gate;
  private readonly log: Logger;

  private constructor(transport: WebSocketTransport, gate: Gate, log: Logger) {
    this.transport = transport;
    const { wss } = transport as unknown as { wss: WebSocketServer };
    // Ahead of Colyseus's own listener, which seats the socket.
    wss.prependListener('connection', (socket, request) => gate.watch(socket, request));
    this.heartbeat = new Heartbeat(wss);
    this.gate = gate;
    this.log = log;
  }

  static async start(
    server: Server,
    gate: Gate,
    log: Logger,
    peers?: Peers,
    publicAddress?: string,
  ): Promise<Sockets> {
    await matchMaker.setup(
      peers?.presence ?? new LocalPresence(),
      peers?.driver ?? new LocalDriver(),
      publicAddress,
    );
    matchMaker.defineRoomType(ROOM_TYPE, Carrier);
    // Leases say who is alive. Colyseus's own checks would hold up a start for two seconds after each crash.
    matchMaker.setHealthChecksEnabled(false);
    await matchMaker.accept();
    const transport = new WebSocketTransport({ noServer: true, maxPayload: MAX_PAYLOAD, pingInterval: 0 });
    transport.attachToServer(server, { filter: (request) => gate.admits(request) });
    return new Sockets(transport, gate, log);
  }

  /** Lets sockets into a room of this process. */
  async open(claim: Claim, connect: Connect): Promise<RoomEndpoint> {
    const entry = await matchMaker.handleCreateRoom(ROOM_TYPE, claim);
    const carrier = matchMaker.getLocalRoomById(entry.roomId) as Carrier;
    carrier.connect = connect;
    carrier.gate = this.gate;
    carrier.log = this.log;
    let shown: PublicRoom | undefined;
    return {
      reserve: (member, player) => matchMaker.reserveSeatFor(entry, { member, player }),
      async advertise(advert: PublicRoom | undefined): Promise<void> {
        if (isDeepStrictEqual(advert, shown)) return;
        shown = advert;
        await carrier.setMatchmaking({ metadata: { advert } });
      },
      close: () => void carrier.disconnect(),
    };
  }

  async stop(): Promise<void> {
    this.heartbeat.stop();
    await matchMaker.gracefullyShutdown();
    this.transport.shutdown();
  }
}
