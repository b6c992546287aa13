// What a table tells its viewers. After the first state, patch-codec.ts carries the changes.
import { ByteReader, ByteWriter, decodeJson, encodeJson } from '../../../engine/bytes.ts';
import type { TableInfo, TableView } from '../view.ts';

/** A seat's clock at a table, in milliseconds. */
export interface SeatClock {
  /** What is left of its bank. */
  readonly bank: number;
  /** While it has a prompt: when that starts to drain the bank, on the server's clock. */
  readonly bankFrom?: number;
}

/** A table match, as one viewer may know it. */
export interface TableState {
  /** The member in each seat. */
  readonly members: readonly number[];
  readonly view: TableView;
  /** By seat, when the room has clocks. */
  readonly clocks?: readonly SeatClock[];
  /** When everyone's time is up, on the server's clock. */
  readonly deadline?: number;
}

/** A game's cards and words are most of a first view, and never change. */
const encodedGames = new WeakMap<TableInfo, Uint8Array>();

export function encodeTable({ view: { game, ...view }, ...table }: TableState): Uint8Array {
  const fixed = encodedGames.get(game) ?? encodeJson(game);
  encodedGames.set(game, fixed);
  return new ByteWriter()
    .chunk(encodeJson({ ...table, view }))
    .bytes(fixed)
    .view();
}

export function decodeTable(bytes: Uint8Array): TableState {
  const reader = new ByteReader(bytes);
  const table = decodeJson(reader.chunk()) as TableState;
  return { ...table, view: { ...table.view, game: decodeJson(reader.rest()) as TableInfo } };
}
