import { DOWN, LEFT, RIGHT, UP } from '../../engine/buttons.ts';
import type { ButtonSpec } from '../../engine/controls.ts';
import { type Translated, translate } from '../../engine/text.ts';
import type { Source } from './bindings.ts';
import { UNMAPPED_FROM } from './buttons.ts';

type Name = string | Translated;

const ARROW_UP: Translated = { en: 'UP', es: 'ARRIBA', ja: '↑' };
const ARROW_DOWN: Translated = { en: 'DOWN', es: 'ABAJO', ja: '↓' };
const ARROW_LEFT: Translated = { en: 'LEFT', es: 'IZQ', ja: '←' };
const ARROW_RIGHT: Translated = { en: 'RIGHT', es: 'DER', ja: '→' };
const SHIFT: Translated = { en: 'SHIFT', es: 'MAYÚS', ja: 'SHIFT' };

const KEY_NAMES: Readonly<Record<string, Name>> = {
  ArrowUp: ARROW_UP,
  ArrowDown: ARROW_DOWN,
  ArrowLeft: ARROW_LEFT,
  ArrowRight: ARROW_RIGHT,
  Space: { en: 'SPACE', es: 'ESPACIO', ja: 'スペース' },
  ShiftLeft: SHIFT,
  ShiftRight: { en: 'R SHIFT', es: 'MAYÚS D', ja: '右SHIFT' },
  Backspace: { en: 'BKSP', es: 'BORRAR', ja: 'BS' },
  Delete: { en: 'DEL', es: 'SUPR', ja: 'DEL' },
  PageUp: { en: 'PG UP', es: 'RE PÁG', ja: 'PG UP' },
  PageDown: { en: 'PG DN', es: 'AV PÁG', ja: 'PG DN' },
  Backquote: '`',
  Backslash: '\\',
  BracketLeft: '[',
  BracketRight: ']',
  Comma: ',',
  Equal: '=',
  IntlBackslash: '<',
  Minus: '-',
  Period: '.',
  Quote: "'",
  Semicolon: ';',
  Slash: '/',
  NumpadAdd: 'NUM +',
  NumpadDecimal: 'NUM .',
  NumpadDivide: 'NUM /',
  NumpadMultiply: 'NUM *',
  NumpadSubtract: 'NUM -',
};

/** By number in the standard layout. */
const PAD_NAMES: readonly Name[] = [
  ...['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'SELECT', 'START', 'L3', 'R3'],
  ...[ARROW_UP, ARROW_DOWN, ARROW_LEFT, ARROW_RIGHT],
];

const ARROW_ICONS: Readonly<Record<number, string>> = { [UP]: '↑', [DOWN]: '↓', [LEFT]: '←', [RIGHT]: '→' };

/** The language of the page, or of the part of it that an element is in, such as `'es'`. */
export function pageLanguage(element?: Element): string {
  const holder = element?.closest<HTMLElement>('[lang]') ?? globalThis.document?.documentElement;
  return holder?.lang.split('-')[0] ?? 'en';
}

/** A short name for a key or a pad button. `layout` has the characters on the player's own keys. */
export function sourceName(source: Source, layout: ReadonlyMap<string, string>, language: string): string {
  if (typeof source === 'number') {
    return translate(PAD_NAMES[source] ?? `#${source % UNMAPPED_FROM}`, language);
  }
  const plain = source.replace(/^(Key|Digit)/, '').replace(/^Numpad/, 'NUM ');
  return layout.get(source) ?? translate(KEY_NAMES[source] ?? plain.toUpperCase(), language);
}

/** What an on-screen button shows in place of its label, if anything. */
export function iconOf(button: ButtonSpec): string | undefined {
  return button.icon ?? ARROW_ICONS[button.bit];
}
