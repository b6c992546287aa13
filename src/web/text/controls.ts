import type { TextTable } from './table.ts';

export const CONTROLS_TEXT = {
  controls: { en: 'Controls', es: 'Controles', ja: '操作方法' },
  move: { en: 'Move', es: 'Mover', ja: '移動' },
  aim: { en: 'Point', es: 'Apuntar', ja: 'ねらう' },
  choose: { en: 'Choose', es: 'Elegir', ja: '選ぶ' },
  mouse: { en: 'MOUSE', es: 'RATÓN', ja: 'マウス' },
  finger: { en: 'FINGER', es: 'DEDO', ja: '指' },
  target: { en: 'Target (1 is you)', es: 'Objetivo (1 eres tú)', ja: 'ターゲット（1は自分）' },
  pan: { en: 'Look around', es: 'Mover la vista', ja: '画面を動かす' },
  drag: { en: 'DRAG', es: 'ARRASTRA', ja: 'ドラッグ' },
  twoFingers: { en: '2 FINGERS', es: '2 DEDOS', ja: '2本指' },
  zoom: { en: 'Zoom', es: 'Zoom', ja: 'ズーム' },
  wheel: { en: 'WHEEL', es: 'RUEDA', ja: 'ホイール' },
  pinch: { en: 'PINCH', es: 'PELLIZCA', ja: 'ピンチ' },
  action: { en: 'Action', es: 'Acción', ja: '操作' },
  keys: { en: 'Keys', es: 'Teclas', ja: 'キー' },
  pad: { en: 'Gamepad', es: 'Mando', ja: 'ゲームパッド' },
  none: { en: 'None', es: 'Ninguna', ja: 'なし' },
  add: {
    en: 'Add a key or gamepad button for {action}',
    es: 'Añadir una tecla o un botón del mando para {action}',
    ja: '「{action}」にキーかボタンを追加',
  },
  removeKey: {
    en: 'Remove key {key} from {action}',
    es: 'Quitar la tecla {key} de {action}',
    ja: '「{action}」からキー {key} を外す',
  },
  removePad: {
    en: 'Remove gamepad button {key} from {action}',
    es: 'Quitar el botón {key} de {action}',
    ja: '「{action}」からボタン {key} を外す',
  },
  howTo: {
    en: 'Choose + to add a key or a gamepad button. Choose one to remove it.',
    es: 'Elige + para añadir una tecla o un botón del mando. Elige uno para quitarlo.',
    ja: '＋でキーやボタンを追加します。キーを選ぶと外せます。',
  },
  waiting: {
    en: 'Press a key or a gamepad button for {action}. Escape cancels.',
    es: 'Pulsa una tecla o un botón del mando para {action}. Escape cancela.',
    ja: '「{action}」に使うキーかボタンを押してください。Escでやめます。',
  },
  reserved: {
    en: '{key} already has a job in the arcade or the browser. Try another.',
    es: '{key} ya tiene una función en el salón o el navegador. Prueba con otra.',
    ja: '{key} はサイトかブラウザが使っています。ほかのキーを押してください。',
  },
  bound: {
    en: '{key} is now {action}.',
    es: '{key} es ahora {action}.',
    ja: '{key} を「{action}」にしました。',
  },
  moved: {
    en: '{key} is now {action}, and no longer {other}.',
    es: '{key} es ahora {action}, y ya no {other}.',
    ja: '{key} を「{other}」から「{action}」に移しました。',
  },
  removed: { en: '{key} is free.', es: '{key} queda libre.', ja: '{key} を外しました。' },
  wasReset: {
    en: 'The controls are back to their defaults.',
    es: 'Se han restablecido los controles.',
    ja: '操作を初期設定にもどしました。',
  },
} satisfies TextTable;
