// Moves a running tournament on: takes in results, settles what cannot be played, and opens what comes next.
import { FORMATS } from './formats.ts';
import {
  drop,
  entrantOf,
  hasLeft,
  openPairings,
  type Pairing,
  pair,
  settle,
  type Tournament,
} from './tournament.ts';

/** How soon it looks again at an arena, or at a match that is past its deadline and still on. */
const LOOK_AGAIN_MS = 1000;
const IN_PLAY_MS = 5000;

/** What the store knows of an open pairing's room. */
export interface RoomReport {
  /** Once its match has ended: the id, and the winner's player unless it was drawn. */
  readonly match?: { readonly id: string; readonly winner?: string | null };
  /** Missing when the room is no more. */
  readonly room?: {
    readonly playing: boolean;
    /** The players who were in it when it was last saved. */
    readonly present: readonly string[];
    /** When it was last running, if it is not now. */
    readonly stoppedAt?: number;
  };
}

export interface Moment {
  readonly now: number;
  /** Nobody can be blamed for not coming before this, since the arcade may have been away. */
  readonly steadySince: number;
  /** By pairing. */
  readonly reports: ReadonlyMap<string, RoomReport>;
  newId(): string;
}

function deadlineOf(
  { terms }: Tournament,
  { id, openedAt }: Pairing,
  { steadySince, reports }: Moment,
): number {
  const room = reports.get(id)?.room;
  // Its process may have died under them.
  const interruptedAt = (room && (room.playing || room.present.length > 0) && room.stoppedAt) || 0;
  return Math.max(openedAt, steadySince, interruptedAt) + terms.waitSeconds * 1000;
}

/** Settles a pairing without play, for whichever of its sides is there. In a league it can be played another time. */
function forfeit(
  tournament: Tournament,
  pairing: Pairing,
  ending: 'no-show' | 'withdrawn',
  there: readonly number[],
  at: number,
): void {
  const { format } = tournament.terms;
  if (format === 'league') drop(tournament, [pairing]);
  else settle(tournament, pairing, { ending, winner: there.at(0), at });
  for (const side of format === 'arena' ? pairing.sides : []) {
    const entrant = entrantOf(tournament, side);
    if (entrant.status === 'in' && !there.includes(side) && ending === 'no-show') entrant.status = 'paused';
  }
}

function review(tournament: Tournament, pairing: Pairing, moment: Moment): void {
  const { now } = moment;
  const { match, room } = moment.reports.get(pairing.id) ?? {};
  const sidesOf = (players: readonly unknown[]): number[] =>
    pairing.sides.filter((side) => players.includes(entrantOf(tournament, side).player));
  const staying = pairing.sides.filter((side) => !hasLeft(entrantOf(tournament, side)));
  if (match) {
    settle(tournament, pairing, {
      ending: 'played',
      winner: sidesOf([match.winner])[0],
      at: now,
      match: match.id,
    });
  } else if (staying.length < 2) {
    forfeit(tournament, pairing, 'withdrawn', staying, now);
  } else if (pairing.room && !room) {
    drop(tournament, [pairing]);
  } else if (room && now >= deadlineOf(tournament, pairing, moment)) {
    const there = room.stoppedAt === undefined ? sidesOf(room.present) : [];
    const goesOn = there.length === 2 || (room.playing && room.stoppedAt === undefined);
    if (!goesOn) forfeit(tournament, pairing, 'no-show', there, now);
  }
}

/** Gives the time at which it next needs this, unless a match ends or someone acts first. */
export function conduct(tournament: Tournament, moment: Moment): number | undefined {
  if (tournament.phase !== 'running') return undefined;
  const { now } = moment;
  const { format } = tournament.terms;
  // A walkover may open the way to another.
  for (let opened = true; opened; ) {
    for (const pairing of openPairings(tournament)) review(tournament, pairing, moment);
    const wanted = FORMATS[format].wanted(tournament, now);
    for (const each of wanted) pair(tournament, { ...each, id: moment.newId(), openedAt: now });
    opened = wanted.length > 0;
  }
  const open = openPairings(tournament);
  if (open.length === 0 && FORMATS[format].isOver(tournament, now)) {
    tournament.phase = 'ended';
    return undefined;
  }
  if (format === 'arena') return now + LOOK_AGAIN_MS;
  const times = [
    ...open.map((pairing) => deadlineOf(tournament, pairing, moment)),
    tournament.endsAt ?? Infinity,
  ];
  return Math.min(...times.map((time) => (time > now ? time : now + IN_PLAY_MS)));
}
