import { Client } from '@colyseus/sdk';
import { bePlayers, eachRoom } from '../roles.ts';
import { sendBatches } from './batches.ts';
import { recordPlay } from './recordings.ts';
import type { SyncedState } from './schema-server.ts';

bePlayers(async (load, url) => {
  const play = sendBatches(load, recordPlay(load));
  const client = new Client(url);
  const hosts = await eachRoom(load.rooms, async (room) => {
    const host = await client.create('blocks', { room, seats: load.seats, seat: 0 });
    const seats = [host];
    while (seats.length < load.seats) seats.push(await client.joinById(host.roomId, { seat: seats.length }));
    const start = Date.now();
    for (const [seat, joined] of seats.entries())
      play({ seed: room, seat, start, send: (batch) => joined.sendBytes(0, batch) });
    return host;
  });
  return () => {
    const boards = hosts.flatMap(({ state }) => [...((state as SyncedState).boards ?? [])]);
    return { playing: boards.filter(({ over, score }) => !over && score > 0).length };
  };
});
