import type { EntrantView, Format } from '../../api/tournaments.ts';
import { bracketOf } from './bracket.ts';
import { hasLeft, isDraw, type Tournament } from './tournament.ts';

const POINTS: Record<Format, { win: number; draw: number }> = {
  knockout: { win: 1, draw: 0 },
  arena: { win: 2, draw: 1 },
  league: { win: 3, draw: 1 },
};
/** In an arena, so many wins running double the points of what follows. */
const STREAK = 2;

type Tally = Pick<EntrantView, 'points' | 'wins' | 'draws' | 'losses'>;

function talliesOf({ entrants, pairings, terms: { format } }: Tournament): Map<number, Tally> {
  const tallies = new Map(
    entrants.map(({ number }) => [number, { points: 0, wins: 0, draws: 0, losses: 0 }]),
  );
  const streaks = new Map<number, number>();
  for (const pairing of pairings) {
    for (const side of pairing.result ? pairing.sides : []) {
      const tally = tallies.get(side) ?? { points: 0, wins: 0, draws: 0, losses: 0 };
      const [won, drew, streak] = [pairing.result?.winner === side, isDraw(pairing), streaks.get(side) ?? 0];
      const factor = format === 'arena' && streak >= STREAK ? 2 : 1;
      tally.points += factor * (won ? POINTS[format].win : drew ? POINTS[format].draw : 0);
      tally[won ? 'wins' : drew ? 'draws' : 'losses']++;
      streaks.set(side, won ? streak + 1 : 0);
    }
  }
  return tallies;
}

/** By entrant, the round of a knockout that they went out in. */
function exitsOf(tournament: Tournament): Map<number, number> {
  const exits = new Map<number, number>();
  for (const [round, bouts] of bracketOf(tournament).entries()) {
    for (const { sides, winner } of bouts.filter((bout) => bout.winner !== 'unknown'))
      for (const side of sides) if (typeof side === 'number' && side !== winner) exits.set(side, round);
  }
  return exits;
}

/** Best first: by how far they got in a knockout, and otherwise by points, then wins. */
export function standingsOf(tournament: Tournament): EntrantView[] {
  const { phase, terms } = tournament;
  const tallies = talliesOf(tournament);
  const exits = terms.format === 'knockout' && phase !== 'open' ? exitsOf(tournament) : undefined;
  // Those who left before the start have no seed, and were never in it.
  const entrants = tournament.entrants.filter((entrant) =>
    phase === 'open' ? !hasLeft(entrant) : entrant.seed > 0,
  );
  const rows = entrants.map((entrant) => {
    const { number, name, player, banned, status } = entrant;
    const tally = tallies.get(number) as Tally;
    const shown = player !== null && !banned;
    // As on a board, someone banned or deleted holds no place ahead of anyone.
    const merit = !shown
      ? [-1, 0]
      : exits
        ? [exits.get(number) ?? Number.MAX_VALUE, 0]
        : [tally.points, tally.wins];
    const view: Omit<EntrantView, 'rank'> = {
      number,
      name: shown ? name : null,
      player: shown ? player : undefined,
      status: hasLeft(entrant)
        ? 'withdrawn'
        : exits?.has(number)
          ? 'out'
          : status === 'paused'
            ? status
            : 'in',
      ...tally,
    };
    return { view, merit };
  });
  const compare = (a: (typeof rows)[number], b: (typeof rows)[number]): number =>
    b.merit[0] - a.merit[0] || b.merit[1] - a.merit[1];
  rows.sort(compare);
  return rows.map((row) => ({ ...row.view, rank: 1 + rows.findIndex((other) => compare(row, other) === 0) }));
}

/** The numbers of those who have won it. */
export function championsOf(tournament: Tournament): number[] {
  if (tournament.phase !== 'ended' || tournament.pairings.length === 0) return [];
  if (tournament.terms.format !== 'knockout')
    return standingsOf(tournament).flatMap(({ rank, points, number }) =>
      rank === 1 && points > 0 ? number : [],
    );
  const winner = bracketOf(tournament).at(-1)?.[0].winner;
  return typeof winner === 'number' ? [winner] : [];
}
