// What else a spectator of 100 seats is sent on the way in, whatever the match's age: the room, with its members.
import { on } from 'node:events';
import { Protocol } from '@colyseus/sdk';
import { WebSocket } from 'ws';
import { startArcade } from '../e2e/arcade.ts';
import { LIMITS } from '../src/room/limits.ts';
import { decodeServerMessage } from '../src/room/wire.ts';
import { HeadlessPlayer, post } from '../src/testing/headless-player.ts';
import { hostBots } from './bot-room.ts';

const SEATS = LIMITS.seats;

/** The bytes of a real arcade's messages up to the match's opening, less the opening itself. */
export async function measureWelcome(): Promise<number> {
  const arcade = await startArcade();
  const [host, viewer] = await Promise.all(
    ['Host', 'Viewer'].map((name) => HeadlessPlayer.create(arcade.url, name)),
  );
  try {
    const code = await hostBots(host, 'blocks', SEATS);
    host.send({ type: 'start' });
    await host.until(({ match }) => match);
    const path = `api/rooms/${code}/join`;
    const seat = await post<Record<string, string>>(arcade.url, path, { watch: true }, viewer.token);
    const socket = new WebSocket(`${arcade.url}${seat.processId}/${seat.roomId}?sessionId=${seat.sessionId}`);
    let bytes = 0;
    for await (const [frame] of on(socket, 'message', { close: ['close'] })) {
      bytes += frame.length;
      if (frame[0] === Protocol.JOIN_ROOM) socket.send(Uint8Array.of(Protocol.JOIN_ROOM));
      const message =
        frame[0] === Protocol.ROOM_DATA_BYTES ? decodeServerMessage(frame.subarray(1)) : undefined;
      if (message?.type !== 'matchStart') continue;
      socket.terminate();
      return bytes - message.bytes.length;
    }
    throw new Error('The spectator was never sent the match.');
  } finally {
    host.close();
    await arcade.stop();
  }
}
