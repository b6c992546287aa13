import type { Member } from './members.ts';
import type { Results, Standing } from './protocol.ts';

/** Counts a match's winners, and says whether their series goes on. A series that is level at the top does. */
export function tally(
  game: string,
  standings: readonly Standing[],
  members: readonly Member[],
  winsNeeded: number,
): { results: Results; seriesGoesOn: boolean } {
  const results = { game, standings: standings.toSorted((a, b) => a.place - b.place || a.seat - b.seat) };
  if (standings.length < 2) return { results, seriesGoesOn: false };
  for (const member of members) {
    if (
      !standings.some(
        ({ member: id, place, ending }) => id === member.id && place === 1 && ending !== 'error',
      )
    )
      continue;
    member.wins++;
    member.seriesWins++;
  }
  if (winsNeeded === 1) return { results, seriesGoesOn: false };
  const most = Math.max(...members.map(({ seriesWins }) => seriesWins));
  const leaders = members.filter(({ seriesWins }) => seriesWins === most);
  if (most < winsNeeded || leaders.length > 1) return { results, seriesGoesOn: true };
  return { results: { ...results, champion: leaders[0].name }, seriesGoesOn: false };
}
