// Taking moves back: by choice in practice, and after each fault in the finesse trainer.

import { type Press, routeTo } from './finesse.ts';
import type Blocks from './index.ts';
import type { Dealt } from './supply.ts';

const MOST_UNDONE = 200;

/** How things stood as a piece began. */
interface Turn {
  readonly cells: readonly number[];
  readonly dealt: Dealt;
  readonly rest: Pick<Blocks, 'held' | 'score' | 'level' | 'linesLeft'>;
  readonly tally: object;
  /** The pieces that have left the queue since. */
  readonly taken: Dealt[];
}

/** Where a fault put its piece, and how it should have got there. */
interface Lesson {
  readonly cells: readonly { readonly x: number; readonly y: number }[];
  readonly route: readonly Press[];
}

export class Practice {
  lesson: Lesson | null = null;
  /** The last is the one being played. */
  private readonly turns: Turn[] = [];

  /** Call it as each piece begins, but for one that comes from a hold. */
  beginTurn({ field, held, score, level, linesLeft, tally }: Blocks, dealt: Dealt): void {
    this.lesson = null;
    this.turns.push({
      cells: field.save(),
      dealt,
      rest: { held, score, level, linesLeft },
      tally: { ...tally },
      taken: [],
    });
    if (this.turns.length > MOST_UNDONE + 1) this.turns.shift();
  }

  noteTaken(dealt: Dealt): void {
    this.turns.at(-1)?.taken.push(dealt);
  }

  /** Takes back the last piece that locked, and gives it to be played again. */
  undo(game: Blocks): Dealt {
    this.lesson = null;
    if (this.turns.length > 1) game.supply.putBack(this.turns.pop()?.taken ?? []);
    const { cells, dealt, rest, tally, taken } = this.turns[this.turns.length - 1];
    const { faults } = game.tally;
    game.field.load(cells);
    game.supply.putBack(taken.splice(0));
    Object.assign(game, rest, { canHold: true, lastClear: null });
    // The trainer's faults are its result, so they stand.
    Object.assign(game.tally, tally, game.mode === 'finesse' && { faults });
    game.upheavals++;
    return dealt;
  }

  /** Keeps the falling piece's place and its shortest route, to be shown while it is played again. */
  teach({ piece }: Blocks): void {
    const cells = piece.shape.blocks.map(({ x, y }) => ({ x: piece.x + x, y: piece.y + y }));
    this.lesson = { cells, route: routeTo(piece) };
  }
}
