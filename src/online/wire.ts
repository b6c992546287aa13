// Messages as bytes. The two that flow all through a match are packed; the rest are JSON.
import { ALL_BUTTONS } from '../engine/buttons.ts';
import { MAX_AXES, MAX_AXIS_VALUE, SELF, type Span } from '../engine/input.ts';
import { ByteReader, ByteWriter, decodeJson, encodeJson } from './bytes.ts';
import type { Batch, Command, News, Notice } from './protocol.ts';

/** The first byte of a packed message. JSON begins with a brace. */
const PACKED = 1;

// A span begins with one number: its ticks, times four, plus these.
const HAS_TARGET = 1;
const HAS_AXES = 2;

// An item of news begins with one number: its seat, times four, plus one of these.
const INPUTS = 0;
const HASH = 1;
const OTHER = 2;

/** About two bytes a span. Each stands alone, so packed logs can be joined end to end. */
export function packInputs(spans: readonly Span[]): Uint8Array {
  const writer = new ByteWriter();
  for (const { ticks, mask, target, axes } of spans) {
    writer.number(ticks * 4 + (target === SELF ? 0 : HAS_TARGET) + (axes ? HAS_AXES : 0)).number(mask);
    if (target !== SELF) writer.number(target);
    if (axes) {
      writer.number(axes.length);
      for (const axis of axes) writer.signed(axis);
    }
  }
  return writer.written();
}

export function unpackInputs(packed: Uint8Array): Span[] {
  const reader = new ByteReader(packed);
  const spans: Span[] = [];
  while (!reader.done) {
    const head = reader.number();
    const ticks = Math.floor(head / 4);
    const mask = reader.number();
    if (ticks === 0) throw new RangeError('an input lasts no ticks');
    if (mask > ALL_BUTTONS) throw new RangeError('a mask has more than 16 buttons');
    const target = head & HAS_TARGET ? reader.number() : SELF;
    spans.push({ mask, axes: head & HAS_AXES ? readAxes(reader) : undefined, target, ticks });
  }
  return spans;
}

function readAxes(reader: ByteReader): number[] {
  const count = reader.number();
  if (count < 1 || count > MAX_AXES) throw new RangeError(`an input has ${count} axes`);
  const axes = Array.from({ length: count }, () => reader.signed());
  if (axes.some((axis) => Math.abs(axis) > MAX_AXIS_VALUE)) throw new RangeError('an axis is out of range');
  return axes;
}

export function encodeCommand(command: Command): Uint8Array {
  if (command.type !== 'inputs') return encodeJson(command);
  const { round, epoch, from, inputs } = command;
  return new ByteWriter()
    .number(PACKED)
    .number(round)
    .number(epoch)
    .number(from)
    .bytes(packInputs(inputs))
    .written();
}

/** The batch in a packed command, or undefined when the command is JSON. */
export function decodeBatch(bytes: Uint8Array): Batch | undefined {
  if (bytes[0] !== PACKED) return undefined;
  const reader = new ByteReader(bytes.subarray(1));
  return {
    round: reader.number(),
    epoch: reader.number(),
    from: reader.number(),
    inputs: unpackInputs(reader.rest()),
  };
}

export function encodeNotice(notice: Notice): Uint8Array {
  if (notice.type !== 'news') return encodeJson(notice);
  const writer = new ByteWriter().number(PACKED);
  for (const news of notice.news) {
    if (news.kind === 'inputs') writer.number(news.seat * 4 + INPUTS).chunk(news.packed);
    else if (news.kind === 'hash')
      writer
        .number(news.seat * 4 + HASH)
        .number(news.tick)
        .number(news.hash);
    else writer.number(OTHER).chunk(encodeJson(news));
  }
  return writer.written();
}

/** Reads what our own server wrote, so it checks no shapes. */
export function decodeNotice(bytes: Uint8Array): Notice {
  if (bytes[0] !== PACKED) return decodeJson(bytes) as Notice;
  const reader = new ByteReader(bytes.subarray(1));
  const news: News[] = [];
  while (!reader.done) {
    const head = reader.number();
    const seat = Math.floor(head / 4);
    if (head % 4 === INPUTS) news.push({ kind: 'inputs', seat, packed: reader.chunk() });
    else if (head % 4 === HASH)
      news.push({ kind: 'hash', seat, tick: reader.number(), hash: reader.number() });
    else news.push(decodeJson(reader.chunk()) as News);
  }
  return { type: 'news', news };
}
