// Every board of a match as bytes, so that a page that comes late need not play it all.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { restoreState, saveState } from '../../realtime/snapshot.ts';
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
  // One text for each seat, so that boards never come to share an object.
  const texts = seats.map(({ runner, target }) => saveState(Game, { fields: { ...runner }, target }));
  return deflateSync(strToU8(texts.join('\n')));
}

export function restoreSeats(Game: ArcadeGameClass, bytes: Uint8Array): SavedSeat[] {
  return strFromU8(inflateSync(bytes))
    .split('\n')
    .map((text) => {
      const { fields, target } = restoreState<{ fields: object; target: number }>(Game, text);
      return { runner: Object.setPrototypeOf(fields, Runner.prototype), target };
    });
}
