// Who gets which place, and when it is safe to say so. Ticks decide, never the order in which packets came.

import type { Ending } from '../../../room/protocol.ts';
import { type Standing, standingAmong } from '../../realtime/standing.ts';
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
  readonly team?: number;
}

function hasStayed({ ending }: Contender): boolean {
  return ending !== 'forfeit' && ending !== 'error';
}

/** A team as one contender. It lasts as long as its last member, finishes with its first, and adds up their scores. */
function together(goal: Goal, members: readonly Contender[]): Contender {
  const finishers = goal === 'finish' ? members.filter(({ won }) => won) : [];
  const playing = members.filter(({ ending }) => !ending);
  const ticks = (some: readonly Contender[]): number[] => some.map(({ tick }) => tick);
  const left = members.every(({ ending }) => ending === 'error') ? 'error' : 'forfeit';
  // In a race, a member who is still playing may yet finish on their very next tick.
  const racing = goal === 'finish' ? [...finishers, ...playing] : [];
  return {
    tick: racing.length > 0 ? Math.min(...ticks(racing)) : Math.max(...ticks(members)),
    score: members.reduce((sum, { score }) => sum + score, 0),
    won: finishers.length > 0,
    ending: playing.length > 0 ? undefined : members.some(hasStayed) ? 'over' : left,
    place: members[0].place,
  };
}

/** The seats of each team, or each seat by itself. */
function sidesOf<Seat extends Contender>(seats: readonly Seat[]): Seat[][] {
  const sides = new Map<number | Seat, Seat[]>();
  for (const seat of seats) sides.set(seat.team ?? seat, [...(sides.get(seat.team ?? seat) ?? []), seat]);
  return [...sides.values()];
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
 * The places that can be announced now, by index. Those announced before stand: survivors' places
 * are given from the bottom and finishers' from the top, so a seat that throws is last of those that are left.
 */
function newSidePlaces(goal: Goal, seats: readonly Contender[]): Map<number, number> {
  const waiting = seats.filter((seat) => seat.place === undefined);
  const placedAhead = goal === 'survive' ? 0 : seats.length - waiting.length;
  const places = new Map<number, number>();
  seats.forEach((seat, index) => {
    if (seat.place !== undefined || !isSettled(goal, seat, seats)) return;
    places.set(index, 1 + placedAhead + waiting.filter((other) => compare(goal, other, seat) > 0).length);
  });
  return places;
}

/** The same by seat number. A team shares its place, but a member who left it comes after every team. */
export function newPlaces(goal: Goal, seats: readonly Contender[]): Map<number, number> {
  if (seats.every(({ team }) => team === undefined)) return newSidePlaces(goal, seats);
  const sides = sidesOf(seats);
  const places = new Map<number, number>();
  const teams = sides.map((members) => together(goal, members));
  for (const [side, place] of newSidePlaces(goal, teams)) {
    for (const member of sides[side]) {
      const deserted = hasStayed(teams[side]) && !hasStayed(member);
      places.set(seats.indexOf(member), deserted ? sides.length + 1 : place);
    }
  }
  return places;
}

/** Those still playing, once they are one seat or one team that has outlasted all the others. */
export function survivors<Seat extends Contender>(seats: readonly Seat[]): Seat[] {
  const playing = seats.filter((seat) => seat.ending === undefined);
  const isOurs = (seat: Seat): boolean =>
    seat === playing[0] || (seat.team !== undefined && seat.team === playing[0].team);
  if (playing.length === 0 || !playing.every(isOurs) || seats.every(isOurs)) return [];
  const reached = Math.max(...seats.filter(isOurs).map(({ tick }) => tick));
  return seats.every((seat) => isOurs(seat) || seat.ending === 'error' || seat.tick < reached) ? playing : [];
}

/** How a seat would stand, were the time to run out now. */
export function liveStanding(goal: Goal, seats: readonly Contender[], seat: number): Standing {
  // Whoever is still playing will have lasted longest, however far behind the news of them is.
  const lasting = seats.map((one) => ({ ...one, tick: one.ending ? one.tick : Number.MAX_SAFE_INTEGER }));
  const sides = sidesOf(lasting);
  const own = together(goal, sides.find((side) => side.includes(lasting[seat])) ?? []);
  const others = sides.filter((side) => !side.includes(lasting[seat])).map((side) => together(goal, side));
  const opponents = others.map((other) => ({ order: compare(goal, other, own), score: other.score }));
  return standingAmong(own.score, opponents);
}
