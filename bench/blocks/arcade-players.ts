// Our players. One room has whole pages; the rest only send their recordings, as every other design's players do.
import { setTimeout as sleep } from 'node:timers/promises';
import { ByteReader } from '../../src/engine/bytes.ts';
import { decodeOpening, readUpdates } from '../../src/kinds/arcade/match/messages.ts';
import type { Timetable } from '../../src/kinds/arcade/match/timetable.ts';
import { COUNTDOWN_MS } from '../../src/kinds/realtime/match-clock.ts';
import type { RoomLink } from '../../src/link/room-link.ts';
import { openSocket } from '../../src/link/socket.ts';
import { LIMITS } from '../../src/room/limits.ts';
import type { ServerMessage } from '../../src/room/protocol.ts';
import { decodeServerMessage, encodeCommand } from '../../src/room/wire.ts';
import { HeadlessPlayer, post } from '../../src/testing/headless-player.ts';
import { configuration, fillRoom, newRoom, until } from '../arcade-room.ts';
import { bePlayers, eachRoom } from '../roles.ts';
import { asOurPage, sendBatches } from './batches.ts';
import { runFullClients } from './full-clients.ts';
import RecordedBlocks from './games/recorded.ts';
import { recordPlay } from './recordings.ts';

const BOTS_IN_A_ROOM = 7;

bePlayers(async (load, url) => {
  const recordingOf = recordPlay(load);
  const play = sendBatches(load, recordingOf);
  let playing = 0;

  /** Takes a seat with no page. Gives what sends for it, once the room has let it in. */
  async function sit(code: string, token: string, seat: number): Promise<(bytes: Uint8Array) => void> {
    let welcomed: (() => void) | undefined;
    const welcome = new Promise<void>((resolve) => {
      welcomed = resolve;
    });
    let timetable: Timetable | undefined;
    const hear = (message: ServerMessage): void => {
      if (message.type === 'refused') throw new Error(message.message);
      if (message.type === 'welcome') welcomed?.();
      if (message.type === 'matchStart') {
        const { setup, history } = decodeOpening(message.bytes);
        for (const update of history) {
          if (update.kind === 'clock')
            timetable = play({ seed: setup.seed, seat, start: update.start, send: asOurPage(send) });
          if (update.kind === 'pace' && timetable) timetable.pace = update.pace;
        }
        playing++;
      }
      for (const update of message.type === 'match' ? readUpdates(new ByteReader(message.bytes)) : []) {
        if (update.kind === 'pace' && timetable) timetable.pace = update.pace;
        // A seat that was played for has left its recording.
        if ((update.kind === 'end' || update.kind === 'epoch') && update.seat === seat) playing--;
      }
    };
    const { send } = await openSocket(url, await post(url, `api/rooms/${code}/join`, {}, token), {
      message: (bytes) => hear(decodeServerMessage(bytes)),
      closed: () => playing--,
    });
    await welcome;
    return send;
  }

  async function startSenders(): Promise<void> {
    const { code, tokens } = await newRoom(url, RecordedBlocks.id, load.seats);
    const send = await sit(code, tokens[0], 0);
    send(encodeCommand(configuration(load.seats)));
    for (let seat = 1; seat < load.seats; seat++) await sit(code, tokens[seat], seat);
    send(encodeCommand({ type: 'start' }));
  }

  async function startPages(seats: number, bots: number): Promise<RoomLink[]> {
    const room = await fillRoom(url, RecordedBlocks.id, seats, RecordedBlocks);
    for (let bot = 0; bot < bots; bot++) room[0].send({ type: 'addBot', level: 5 });
    room[0].send({ type: 'start' });
    await until(room[0], ({ match }) => match);
    return room;
  }

  async function startChess(): Promise<void> {
    const watcher = await HeadlessPlayer.create(url, 'Watcher');
    await watcher.host('chess');
    watcher.send({ type: 'watch', watching: true });
    watcher.send({ type: 'configure', settings: { wins: LIMITS.wins } });
    for (let bot = 0; bot < 2; bot++) watcher.send({ type: 'addBot', level: 5 });
    watcher.send({ type: 'start' });
    await watcher.until(({ match }) => match);
  }

  await eachRoom(load.chessRooms ?? 0, startChess);
  // Their hosts never play, and soon only watch.
  await eachRoom(load.botRooms ?? 0, () => startPages(1, BOTS_IN_A_ROOM));
  await eachRoom(load.rooms - 1, startSenders);
  // This room opens last, so each beat reaches it last.
  const readPages = runFullClients(await startPages(load.seats, 0), recordingOf);
  await sleep(COUNTDOWN_MS);

  return () => {
    const seen = readPages();
    return { ...seen, playing: playing + seen.playing };
  };
});
