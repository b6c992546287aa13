import { BEAT_MS } from '../../src/room/kind.ts';
import { bePlayers, eachRoom } from '../roles.ts';
import { connect } from './bare-sockets.ts';
import { asOurPage, sendBatches } from './batches.ts';
import { recordPlay } from './recordings.ts';

bePlayers(async (load, url) => {
  const play = sendBatches(load, recordPlay(load));
  const hearing = new Set<object>();
  await eachRoom(load.rooms, async (room) => {
    const sockets = await connect(url, room, load.seats);
    const start = Date.now() + (room % 2) * BEAT_MS;
    for (const [seat, socket] of sockets.entries()) {
      socket.on('message', () => hearing.add(socket));
      play({ seed: room, seat, start, send: asOurPage((bytes) => socket.send(bytes)) });
    }
  });
  return () => ({ playing: hearing.size });
});
