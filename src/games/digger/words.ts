import type { Translated } from 'coinop/kit';

export const TEXT = {
  title: { en: 'Cake Patrol', es: 'Patrulla Pastel', ja: 'ケーキパトロール' },
  hint: {
    en: 'Tunnel through the cake and pump the pests full of cream, or drop gumballs on them. Deeper layers pay more.',
    es: 'Excava el pastel e infla a los bichos con nata, o tírales bolas de chicle. Las capas hondas dan más puntos.',
    ja: 'ケーキを掘り進み、敵をクリームでふくらませるか、ガムボールを落として倒そう。深い層ほど高得点。',
  },
  pump: { en: 'Pump', es: 'Inflar', ja: 'ポンプ' },
  pests: { en: 'PESTS', es: 'BICHOS', ja: 'てき' },
  cakes: { en: 'Cakes saved', es: 'Pasteles salvados', ja: '守ったケーキ' },
  popped: { en: 'Pests popped', es: 'Bichos reventados', ja: '破裂させた敵' },
  crushed: { en: 'Pests flattened', es: 'Bichos aplastados', ja: 'つぶした敵' },
} as const satisfies Record<string, Translated>;

export const HELP = [
  {
    name: { en: 'Pump', es: 'Inflar', ja: 'ポンプ' },
    text: {
      en: 'Four pumps pop a pest, and tapping is faster than holding. A swollen pest is harmless.',
      es: 'Un bicho revienta al inflarlo cuatro veces; pulsar es más rápido que mantener. Hinchado no hace daño.',
      ja: '4回で破裂します。長押しより連打が速く、ふくらんだ敵は無害です。',
    },
  },
  {
    name: { en: 'Pests', es: 'Bichos', ja: '敵' },
    text: {
      en: 'All can slip through the sponge, moths most of all. A chilli shakes before it breathes fire. The last pest runs away.',
      es: 'Todos atraviesan el bizcocho, sobre todo las polillas. El chile tiembla antes de escupir fuego. El último huye.',
      ja: '敵はスポンジをすり抜けます。特にガに注意。トウガラシは震えてから火を吹き、最後の1匹は逃げます。',
    },
  },
  {
    name: { en: 'Gumballs', es: 'Bolas de chicle', ja: 'ガムボール' },
    text: {
      en: 'Dig under one and step aside. Every second one that falls leaves a strawberry at the start.',
      es: 'Cava debajo y apártate. Por cada dos que caen aparece una fresa en la salida.',
      ja: '下を掘って横へよけよう。2個落とすごとにスタート地点にイチゴが出ます。',
    },
  },
];
