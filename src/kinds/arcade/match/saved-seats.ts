// Every board of a match as bytes, so that a page that comes late need not play it all.
import { deflateSync, inflateSync } from 'fflate';
import { restoreStates } from '../../realtime/restore-states.ts';
import { saveStates } from '../../realtime/save-states.ts';
import type { ArcadeGameClass } from '../contract.ts';
import { Runner } from '../runner.ts';

export interface SavedSeat {
  /** With the mail that it has yet to open. */
  readonly runner: Runner;
  /** The target of its last tick. */
  readonly target: number;
}

/** Throws for a game whose state holds a function. */
export function saveSeats(Game: ArcadeGameClass, seats: readonly SavedSeat[]): Uint8Array {
  // What the last tick gave has been shown and sent already.
  const quiet = { events: [], effects: [], flashes: [], sent: [] };
  const states = seats.map(({ runner, target }) => ({ fields: { ...runner, ...quiet }, target }));
  return deflateSync(saveStates(Game, states));
}

export function restoreSeats(Game: ArcadeGameClass, bytes: Uint8Array): SavedSeat[] {
  const states = restoreStates<{ fields: object; target: number }>(Game, inflateSync(bytes));
  return states.map(({ fields, target }) => ({
    runner: Object.setPrototypeOf(fields, Runner.prototype),
    target,
  }));
}
