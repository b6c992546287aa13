// A finished table match, and going through it again.
import type { ReplayHeader } from '../../engine/replay-file.ts';
import type { TableEntry } from './commands.ts';
import type { TableGame } from './contract.ts';
import type { TableSetup } from './setup.ts';
import { Table } from './table.ts';
import type { TableView, Viewer } from './view.ts';

/** How one seat's match ended. */
export interface TableResult {
  /** From 1. Seats can share a place. */
  readonly place: number;
  /** It is `error` for every seat when the rules would take no further move. */
  readonly ending: 'over' | 'forfeit' | 'time' | 'error';
}

type TableReplaySeat = TableSetup['seats'][number] &
  Partial<TableResult> & {
    /** A bot's level. */
    readonly bot?: number;
  };

/** It holds every secret of its match, so it is made only once that has ended. It holds no code. */
export interface TableReplay extends ReplayHeader {
  readonly kind: 'table';
  readonly seed: string;
  readonly guided?: boolean;
  readonly seats: readonly TableReplaySeat[];
  readonly journal: readonly TableEntry[];
}

/** What playing a replay gave one seat. */
export interface TableSeatCheck {
  readonly name: string;
  readonly recorded: Partial<TableResult>;
  readonly actual: TableResult;
  readonly ok: boolean;
}

/** Each seat's result, once the match is over. */
export function tableResults({ places, model }: Table): TableResult[] | undefined {
  return places?.map((place, seat) => {
    const { out, flagged } = model.players[seat];
    return { place, ending: flagged ? 'time' : out ? 'forfeit' : 'over' };
  });
}

/** Says whether each seat gets the result that it records. Throws unless every move is legal, and they end the match. */
export function verifyTableReplay(
  game: TableGame,
  { seed, seats, opts, guided, journal }: TableReplay,
): { ok: boolean; seats: TableSeatCheck[] } {
  const results = tableResults(new Table(game, { seed, seats, options: opts, guided }, journal));
  if (!results) throw new Error('Its moves do not end the match.');
  const checks = seats.map(({ name, place, ending }, seat) => {
    const actual = results[seat];
    const ok = (place ?? actual.place) === actual.place && (ending ?? actual.ending) === actual.ending;
    return { name, recorded: { place, ending }, actual, ok };
  });
  return { ok: checks.every(({ ok }) => ok), seats: checks };
}

/** Shows a replay after any number of its moves, to any viewer. */
export class TablePlayback {
  readonly replay: TableReplay;

  readonly game: TableGame;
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
    return {
      ...this.table.view(viewer),
      prompt: undefined,
      undo: undefined,
      hint: undefined,
      offer: undefined,
      mayOfferDraw: undefined,
    };
  }

  private deal(): Table {
    const { seed, seats, opts, guided } = this.replay;
    return new Table(this.game, { seed, seats, options: opts, guided });
  }

  private progress(): string {
    const { beat, log, over, scene, notes } = this.table.view('all');
    return JSON.stringify([beat, log.length, over, scene, notes]);
  }
}
