import type { Translated } from 'coinop/kit';

/** What lies under the hay. */
export const PRIZES = {
  pumpkin: {
    name: { en: '+1 PUMPKIN', es: '+1 CALABAZA', ja: 'カボチャ+1' },
    text: {
      en: 'Little pumpkin: plant one more at a time, up to five.',
      es: 'Calabacita: plantas una más a la vez, hasta cinco.',
      ja: '小さなカボチャ：同時に置ける数が増えます（最大5個）。',
    },
  },
  flame: {
    name: { en: '+1 FLAME', es: '+1 LLAMA', ja: '火力+1' },
    text: {
      en: 'Candle: flames reach one cell further, up to five.',
      es: 'Vela: las llamas llegan una casilla más lejos, hasta cinco.',
      ja: 'ろうそく：炎が1マス遠くまで届きます（最大5マス）。',
    },
  },
  boots: {
    name: { en: 'FASTER', es: 'MÁS VELOZ', ja: 'スピードアップ' },
    text: { en: 'Boot: run faster.', es: 'Bota: corres más deprisa.', ja: 'ブーツ：足が速くなります。' },
  },
  charm: {
    name: { en: 'CHARMED', es: 'AMULETO', ja: 'おまもり' },
    text: {
      en: 'Moon charm: no flame or spook can hurt you for ten seconds.',
      es: 'Amuleto de luna: ni llamas ni espantos te dañan durante diez segundos.',
      ja: '月のおまもり：10秒間、炎もおばけも平気です。',
    },
  },
} as const satisfies Record<string, { name: Translated; text: Translated }>;

export type PrizeKind = keyof typeof PRIZES;
