// Writes a room's messages to its sockets. Most go to everyone, so each is framed once, in one piece.
import type { Duplex } from 'node:stream';
import { type Client, ClientState, Protocol } from '@colyseus/core';
import type { WebSocket } from 'ws';

/** All messages travel as bytes, under this one Colyseus message type. */
export const CHANNEL = 0;

// From RFC 6455, section 5.2.
const WHOLE_BINARY_FRAME = 0x82;
const TWO_BYTE_LENGTH = 126;
/** Longer messages are rare, and are left to the library. */
const LONGEST = 0xffff - 2;

function frameOf(bytes: Uint8Array): Buffer {
  const length = bytes.length + 2;
  const head = length < TWO_BYTE_LENGTH ? 2 : 4;
  const frame = Buffer.allocUnsafe(head + length);
  frame[0] = WHOLE_BINARY_FRAME;
  frame[1] = Math.min(length, TWO_BYTE_LENGTH);
  if (length >= TWO_BYTE_LENGTH) frame.writeUInt16BE(length, 2);
  frame[head] = Protocol.ROOM_DATA_BYTES;
  frame[head + 1] = CHANNEL;
  frame.set(bytes, head + 2);
  return frame;
}

/** `ws` compresses nothing here, so it never holds a frame back, and ours can go between its own. */
export class Framer {
  private bytes?: Uint8Array;
  private frame: Buffer = Buffer.alloc(0);

  send(client: Client, bytes: Uint8Array): void {
    const socket = client.ref as unknown as WebSocket & { _socket: Duplex };
    if (client.state !== ClientState.JOINED || socket.readyState !== socket.OPEN || bytes.length > LONGEST) {
      client.sendBytes(CHANNEL, bytes);
      return;
    }
    if (bytes !== this.bytes) this.frame = frameOf(bytes);
    this.bytes = bytes;
    socket._socket.write(this.frame);
  }
}
