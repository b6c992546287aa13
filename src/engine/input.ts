import { ALL_BUTTONS } from './buttons.ts';

/** The target of a player who has selected nobody else. */
export const SELF = -1;
export const MAX_AXES = 4;
export const MAX_AXIS_VALUE = 32_767;

/** One tick's buttons, alone or with axes and a target. A room turns the target's words into a seat. */
export type Input =
  | number
  | { readonly mask: number; readonly axes?: readonly number[]; readonly target?: number | 'self' | 'rival' };

/** One tick's input, checked, with its target as a seat. */
export interface Frame {
  readonly mask: number;
  readonly axes?: readonly number[];
  /** A seat, or `SELF`. */
  readonly target: number;
}

/** A frame that is held for some ticks. A list of these is an input log. */
export interface Span extends Frame {
  ticks: number;
}

export const NO_INPUT: Frame = { mask: 0, target: SELF };

/** Checks an input and turns its target into a seat. `rival` says who the word means now. */
export function toFrame(input: Input, rival?: () => number): Frame {
  const { mask, axes, target = SELF } = typeof input === 'object' && input !== null ? input : { mask: input };
  if (!Number.isInteger(mask) || mask < 0 || mask > ALL_BUTTONS) {
    throw new RangeError(`A mask must be a whole number from 0 to ${ALL_BUTTONS}, not ${String(mask)}.`);
  }
  if (axes && (axes.length > MAX_AXES || !axes.every(isAxisValue))) {
    throw new RangeError(
      `Axes must be at most ${MAX_AXES} whole numbers within ±${MAX_AXIS_VALUE}, not ${axes.join(', ')}.`,
    );
  }
  const seat = target === 'rival' ? (rival?.() ?? SELF) : target === 'self' ? SELF : target;
  if (!Number.isInteger(seat) || seat < SELF) {
    throw new RangeError(`A target must be a seat, "self" or "rival", not ${String(target)}.`);
  }
  // Adding 0 turns -0, which a log cannot hold, into 0.
  return axes?.length ? { mask, axes: axes.map((value) => value + 0), target: seat } : { mask, target: seat };
}

function isAxisValue(value: number): boolean {
  return Number.isInteger(value) && Math.abs(value) <= MAX_AXIS_VALUE;
}
