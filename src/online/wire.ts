// Messages as bytes. Those that flow all through a match are packed; the rest are JSON.
import { ALL_BUTTONS } from '../engine/buttons.ts';
import { MAX_AXES, MAX_AXIS_VALUE, SELF, type Span } from '../engine/input.ts';
import type { Json } from '../engine/json.ts';
import type { TableInfo } from '../engine/table/view.ts';
import { ByteReader, ByteWriter, decodeJson, encodeJson } from './bytes.ts';
import type { Command, News, Notice, TableState } from './protocol.ts';

// The first byte of a packed message. JSON begins with a brace.
const PACKED = 1;
const CLOCK = 2;
const PATCH = 3;
const TABLE = 4;

// Packed input is a list of steps. A step's first byte has one of these codes below, and a small number above.
/** Codes from 1 to this are that one button held for some ticks, and 0 is none. */
const LAST_BUTTON = 12;
const ANY_MASK = 13;
/** So many axes, for the next span alone. */
const AXES = 14;
/** The target from here on, plus one. */
const TARGET = 15;
/** The rest of a number that is this large follows the byte. */
const LARGE = 15;

// An item of news begins with one number: a seat or a length, times `KINDS`, plus one of these.
const KINDS = 8;
/** So many bytes of packed input, for the seat after the last that had some. */
const INPUTS = 0;
/** The next inputs are this seat's instead. */
const SEAT = 1;
const HASH = 2;
const LETTER = 3;
const OTHER = 4;

function writeStep(writer: ByteWriter, code: number, number: number): void {
  writer.byte(code + Math.min(number, LARGE) * 16);
  if (number >= LARGE) writer.number(number - LARGE);
}

/** About a byte a span. To be joined to an earlier log, it must be told the `target` that that one ended on. */
export function packInputs(spans: readonly Span[], target: number = SELF): Uint8Array {
  const writer = new ByteWriter();
  let aimedAt = target;
  for (const span of spans) {
    const { ticks, mask, axes } = span;
    if (span.target !== aimedAt) writeStep(writer, TARGET, span.target + 1);
    aimedAt = span.target;
    if (axes) {
      writeStep(writer, AXES, axes.length);
      for (const axis of axes) writer.signed(axis);
    }
    const button = 32 - Math.clz32(mask);
    const isSimple = (mask & (mask - 1)) === 0 && button <= LAST_BUTTON;
    writeStep(writer, isSimple ? button : ANY_MASK, ticks);
    if (!isSimple) writer.number(mask);
  }
  return writer.written();
}

export function unpackInputs(packed: Uint8Array, target: number = SELF): Span[] {
  return readInputs(new ByteReader(packed), target);
}

function readInputs(reader: ByteReader, firstTarget: number): Span[] {
  const spans: Span[] = [];
  let target = firstTarget;
  let axes: number[] | undefined;
  while (!reader.done) {
    const step = reader.byte();
    const code = step % 16;
    const number = step >> 4 === LARGE ? LARGE + reader.number() : step >> 4;
    if (code === TARGET) target = number - 1;
    else if (code === AXES) axes = readAxes(reader, number);
    else {
      const mask = code === ANY_MASK ? reader.number() : (1 << code) >> 1;
      if (number === 0) throw new RangeError('an input lasts no ticks');
      if (mask > ALL_BUTTONS) throw new RangeError('a mask has more than 16 buttons');
      spans.push({ mask, axes, target, ticks: number });
      axes = undefined;
    }
  }
  return spans;
}

function readAxes(reader: ByteReader, count: number): number[] {
  if (count < 1 || count > MAX_AXES) throw new RangeError(`an input has ${count} axes`);
  const axes = Array.from({ length: count }, () => reader.signed());
  if (axes.some((axis) => Math.abs(axis) > MAX_AXIS_VALUE)) throw new RangeError('an axis is out of range');
  return axes;
}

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
    inputs: readInputs(reader, SELF),
  };
}

export function writeNews(writer: ByteWriter, lot: readonly News[]): void {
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

function readLetter(reader: ByteReader, seat: number): News {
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

export function readNews(reader: ByteReader): News[] {
  const lot: News[] = [];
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
    else lot.push(decodeJson(reader.chunk()) as News);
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

export function encodeNotice(notice: Notice): Uint8Array {
  if (notice.type === 'pong')
    return new ByteWriter().byte(CLOCK).float(notice.sent).float(notice.now).written();
  if (notice.type === 'tableChange')
    return new ByteWriter(notice.patch.length + 1).byte(PATCH).bytes(notice.patch).view();
  if (notice.type === 'table') return encodeTable(notice.table);
  if (notice.type !== 'news') return encodeJson(notice);
  const writer = new ByteWriter().byte(PACKED);
  writeNews(writer, notice.news);
  return writer.written();
}

/** Reads what our own server wrote, so it checks no shapes. */
export function decodeNotice(bytes: Uint8Array): Notice {
  const reader = new ByteReader(bytes, 1);
  if (bytes[0] === CLOCK) return { type: 'pong', sent: reader.float(), now: reader.float() };
  if (bytes[0] === PATCH) return { type: 'tableChange', patch: reader.rest() };
  if (bytes[0] === TABLE) return { type: 'table', table: decodeTable(reader) };
  if (bytes[0] !== PACKED) return decodeJson(bytes) as Notice;
  return { type: 'news', news: readNews(reader) };
}
