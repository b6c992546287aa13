import type { ButtonSpec, ControlsSpec } from '../../engine/controls.ts';
import { isDirection } from './buttons.ts';
import type { GESTURE_NAMES } from './gesture-names.ts';
import { NEXT_TARGET } from './match-buttons.ts';

export type Gesture = keyof typeof GESTURE_NAMES;

/** Whether a thumb steers with the floating stick. */
export function hasStick(spec: ControlsSpec): boolean {
  return spec.touch ? spec.touch === 'stick' : spec.axes === 'stick';
}

/** The gesture that works a button on a touch screen, if one does. */
export function gestureOf(spec: ControlsSpec, button: ButtonSpec): Gesture | undefined {
  if (button.bit === spec.press) return 'tap';
  if (button.bit === spec.altPress) return 'longPress';
  if (button.bit === spec.flick && hasStick(spec)) return 'flick';
  if (!isDirection(button) || button.touch === 'right') return undefined;
  if (hasStick(spec)) return 'stick';
  return spec.touch === 'swipe' ? 'swipe' : undefined;
}

/** The thumb that a button lies under. One that a gesture works has none, unless the game asks. */
export function sideOf(spec: ControlsSpec, button: ButtonSpec): 'left' | 'right' | 'none' {
  const gesture = gestureOf(spec, button);
  if (gesture === 'stick') return 'none';
  if (button.touch) return button.touch;
  if (gesture && gesture !== 'flick') return 'none';
  if (!isDirection(button)) return 'right';
  // In a pointer game, directions only move a cursor for those who cannot point.
  return spec.axes === 'pointer' && !spec.touch ? 'none' : 'left';
}

/** A direction with an icon of its own is really an action, such as a hard drop, which steering must not set off. */
export function isActionOnDirection(button: ButtonSpec): boolean {
  return isDirection(button) && button.icon !== undefined;
}

/** The on-screen buttons under one thumb. */
export interface ThumbGroup {
  readonly directions: readonly ButtonSpec[];
  /** Where the thumb rests. */
  readonly main: readonly ButtonSpec[];
  /** Smaller, and a short reach away. */
  readonly extra: readonly ButtonSpec[];
}

/** A thumb covers this many buttons without reaching. */
const MAIN_BUTTONS = 3;

/** Shares a game's buttons out between the thumbs. The first that it lists get the best places. */
export function thumbGroupsOf(
  spec: ControlsSpec,
  buttons: readonly ButtonSpec[],
): { left: ThumbGroup; right: ThumbGroup } {
  const left = buttons.filter((button) => sideOf(spec, button) === 'left');
  const right = buttons.filter((button) => sideOf(spec, button) === 'right');
  const directions = left.filter(isDirection);
  const others = left.filter((button) => !isDirection(button));
  const split = (list: ButtonSpec[], count: number): Omit<ThumbGroup, 'directions'> => {
    const main = list.filter(({ bit }) => bit !== NEXT_TARGET).slice(0, count);
    return { main, extra: list.filter((button) => !main.includes(button)) };
  };
  const steers = directions.length > 0 || hasStick(spec);
  return {
    left: { directions, ...split(others, steers ? 0 : MAIN_BUTTONS) },
    right: { directions: [], ...split(right, MAIN_BUTTONS) },
  };
}
