// An input log as bytes: in messages, in journals, and in the replays of large matches.
import { ALL_BUTTONS } from './buttons.ts';
import { ByteReader, ByteWriter } from './bytes.ts';
import { MAX_AXES, MAX_AXIS_VALUE, SELF, type Span } from './input.ts';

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

/** Throws a `RangeError` on anything but packed input. */
export function unpackInputs(packed: Uint8Array, target: number = SELF): Span[] {
  const spans: Span[] = [];
  readInputs(packed, target, (span) => spans.push(span));
  return spans;
}

/** Hands over one span at a time, for a log that is too long to hold as a list. */
export function readInputs(packed: Uint8Array, firstTarget: number, take: (span: Span) => void): void {
  const reader = new ByteReader(packed);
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
      take({ mask, axes, target, ticks: number });
      axes = undefined;
    }
  }
}

function readAxes(reader: ByteReader, count: number): number[] {
  if (count < 1 || count > MAX_AXES) throw new RangeError(`an input has ${count} axes`);
  const axes = Array.from({ length: count }, () => reader.signed());
  if (axes.some((axis) => Math.abs(axis) > MAX_AXIS_VALUE)) throw new RangeError('an axis is out of range');
  return axes;
}
