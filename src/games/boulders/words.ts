import type { Translated } from 'coinop/kit';

export const TEXT = {
  title: { en: 'Glacier Gems', es: 'Gemas del Glaciar', ja: '氷河のジュエル' },
  hint: {
    en: 'Burrow for enough gems to open the igloo, then get inside. Boulders fall and roll, and extra gems pay more.',
    es: 'Reúne las gemas que abren el iglú y entra en él. Las rocas caen y ruedan, y las gemas de más valen más.',
    ja: '雪を掘って宝石を集め、開いたイグルーに入ろう。落ちて転がる岩に注意。ノルマを超えた宝石は高得点。',
  },
  reach: { en: 'Reach', es: 'Alcanzar', ja: '手をのばす' },
  giveUp: { en: 'Give up (hold)', es: 'Rendirse (mantén)', ja: 'あきらめる（長押し）' },
  gems: { en: 'GEMS', es: 'GEMAS', ja: '宝石' },
  open: { en: 'OPEN!', es: '¡ABIERTO!', ja: 'オープン！' },
  caves: { en: 'Caves cleared', es: 'Cuevas superadas', ja: 'クリアした洞窟' },
  gathered: { en: 'Gems gathered', es: 'Gemas recogidas', ja: '集めた宝石' },
  blasts: { en: 'Creatures crushed', es: 'Criaturas aplastadas', ja: 'つぶした敵' },
} as const satisfies Record<string, Translated>;

export const HELP = [
  {
    name: { en: 'Boulders', es: 'Rocas', ja: '岩' },
    text: {
      en: 'You can stand under one, or push it sideways. Boulders and gems hurt only once they are falling.',
      es: 'Puedes quedarte debajo o empujarlas de lado. Las rocas y las gemas solo hacen daño al caer.',
      ja: '真下に立ったり横に押したりできます。岩や宝石が危険なのは落ちている間だけです。',
    },
  },
  {
    name: TEXT.reach,
    text: {
      en: 'Hold it with a direction to clear the next cell without moving.',
      es: 'Mantenlo con una dirección para vaciar la casilla vecina sin moverte.',
      ja: '押しながら方向を入れると、動かずに隣のマスを掘れます。',
    },
  },
  {
    name: { en: 'Creatures', es: 'Criaturas', ja: '敵' },
    text: {
      en: 'Spiky urchins and green wisps follow the walls. Drop a boulder on a wisp, and it bursts into gems.',
      es: 'Los erizos y los espíritus verdes siguen las paredes. Un espíritu aplastado estalla en gemas.',
      ja: 'ウニと緑の精霊は壁ぞいに動きます。精霊に岩を落とすと宝石になります。',
    },
  },
];
