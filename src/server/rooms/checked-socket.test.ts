import { matchMaker, Room, Server } from '@colyseus/core';
import { Client } from '@colyseus/sdk';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { BYTES } from '../fixtures/bare-socket.ts';
import { CHANNEL, CheckedSocket } from './checked-socket.ts';

const CUT_OFF = Buffer.of(BYTES, 0xdb, 255);
/** Colyseus quotes the unknown type as its reason for closing, which is then too long for a WebSocket. */
const LONG_TYPE = Buffer.concat([Buffer.of(BYTES, 0xd9, 200), Buffer.alloc(200, 'x')]);

/** A plain Colyseus server on sockets of a class, with one page in one room. */
async function joinThrough(SocketClass) {
  const transport = new WebSocketTransport({ WebSocket: SocketClass });
  const server = new Server({ transport, greet: false, gracefullyShutdown: false });
  server.define('room', class extends Room {});
  await server.listen(0, '127.0.0.1');
  onTestFinished(() => server.gracefullyShutdown(false));
  const page = await new Client(`http://127.0.0.1:${transport.server.address().port}`).create('room');
  page.reconnection.enabled = false;
  const room = matchMaker.getLocalRoomById(page.roomId);
  const received = [];
  room.onMessageBytes(CHANNEL, (_, bytes) => received.push([...bytes]));
  return { page, socket: room.clients[0].ref, received };
}

it('is still needed: Colyseus throws on a bad frame, where nothing would catch it', async () => {
  const { socket } = await joinThrough(WebSocket);
  expect(() => socket.emit('message', LONG_TYPE, true)).toThrow(RangeError);
  socket.terminate();
});

it("passes on what Colyseus's own client sends, and empties any other frame", async () => {
  const { page, received } = await joinThrough(CheckedSocket);
  page.sendBytes(CHANNEL, Uint8Array.of(1, 2, 3));
  for (const frame of [CUT_OFF, LONG_TYPE, Buffer.of()]) page.connection.send(frame);
  page.sendBytes(CHANNEL, Uint8Array.of(4));
  await expect.poll(() => received).toEqual([[1, 2, 3], [], [], [], [4]]);
  // The server answers a leave that it has understood with this code.
  expect(await page.leave()).toBe(4000);
});
