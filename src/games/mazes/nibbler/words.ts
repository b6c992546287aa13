import type { HelpEntry } from 'coinop';
import type { Translated } from 'coinop/kit';

export const TEXT = {
  title: { en: 'Dragon Parade', es: 'Desfile del Dragón', ja: 'ドラゴンパレード' },
  hint: {
    en: 'Gather every lantern before time runs out, without biting yourself. The dragon takes corners; you choose at the forks.',
    es: 'Recoge todos los farolillos a tiempo y sin morderte. El dragón gira solo en las esquinas; tú eliges en los cruces.',
    ja: '自分をかまないように、時間内に提灯を全部集めよう。角は自動で曲がるので、分かれ道だけ選んでください。',
  },
  lanterns: { en: 'Lanterns', es: 'Farolillos', ja: '提灯' },
  longest: { en: 'Longest dragon', es: 'Dragón más largo', ja: '最長の龍' },
  bestChain: { en: 'Best chain', es: 'Mejor cadena', ja: '最大コンボ' },
} as const satisfies Record<string, Translated>;

export const HELP: readonly HelpEntry[] = [
  {
    name: { en: 'Lantern', es: 'Farolillo', ja: '提灯' },
    text: {
      en: 'Makes you longer. Each is worth more than the last, if you reach it soon enough.',
      es: 'Te alarga. Cada uno vale más que el anterior si llegas pronto.',
      ja: '体が伸びます。続けて取るほど得点が上がります。',
    },
  },
  {
    name: { en: 'Firecracker', es: 'Petardo', ja: '爆竹' },
    text: {
      en: 'Blows off a third of your tail and adds time. Save it until you are long.',
      es: 'Te quita un tercio de la cola y añade tiempo. Guárdalo para cuando seas largo.',
      ja: '体の3分の1を吹き飛ばし、時間を増やします。長くなってから取るとお得です。',
    },
  },
  {
    name: { en: 'Fork', es: 'Cruce', ja: '分かれ道' },
    text: {
      en: 'The dragon waits where the street ends in a fork, but the clock runs twice as fast.',
      es: 'El dragón espera donde la calle se bifurca, pero el reloj corre el doble.',
      ja: '突き当たりでは止まって待ちますが、時間が2倍の速さで減ります。',
    },
  },
];
