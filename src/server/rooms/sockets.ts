// The server's side of the Colyseus adapter: with checked-socket.ts, all that knows of that library.
import { randomUUID } from 'node:crypto';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { Duplex } from 'node:stream';
import {
  type Client,
  ClientState,
  Server as ColyseusServer,
  type IRoomCache,
  LocalDriver,
  LocalPresence,
  matchMaker,
  Room,
} from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import type { Logger } from 'pino';
import { FifoMap } from 'toad-cache';
import { LIMITS } from '../../room/limits.ts';
import type { Gate } from '../guards/gate.ts';
import type { Claim } from '../store/rooms.ts';
import { CHANNEL, CheckedSocket } from './checked-socket.ts';
import { colyseusLogger } from './colyseus-log.ts';
import type { Connection, ConnectionEvents } from './connections.ts';
import { Heartbeat } from './heartbeat.ts';
import type { PublicRoom } from './live-room.ts';
import type { Peers } from './peers.ts';

const ROOM_TYPE = 'room';
/** A message somewhat past the limit is read, so that it can be refused in words. A larger one closes the socket. */
const MAX_PAYLOAD = LIMITS.messageBytes * 4;
/** With no patch rate, Colyseus ticks each room 60 times a second. The longest timer there is costs nothing. */
const NEVER_MS = 2 ** 31 - 1;
const RESERVATION_MS = 15_000;
/** More than the default limit on requests lets anyone make in that time. */
const MOST_RESERVATIONS = 50_000;

/** How sockets, and other processes, find a room of this one. */
export interface RoomEndpoint {
  /** What a page needs to open one socket as a member. It is good for a few seconds, and only once. */
  reserve(member: number, player: string): object;
  /** Shows the room to other processes, or with nothing hides it. */
  advertise(advert: PublicRoom | undefined): Promise<void>;
  close(): void;
}

interface SocketsNeeds {
  readonly gate: Gate;
  readonly log: Logger;
  readonly peers?: Peers;
  readonly publicAddress?: string;
}

interface Reservation {
  readonly roomId: string;
  readonly member: number;
  readonly player: string;
}

interface JoinOptions extends Reservation {
  /** Where the socket comes from. */
  readonly address: string;
}

/** Passes bytes between a room's sockets and whoever runs it. It has no state or rules of its own. */
class SocketRoom extends Room {
  override autoDispose = false;
  override patchRate = NEVER_MS;
  /** In seconds. A seat is taken as soon as it is reserved, unless the WebSocket handshake fails. */
  override seatReservationTimeout = 1;
  accept?: (client: Client, options: JoinOptions) => ConnectionEvents | undefined;
  log?: Logger;

  override onCreate({ code, fence }: Claim): void {
    // The proxy knows a socket's path by this shape, and a room that opens again never meets its closing copy.
    this.roomId = `${code}-${fence}`;
    this.onMessageBytes(CHANNEL, (client: Client, bytes: Uint8Array) => client.userData?.message(bytes));
  }

  override onJoin(client: Client, options: JoinOptions): void {
    client.userData = this.accept?.(client, options);
  }

  override onLeave(client: Client): void {
    client.userData?.closed();
  }

  override onUncaughtException(error: Error): void {
    this.log?.error({ err: error, room: this.roomId }, 'A connection failed.');
  }
}

/** The WebSocket side of an arcade. Colyseus's matchmaker is a singleton, so a process has one at a time. */
export class Sockets {
  private readonly needs: SocketsNeeds;
  /** It never listens. It is handed the upgrades that the gate admits, so Colyseus's own routes cannot be reached. */
  private readonly upgrades = createServer();
  private readonly colyseus: ColyseusServer;
  private readonly heartbeat = new Heartbeat();
  /** By room id. */
  private readonly rooms = new Map<string, IRoomCache>();
  /** Kept here until their socket comes: an unused seat of Colyseus's would hold up a stop until it lapsed. */
  private readonly reservations = new FifoMap<Reservation>(MOST_RESERVATIONS, RESERVATION_MS);

  private constructor(needs: SocketsNeeds) {
    this.needs = needs;
    this.colyseus = new ColyseusServer({
      transport: new WebSocketTransport({
        server: this.upgrades,
        WebSocket: CheckedSocket,
        maxPayload: MAX_PAYLOAD,
        pingInterval: 0,
      }),
      // In a cluster too. On Redis, an outage would stop rooms from opening and then end the process.
      presence: new LocalPresence(),
      driver: new LocalDriver(),
      publicAddress: needs.publicAddress,
      logger: colyseusLogger(needs.log),
      gracefullyShutdown: false,
      greet: false,
    });
    this.colyseus.define(ROOM_TYPE, SocketRoom);
  }

  static async start(server: Server, needs: SocketsNeeds): Promise<Sockets> {
    const sockets = new Sockets(needs);
    await sockets.colyseus.serverless();
    server.on('upgrade', (request, socket, head) => {
      // Node has taken its own error handler off a socket that asks to upgrade.
      socket.on('error', () => socket.destroy());
      sockets.upgrade(request, socket, head).catch((error) => {
        needs.log.error({ err: error }, 'A socket could not be opened.');
        socket.destroy();
      });
    });
    return sockets;
  }

  /** Lets sockets into a room of this process. */
  async open(
    claim: Claim,
    connect: (member: number, connection: Connection) => ConnectionEvents,
  ): Promise<RoomEndpoint> {
    const { gate, log, peers } = this.needs;
    const entry = await matchMaker.createRoom(ROOM_TYPE, claim);
    const { roomId } = entry;
    const room = matchMaker.getLocalRoomById(roomId) as SocketRoom;
    room.log = log;
    room.accept = (client, { member, player, address }) => {
      const socket = client.ref as CheckedSocket;
      if (!gate.watch(socket, address, player, () => client.state === ClientState.JOINED)) return undefined;
      this.heartbeat.watch(socket);
      return connect(member, {
        // Colyseus spends a byte on a message's type in any case, so our first byte serves as that.
        send: (bytes) => client.sendBytes(bytes[0], bytes.slice(1)),
        close: () => client.leave(),
      });
    };
    this.rooms.set(roomId, entry);
    return {
      reserve: (member, player) => {
        const id = randomUUID();
        this.reservations.set(id, { roomId, member, player });
        return matchMaker.buildSeatReservation(entry, id);
      },
      advertise: async (advert) => peers?.advertise(claim.code, advert),
      close: () => {
        this.rooms.delete(roomId);
        void peers?.advertise(claim.code, undefined);
        void room.disconnect();
      },
    };
  }

  async stop(): Promise<void> {
    this.rooms.clear();
    this.heartbeat.stop();
    await this.colyseus.gracefullyShutdown(false);
  }

  /** Exchanges a page's reservation for a seat of Colyseus's, and hands the socket over to take it. */
  private async upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> {
    const id = new URLSearchParams(request.url?.split('?')[1]).get('sessionId') ?? '';
    const reservation = this.reservations.get(id);
    const entry = reservation && this.rooms.get(reservation.roomId);
    const address = this.needs.gate.admit(request, entry !== undefined);
    if (address === undefined || !entry) return;
    this.reservations.delete(id);
    const seat = await matchMaker.reserveSeatFor(entry, { ...reservation, address });
    request.url = `/${seat.processId}/${seat.roomId}?sessionId=${seat.sessionId}`;
    this.upgrades.emit('upgrade', request, socket, head);
  }
}
