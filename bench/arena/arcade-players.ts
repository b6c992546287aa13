// Our players, who only send their recordings, as the other design's do.
import { setTimeout as sleep } from 'node:timers/promises';
import { COUNTDOWN_MS } from '../../src/kinds/realtime/match-clock.ts';
import { decodeOpening, decodeUpdates } from '../../src/kinds/world/match/messages.ts';
import { openSocket } from '../../src/link/socket.ts';
import type { ServerMessage } from '../../src/room/protocol.ts';
import { decodeServerMessage, encodeCommand } from '../../src/room/wire.ts';
import { post } from '../../src/testing/headless-player.ts';
import { configuration, newRoom } from '../arcade-room.ts';
import { asOurPage } from '../blocks/batches.ts';
import { bePlayers, eachRoom } from '../roles.ts';
import RecordedArena from './games/recorded.ts';
import { sendChanges } from './recordings.ts';

bePlayers(async (load, url) => {
  const play = sendChanges(load);
  const told = new Set<string>();

  /** Takes a seat with no page. Gives what sends for it, once the room has let it in. */
  async function sit(code: string, token: string, seat: number): Promise<(bytes: Uint8Array) => void> {
    let welcomed: (() => void) | undefined;
    const welcome = new Promise<void>((resolve) => {
      welcomed = resolve;
    });
    const hear = (message: ServerMessage): void => {
      if (message.type === 'refused') throw new Error(message.message);
      if (message.type === 'welcome') welcomed?.();
      if (message.type === 'matchStart') {
        const { setup, status } = decodeOpening(message.bytes);
        play({ seed: setup.seed, seat, start: status.start, send: asOurPage(send) });
      }
      if (message.type === 'match' && decodeUpdates(message.bytes).some(({ kind }) => kind === 'sealed'))
        told.add(token);
    };
    const { send } = await openSocket(url, await post(url, `api/rooms/${code}/join`, {}, token), {
      message: (bytes) => hear(decodeServerMessage(bytes)),
      closed: () => told.delete(token),
    });
    await welcome;
    return send;
  }

  await eachRoom(load.rooms, async () => {
    const { code, tokens } = await newRoom(url, RecordedArena.id, load.seats);
    const send = await sit(code, tokens[0], 0);
    send(encodeCommand(configuration(load.seats)));
    for (let seat = 1; seat < load.seats; seat++) await sit(code, tokens[seat], seat);
    send(encodeCommand({ type: 'start' }));
  });
  await sleep(COUNTDOWN_MS);
  return () => {
    const playing = told.size;
    told.clear();
    return { playing };
  };
});
