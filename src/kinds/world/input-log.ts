// Every change of every seat's input, in the order of their ticks. Journals and replays hold these bytes.
import { ByteReader, ByteWriter } from '../../engine/bytes.ts';
import { readChange, writeChange } from './change-codec.ts';
import type { SeatInput, WorldGameClass } from './contract.ts';
import { neutralInput, sameInput } from './seat-input.ts';

/** A place in a log. It is plain data, so that it is copied with whatever it is part of. */
export interface LogCursor {
  offset: number;
  /** The tick of the last change before it. */
  tick: number;
  /** Each seat's input as of that change. */
  inputs: SeatInput[];
}

export function logStart(Game: WorldGameClass, seats: number): LogCursor {
  return { offset: 0, tick: 0, inputs: Array.from({ length: seats }, () => neutralInput(Game)) };
}

/** Moves a cursor on, and gives the inputs of a tick. Throws a `RangeError` for a log that is damaged. */
export function readLog(log: Uint8Array, cursor: LogCursor, tick: number): readonly SeatInput[] {
  for (const reader = new ByteReader(log, cursor.offset); !reader.done; ) {
    const change = readChange(reader, cursor.tick);
    if (change.seat >= cursor.inputs.length) throw new RangeError(`there is no seat ${change.seat}`);
    if (change.tick > tick) break;
    cursor.inputs[change.seat] = change.input;
    cursor.tick = change.tick;
    cursor.offset = reader.offset;
  }
  return cursor.inputs;
}

export class LogWriter {
  /** At its end. */
  cursor: LogCursor;
  private readonly writer = new ByteWriter();

  constructor(start: LogCursor) {
    this.cursor = start;
  }

  get bytes(): Uint8Array {
    return this.writer.view();
  }

  record(tick: number, inputs: readonly SeatInput[]): void {
    const { cursor, writer } = this;
    for (let seat = 0; seat < inputs.length; seat++) {
      const input = inputs[seat];
      if (sameInput(input, cursor.inputs[seat])) continue;
      writeChange(writer, { seat, tick, input }, cursor.tick);
      cursor.inputs[seat] = input;
      cursor.tick = tick;
    }
    cursor.offset = writer.size;
  }

  /** Adds what was written before a restart. The cursor is left where it was. */
  append(bytes: Uint8Array): void {
    this.writer.bytes(bytes);
  }
}
