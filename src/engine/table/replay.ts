// A finished table match, and going through it again.
import type { Options } from '../options.ts';
import type { REPLAY_FORMAT } from '../replay.ts';
import type { TableEntry } from './commands.ts';
import type { TableGame } from './contract.ts';
import type { TableSetup } from './setup.ts';
import { Table } from './table.ts';
import type { TableView, Viewer } from './view.ts';

/** It holds every secret of its match, so it is made only once that has ended. It holds no code. */
export interface TableReplay {
  readonly format: typeof REPLAY_FORMAT;
  readonly kind: 'table';
  readonly game: string;
  readonly version: number;
  /** The content hash of the rules that it was played on. */
  readonly bundle: string;
  readonly seed: string;
  readonly opts: Options;
  readonly guided?: boolean;
  readonly seats: TableSetup['seats'];
  readonly journal: readonly TableEntry[];
  /** When it ended, in milliseconds since 1970. */
  readonly playedAt?: number;
}

/** Shows a replay after any number of its moves, to any viewer. */
export class TablePlayback {
  readonly replay: TableReplay;

  private readonly game: TableGame;
  /** For the deal and each move, how much of the journal leads to it. A click that only selects is no move. */
  private readonly stops = [0];
  private table: Table;
  private applied: number;

  /** Throws when the replay does not fit the game's rules. */
  constructor(game: TableGame, replay: TableReplay) {
    this.game = game;
    this.replay = replay;
    this.table = this.deal();
    let last = this.progress();
    for (const [index, entry] of replay.journal.entries()) {
      this.table.replay(entry);
      const now = this.progress();
      if (now !== last) this.stops.push(index + 1);
      last = now;
    }
    this.applied = replay.journal.length;
  }

  get moves(): number {
    return this.stops.length - 1;
  }

  /** The table after so many moves, from 0 to `moves`. Nothing in it asks for an answer. */
  view(move: number, viewer: Viewer): TableView {
    const stop = this.stops[move];
    if (stop === undefined) throw new RangeError(`This replay has ${this.moves} moves, not ${move}.`);
    if (stop < this.applied) {
      this.table = this.deal();
      this.applied = 0;
    }
    while (this.applied < stop) this.table.replay(this.replay.journal[this.applied++]);
    return { ...this.table.view(viewer), prompt: undefined, undo: undefined, hint: undefined };
  }

  private deal(): Table {
    const { seed, seats, opts, guided } = this.replay;
    return new Table(this.game, { seed, seats, options: opts, guided });
  }

  private progress(): string {
    const { beat, log, over } = this.table.view('all');
    return [beat, log.length, over].join();
  }
}
