// The least that relaying can cost: bare `ws` passing our bytes on at our rate, with no rules and no journal.
import type { WebSocket } from 'ws';
import { BEAT_MS } from '../../src/online/timetable.ts';
import { encodeCommand } from '../../src/online/wire.ts';
import { beServer } from '../roles.ts';
import { listen } from './bare-sockets.ts';

const [PING] = encodeCommand({ type: 'ping', sent: 0 });

beServer(() => {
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
  return listen((socket, number) => {
    const room = rooms.get(number) ?? { batches: [], sockets: [] };
    rooms.set(number, room);
    room.sockets.push(socket);
    socket.on('message', (bytes: Buffer) =>
      bytes[0] === PING ? socket.send(bytes) : room.batches.push(bytes),
    );
  });
});
