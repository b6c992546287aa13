// What entrants and the organiser can do. Each throws a `Refusal`, or changes the tournament. Done twice, it is done once.
import { LIMITS } from '../../room/limits.ts';
import { Refusal } from '../../room/refusal.ts';
import type { Moment } from './conduct.ts';
import { isBusy, meeting, timeIsUp } from './formats.ts';
import {
  drop,
  type Entrant,
  hasLeft,
  openPairings,
  type Pairing,
  pair,
  settle,
  type Tournament,
} from './tournament.ts';

function movedOn(message: string): Refusal {
  return new Refusal('tournament-moved-on', message);
}

export function checkOrganiser({ organiser }: Tournament, player: string): void {
  if (organiser?.id !== player) throw new Refusal('not-organiser', 'Only the organiser can do that.');
}

export function join(
  tournament: Tournament,
  { id, name }: { readonly id: string; readonly name: string | null },
  paused: boolean,
  now: number,
): void {
  const { entrants, phase, terms } = tournament;
  const own = entrants.find(({ player }) => player === id);
  const status = paused && terms.format === 'arena' ? 'paused' : 'in';
  if (own?.status === status) return;
  if (own?.status === 'removed')
    throw new Refusal('removed', 'The organiser has removed you from this tournament.');
  if (name === null) throw new Refusal('name-needed', 'An entrant needs a name.');
  if (phase === 'ended' || timeIsUp(tournament, now)) throw movedOn('This tournament is over.');
  if (phase === 'running' && terms.format === 'knockout') throw movedOn('This knockout has started.');
  const counts = (entrant: Entrant): boolean => entrant.seed > 0 || !hasLeft(entrant);
  if (!(own && counts(own)) && entrants.filter(counts).length >= LIMITS.entrants)
    throw new Refusal('tournament-full', `A tournament can have at most ${LIMITS.entrants} entrants.`);
  const number = (entrants.at(-1)?.number ?? 0) + 1;
  const entrant = own ?? { number, player: id, name, banned: false, seed: 0, status };
  entrant.status = status;
  if (phase === 'running') entrant.seed ||= 1 + Math.max(...entrants.map(({ seed }) => seed));
  if (!own) entrants.push(entrant);
}

export function withdraw(tournament: Tournament, number: number, by: string, { reports }: Moment): void {
  const entrant = tournament.entrants.find((each) => each.number === number);
  if (!entrant) throw new Refusal('not-found', `This tournament has no entrant ${number}.`);
  const isOwn = entrant.player === by;
  if (!isOwn) checkOrganiser(tournament, by);
  if (tournament.phase === 'ended') throw movedOn('This tournament is over.');
  const inPlay = openPairings(tournament).some(
    ({ id, sides }) => sides.includes(number) && reports.get(id)?.room?.playing,
  );
  // It would void the match, and so save their rating.
  if (isOwn && inPlay) throw new Refusal('in-a-match', 'Finish your match first, or leave it.');
  if (entrant.status !== 'removed') entrant.status = isOwn ? 'withdrawn' : 'removed';
}

/** `ranked` is the entrants who have not left, the first seed first. */
export function start(tournament: Tournament, ranked: readonly Entrant[], now: number): void {
  if (tournament.phase !== 'open') return;
  if (ranked.length < 2) throw new Refusal('too-few-entrants', 'A tournament needs at least 2 entrants.');
  for (const [index, entrant] of ranked.entries()) entrant.seed = index + 1;
  const { minutes } = tournament.terms;
  tournament.phase = 'running';
  tournament.endsAt = minutes && now + minutes * 60_000;
}

export function end(tournament: Tournament, now: number): void {
  if (tournament.phase === 'ended') return;
  drop(tournament, openPairings(tournament));
  tournament.phase = 'ended';
  tournament.endsAt = now;
}

export function challenge(tournament: Tournament, player: string, opponent: number, moment: Moment): void {
  const { entrants, phase, terms } = tournament;
  const staying = entrants.filter((entrant) => !hasLeft(entrant));
  const own = staying.find((entrant) => entrant.player === player)?.number;
  if (terms.format !== 'league')
    throw new Refusal('bad-request', 'Only in a league do entrants choose when to play.');
  if (!own || own === opponent || !staying.some(({ number }) => number === opponent))
    throw new Refusal('not-found', 'A match needs you and another entrant.');
  if (phase !== 'running' || timeIsUp(tournament, moment.now))
    throw movedOn('This league is not being played now.');
  const [low, high] = [Math.min(own, opponent), Math.max(own, opponent)];
  const earlier = meeting(tournament, [low, high]);
  if (earlier?.result) throw movedOn('You two have played.');
  if (earlier) return;
  // An invitation gives way to one's own next, unless the other is already waiting in its room.
  const stale = openPairings(tournament).filter(({ id, sides }) => {
    const room = moment.reports.get(id)?.room;
    return sides.includes(own) && !room?.playing && room?.present.every((there) => there === player);
  });
  drop(tournament, stale);
  if (isBusy(tournament, own) || isBusy(tournament, opponent))
    throw new Refusal('in-a-match', 'One of you has another match to play first.');
  // So that everyone has the first seat in about half of their matches.
  const sides = (low + high) % 2 === 0 ? ([low, high] as const) : ([high, low] as const);
  pair(tournament, { id: moment.newId(), sides, openedAt: moment.now });
}

/** Gives the pairing that is to change. A tournament that had run its course is taken up again. */
function reopen(tournament: Tournament, id: string, now: number): Pairing {
  const pairing = tournament.pairings.find((each) => each.id === id);
  if (!pairing) throw new Refusal('not-found', 'This tournament has no such match.');
  if (!timeIsUp(tournament, now)) tournament.phase = 'running';
  return pairing;
}

export function correct(tournament: Tournament, id: string, winner: number | null, now: number): void {
  const pairing = reopen(tournament, id, now);
  if (winner !== null && !pairing.sides.includes(winner))
    throw new Refusal('bad-request', `The winner must be ${pairing.sides.join(' or ')}, or null for a draw.`);
  const { match, at = now } = pairing.result ?? {};
  settle(tournament, pairing, { ending: 'corrected', winner: winner ?? undefined, at, match });
}

export function strike(tournament: Tournament, id: string, now: number): void {
  drop(tournament, [reopen(tournament, id, now)]);
}
