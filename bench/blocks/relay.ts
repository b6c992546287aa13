// Bare `ws` passing our bytes on at our rate.
import type { WebSocket } from 'ws';
import { BEAT_MS } from '../../src/room/kind.ts';
import { encodeCommand } from '../../src/room/wire.ts';
import { listen } from './bare-sockets.ts';

const [PING] = encodeCommand({ type: 'ping', sent: 0 });

/** `readerFor` may give a seat something that reads each of its batches too. */
export function relay(readerFor?: (room: number, seat: number) => (batch: Buffer) => void): Promise<string> {
  const rooms = new Map<number, { batches: Buffer[]; sockets: WebSocket[] }>();
  const beat = (): void => {
    for (const { batches, sockets } of rooms.values()) {
      if (batches.length === 0) continue;
      const frame = Buffer.concat(batches.splice(0));
      for (const socket of sockets) socket.send(frame);
    }
    setTimeout(beat, BEAT_MS - (Date.now() % BEAT_MS));
  };
  beat();
  return listen((socket, number, seat) => {
    const room = rooms.get(number) ?? { batches: [], sockets: [] };
    const read = readerFor?.(number, seat);
    rooms.set(number, room);
    room.sockets.push(socket);
    socket.on('message', (bytes: Buffer) => {
      if (bytes[0] === PING) socket.send(bytes);
      else {
        room.batches.push(bytes);
        read?.(bytes);
      }
    });
  });
}
