// Checks the places that a match's replay records against how its seats ended.
import type { Goal } from './contract.ts';
import { type Contender, newPlaces } from './match/places.ts';
import type { ReplaySeat } from './replay.ts';

function contenderOf({ result: { ticks, score, over, won }, team, ending }: ReplaySeat): Contender {
  return {
    tick: ticks,
    score,
    won: over && won === true,
    ending: ending === 'forfeit' ? ending : 'over',
    team,
  };
}

/** Where a game threw, or a whole team gave up, the order depends on when the server heard of it. */
function wrongTeamPlaces(
  goal: Goal,
  seats: readonly ReplaySeat[],
  stayed: readonly ReplaySeat[],
): Map<number, number> {
  const isSound = ({ team, ending }: ReplaySeat): boolean =>
    ending !== 'error' && stayed.some((mate) => mate.team === team);
  const due = seats.every(isSound) ? [...newPlaces(goal, seats.map(contenderOf))] : [];
  return new Map(due.filter(([seat, place]) => seats[seat].place !== place));
}

/**
 * The place that each misplaced seat should have, by seat number. Where a seat that gave up or failed belongs depends on
 * when the server heard of it, which a replay does not hold. So those are left out, and the rest checked for their order.
 */
export function wrongPlaces(goal: Goal, seats: readonly ReplaySeat[]): Map<number, number> {
  const stayed = seats.filter(
    ({ place, ending }) => place !== undefined && ending !== 'forfeit' && ending !== 'error',
  );
  if (seats.some(({ team }) => team !== undefined)) return wrongTeamPlaces(goal, seats, stayed);
  const due = newPlaces(goal, stayed.map(contenderOf));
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
