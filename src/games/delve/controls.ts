import { A, B, type ControlsSpec, DOWN, LEFT, RIGHT, STICK_TILT, UP } from 'coinop';
import { DIRECTION_BUTTONS, dx, dy, lengthOf, type Point } from 'coinop/kit';
import { TEXT } from './words.ts';

export const USE = A;
export const DASH = B;
export const NEXT_ITEM = 64;
export const GUIDE = 128;

export const CONTROLS: ControlsSpec = {
  buttons: [
    ...DIRECTION_BUTTONS,
    { bit: USE, label: TEXT.use },
    { bit: DASH, label: TEXT.dash },
    { bit: NEXT_ITEM, label: TEXT.nextItem, keys: ['KeyC', 'KeyE'], pad: [5] },
    { bit: GUIDE, label: TEXT.guide, keys: ['KeyG'], pad: [4], icon: '?' },
  ],
  axes: 'stick',
  touch: 'stick',
  flick: DASH,
};

/** The stick's tilt, no longer than 1. While it rests, the direction buttons stand in for it. */
export function tiltOf(mask: number, [across = 0, down = 0]: readonly number[] = []): Point {
  const resting = across === 0 && down === 0;
  const x = resting ? dx(mask) : across / STICK_TILT;
  const y = resting ? dy(mask) : down / STICK_TILT;
  const length = Math.max(1, lengthOf(x, y));
  return { x: x / length, y: y / length };
}

/** The direction nearest to a tilt, or 0 for one no longer than `least`. */
export function directionOf({ x, y }: Point, least: number = 0): number {
  if (lengthOf(x, y) <= least) return 0;
  if (Math.abs(x) > Math.abs(y)) return x > 0 ? RIGHT : LEFT;
  return y > 0 ? DOWN : UP;
}
