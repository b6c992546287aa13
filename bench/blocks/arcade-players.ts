// Our players: each runs all of its room's boards, as a page does.
import { setTimeout as sleep } from 'node:timers/promises';
import type Blocks from '../../src/games/blocks/index.ts';
import type { RoomLink } from '../../src/link/room-link.ts';
import { COUNTDOWN_MS } from '../../src/online/match.ts';
import { HEAD_START_MS } from '../../src/online/match-twin.ts';
import { BEAT_MS } from '../../src/online/timetable.ts';
import { fillRoom, until } from '../arcade-room.ts';
import { bePlayers, eachRoom } from '../roles.ts';
import RecordedBlocks from './games/recorded.ts';
import { FRAME_MS, recordPlay, TICK_MS } from './recordings.ts';

const BOTS_IN_A_ROOM = 7;
/** So many players note how far behind a rival's board is on every frame. */
const WITNESSES = 40;
/** One process cannot run more pages than this on every frame. Any others run once a beat, when it is time to send. */
const FULL_PAGES = 200;

bePlayers(async (load, url) => {
  const recordingOf = recordPlay(load);
  const links: RoomLink[] = [];
  const behind: number[] = [];

  let lastBeat = 0;
  setInterval(() => {
    const beat = Math.floor((Date.now() + HEAD_START_MS) / BEAT_MS);
    const pages = beat === lastBeat ? links.slice(0, FULL_PAGES) : links;
    lastBeat = beat;
    for (const [index, { state }] of pages.entries()) {
      const { match } = state;
      if (!match || match.seat === null) continue;
      const own = match.boards[match.seat];
      const recording = recordingOf(match.setup.seed, match.seat);
      match.advance(performance.now(), () => recording[(own.game as Blocks).ticks]);
      if (index >= WITNESSES) continue;
      const rival = match.boards[(match.seat + 1) % load.seats];
      const ticks = (own.game as Blocks).ticks + own.blend - (rival.game as Blocks).ticks - rival.blend;
      behind.push(ticks * TICK_MS);
    }
  }, FRAME_MS);

  async function start(seats: number, bots: number): Promise<RoomLink[]> {
    const room = await fillRoom(url, RecordedBlocks.id, seats, RecordedBlocks);
    for (let bot = 0; bot < bots; bot++) room[0].send({ type: 'addBot', level: 5 });
    room[0].send({ type: 'start' });
    await until(room[0], ({ match }) => match);
    return room;
  }
  await eachRoom(load.rooms, async () => links.push(...(await start(load.seats, 0))));
  // Their hosts never play, and soon only watch.
  await eachRoom(load.botRooms ?? 0, () => start(1, BOTS_IN_A_ROOM));
  await sleep(COUNTDOWN_MS);

  return () => {
    const sorted = behind.splice(0).sort((a, b) => a - b);
    const mean = sorted.reduce((sum, ms) => sum + ms, 0) / sorted.length;
    const alive = links.filter(({ state: { match } }) => match && !match.boards[match.seat ?? 0].ending);
    return { playing: alive.length, behindMs: [mean, sorted[Math.floor(sorted.length * 0.99)]] };
  };
});
