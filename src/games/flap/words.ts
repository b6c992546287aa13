import type { Translated } from 'coinop/kit';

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
  dived: { en: 'DIVE', es: 'PICADO', ja: '急降下' },
  caught: { en: 'CATCH', es: 'AL VUELO', ja: 'キャッチ' },
  squall: { en: 'A SQUALL! HURRY!', es: '¡TORMENTA! ¡DEPRISA!', ja: '嵐だ！急げ！' },
  steer: { en: 'A SQUALL! KEEP MOVING!', es: '¡TORMENTA! ¡MUÉVETE!', ja: '嵐だ！動け！' },
  unbeaten: { en: 'Unbeaten bonus!', es: '¡Extra por invicto!', ja: 'ノーミスボーナス！' },
  beaten: { en: 'Duels won', es: 'Duelos ganados', ja: '勝った数' },
  eggs: { en: 'Eggs', es: 'Huevos', ja: 'タマゴ' },
  bestStreak: { en: 'Most wins in one flight', es: 'Más victorias en un vuelo', ja: '最大コンボ' },
} as const satisfies Record<string, Translated>;

export const HELP: readonly { name: Translated; text: Translated }[] = [
  {
    name: { en: 'Flapping', es: 'Aleteo', ja: 'はばたき' },
    text: {
      en: 'Hold to climb steadily, or tap to climb faster. A win in a dive scores extra.',
      es: 'Mantén pulsado para subir o pulsa varias veces para subir más rápido. Ganar en picado da más puntos.',
      ja: '長押しで上昇、連打でもっと速く上昇。急降下で勝つと得点アップ。',
    },
  },
  {
    name: { en: 'Egg', es: 'Huevo', ja: 'タマゴ' },
    text: {
      en: 'Worth three times as much before it bounces. Left alone, it hatches a fiercer bird.',
      es: 'Vale el triple antes de rebotar. Si lo dejas, nace un ave más fiera.',
      ja: 'はねる前に取ると得点3倍。放っておくと、もっと強い鳥がかえります。',
    },
  },
  {
    name: { en: 'Squall', es: 'Tormenta', ja: '嵐' },
    text: {
      en: 'It comes when you stop steering or a wave takes too long, and cannot be beaten.',
      es: 'Llega si dejas de moverte o tardas demasiado y no se puede vencer.',
      ja: '左右に動かずにいたり、時間をかけすぎたりすると現れます。倒せません。',
    },
  },
];
