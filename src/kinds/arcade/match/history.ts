// All of a match's updates so far, in brief, for a page that joins or returns.
import type { Match } from './match.ts';
import type { MatchUpdate } from './messages.ts';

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
export function historyOf(match: Match): MatchUpdate[] {
  const inputs = match.seats.map((seat): MatchUpdate => {
    return { kind: 'inputs', seat: seat.number, packed: seat.history() };
  });
  return around(match, [...match.mail.log.history(), ...inputs]);
}

/** With the saved seats in place of those. */
export function summaryOf(match: Match, savedSeats: Uint8Array): MatchUpdate[] {
  return around(match, [...match.mail.log.forms.history(), { kind: 'snapshot', bytes: savedSeats }]);
}
