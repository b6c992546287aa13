import type { Letter, OutgoingLetter } from '../../../kinds/arcade/contract.ts';
import { beginsWith, type Move } from './rules.ts';

/** A game is never told that a seat has left, so each says this often that it is still there. */
const PRESENCE_TICKS = 60;
/** Well past the longest that a seat can be quiet: that gap, the 2 s that it may lag, and a letter's 0.4 s. */
export const SILENCE_TICKS = 240;
/** A move takes about this long to reach the rival and be answered at once. None of it is on a clock. */
const ROUND_TRIP_TICKS = 26;

/**
 * The rival in a room of two. Each seat keeps its own clock and alone says when that has run out,
 * so slow letters cost nobody time, and the seats cannot disagree over who was late.
 */
export class PenPal {
  /** The rival's ticks left, as last heard and counted down since. It is only for show. */
  clock: number;

  private ticks = 0;
  private heardAt = 0;
  private askedAt = 0;

  constructor(clock: number) {
    this.clock = clock;
  }

  get hasLeft(): boolean {
    return this.ticks - this.heardAt > SILENCE_TICKS;
  }

  /** Call it once a tick. */
  keepInTouch(outbox: OutgoingLetter[], isRivalsTurn: boolean): void {
    if (++this.ticks % PRESENCE_TICKS === 0) outbox.push({ to: 'rivals', type: 'here' });
    if (isRivalsTurn && this.ticks - this.askedAt > ROUND_TRIP_TICKS && this.clock > 0) this.clock--;
  }

  tellMove(outbox: OutgoingLetter[], move: Move, clock: number): void {
    this.askedAt = this.ticks;
    outbox.push({ to: 'rivals', type: 'move', data: [clock, ...move] });
  }

  tellTimeUp(outbox: OutgoingLetter[]): void {
    outbox.push({ to: 'rivals', type: 'timeUp' });
  }

  /** What a letter says that the rival did, given the moves open to it. Anything else only shows that it is there. */
  open({ type, data }: Letter, moves: readonly Move[]): Move | 'timeUp' | undefined {
    this.heardAt = this.ticks;
    if (type === 'timeUp') {
      this.clock = 0;
      return type;
    }
    if (type !== 'move' || !Array.isArray(data)) return undefined;
    const [clock, ...cells] = data;
    const move = moves.find((legal) => legal.length === cells.length && beginsWith(legal, cells));
    if (move && Number.isInteger(clock)) this.clock = clock;
    return move;
  }
}
