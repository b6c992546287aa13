import { ALL_BUTTONS } from '../../engine/buttons.ts';
import type { ByteReader, ByteWriter } from '../../engine/bytes.ts';
import { type Input, MAX_AXIS_VALUE, toFrame } from '../../engine/input.ts';
import { MOST_WORLD_SEATS, type SeatInput, type WorldGameClass } from './contract.ts';

/** A seat's input from one tick on. */
export interface InputChange {
  readonly seat: number;
  readonly tick: number;
  readonly input: SeatInput;
}

type Controlled = Pick<WorldGameClass, 'controls'>;

// Flags beside a change's seat.
const ABSENT = MOST_WORLD_SEATS;
const HAS_AXES = 2 * MOST_WORLD_SEATS;

export function neutralInput({ controls }: Controlled, present: boolean = true): SeatInput {
  return { mask: 0, axes: controls?.axes === 'pointer' ? [-1, -1] : [0, 0], present };
}

/** What a player or a bot has pressed, checked. */
export function toSeatInput(Game: Controlled, input: Input): SeatInput {
  const { mask, axes } = toFrame(input);
  const rest = neutralInput(Game).axes;
  return { mask, axes: axes && Game.controls?.axes ? [axes[0], axes[1] ?? rest[1]] : rest, present: true };
}

export function sameInput(a: SeatInput, b: SeatInput): boolean {
  return a.mask === b.mask && a.axes[0] === b.axes[0] && a.axes[1] === b.axes[1] && a.present === b.present;
}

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
