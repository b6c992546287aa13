import type { ReactNode } from 'react';
import { TEAMS } from '../../engine/teams.ts';
import { useText } from '../text/language.tsx';

const NAMES = ['team0', 'team1', 'team2', 'team3'] as const;

export function useTeamName(): (team: number) => string {
  const t = useText('room');
  return (team) => t(NAMES[team]);
}

/** As many teams as could each have two of these seats, for a field to choose from. */
export function teamChoices(seats: number, none: string): Record<string, string> {
  const counts = [2, 3, 4].filter((count) => count === 2 || count * 2 <= seats);
  return Object.fromEntries([[0, none], ...counts.map((count) => [count, String(count)])]);
}

export function TeamSign({ team }: { team: number }): ReactNode {
  const nameOf = useTeamName();
  const { color, sign } = TEAMS[team];
  return (
    <span role="img" aria-label={nameOf(team)} style={{ color, fontFamily: 'sans-serif' }}>
      {/* The second character keeps a heart from turning into an emoji. */}
      {`${sign}\ufe0e`}
    </span>
  );
}
