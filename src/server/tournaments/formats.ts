// What each format does next: whom it pairs, and when it is over.
import type { Format } from '../../api/tournaments.ts';
import { bracketOf } from './bracket.ts';
import { standingsOf } from './standings.ts';
import { drop, hasLeft, isDraw, openPairings, type Pairing, type Tournament } from './tournament.ts';

/** In an arena: a page shows a result for 7 seconds, and the rest is to see the standings or take a break. */
const REST_MS = 12_000;
/** How long two who have just met wait for someone else. */
const REMATCH_MS = 20_000;

type Wanted = Pick<Pairing, 'sides' | 'bout'>;

interface Rules {
  /** The pairings that should open now. It may drop those that no longer stand. */
  wanted(tournament: Tournament, now: number): Wanted[];
  /** Asked only when nothing is in play. */
  isOver(tournament: Tournament, now: number): boolean;
}

export function timeIsUp({ endsAt = Infinity }: Tournament, now: number): boolean {
  return now >= endsAt;
}

export function meeting({ pairings }: Tournament, sides: readonly number[]): Pairing | undefined {
  return pairings.find((pairing) => pairing.sides.every((side) => sides.includes(side)));
}

const knockout: Rules = {
  wanted(tournament): Wanted[] {
    const bouts = bracketOf(tournament).flat();
    const standing = new Set(bouts.flatMap(({ pairings }) => pairings));
    drop(
      tournament,
      tournament.pairings.filter((pairing) => !standing.has(pairing)),
    );
    return bouts.flatMap(({ number, sides: [one, other], pairings, winner }): Wanted[] => {
      if (winner !== 'unknown' || typeof one !== 'number' || typeof other !== 'number') return [];
      if (!pairings.every(isDraw)) return [];
      // After a draw they change seats.
      return [{ bout: number, sides: pairings.length % 2 === 0 ? [one, other] : [other, one] }];
    });
  },
  isOver: (tournament) => bracketOf(tournament).at(-1)?.[0].winner !== 'unknown',
};

const arena: Rules = {
  wanted(tournament, now): Wanted[] {
    if (timeIsUp(tournament, now)) return [];
    const last = new Map(
      tournament.pairings.flatMap((pairing) => pairing.sides.map((side) => [side, pairing])),
    );
    const rested = (number: number): number => {
      const pairing = last.get(number);
      return pairing ? now - (pairing.result?.at ?? now) : Infinity;
    };
    const active = standingsOf(tournament).flatMap(({ number, status }) => (status === 'in' ? number : []));
    const free = active.filter((number) => rested(number) >= REST_MS);
    // With an odd number, whoever has waited least goes on waiting.
    const spare = free.length % 2 === 1 ? free.reduce((a, b) => (rested(b) <= rested(a) ? b : a)) : undefined;
    const waiting = free.filter((number) => number !== spare);
    const wanted: Wanted[] = [];
    while (waiting.length > 1) {
      const one = waiting.shift() as number;
      const before = last.get(one);
      const allowsRematch = active.length === 2 || rested(one) >= REMATCH_MS;
      const fresh = waiting.findIndex((other) => !before?.sides.includes(other));
      if (fresh < 0 && !allowsRematch) continue;
      const [other] = waiting.splice(Math.max(0, fresh), 1);
      wanted.push({ sides: before?.sides[0] === one ? [other, one] : [one, other] });
    }
    return wanted;
  },
  isOver: timeIsUp,
};

/** Its entrants open their own pairings. */
const league: Rules = {
  wanted: () => [],
  isOver(tournament, now): boolean {
    const staying = new Set(
      tournament.entrants.flatMap((entrant) => (hasLeft(entrant) ? [] : entrant.number)),
    );
    const played = tournament.pairings.filter(({ sides }) => sides.every((side) => staying.has(side)));
    return timeIsUp(tournament, now) || played.length === (staying.size * (staying.size - 1)) / 2;
  },
};

export const FORMATS: Record<Format, Rules> = { knockout, arena, league };

export function isBusy(tournament: Tournament, number: number): boolean {
  return openPairings(tournament).some(({ sides }) => sides.includes(number));
}
