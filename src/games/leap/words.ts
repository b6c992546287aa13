import type { HelpEntry } from 'coinop';
import type { Translated } from 'coinop/kit';

export const TEXT = {
  title: { en: 'Acorn Trail', es: 'Senda de Bellotas', ja: 'どんぐりトレイル' },
  hint: {
    en: 'Run and jump home to the hollow tree. Gather acorns on the way, and look high for the golden ones.',
    es: 'Corre y salta hasta tu árbol. Recoge bellotas por el camino y busca las doradas en lo alto.',
    ja: '走ってジャンプして、木のおうちへ帰ろう。どんぐりを集めながら、高いところの金のどんぐりも探そう。',
  },
  jump: { en: 'Jump', es: 'Saltar', ja: 'ジャンプ' },
  drop: { en: 'Drop', es: 'Bajar', ja: '降りる' },
  gold: { en: 'GOLD', es: 'ORO', ja: 'ゴールド' },
  acorns: { en: 'Acorns', es: 'Bellotas', ja: 'どんぐり' },
  golden: { en: 'Golden acorns', es: 'Bellotas doradas', ja: '金のどんぐり' },
  stomps: { en: 'Foes bounced on', es: 'Enemigos pisados', ja: 'ふんだ敵' },
} as const satisfies Record<string, Translated>;

export const LEVEL_NAMES: readonly Translated[] = [
  { en: 'Clover Meadow', es: 'Prado de tréboles', ja: 'クローバーの原っぱ' },
  { en: 'Plank Brook', es: 'Arroyo de tablones', ja: '板わたりの小川' },
  { en: 'Amber Orchard', es: 'Huerto de ámbar', ja: '夕焼けの果樹園' },
  { en: 'Wasp Gorge', es: 'Barranco de avispas', ja: 'ハチの谷' },
  { en: 'Moonlit Pines', es: 'Pinar de la luna', ja: '月夜の松林' },
  { en: 'Snowy Summit', es: 'Cumbre nevada', ja: '雪の山頂' },
];

export const HELP: readonly HelpEntry[] = [
  {
    name: { en: 'Jumping', es: 'Saltos', ja: 'ジャンプ' },
    text: {
      en: 'Hold for a high jump, or tap for a hop. You can jump up through planks, and a mushroom throws you higher still.',
      es: 'Mantén pulsado para saltar alto o da un toque para un brinco. Puedes atravesar los tablones desde abajo, y las setas te lanzan aún más alto.',
      ja: '長押しで大ジャンプ、軽く押すと小ジャンプ。板は下から通りぬけられます。キノコに乗るともっと高く飛べます。',
    },
  },
  {
    name: { en: 'Foes', es: 'Enemigos', ja: '敵' },
    text: {
      en: 'Land on beetles and wasps to beat them. Keep clear of hedgehogs, thorns and water.',
      es: 'Cae sobre escarabajos y avispas para vencerlos. Evita los erizos, las espinas y el agua.',
      ja: 'カブトムシとハチは上からふめば倒せます。ハリネズミとトゲと水には気をつけて。',
    },
  },
  {
    name: { en: 'Flag', es: 'Bandera', ja: '旗' },
    text: {
      en: 'Once you have passed it, a lost life starts again from there. Getting home earns a life, and points for the time left.',
      es: 'Si la has pasado, vuelves a ella al perder una vida. Llegar a casa da una vida y puntos por el tiempo restante.',
      ja: '通過すると、ミスしてもそこから再開。おうちに着くとライフが増え、残り時間が得点になります。',
    },
  },
];
