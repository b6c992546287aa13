// Every board as JSON to every client, 30 times a second. Each room's snapshot is made once.
import type { WebSocket } from 'ws';
import { VISIBLE_ROWS, WIDTH } from '../../src/games/blocks/field.ts';
import type Blocks from '../../src/games/blocks/index.ts';
import { beServer } from '../roles.ts';
import { listen } from './bare-sockets.ts';
import { ServerBoards } from './server-boards.ts';

const SNAPSHOT_MS = 1000 / 30;

function snapshotOf({
  field,
  piece,
  held,
  supply,
  settings,
  inventory,
  score,
  level,
  garbage,
  over,
}: Blocks): object {
  return {
    cells: Array.from(field.cells.subarray(0, WIDTH * VISIBLE_ROWS)),
    piece: { kind: piece.kind, rotation: piece.rotation, x: piece.x, y: piece.y },
    held: held?.kind,
    next: supply.coming.slice(0, settings.previews).map(({ kind }) => kind),
    garbage: garbage.pending,
    inventory,
    score,
    level,
    over,
  };
}

beServer(({ seats }) => {
  const rooms = new Map<number, { boards: ServerBoards; sockets: WebSocket[] }>();
  setInterval(() => {
    for (const { boards, sockets } of rooms.values()) {
      boards.advance();
      const snapshot = Buffer.from(JSON.stringify(boards.games.map(snapshotOf)));
      for (const socket of sockets) socket.send(snapshot, { binary: false });
    }
  }, SNAPSHOT_MS);
  return listen((socket, number, seat) => {
    const room = rooms.get(number) ?? { boards: new ServerBoards(number, seats), sockets: [] };
    rooms.set(number, room);
    room.sockets.push(socket);
    socket.on('message', (text) => room.boards.receive(seat, JSON.parse(text.toString())));
  });
});
