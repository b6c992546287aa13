import type { ReactNode } from 'react';
import type { ArcadeMirror } from '../../../../kinds/arcade/match/mirror.ts';
import type { Results } from '../../../../room/protocol.ts';
import { FigureChart, MOST_LINES } from '../FigureChart.tsx';

/** The match that has just ended, for the player and for those who did best. */
export function MatchChart({ match, results }: { match: ArcadeMirror; results: Results }): ReactNode {
  const { Game, charts } = match;
  const lines = results.standings
    .toSorted((a, b) => Number(b.seat === match.seat) - Number(a.seat === match.seat))
    .slice(0, MOST_LINES)
    .flatMap(({ seat, name }) => (charts[seat] ? { name, chart: charts[seat] } : []));
  return <FigureChart Game={Game} lines={lines} />;
}
