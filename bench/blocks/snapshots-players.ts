import { bePlayers, eachRoom } from '../roles.ts';
import { connect } from './bare-sockets.ts';
import { sendChanges } from './server-boards.ts';

bePlayers(async (load, url) => {
  const play = sendChanges(load);
  const latest: string[] = [];
  await eachRoom(load.rooms, async (room) => {
    const sockets = await connect(url, room, load.seats);
    sockets[0].on('message', (text) => {
      latest[room] = text.toString();
    });
    play(
      room,
      sockets.map((socket) => (change) => socket.send(JSON.stringify(change))),
    );
  });
  return () => {
    const boards = latest.flatMap((text): { over: boolean }[] => JSON.parse(text));
    return { playing: boards.filter(({ over }) => !over).length };
  };
});
