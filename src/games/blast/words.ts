import type { Translated } from '../../engine/text.ts';

export const TEXT = {
  title: { en: 'Pumpkin Fuse', es: 'Calabaza explosiva', ja: 'カボチャばくだん' },
  hint: {
    en: 'Plant a pumpkin and hide round a corner. Blast every spook, then take the door under the hay. Chains multiply the score.',
    es: 'Planta una calabaza y escóndete tras una esquina. Acaba con los espantos y sal por la puerta bajo el heno. Las cadenas multiplican los puntos.',
    ja: 'カボチャを置いて角にかくれよう。おばけを全部倒したら、わらの下のとびらへ。連鎖で得点アップ。',
  },
  goal: { en: 'Blast every spook', es: 'Acaba con los espantos', ja: 'おばけを全部倒せ' },
  plant: { en: 'Plant', es: 'Plantar', ja: '置く' },
  doorOpen: { en: 'THE DOOR IS OPEN', es: 'PUERTA ABIERTA', ja: 'とびらが開いた' },
  banished: { en: 'Spooks blasted', es: 'Espantos vencidos', ja: '倒したおばけ' },
} as const satisfies Record<string, Translated>;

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
