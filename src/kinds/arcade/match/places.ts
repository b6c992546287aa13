// Who gets which place, and when it is safe to say so. Ticks decide, never the order in which packets came.

import type { Ending } from '../../../room/protocol.ts';
import type { Goal } from '../contract.ts';

/** What ranking needs to know of a seat. */
export interface Contender {
  /** How many of its ticks are committed. */
  readonly tick: number;
  readonly score: number;
  readonly won: boolean;
  readonly ending?: Ending;
  /** Once announced. */
  readonly place?: number;
}

/** Positive when `a` did better. A seat still playing counts by how far it has come. */
function compare(goal: Goal, a: Contender, b: Contender): number {
  const sound = Number(a.ending !== 'error') - Number(b.ending !== 'error');
  if (sound !== 0 || a.ending === 'error') return sound;
  const stayed = Number(a.ending !== 'forfeit') - Number(b.ending !== 'forfeit');
  // Whoever was knocked out before another gave up has already been outlasted.
  if (goal === 'survive') return a.tick - b.tick || stayed || a.score - b.score;
  if (stayed !== 0) return stayed;
  if (a.ending === 'forfeit') return a.tick - b.tick || a.score - b.score;
  if (goal === 'finish' && (a.won || b.won)) {
    return Number(a.won) - Number(b.won) || b.tick - a.tick || a.score - b.score;
  }
  return a.score - b.score;
}

/** Whether nothing that the other seats may still do can change this one's place. */
function isSettled(goal: Goal, seat: Contender, seats: readonly Contender[]): boolean {
  if (seat.ending === undefined) return false;
  if (goal === 'survive' && seat.ending === 'error') return true;
  const decidedByTick = goal === 'survive' || (goal === 'finish' && seat.won);
  return seats.every((other) => other.ending !== undefined || (decidedByTick && other.tick > seat.tick));
}

/**
 * The places that can be announced now, by seat number. Those announced before stand: survivors' places
 * are given from the bottom and finishers' from the top, so a seat that throws is last of those that are left.
 */
export function newPlaces(goal: Goal, seats: readonly Contender[]): Map<number, number> {
  const waiting = seats.filter((seat) => seat.place === undefined);
  const placedAhead = goal === 'survive' ? 0 : seats.length - waiting.length;
  const places = new Map<number, number>();
  seats.forEach((seat, index) => {
    if (seat.place !== undefined || !isSettled(goal, seat, seats)) return;
    places.set(index, 1 + placedAhead + waiting.filter((other) => compare(goal, other, seat) > 0).length);
  });
  return places;
}

/** The one seat of several that has outlasted all the others, if there is one yet. */
export function survivor<ArcadeSeat extends Contender>(seats: readonly ArcadeSeat[]): ArcadeSeat | undefined {
  const playing = seats.filter((seat) => seat.ending === undefined);
  if (seats.length < 2 || playing.length !== 1) return undefined;
  const [last] = playing;
  const outlasted = (other: ArcadeSeat): boolean =>
    other === last || other.ending === 'error' || other.tick < last.tick;
  return seats.every(outlasted) ? last : undefined;
}
