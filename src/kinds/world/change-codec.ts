// A change of a seat's input as bytes.
import { ALL_BUTTONS } from '../../engine/buttons.ts';
import type { ByteReader, ByteWriter } from '../../engine/bytes.ts';
import { MAX_AXIS_VALUE } from '../../engine/input.ts';
import { MOST_WORLD_SEATS, type SeatInput } from './contract.ts';
import type { InputChange } from './seat-input.ts';

// Flags beside a change's seat.
const ABSENT = MOST_WORLD_SEATS;
const HAS_AXES = 2 * MOST_WORLD_SEATS;

/** The tick is written as its distance from `since`. */
export function writeChange(writer: ByteWriter, { seat, tick, input }: InputChange, since: number = 0): void {
  const { mask, axes, present } = input;
  const hasAxes = axes[0] !== 0 || axes[1] !== 0;
  writer
    .number(tick - since)
    .byte(seat + (present ? 0 : ABSENT) + (hasAxes ? HAS_AXES : 0))
    .number(mask);
  if (hasAxes) writer.signed(axes[0]).signed(axes[1]);
}

/** Throws a `RangeError` on anything that `writeChange` would not write. */
export function readChange(reader: ByteReader, since: number = 0): InputChange {
  const [tick, head, mask] = [since + reader.number(), reader.byte(), reader.number()];
  const axes: SeatInput['axes'] = head & HAS_AXES ? [reader.signed(), reader.signed()] : [0, 0];
  if (head >= 2 * HAS_AXES) throw new RangeError('an input has an unknown flag');
  if (mask > ALL_BUTTONS) throw new RangeError('a mask has more than 16 buttons');
  if (axes.some((axis) => Math.abs(axis) > MAX_AXIS_VALUE)) throw new RangeError('an axis is out of range');
  return { seat: head % MOST_WORLD_SEATS, tick, input: { mask, axes, present: !(head & ABSENT) } };
}
