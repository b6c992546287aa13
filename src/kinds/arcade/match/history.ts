// All of a match's updates so far, in brief, for a page that joins or returns.
import type { Match } from './match.ts';
import type { MatchHistory, MatchUpdate } from './messages.ts';

/** Adds all that is not on the boards to some updates that give those. */
function around({ timetable, mail, seats }: Match, boards: readonly MatchUpdate[]): MatchUpdate[] {
  const updates = [timetable.clockUpdate, timetable.paceUpdate, ...(mail.aims?.history() ?? []), ...boards];
  for (const { number: seat, tick, epoch, ending, by, place } of seats) {
    updates.push({ kind: 'epoch', seat, epoch });
    if (ending) updates.push({ kind: 'end', seat, tick, ending, by });
    if (place) updates.push({ kind: 'place', seat, place });
  }
  return updates;
}

/** With every input and letter. */
export function historyOf(match: Match): MatchHistory {
  const inputs = match.seats.map((seat): MatchUpdate => {
    return { kind: 'inputs', seat: seat.number, packed: seat.history() };
  });
  return { history: around(match, [...match.mail.log.history(), ...inputs]) };
}

/** Without those, to go with a snapshot. */
export function summaryOf(match: Match): MatchUpdate[] {
  return around(match, match.mail.log.forms.history());
}
