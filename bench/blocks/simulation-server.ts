// The least that a server that does our job can cost: the relay, with each tick played, hashed and journalled.
// It has no rooms, checks, letters, guards or Colyseus.

import { decodeFromPage } from '../../src/kinds/arcade/match/messages.ts';
import { Timetable } from '../../src/kinds/arcade/match/timetable.ts';
import { defaultSettings } from '../../src/room/lobby.ts';
import { emptyRoom } from '../../src/room/saved-room.ts';
import { decodePacked } from '../../src/room/wire.ts';
import { FIRST_FENCE } from '../../src/server/store/rooms.ts';
import { openStore } from '../../src/server/store/store.ts';
import { beServer } from '../roles.ts';
import RecordedBlocks from './games/recorded.ts';
import { startSeat } from './recordings.ts';
import { relay } from './relay.ts';

const SAVE_EVERY_MS = 1000;
const OWNER = { id: 'simulation', address: '', leaseMs: 5000 };

beServer(async ({ rooms, seats }) => {
  const store = await openStore(process.argv[2]);
  const journals = Array.from({ length: rooms }, (): Uint8Array[] => []);
  for (const room of journals.keys()) {
    await store.rooms.create(OWNER, String(room), emptyRoom(defaultSettings(RecordedBlocks.id)), Date.now());
  }
  let piece = 0;
  setInterval(async () => {
    const writes = journals.map((journal, room) => {
      return {
        code: String(room),
        fence: FIRST_FENCE,
        journal: { round: 0, piece, entries: journal.splice(0) },
      };
    });
    piece++;
    await store.rooms.write(OWNER, writes, Date.now());
  }, SAVE_EVERY_MS);

  const timetable = new Timetable(0, RecordedBlocks.tickRate, seats);
  return relay((room, seat) => {
    const runner = startSeat(room, seat, seats);
    return (bytes) => {
      const command = decodePacked(bytes);
      const batch = command?.type === 'match' ? decodeFromPage(command.bytes) : undefined;
      for (const span of batch && 'inputs' in batch ? batch.inputs : []) {
        for (let tick = 0; tick < span.ticks; tick++) {
          runner.step(span);
          if (timetable.isHashed(runner.tick)) runner.hash();
        }
      }
      if (runner.game.over) throw new Error('A seat has left its recording.');
      journals[room].push(bytes);
    };
  });
});
