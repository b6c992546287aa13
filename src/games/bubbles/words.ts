import type { Translated } from 'coinop/kit';

export const TEXT = {
  title: { en: 'Bubble Tower', es: 'La torre de las burbujas', ja: 'あわの塔' },
  hint: {
    en: 'Split the bubbles with your hook and its rope, and do not let them touch you. Pop one size in a row to multiply your score.',
    es: 'Parte las burbujas con el arpón y su cuerda, y que no te toquen. Revienta seguidas las de un tamaño para multiplicar los puntos.',
    ja: 'フックとロープで泡を割ろう。泡に触れるとミス。同じ大きさを続けて割ると得点アップ。',
  },
  fire: { en: 'Hook', es: 'Arpón', ja: 'フック' },
  close: { en: 'CLOSE!', es: '¡POR POCO!', ja: 'ギリギリ！' },
  rooms: { en: 'Rooms cleared', es: 'Salas superadas', ja: 'クリアした部屋' },
  popped: { en: 'Bubbles popped', es: 'Burbujas reventadas', ja: '割った泡' },
  closeCalls: { en: 'Close calls', es: 'Por los pelos', ja: 'ギリギリの回数' },
} as const satisfies Record<string, Translated>;

/** What a popped bubble may drop. */
export const PRIZES = {
  twin: {
    name: { en: 'TWIN HOOKS', es: 'DOBLE ARPÓN', ja: 'ダブルフック' },
    text: {
      en: 'Two arrows: two hooks at once, in this room.',
      es: 'Dos flechas: dos arpones a la vez, en esta sala.',
      ja: '2本の矢：この部屋ではフックを2本撃てます。',
    },
  },
  anchor: {
    name: { en: 'ANCHOR', es: 'ANCLA', ja: 'アンカー' },
    text: {
      en: 'Anchor: your rope hangs on for a while, in this room.',
      es: 'Ancla: la cuerda se queda colgada un rato, en esta sala.',
      ja: 'いかり：この部屋ではロープがしばらく残ります。',
    },
  },
  freeze: {
    name: { en: 'FREEZE', es: 'PAUSA', ja: 'ストップ' },
    text: {
      en: 'Hourglass: the bubbles stop, and are harmless.',
      es: 'Reloj de arena: las burbujas se paran y no hacen daño.',
      ja: '砂時計：泡が止まり、触れても平気になります。',
    },
  },
  ward: {
    name: { en: 'WARD', es: 'ESCUDO', ja: 'バリア' },
    text: {
      en: 'Shield: takes one hit for you.',
      es: 'Escudo: aguanta un golpe por ti.',
      ja: '盾：1回だけ身を守ります。',
    },
  },
} as const satisfies Record<string, { name: Translated; text: Translated }>;

export type PrizeKind = keyof typeof PRIZES;
