import type { ReactNode } from 'react';
import { FigureChart, MOST_LINES } from '../FigureChart.tsx';
import type { ReplayPlayer } from './replay-player.ts';
import { useFact } from './use-replay-player.ts';

/** The whole replay's chart, once it has all been played: the followed seat, and those who did best. */
export function ReplayChart({ replayPlayer }: { replayPlayer: ReplayPlayer }): ReactNode {
  const { Game, replay, playback } = replayPlayer;
  const followed = useFact(replayPlayer, () => replayPlayer.followed);
  const isPlayed = useFact(replayPlayer, () => replayPlayer.faithful !== undefined);
  if (!isPlayed) return null;
  const rankOf = (seat: number): number => (seat === followed ? 0 : (replay.seats[seat].place ?? 1));
  const lines = [...replay.seats.keys()]
    .sort((a, b) => rankOf(a) - rankOf(b))
    .slice(0, MOST_LINES)
    .map((seat) => {
      const name = replay.seats.length > 1 ? replay.seats[seat].name : undefined;
      return { name, chart: playback.charts[seat] };
    });
  return <FigureChart Game={Game} lines={lines} />;
}
