import type { Translated } from '../../engine/text.ts';

export const TEXT = {
  title: { en: 'Puffin Knight', es: 'Don Frailecillo', ja: 'パフィンナイト' },
  hint: {
    en: 'When birds meet, the higher one wins. Grab the eggs before they hatch, and stay in the air to multiply your score.',
    es: 'Cuando dos aves chocan, gana la más alta. Recoge los huevos antes de que se abran y no te poses para multiplicar los puntos.',
    ja: 'ぶつかったら高いほうの勝ち。タマゴはかえる前に拾おう。着地せずに勝ち続けると得点アップ。',
  },
  flap: { en: 'Flap', es: 'Aletear', ja: 'はばたく' },
  dive: { en: 'Dive', es: 'Picado', ja: '急降下' },
  rule: { en: 'Strike from above!', es: '¡Ataca desde arriba!', ja: '上からぶつかれ！' },
  streak: { en: 'STREAK', es: 'RACHA', ja: 'コンボ' },
  dived: { en: 'DIVE', es: 'PICADO', ja: '急降下' },
  caught: { en: 'CATCH', es: 'AL VUELO', ja: 'キャッチ' },
  squall: { en: 'A SQUALL! HURRY!', es: '¡TORMENTA! ¡DEPRISA!', ja: '嵐だ！急げ！' },
  unbeaten: { en: 'Unbeaten bonus!', es: '¡Extra por invicto!', ja: 'ノーミスボーナス！' },
  beaten: { en: 'Duels won', es: 'Duelos ganados', ja: '勝った数' },
  eggs: { en: 'Eggs', es: 'Huevos', ja: 'タマゴ' },
  bestStreak: { en: 'Most wins in one flight', es: 'Más victorias en un vuelo', ja: '最大コンボ' },
} as const satisfies Record<string, Translated>;
