// Rooms on bare `ws`, for the designs that use no framework. A socket's path is `/<room>/<seat>`.
import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { WebSocket, WebSocketServer } from 'ws';

export async function listen(join: (socket: WebSocket, room: number, seat: number) => void): Promise<string> {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 });
  server.on('connection', (socket, { url = '' }) => {
    const [, room, seat] = url.split('/').map(Number);
    socket.on('error', () => socket.terminate());
    join(socket, room, seat);
  });
  await once(server, 'listening');
  return `ws://127.0.0.1:${(server.address() as AddressInfo).port}`;
}

export function connect(url: string, room: number, seats: number): Promise<WebSocket[]> {
  const open = async (_: unknown, seat: number): Promise<WebSocket> => {
    const socket = new WebSocket(`${url}/${room}/${seat}`);
    await once(socket, 'open');
    return socket;
  };
  return Promise.all(Array.from({ length: seats }, open));
}
