// Sends what our pages send, when they send it.
import { record, type Span, toFrame } from '../../src/engine/input.ts';
import { PING_MS } from '../../src/link/room-link.ts';
import { HEAD_START_MS } from '../../src/online/match-twin.ts';
import { BEAT_MS, Timetable } from '../../src/online/timetable.ts';
import { encodeCommand } from '../../src/online/wire.ts';
import { bePlayers, eachRoom } from '../roles.ts';
import { connect } from './bare-sockets.ts';
import RecordedBlocks from './games/recorded.ts';
import { FRAME_MS, recordPlay } from './recordings.ts';

bePlayers(async (load, url) => {
  const recordingOf = recordPlay(load);
  const frames: (() => void)[] = [];
  const hearing = new Set<object>();
  setInterval(() => {
    for (const frame of frames) frame();
  }, FRAME_MS);

  await eachRoom(load.rooms, async (room) => {
    const sockets = await connect(url, room, load.seats);
    const timetable = new Timetable(Date.now() + (room % 2) * BEAT_MS, RecordedBlocks.tickRate, load.seats);
    for (const [seat, socket] of sockets.entries()) {
      const recording = recordingOf(room, seat);
      let tick = 0;
      let lastRelay = 0;
      socket.on('message', () => hearing.add(socket));
      setInterval(() => socket.send(encodeCommand({ type: 'ping', sent: performance.now() })), PING_MS);
      frames.push(() => {
        const relay = timetable.relaysBy(Date.now() + HEAD_START_MS);
        if (relay <= lastRelay) return;
        lastRelay = relay;
        const from = tick;
        const inputs: Span[] = [];
        while (tick < timetable.ticksDue(Date.now())) record(inputs, toFrame(recording[tick++]));
        socket.send(encodeCommand({ type: 'inputs', round: 1, epoch: 0, from, inputs }));
      });
    }
  });
  return () => ({ playing: hearing.size });
});
