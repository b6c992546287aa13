// A tournament as pages and spreadsheets get it.
import { stringify } from 'csv-stringify/sync';
import type { PairingView, TournamentView } from '../../api/tournaments.ts';
import { bracketOf } from './bracket.ts';
import { championsOf, standingsOf } from './standings.ts';
import type { Pairing, Tournament } from './tournament.ts';

const LATEST_SETTLED = 50;

function pairingView({ id, sides, room, result }: Pairing): PairingView {
  return result
    ? { id, sides, ending: result.ending, winner: result.winner, match: result.match }
    : { id, sides, room };
}

/** `also` is an entrant whose pairings are all wanted. */
export function viewOf(
  tournament: Tournament,
  viewer: string | undefined,
  now: number,
  also?: number,
): TournamentView {
  const { code, title, organiser, phase, endsAt, pairings } = tournament;
  const { format, settings, minutes, waitSeconds } = tournament.terms;
  const entrants = standingsOf(tournament);
  const own = viewer ? entrants.find(({ player }) => player === viewer)?.number : undefined;
  const latest = new Set(pairings.filter(({ result }) => result).slice(-LATEST_SETTLED));
  const shown = pairings.filter(
    (pairing) =>
      !pairing.result || latest.has(pairing) || pairing.sides.some((side) => side === own || side === also),
  );
  const rounds =
    format === 'knockout' && entrants.length > 0 && phase !== 'open' ? bracketOf(tournament) : undefined;
  return {
    code,
    title: organiser?.banned ? '' : title,
    game: settings.game,
    format,
    phase,
    organiser: (!organiser?.banned && organiser?.name) || null,
    minutes,
    waitSeconds,
    endsAt,
    now,
    entrants,
    champions: championsOf(tournament),
    rounds: rounds?.map((bouts) =>
      bouts.map(({ sides, winner, pairings: played }) => ({
        sides,
        winner: typeof winner === 'number' ? winner : undefined,
        pairings: played.map(pairingView),
      })),
    ),
    pairings: shown.reverse().map(pairingView),
    me: {
      organiser: viewer !== undefined && organiser?.id === viewer,
      entrant: own,
      room: shown.find(({ result, sides }) => !result && sides.some((side) => side === own))?.room,
    },
  };
}

/** The mark at its start tells Excel that it is UTF-8, and a name that looks like a formula is made text. */
export function standingsFile(tournament: Tournament): string {
  const columns = ['rank', 'name', 'points', 'wins', 'draws', 'losses', 'status'];
  return stringify(standingsOf(tournament), {
    columns,
    header: true,
    bom: true,
    escape_formulas: true,
    record_delimiter: 'windows',
  });
}
