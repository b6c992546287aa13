import type { ButtonSpec } from 'coinop';
import { B } from 'coinop';
import { DIRECTION_BUTTONS } from 'coinop/kit';

/** The bit of the button that puts a level back as it began. */
export const RESTART = 64;

export const UNDO_LABEL = { en: 'Undo', es: 'Deshacer', ja: '戻す' };
export const RESTART_LABEL = { en: 'Restart level', es: 'Reiniciar nivel', ja: 'やり直す' };

export const BUTTONS: readonly ButtonSpec[] = [
  ...DIRECTION_BUTTONS,
  { bit: B, label: UNDO_LABEL, keys: ['KeyZ', 'KeyX', 'KeyU', 'Backspace'], pad: [0, 1] },
  { bit: RESTART, label: RESTART_LABEL, keys: ['KeyC', 'Delete'], pad: [3] },
];
