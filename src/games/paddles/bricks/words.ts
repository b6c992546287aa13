import type { Translated } from 'coinop/kit';

export const TEXT = {
  title: { en: 'Pearl Breaker', es: 'Perla Rompedora', ja: 'パールブレイカー' },
  hint: {
    en: 'Bat the pearl into the coral. The ends of the bat send it wide, and a long flight multiplies your score.',
    es: 'Lanza la perla contra el coral. Los extremos de la pala la desvían y un vuelo largo multiplica los puntos.',
    ja: '真珠を打ち返してサンゴを崩そう。バーの端に当てると斜めに飛び、続けて崩すと得点アップ。',
  },
  serve: { en: 'Serve', es: 'Sacar', ja: 'サーブ' },
  reefs: { en: 'Reefs cleared', es: 'Arrecifes superados', ja: 'クリアした面' },
  broken: { en: 'Bricks broken', es: 'Ladrillos rotos', ja: '崩したブロック' },
} as const satisfies Record<string, Translated>;

/** What a broken brick may drop. */
export const PRIZES = {
  wide: {
    name: { en: 'WIDE', es: 'ANCHA', ja: 'ワイド' },
    text: {
      en: 'Arrows: a wider bat.',
      es: 'Flechas: una pala más ancha.',
      ja: '矢印：バーが長くなります。',
    },
  },
  triple: {
    name: { en: 'TRIPLE', es: 'TRIPLE', ja: 'トリプル' },
    text: {
      en: 'Three dots: two more pearls.',
      es: 'Tres puntos: dos perlas más.',
      ja: '3つの点：真珠が2個増えます。',
    },
  },
  slow: {
    name: { en: 'CALM', es: 'CALMA', ja: 'スロー' },
    text: {
      en: 'Waves: pearls slow down.',
      es: 'Olas: las perlas van más despacio.',
      ja: '波：真珠が遅くなります。',
    },
  },
  darts: {
    name: { en: 'DARTS', es: 'DARDOS', ja: 'ダーツ' },
    text: {
      en: 'Dart: the bat shoots by itself.',
      es: 'Dardo: la pala dispara sola.',
      ja: '矢：バーが自動で弾を撃ちます。',
    },
  },
  comet: {
    name: { en: 'COMET', es: 'COMETA', ja: 'コメット' },
    text: {
      en: 'Flame: pearls go through everything but rock.',
      es: 'Llama: las perlas lo atraviesan todo menos la roca.',
      ja: '炎：真珠が岩以外のすべてを貫きます。',
    },
  },
  life: {
    name: { en: 'EXTRA LIFE', es: 'VIDA EXTRA', ja: 'ライフアップ' },
    text: { en: 'Heart: one more life.', es: 'Corazón: una vida más.', ja: 'ハート：ライフが1つ増えます。' },
  },
} as const satisfies Record<string, { name: Translated; text: Translated }>;

export type PrizeKind = keyof typeof PRIZES;
