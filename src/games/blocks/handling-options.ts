import type { OptionsOf, OptionsSpec } from 'coinop';
import type { Translated } from 'coinop/kit';

/** The soft drop setting that stands for no delay at all. */
export const INSTANT_SOFT_DROP = 41;

const HANDLING: Translated = { en: 'Handling', es: 'Manejo', ja: '操作感' };
const INSTANT: Translated = { en: 'instant', es: 'instantáneo', ja: '瞬時' };

export const HANDLING_OPTIONS = {
  das: {
    type: 'number',
    scope: 'player',
    group: HANDLING,
    label: { en: 'Repeat delay (DAS)', es: 'Espera de repetición (DAS)', ja: 'リピート開始 (DAS)' },
    help: {
      en: 'How long you hold a direction before the piece slides.',
      es: 'Cuánto mantienes una dirección antes de que la pieza se deslice.',
      ja: '押し続けてからピースが滑り出すまでの時間です。',
    },
    default: 167,
    min: 0,
    max: 500,
    unit: 'ms',
  },
  arr: {
    type: 'number',
    scope: 'player',
    group: HANDLING,
    label: { en: 'Repeat rate (ARR)', es: 'Ritmo de repetición (ARR)', ja: 'リピート間隔 (ARR)' },
    help: {
      en: 'How long a sliding piece takes over each cell.',
      es: 'Cuánto tarda en cada casilla una pieza que se desliza.',
      ja: '滑っているピースが1マス進む時間です。',
    },
    default: 33,
    min: 0,
    max: 200,
    unit: 'ms',
    names: { 0: INSTANT },
  },
  softDrop: {
    type: 'number',
    scope: 'player',
    group: HANDLING,
    label: { en: 'Soft drop speed', es: 'Velocidad de caída suave', ja: 'ソフトドロップの速さ' },
    default: 20,
    min: 1,
    max: INSTANT_SOFT_DROP,
    unit: '×',
    names: { [INSTANT_SOFT_DROP]: INSTANT },
  },
  dasCut: {
    type: 'number',
    scope: 'player',
    group: HANDLING,
    label: { en: 'DAS cut', es: 'Corte de DAS', ja: 'DASカット' },
    help: {
      en: 'After a slide to the wall, how long a turn or a new piece waits to slide again.',
      es: 'Tras llegar a la pared, cuánto espera un giro o una pieza nueva para volver a deslizarse.',
      ja: '壁まで滑った後、回転や新しいピースが再び滑り出すまでの時間です。',
    },
    default: 0,
    min: 0,
    max: 333,
    unit: 'ms',
    names: { 0: { en: 'off', es: 'no', ja: 'なし' } },
  },
  initialTurn: {
    type: 'toggle',
    scope: 'player',
    group: HANDLING,
    label: { en: 'Initial turn', es: 'Giro inicial', ja: '先行回転' },
    help: {
      en: 'A turn key that is down as a piece appears turns it.',
      es: 'Si mantienes un giro cuando sale una pieza, sale girada.',
      ja: 'ピースの出現時に回転を押していると、回転して出ます。',
    },
    default: false,
  },
  initialHold: {
    type: 'toggle',
    scope: 'player',
    group: HANDLING,
    label: { en: 'Initial hold', es: 'Reserva inicial', ja: '先行ホールド' },
    help: {
      en: 'The hold key, if it is down as a piece appears, holds it.',
      es: 'Si mantienes Reservar cuando sale una pieza, se reserva.',
      ja: 'ピースの出現時にホールドを押していると、ホールドします。',
    },
    default: false,
  },
  dropGuard: {
    type: 'toggle',
    scope: 'player',
    group: HANDLING,
    label: { en: 'Hard drop guard', es: 'Seguro de caída rápida', ja: '誤ドロップ防止' },
    help: {
      en: 'Ignores a hard drop just after a piece locks by itself.',
      es: 'Ignora una caída rápida justo después de que una pieza se fije sola.',
      ja: 'ピースが自然に固定された直後のハードドロップを無視します。',
    },
    default: false,
  },
} satisfies OptionsSpec;

export type Handling = Pick<OptionsOf<typeof HANDLING_OPTIONS>, keyof typeof HANDLING_OPTIONS>;
