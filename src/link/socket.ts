// The page's side of the Colyseus adapter: nothing else in a page knows of that library.
import { Client, type SeatReservation } from '@colyseus/sdk';
import { ByteWriter } from '../engine/bytes.ts';

/** A page's messages travel as bytes, under this one Colyseus message type. The server's have their first byte for one. */
const CHANNEL = 0;

export interface Socket {
  send(bytes: Uint8Array): void;
  close(): void;
}

export interface SocketEvents {
  message(bytes: Uint8Array): void;
  closed(): void;
}

/** Opens the socket that an answer from `POST api/rooms/:code/join` has reserved. */
export async function openSocket(
  server: string,
  reservation: unknown,
  events: SocketEvents,
): Promise<Socket> {
  const seat = { ...(reservation as SeatReservation) };
  // A process of a cluster may be named by its path alone, under whatever name the page knows the host by.
  if (seat.publicAddress?.startsWith('/')) seat.publicAddress = new URL(server).host + seat.publicAddress;
  const room = await new Client(server).consumeSeatReservation(seat);
  // Its own reconnection loses bytes and is off for the first seconds, so the link joins afresh instead.
  room.reconnection.enabled = false;
  room.onMessage('*', (first, rest: Uint8Array) =>
    events.message(new ByteWriter(rest.length + 1).byte(Number(first)).bytes(rest).view()),
  );
  room.onLeave(events.closed);
  return {
    send: (bytes) => {
      if (room.connection.isOpen) room.sendBytes(CHANNEL, bytes);
    },
    close: () => room.connection.close(),
  };
}
