import type { Translated } from 'coinop/kit';

export const TEXT = {
  title: { en: 'Spring Hop', es: 'Salto de primavera', ja: 'はるよびウサギ' },
  hint: {
    en: 'Hop on every block until it flowers. Dodge the snowballs, and lure the fox to a cloud. Fresh blocks in a row score more.',
    es: 'Salta en cada bloque hasta que florezca. Esquiva las bolas de nieve y atrae al zorro a una nube. Los bloques nuevos seguidos valen más.',
    ja: 'ブロックをふんで全部に花を咲かせよう。雪玉をよけて、キツネは雲までおびき寄せよう。続けて雪をとかすと得点アップ。',
  },
  goal: { en: 'Hops a block:', es: 'Saltos por bloque:', ja: 'ふむ回数:' },
  left: { en: 'TO GO', es: 'FALTAN', ja: 'のこり' },
  sunshine: { en: 'SUNSHINE!', es: '¡SOL!', ja: 'おひさま！' },
  foxesFooled: { en: 'Foxes fooled', es: 'Zorros burlados', ja: 'だましたキツネ' },
} as const satisfies Record<string, Translated>;

export const HELP: readonly { name: Translated; text: Translated }[] = [
  {
    name: { en: 'Cloud', es: 'Nube', ja: '雲' },
    text: {
      en: 'Carries you to the summit. If the fox is within three hops, its gust clears the mountain.',
      es: 'Te lleva a la cima. Si el zorro está a tres saltos o menos, su ráfaga despeja la montaña.',
      ja: '頂上まで運んでくれます。キツネが3歩以内にいれば、風で敵を一掃します。',
    },
  },
  {
    name: { en: 'Frost imp', es: 'Duende de escarcha', ja: '霜の小おに' },
    text: {
      en: 'Harmless, but it freezes your blocks again. Catch it.',
      es: 'No hace daño, pero vuelve a helar tus bloques. Atrápalo.',
      ja: '害はありませんが、ブロックをまた凍らせます。つかまえよう。',
    },
  },
  {
    name: { en: 'Little sun', es: 'Solecito', ja: '小さなおひさま' },
    text: {
      en: 'Catch it, and for four seconds nothing moves or hurts you.',
      es: 'Atrápalo y, durante cuatro segundos, nada se mueve ni te daña.',
      ja: 'つかまえると4秒間、敵が止まって安全になります。',
    },
  },
];
