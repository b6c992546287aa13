// Messages as bytes. Those that flow all through a match are packed; the rest are JSON.

import { ByteReader, ByteWriter, decodeJson, encodeJson } from '../engine/bytes.ts';
import type { Json } from '../engine/json.ts';
import { packInputs, unpackInputs } from '../engine/packed-inputs.ts';
import type { TableInfo } from '../kinds/table/view.ts';
import type { Command, MatchUpdate, Notice, TableState } from './protocol.ts';

// The first byte of a packed message. JSON begins with a brace.
const PACKED = 1;
const CLOCK = 2;
const PATCH = 3;
const TABLE = 4;

// An item of news begins with one number: a seat or a length, times `KINDS`, plus one of these.
const KINDS = 8;
/** So many bytes of packed input, for the seat after the last that had some. */
const INPUTS = 0;
/** The next inputs are this seat's instead. */
const SEAT = 1;
const HASH = 2;
const LETTER = 3;
const OTHER = 4;

export function encodeCommand(command: Command): Uint8Array {
  if (command.type === 'ping') return new ByteWriter().byte(CLOCK).float(command.sent).written();
  if (command.type !== 'inputs') return encodeJson(command);
  const { round, epoch, from, inputs } = command;
  return new ByteWriter()
    .byte(PACKED)
    .number(round)
    .number(epoch)
    .number(from)
    .bytes(packInputs(inputs))
    .written();
}

/** A packed command, or undefined when the command is JSON. */
export function decodePacked(bytes: Uint8Array): Command | undefined {
  const reader = new ByteReader(bytes, 1);
  if (bytes[0] === CLOCK) return { type: 'ping', sent: reader.float() };
  if (bytes[0] !== PACKED) return undefined;
  return {
    type: 'inputs',
    round: reader.number(),
    epoch: reader.number(),
    from: reader.number(),
    inputs: unpackInputs(reader.rest()),
  };
}

export function writeUpdates(writer: ByteWriter, lot: readonly MatchUpdate[]): void {
  let nextSeat = 0;
  for (const news of lot) {
    if (news.kind === 'inputs') {
      if (news.seat !== nextSeat) writer.number(news.seat * KINDS + SEAT);
      writer.number(news.packed.length * KINDS + INPUTS).bytes(news.packed);
      nextSeat = news.seat + 1;
    } else if (news.kind === 'hash') {
      writer.number(news.seat * KINDS + HASH);
      writer.number(news.tick).number(news.hash);
    } else if (news.kind === 'letter') {
      const { seat, tick, from, form, data } = news;
      writer.number(seat * KINDS + LETTER);
      writer.number(tick).number(from).number(form);
      writer.chunk(data === undefined ? new Uint8Array() : encodeJson(data));
    } else {
      writer.number(OTHER).chunk(encodeJson(news));
    }
  }
}

function readLetter(reader: ByteReader, seat: number): MatchUpdate {
  const [tick, from, form, data] = [reader.number(), reader.number(), reader.number(), reader.chunk()];
  return {
    kind: 'letter',
    seat,
    tick,
    from,
    form,
    data: data.length > 0 ? (decodeJson(data) as Json) : undefined,
  };
}

export function readUpdates(reader: ByteReader): MatchUpdate[] {
  const lot: MatchUpdate[] = [];
  let nextSeat = 0;
  while (!reader.done) {
    const head = reader.number();
    const kind = head % KINDS;
    const number = Math.floor(head / KINDS);
    if (kind === INPUTS) lot.push({ kind: 'inputs', seat: nextSeat++, packed: reader.chunk(number) });
    else if (kind === SEAT) nextSeat = number;
    else if (kind === HASH)
      lot.push({ kind: 'hash', seat: number, tick: reader.number(), hash: reader.number() });
    else if (kind === LETTER) lot.push(readLetter(reader, number));
    else lot.push(decodeJson(reader.chunk()) as MatchUpdate);
  }
  return lot;
}

/** A game's cards and words are most of a first view, and never change. */
const encodedGames = new WeakMap<TableInfo, Uint8Array>();

function encodeTable({ view: { game, ...view }, ...table }: TableState): Uint8Array {
  const fixed = encodedGames.get(game) ?? encodeJson(game);
  encodedGames.set(game, fixed);
  return new ByteWriter()
    .byte(TABLE)
    .chunk(encodeJson({ ...table, view }))
    .bytes(fixed)
    .view();
}

function decodeTable(reader: ByteReader): TableState {
  const table = decodeJson(reader.chunk()) as TableState;
  return { ...table, view: { ...table.view, game: decodeJson(reader.rest()) as TableInfo } };
}

export function encodeServerMessage(notice: Notice): Uint8Array {
  if (notice.type === 'pong')
    return new ByteWriter().byte(CLOCK).float(notice.sent).float(notice.now).written();
  if (notice.type === 'tableChange')
    return new ByteWriter(notice.patch.length + 1).byte(PATCH).bytes(notice.patch).view();
  if (notice.type === 'table') return encodeTable(notice.table);
  if (notice.type !== 'news') return encodeJson(notice);
  const writer = new ByteWriter().byte(PACKED);
  writeUpdates(writer, notice.news);
  return writer.written();
}

/** Reads what our own server wrote, so it checks no shapes. */
export function decodeServerMessage(bytes: Uint8Array): Notice {
  const reader = new ByteReader(bytes, 1);
  if (bytes[0] === CLOCK) return { type: 'pong', sent: reader.float(), now: reader.float() };
  if (bytes[0] === PATCH) return { type: 'tableChange', patch: reader.rest() };
  if (bytes[0] === TABLE) return { type: 'table', table: decodeTable(reader) };
  if (bytes[0] !== PACKED) return decodeJson(bytes) as Notice;
  return { type: 'news', news: readUpdates(reader) };
}
