import { type Bindings, boundButtons } from '../../client/input/bindings.ts';
import { type Button, DIRECTIONS, isDirection } from '../../client/input/buttons.ts';
import { GESTURE_NAMES } from '../../client/input/gesture-names.ts';
import type { Device } from '../../client/input/hardware.ts';
import { isForRules } from '../../client/input/match-buttons.ts';
import { iconOf, sourceName } from '../../client/input/names.ts';
import { gestureOf, sideOf } from '../../client/input/touch-layout.ts';
import type { ControlsSpec } from '../../engine/controls.ts';
import { type Text, translate } from '../../engine/text.ts';
import type { TextOf } from '../text/language.tsx';

/** One line of help: what to press, and what it does. */
export interface HelpRow {
  readonly caps: readonly string[];
  readonly label: string;
}

/** Who the help is for. */
export interface HelpContext {
  readonly device: Device;
  readonly layout: ReadonlyMap<string, string>;
  readonly language: string;
  readonly bindings?: Bindings;
  /** With nobody to target, targeting is left out. */
  readonly solo?: boolean;
}

/** A page has the arrows that a game's own lettering may lack. */
const ARROW_CAPS: ReadonlyMap<string | number, string> = new Map<string | number, string>([
  ['ArrowUp', '↑'],
  ['ArrowDown', '↓'],
  ['ArrowLeft', '←'],
  ['ArrowRight', '→'],
  [12, '↑'],
  [13, '↓'],
  [14, '←'],
  [15, '→'],
]);

/** What a key or a pad button is called on a page. */
export function capOf(
  source: string | number,
  { layout, language }: Pick<HelpContext, 'layout' | 'language'>,
): string {
  return ARROW_CAPS.get(source) ?? sourceName(source, layout, language);
}

/** How a game is played on one device. */
export function helpRows(spec: ControlsSpec, reader: HelpContext, t: TextOf<'controls'>): HelpRow[] {
  const { device, language, solo } = reader;
  const rows: HelpRow[] = [];
  const add = (label: Text, ...caps: Text[]): void => {
    const names = new Set(caps.map((cap) => translate(cap, language)));
    if (names.size > 0) rows.push({ caps: [...names], label: translate(label, language) });
  };
  const buttons = boundButtons(spec, reader.bindings).filter((button) => !solo || isForRules(button));
  const isTouch = device === 'touch';

  // Four directions that one gesture gives are one line.
  const steered = buttons.filter(
    (button) => isTouch && isDirection(button) && sideOf(spec, button) === 'none',
  );
  const steering =
    steered.reduce((bits, { bit }) => bits | bit, 0) === DIRECTIONS && gestureOf(spec, steered[0]);
  if (steering) add(t('move'), GESTURE_NAMES[steering]);
  if (spec.axes === 'pointer' && device !== 'pad') add(t('aim'), t(isTouch ? 'finger' : 'mouse'));
  if (spec.press && device !== 'pad' && !buttons.some(({ bit }) => bit === spec.press)) {
    add(t('choose'), GESTURE_NAMES[isTouch ? 'tap' : 'click']);
  }
  for (const button of buttons) {
    if (!steering || !isDirection(button)) add(button.label, ...capsOf(spec, button, reader));
  }
  if (spec.targets && device === 'keys' && !solo) add(t('target'), '1-9');
  if (spec.zoom && device !== 'pad') {
    if (spec.touch !== 'swipe') add(t('pan'), t('drag'));
    else if (isTouch) add(t('pan'), t('twoFingers'));
    add(t('zoom'), t(isTouch ? 'pinch' : 'wheel'));
  }
  return rows;
}

function capsOf(spec: ControlsSpec, button: Button, reader: HelpContext): Text[] {
  if (reader.device === 'pad') return button.pad.map((number) => capOf(number, reader));
  if (reader.device === 'touch') {
    const gesture = gestureOf(spec, button);
    const onScreen = sideOf(spec, button) === 'none' ? [] : [iconOf(button) ?? button.label];
    return gesture ? [GESTURE_NAMES[gesture], ...onScreen] : onScreen;
  }
  const clicks = [
    ...(button.bit === spec.press ? [GESTURE_NAMES.click] : []),
    ...(button.bit === spec.altPress ? [GESTURE_NAMES.rightClick] : []),
  ];
  const keys = button.keys.filter((code) => code !== 'ShiftRight' || !button.keys.includes('ShiftLeft'));
  return [...clicks, ...keys.map((code) => capOf(code, reader))];
}
