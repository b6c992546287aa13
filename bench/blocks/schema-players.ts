import { Client } from '@colyseus/sdk';
import { bePlayers, eachRoom } from '../roles.ts';
import type { SyncedState } from './schema-server.ts';
import { sendChanges } from './server-boards.ts';

bePlayers(async (load, url) => {
  const play = sendChanges(load);
  const client = new Client(url);
  const hosts = await eachRoom(load.rooms, async (room) => {
    const host = await client.create('blocks', { room, seats: load.seats, seat: 0 });
    const seats = [host];
    while (seats.length < load.seats) seats.push(await client.joinById(host.roomId, { seat: seats.length }));
    play(
      room,
      seats.map((seat) => (change) => seat.send('input', change)),
    );
    return host;
  });
  return () => {
    const boards = hosts.flatMap(({ state }) => [...((state as SyncedState).boards ?? [])]);
    return { playing: boards.filter(({ over }) => !over).length };
  };
});
