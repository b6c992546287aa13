import type { HelpEntry } from 'coinop';
import type { Translated } from 'coinop/kit';

export const TEXT = {
  title: { en: 'Burrow Bound', es: 'A la Madriguera', ja: 'うさぎの帰り道' },
  hint: {
    en: 'Hop five rabbits home, over the road and across the river, before the clock runs out. Rabbits cannot swim.',
    es: 'Lleva a cinco conejos a casa, cruzando la carretera y el río, antes de que acabe el tiempo. No saben nadar.',
    ja: '道路と川を越えて、時間内に5匹のうさぎを巣穴へ帰そう。うさぎは泳げません。',
  },
  closeCall: { en: 'CLOSE!', es: '¡UF!', ja: 'ギリギリ！' },
  swept: { en: 'SWEPT AWAY', es: 'A LA DERIVA', ja: '流された' },
  homes: { en: 'Rabbits home', es: 'Conejos en casa', ja: '帰ったうさぎ' },
  carrots: { en: 'Carrots', es: 'Zanahorias', ja: 'にんじん' },
  closeCalls: { en: 'Close calls', es: 'Por los pelos', ja: 'ギリギリ回避' },
} as const satisfies Record<string, Translated>;

export const HELP: readonly HelpEntry[] = [
  {
    name: { en: 'Carrot', es: 'Zanahoria', ja: 'にんじん' },
    text: {
      en: 'Carry it home to double what that crossing earns.',
      es: 'Llévala a casa para duplicar los puntos de ese viaje.',
      ja: '巣穴まで運ぶと、その回の得点が2倍になります。',
    },
  },
  {
    name: { en: 'Lily pads', es: 'Nenúfares', ja: 'ハスの葉' },
    text: {
      en: 'Those with no flower shrink, and then sink for a moment.',
      es: 'Los que no tienen flor se encogen y se hunden un momento.',
      ja: '花のない葉は、縮んだあと少しの間沈みます。',
    },
  },
  {
    name: { en: 'Badger', es: 'Tejón', ja: 'アナグマ' },
    text: {
      en: 'From level 2 it blocks one burrow after another. From level 3 a fox prowls the bank.',
      es: 'Desde el nivel 2 va tapando madrigueras. Desde el 3, un zorro ronda la orilla.',
      ja: 'レベル2から巣穴を次々にふさぎます。レベル3からは岸をキツネがうろつきます。',
    },
  },
];
