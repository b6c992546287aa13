import type { HelpEntry } from 'coinop';
import type { Translated } from 'coinop/kit';

export const TEXT = {
  title: { en: 'Puffer Chase', es: 'Pez Globo en Fuga', ja: 'フグのサンゴ礁' },
  hint: {
    en: 'Eat all the plankton and dodge the four hunters. A pearl puffs you up, and then they are the prey.',
    es: 'Come todo el plancton y esquiva a los cuatro cazadores. Una perla te hincha, y entonces la presa son ellos.',
    ja: '4匹のハンターをかわしてプランクトンを食べつくそう。真珠を食べるとふくらんで反撃できます。',
  },
  plankton: { en: 'Plankton', es: 'Plancton', ja: 'プランクトン' },
  beaten: { en: 'Hunters beaten', es: 'Cazadores vencidos', ja: '倒したハンター' },
  chests: { en: 'Chests', es: 'Cofres', ja: '宝箱' },
} as const satisfies Record<string, Translated>;

export const HELP: readonly HelpEntry[] = [
  {
    name: { en: 'Shark', es: 'Tiburón', ja: 'サメ' },
    text: {
      en: 'Takes the shortest way to you.',
      es: 'Va a por ti por el camino más corto.',
      ja: '最短の道で追いかけてきます。',
    },
  },
  {
    name: { en: 'Squid', es: 'Calamar', ja: 'イカ' },
    text: {
      en: 'Heads for where you are going.',
      es: 'Se adelanta adonde vas.',
      ja: '行き先に先回りします。',
    },
  },
  {
    name: { en: 'Crab', es: 'Cangrejo', ja: 'カニ' },
    text: {
      en: 'Guards the pearl nearest to you. Quick sideways, slow up and down.',
      es: 'Vigila la perla que tienes más cerca. Rápido de lado, lento en vertical.',
      ja: 'いちばん近い真珠を守ります。横は速く、縦は遅め。',
    },
  },
  {
    name: { en: 'Jellyfish', es: 'Medusa', ja: 'クラゲ' },
    text: {
      en: 'Drifts about, and darts when it sees you.',
      es: 'Va a la deriva y se lanza cuando te ve.',
      ja: 'ふだんは漂い、見つけると突進してきます。',
    },
  },
  {
    name: { en: 'Weed', es: 'Algas', ja: '海草' },
    text: {
      en: 'Slows hunters in the tunnels, which lead to the other side.',
      es: 'Frenan a los cazadores en los túneles, que llevan al otro lado.',
      ja: '反対側へ抜けるトンネルで、ハンターの動きを遅くします。',
    },
  },
];
