// Whole pages, which run all their room's boards, and note on every frame how far behind a rival's is.
import type Blocks from '../../src/games/blocks/index.ts';
import type { ArcadeMirror } from '../../src/kinds/arcade/match/mirror.ts';
import type { RoomLink } from '../../src/link/room-link.ts';
import type { PlayersReading } from '../roles.ts';
import { FRAME_MS, type Recordings, TICK_MS } from './recordings.ts';

/** Plays the links' seats. Returns what reads them. */
export function runFullClients(links: readonly RoomLink[], recordingOf: Recordings): () => PlayersReading {
  const behind: number[] = [];
  setInterval(() => {
    for (const { state } of links) {
      const match = state.match as ArcadeMirror | undefined;
      if (!match || match.seat === null) continue;
      const own = match.boards[match.seat];
      const recording = recordingOf(match.setup.seed, match.seat);
      match.advance(performance.now(), () => recording[(own.game as Blocks).ticks]);
      const rival = match.boards[(match.seat + 1) % match.boards.length];
      const ticks = (own.game as Blocks).ticks + own.blend - (rival.game as Blocks).ticks - rival.blend;
      behind.push(ticks * TICK_MS);
    }
  }, FRAME_MS);

  return () => {
    const sorted = behind.splice(0).sort((a, b) => a - b);
    const mean = sorted.reduce((sum, ms) => sum + ms, 0) / sorted.length;
    const alive = links.filter(({ state }) => state.match?.inPlay);
    return { playing: alive.length, behindMs: [mean, sorted[Math.floor(sorted.length * 0.99)]] };
  };
}
