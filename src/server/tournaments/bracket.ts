// A knockout's bracket. It is worked out from the seeds and the results each time, so a correction needs no undoing.
import { entrantOf, isDraw, type Pairing, type Tournament } from './tournament.ts';

/** After so many draws, the better seed goes through. */
const MOST_DRAWS = 3;

/** An entrant's number; or a bye, or a bout from which neither came through; or a winner still to be found. */
type Side = number | 'nobody' | 'unknown';

/** One place in the bracket. */
export interface Bout {
  readonly number: number;
  readonly sides: readonly [Side, Side];
  /** Those that bear on it: any draws, and then the one that decides it. */
  readonly pairings: readonly Pairing[];
  readonly winner: Side;
}

/** Seeds from the top of a bracket to its foot, such that the best two can meet only in the final. */
function seedOrder(size: number): number[] {
  return size === 1 ? [1] : seedOrder(size / 2).flatMap((seed) => [seed, size + 1 - seed]);
}

function decide(tournament: Tournament, number: number, sides: [Side, Side]): Bout {
  const bout = { number, sides, pairings: [] };
  if (sides.includes('unknown')) return { ...bout, winner: 'unknown' };
  if (sides.includes('nobody')) return { ...bout, winner: sides[sides[0] === 'nobody' ? 1 : 0] };
  const own = tournament.pairings.filter(
    (pairing) => pairing.bout === number && pairing.sides.every((side) => sides.includes(side)),
  );
  const deciding = own.findIndex((pairing) => !isDraw(pairing));
  if (deciding >= 0) {
    const { result } = own[deciding];
    return {
      ...bout,
      pairings: own.slice(0, deciding + 1),
      winner: result ? (result.winner ?? 'nobody') : 'unknown',
    };
  }
  const [one, other] = sides.map((side) => entrantOf(tournament, side as number));
  const seeded = one.seed < other.seed ? one : other;
  return { ...bout, pairings: own, winner: own.length < MOST_DRAWS ? 'unknown' : seeded.number };
}

/** The rounds, from the first to the final. The best seeds get the byes. */
export function bracketOf(tournament: Tournament): Bout[][] {
  const seeded = new Map(tournament.entrants.map(({ seed, number }) => [seed, number]));
  const size = 2 ** Math.ceil(Math.log2(Math.max(2, ...seeded.keys())));
  let sides = seedOrder(size).map((seed): Side => seeded.get(seed) ?? 'nobody');
  const rounds: Bout[][] = [];
  while (sides.length > 1) {
    const [entering, first] = [sides, size - sides.length];
    const round = Array.from({ length: entering.length / 2 }, (_, slot) =>
      decide(tournament, first + slot, [entering[2 * slot], entering[2 * slot + 1]]),
    );
    rounds.push(round);
    sides = round.map(({ winner }) => winner);
  }
  return rounds;
}
