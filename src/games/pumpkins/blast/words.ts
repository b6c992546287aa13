import type { Translated } from 'coinop/kit';

export const TEXT = {
  title: { en: 'Pumpkin Fuse', es: 'Calabaza explosiva', ja: 'カボチャばくだん' },
  hint: {
    en: 'Plant a pumpkin and hide round a corner. Blast every spook, then take the door under the hay. Chains multiply the score.',
    es: 'Planta una calabaza y escóndete tras una esquina. Acaba con los espantos y sal por la puerta bajo el heno. Las cadenas multiplican los puntos.',
    ja: 'カボチャを置いて角にかくれよう。おばけを全部倒したら、わらの下のとびらへ。連鎖で得点アップ。',
  },
  goal: { en: 'Blast every spook', es: 'Acaba con los espantos', ja: 'おばけを全部倒せ' },
  doorOpen: { en: 'THE DOOR IS OPEN', es: 'PUERTA ABIERTA', ja: 'とびらが開いた' },
  banished: { en: 'Spooks blasted', es: 'Espantos vencidos', ja: '倒したおばけ' },
} as const satisfies Record<string, Translated>;
