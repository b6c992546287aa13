import { ByteReader, ByteWriter, decodeJson, encodeJson } from '../../../engine/bytes.ts';
import { restoreStates } from '../../realtime/restore-states.ts';
import { saveStates } from '../../realtime/save-states.ts';
import type { WorldGame, WorldGameClass } from '../contract.ts';
import { type LogCursor, LogWriter, logStart, readLog } from '../input-log.ts';
import { WorldRunner, type WorldSetup } from '../runner.ts';

/** After a restart, at most this much of a match is played again. */
const CHECKPOINT_SECONDS = 30;

// The first byte of an entry.
/** The sealed tick, and the input log up to it. */
const TICKS = 0;
/** A `Checkpoint` as JSON, and the world at its tick. */
const CHECKPOINT = 1;
const OUT = 2;

interface Checkpoint {
  readonly tick: number;
  readonly cursor: LogCursor;
}

/** What a world match keeps of itself: its input log, who gave up, and now and then a snapshot. */
export class WorldJournal {
  readonly log: LogWriter;
  /** The seats that have given up, earliest first. */
  readonly out: number[] = [];

  private readonly keep: (entry: Uint8Array) => void;
  /** How far the entries go. */
  private kept = { tick: 0, offset: 0 };
  private checkpointTick = 0;
  /** The last one that was recalled. Earlier ones are never read. */
  private recalled?: ByteReader;

  constructor(Game: WorldGameClass, seats: number, keep: (entry: Uint8Array) => void) {
    this.log = new LogWriter(logStart(Game, seats));
    this.keep = keep;
  }

  /** Keeps the ticks that have been played since the last call. */
  flush({ Game, game, tick }: WorldRunner, rate: number): void {
    if (tick === this.kept.tick) return;
    const { bytes, cursor } = this.log;
    this.keep(new ByteWriter().byte(TICKS).number(tick).bytes(bytes.subarray(this.kept.offset)).written());
    this.kept = { tick, offset: bytes.length };
    if (tick - this.checkpointTick < CHECKPOINT_SECONDS * rate) return;
    this.checkpointTick = tick;
    const checkpoint: Checkpoint = { tick, cursor };
    const entry = new ByteWriter().byte(CHECKPOINT).chunk(encodeJson(checkpoint));
    this.keep(entry.bytes(saveStates(Game, [game])).written());
  }

  giveUp(seat: number): void {
    this.out.push(seat);
    this.keep(Uint8Array.of(OUT, seat));
  }

  recall(entry: Uint8Array): void {
    const reader = new ByteReader(entry, 1);
    if (entry[0] === OUT) this.out.push(reader.byte());
    else if (entry[0] === CHECKPOINT) this.recalled = reader;
    else {
      const tick = reader.number();
      this.log.append(reader.rest());
      this.kept = { tick, offset: this.log.bytes.length };
    }
  }

  /** The world as the recalled entries leave it: their last snapshot, and the ticks after that. */
  restore(Game: WorldGameClass, setup: WorldSetup): WorldRunner {
    const { log, recalled } = this;
    const checkpoint = recalled && (decodeJson(recalled.chunk()) as Checkpoint);
    const runner = checkpoint
      ? new WorldRunner(Game, restoreStates<WorldGame>(Game, recalled.rest())[0], checkpoint.tick)
      : WorldRunner.start(Game, setup);
    this.recalled = undefined;
    this.checkpointTick = runner.tick;
    log.cursor = checkpoint?.cursor ?? log.cursor;
    while (runner.tick < this.kept.tick) runner.step(readLog(log.bytes, log.cursor, runner.tick));
    return runner;
  }
}
