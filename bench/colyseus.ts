// A server of Colyseus with one type of room, as its documentation sets one up.
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { type Room, Server } from '@colyseus/core';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { WebSocket } from 'ws';

export async function serveRooms(name: string, Type: new () => Room): Promise<string> {
  Object.assign(globalThis, { WebSocket });
  const http = createServer();
  const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
  server.define(name, Type);
  await server.listen(0, '127.0.0.1');
  return `http://127.0.0.1:${(http.address() as AddressInfo).port}`;
}
