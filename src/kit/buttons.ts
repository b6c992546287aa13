import type { ButtonSpec } from '../engine/controls.ts';
import { A, DOWN, LEFT, RIGHT, UP } from '../index.ts';

const LEFT_BUTTON: ButtonSpec = { bit: LEFT, label: { en: 'Left', es: 'Izquierda', ja: '左' } };
const RIGHT_BUTTON: ButtonSpec = { bit: RIGHT, label: { en: 'Right', es: 'Derecha', ja: '右' } };

/** The left and right buttons, for a game's `controls.buttons`. */
export const SIDEWAYS_BUTTONS: readonly ButtonSpec[] = [LEFT_BUTTON, RIGHT_BUTTON];

/** The four direction buttons, for a game's `controls.buttons`. */
export const DIRECTION_BUTTONS: readonly ButtonSpec[] = [
  { bit: UP, label: { en: 'Up', es: 'Arriba', ja: '上' } },
  { bit: DOWN, label: { en: 'Down', es: 'Abajo', ja: '下' } },
  LEFT_BUTTON,
  RIGHT_BUTTON,
];

/** `A`, labelled as fire, for a game's `controls.buttons`. */
export const FIRE_BUTTON: ButtonSpec = { bit: A, label: { en: 'Fire', es: 'Disparar', ja: 'ショット' } };
