import { A, B, DOWN, LEFT, RIGHT, UP } from '../../engine/buttons.ts';
import type { ButtonSpec, ControlsSpec } from '../../engine/controls.ts';
import type { Translated } from '../../engine/text.ts';

/** Added to the buttons of a pad that has no standard layout, so that none is mistaken for Start or the d-pad. */
export const UNMAPPED_FROM = 32;

export const DIRECTIONS = UP | DOWN | LEFT | RIGHT;

type StockButton = ButtonSpec & { readonly label: Translated };

const STOCK_BUTTONS: readonly StockButton[] = [
  { bit: UP, label: { en: 'Up', es: 'Arriba', ja: '上' }, keys: ['ArrowUp', 'KeyW'], pad: [12] },
  { bit: DOWN, label: { en: 'Down', es: 'Abajo', ja: '下' }, keys: ['ArrowDown', 'KeyS'], pad: [13] },
  { bit: LEFT, label: { en: 'Left', es: 'Izquierda', ja: '左' }, keys: ['ArrowLeft', 'KeyA'], pad: [14] },
  { bit: RIGHT, label: { en: 'Right', es: 'Derecha', ja: '右' }, keys: ['ArrowRight', 'KeyD'], pad: [15] },
  { bit: A, label: { en: 'A', es: 'A', ja: 'A' }, keys: ['Space', 'KeyZ', 'KeyJ'], pad: [0, 3] },
  {
    bit: B,
    label: { en: 'B', es: 'B', ja: 'B' },
    keys: ['KeyX', 'KeyK', 'ShiftLeft', 'ShiftRight'],
    pad: [1, 2],
  },
];

/** A button with the keys and pad buttons that work it. */
export interface Button extends ButtonSpec {
  readonly keys: readonly string[];
  readonly pad: readonly number[];
}

/** A game's own buttons and any `others`, with their defaults filled in. */
export function buttonsOf(spec: ControlsSpec = {}, others: readonly ButtonSpec[] = []): Button[] {
  const declared = spec.buttons ?? STOCK_BUTTONS.map(({ bit, label }): ButtonSpec => ({ bit, label }));
  const steers = spec.axes === 'stick' || spec.touch === 'stick' || spec.touch === 'swipe';
  const implied = steers && !declared.some(isDirection) ? STOCK_BUTTONS.filter(isDirection) : [];

  // A default gives way to whatever the game names itself.
  const namedKeys = declared.flatMap((button) => button.keys ?? []);
  const namedPad = declared.flatMap((button) => button.pad ?? []);
  const defaults = (stock?: ButtonSpec): Pick<Button, 'keys' | 'pad'> => ({
    keys: stock?.keys?.filter((code) => !namedKeys.includes(code)) ?? [],
    pad: stock?.pad?.filter((number) => !namedPad.includes(number)) ?? [],
  });
  const add = (stock: ButtonSpec): Button => ({ ...stock, ...defaults(stock) });
  const fill = (button: ButtonSpec): Button => {
    const { keys, pad } = defaults(STOCK_BUTTONS.find(({ bit }) => bit === button.bit));
    return { ...button, keys: button.keys ?? keys, pad: button.pad ?? pad };
  };
  return [...implied.map(add), ...declared.map(fill), ...others.map(add)];
}

export function isDirection({ bit }: ButtonSpec): boolean {
  return (bit & DIRECTIONS) !== 0;
}
