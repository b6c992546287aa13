// Messages as bytes. Those that flow all through a match are packed; the rest are JSON.
import type { Flash } from '../engine/arcade.ts';
import { ALL_BUTTONS } from '../engine/buttons.ts';
import { MAX_AXES, MAX_AXIS_VALUE, SELF, type Span } from '../engine/input.ts';
import type { Json } from '../engine/json.ts';
import { ByteReader, ByteWriter, decodeJson, encodeJson } from './bytes.ts';
import type { Command, News, Notice } from './protocol.ts';

// The first byte of a packed message. JSON begins with a brace.
const PACKED = 1;
const CLOCK = 2;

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

// An item of news begins with one number: its seat, times four, plus one of these.
const INPUTS = 0;
const HASH = 1;
const LETTER = 2;
const OTHER = 3;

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

function writeNews(writer: ByteWriter, news: News): void {
  if (news.kind === 'inputs') {
    writer.number(news.seat * 4 + INPUTS).chunk(news.packed);
  } else if (news.kind === 'hash') {
    writer.number(news.seat * 4 + HASH);
    writer.number(news.tick).number(news.hash);
  } else if (news.kind === 'mail' && news.mail.kind === 'letter') {
    const { tick, letter, flash = null } = news.mail;
    const contents = letter.data === undefined ? [letter.type, flash] : [letter.type, flash, letter.data];
    writer.number(news.seat * 4 + LETTER);
    writer.number(tick).number(letter.from).chunk(encodeJson(contents));
  } else {
    writer.number(OTHER).chunk(encodeJson(news));
  }
}

function readNews(reader: ByteReader): News {
  const head = reader.number();
  const seat = Math.floor(head / 4);
  if (head % 4 === INPUTS) return { kind: 'inputs', seat, packed: reader.chunk() };
  if (head % 4 === HASH) return { kind: 'hash', seat, tick: reader.number(), hash: reader.number() };
  if (head % 4 === OTHER) return decodeJson(reader.chunk()) as News;
  const tick = reader.number();
  const from = reader.number();
  const [type, flash, data] = decodeJson(reader.chunk()) as [string, Flash | null, Json?];
  const letter = data === undefined ? { from, type } : { from, type, data };
  return { kind: 'mail', seat, mail: { kind: 'letter', tick, letter, ...(flash && { flash }) } };
}

export function encodeNotice(notice: Notice): Uint8Array {
  if (notice.type === 'pong')
    return new ByteWriter().byte(CLOCK).float(notice.sent).float(notice.now).written();
  if (notice.type !== 'news') return encodeJson(notice);
  const writer = new ByteWriter().byte(PACKED);
  for (const news of notice.news) writeNews(writer, news);
  return writer.written();
}

/** Reads what our own server wrote, so it checks no shapes. */
export function decodeNotice(bytes: Uint8Array): Notice {
  const reader = new ByteReader(bytes, 1);
  if (bytes[0] === CLOCK) return { type: 'pong', sent: reader.float(), now: reader.float() };
  if (bytes[0] !== PACKED) return decodeJson(bytes) as Notice;
  const news: News[] = [];
  while (!reader.done) news.push(readNews(reader));
  return { type: 'news', news };
}
