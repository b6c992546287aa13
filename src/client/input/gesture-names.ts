import type { Translated } from '../../engine/text.ts';

export const GESTURE_NAMES = {
  click: { en: 'CLICK', es: 'CLIC', ja: 'クリック' },
  rightClick: { en: 'R CLICK', es: 'CLIC DER', ja: '右クリック' },
  tap: { en: 'TAP', es: 'TOCA', ja: 'タップ' },
  longPress: { en: 'HOLD', es: 'MANTÉN', ja: '長押し' },
  flick: { en: 'FLICK', es: 'IMPULSO', ja: 'フリック' },
  swipe: { en: 'SWIPE', es: 'DESLIZA', ja: 'スワイプ' },
  stick: { en: 'STICK', es: 'PALANCA', ja: 'スティック' },
} satisfies Record<string, Translated>;
