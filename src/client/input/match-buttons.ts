// The buttons that a match adds to a game's own. They stand apart, since the home page has no use for them.
import { ALL_BUTTONS } from '../../engine/buttons.ts';
import type { ButtonSpec, ControlsSpec } from '../../engine/controls.ts';
import { type Button, buttonsOf } from './buttons.ts';

/** Stands for the button that selects the next target. It lies outside the mask, so no game sees it. */
export const NEXT_TARGET = ALL_BUTTONS + 1;
/** Likewise, for the next way to aim. */
export const NEXT_AIM = NEXT_TARGET * 2;

const TARGET_BUTTON: ButtonSpec = {
  bit: NEXT_TARGET,
  label: { en: 'Next target', es: 'Otro objetivo', ja: 'ターゲット切替' },
  keys: ['KeyE'],
  pad: [7, 6, 8],
  icon: '◎',
};

const AIM_BUTTON: ButtonSpec = {
  bit: NEXT_AIM,
  label: { en: 'Next aim', es: 'Otra táctica', ja: '作戦切替' },
  keys: ['KeyT'],
  pad: [11, 10],
  // A match shows its own buttons for this.
  touch: 'none',
};

/** Whether a game's rules hear of a button. The others are for a match, and mean nothing alone. */
export function isForRules({ bit }: ButtonSpec): boolean {
  return bit <= ALL_BUTTONS;
}

/** Every button that a game answers to in a match. */
export function allButtonsOf(spec: ControlsSpec = {}): Button[] {
  return buttonsOf(spec, [...(spec.targets ? [TARGET_BUTTON] : []), ...(spec.aims ? [AIM_BUTTON] : [])]);
}
