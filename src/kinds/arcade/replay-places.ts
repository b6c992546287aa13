// Checks the places that a match's replay records against how its seats ended.
import type { Goal } from './contract.ts';
import { newPlaces } from './match/places.ts';
import type { ReplaySeat } from './replay.ts';

/**
 * The place that each misplaced seat should have, by seat number. Where a seat that gave up or failed belongs depends on
 * when the server heard of it, which a replay does not hold. So those are left out, and the rest checked for their order.
 */
export function wrongPlaces(goal: Goal, seats: readonly ReplaySeat[]): Map<number, number> {
  const stayed = seats.filter(
    ({ place, ending }) => place !== undefined && ending !== 'forfeit' && ending !== 'error',
  );
  const due = newPlaces(
    goal,
    stayed.map(({ result: { ticks, score, over, won } }) => ({
      tick: ticks,
      score,
      won: over && won === true,
      ending: 'over',
    })),
  );
  const recorded = stayed.map(({ place = 0 }) => place).sort((a, b) => a - b);
  const wrong = new Map<number, number>();
  for (const [index, rank] of due) {
    const place = stayed.length === seats.length ? rank : recorded[rank - 1];
    const sharesWrongly = recorded.indexOf(place) !== rank - 1 && stayed.length < seats.length;
    if (sharesWrongly) wrong.set(seats.indexOf(stayed[index]), place + 1);
    else if (stayed[index].place !== place) wrong.set(seats.indexOf(stayed[index]), place);
  }
  return wrong;
}
