import { A, B, type ControlsSpec, DOWN, LEFT, RIGHT, UP } from 'coinop';

export const SOFT_DROP = DOWN;
export const HARD_DROP = UP;
export const TURN_RIGHT = A;
export const TURN_LEFT = B;
export const TURN_HALF = 64;
export const HOLD = 128;
/** In practice, which has no items, it undoes. */
export const ITEM = 256;

export const CONTROLS: ControlsSpec = {
  targets: true,
  aims: true,
  buttons: [
    {
      bit: LEFT,
      label: { en: 'Move left', es: 'Izquierda', ja: '左へ移動' },
      keys: ['ArrowLeft', 'KeyA'],
      pad: [14],
      touch: 'left',
    },
    {
      bit: RIGHT,
      label: { en: 'Move right', es: 'Derecha', ja: '右へ移動' },
      keys: ['ArrowRight', 'KeyD'],
      pad: [15],
      touch: 'left',
    },
    {
      bit: SOFT_DROP,
      label: { en: 'Soft drop', es: 'Caída suave', ja: 'ソフトドロップ' },
      keys: ['ArrowDown', 'KeyS'],
      pad: [13],
      touch: 'left',
    },
    {
      bit: HARD_DROP,
      label: { en: 'Hard drop', es: 'Caída rápida', ja: 'ハードドロップ' },
      keys: ['Space'],
      pad: [12],
      icon: '⤓',
      touch: 'left',
    },
    {
      bit: TURN_RIGHT,
      label: { en: 'Turn clockwise', es: 'Girar a la derecha', ja: '右回転' },
      keys: ['ArrowUp', 'KeyW', 'KeyX'],
      pad: [1],
      icon: '↻',
      touch: 'right',
    },
    {
      bit: TURN_LEFT,
      label: { en: 'Turn anticlockwise', es: 'Girar a la izquierda', ja: '左回転' },
      keys: ['KeyZ', 'KeyY', 'KeyQ'],
      pad: [0],
      icon: '↺',
      touch: 'right',
    },
    {
      bit: HOLD,
      label: { en: 'Hold', es: 'Reservar', ja: 'ホールド' },
      keys: ['KeyC', 'ShiftLeft', 'ShiftRight'],
      pad: [4, 5],
      icon: '⇄',
      touch: 'right',
    },
    {
      bit: TURN_HALF,
      label: { en: 'Half turn', es: 'Media vuelta', ja: '180度回転' },
      keys: ['KeyV'],
      pad: [3],
      icon: '⇅',
      touch: 'right',
    },
    {
      bit: ITEM,
      label: { en: 'Use item, or undo', es: 'Usar objeto o deshacer', ja: 'アイテム / 一手戻す' },
      keys: ['KeyF'],
      pad: [2],
      icon: '★',
      touch: 'right',
    },
  ],
};
