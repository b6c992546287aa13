import { setTimeout as sleep } from 'node:timers/promises';
import { Client } from '@colyseus/sdk';
import { COUNTDOWN_MS } from '../../src/kinds/realtime/match-clock.ts';
import { bePlayers, eachRoom } from '../roles.ts';
import { sendChanges } from './recordings.ts';

bePlayers(async (load, url) => {
  const play = sendChanges(load);
  const client = new Client(url);
  const patched = new Set<unknown>();
  await eachRoom(load.rooms, async (room) => {
    const host = await client.create('arena', { room, seats: load.seats, seat: 0 });
    const seats = [host];
    while (seats.length < load.seats) seats.push(await client.joinById(host.roomId, { seat: seats.length }));
    const start = Date.now() + COUNTDOWN_MS;
    host.send('start', start);
    for (const [seat, joined] of seats.entries()) {
      joined.onStateChange(() => patched.add(joined));
      play({ seed: room, seat, start, send: (changes) => joined.sendBytes(0, changes) });
    }
  });
  await sleep(COUNTDOWN_MS);
  return () => {
    const playing = patched.size;
    patched.clear();
    return { playing };
  };
});
