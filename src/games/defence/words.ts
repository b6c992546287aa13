import type { Translated } from 'coinop/kit';
import { STAT_LABELS } from 'coinop/kit';

export const TEXT = {
  title: { en: 'Firework Night', es: 'Noche de Cohetes', ja: '花火の港' },
  hint: {
    en: 'Burst fireworks in the path of the falling embers to save the houses. Chains multiply, hits under the dotted line count double, and lanterns hold spare rockets.',
    es: 'Lanza cohetes al paso de las brasas para salvar las casas. Las cadenas multiplican, bajo la línea de puntos vale el doble y los faroles traen más cohetes.',
    ja: '降ってくる火の玉の先に花火を打ち上げて町を守ろう。連鎖で得点アップ、点線より下なら2倍。ちょうちんを撃つと花火を補充。',
  },
  fire: { en: 'Launch', es: 'Lanzar', ja: '打ち上げ' },
  rockets: { en: 'ROCKETS', es: 'COHETES', ja: '花火' },
  fired: { en: 'Rockets launched', es: 'Cohetes lanzados', ja: '打ち上げた数' },
  downed: { en: 'Targets burst', es: 'Blancos alcanzados', ja: '撃ち落とした数' },
  longestChain: STAT_LABELS.longestChain,
} as const satisfies Record<string, Translated>;

export const HELP: readonly { name: Translated; text: Translated }[] = [
  {
    name: { en: 'Cluster', es: 'Racimo', ja: '分裂弾' },
    text: {
      en: 'The big ember splits in three half way down.',
      es: 'La brasa grande se divide en tres a media altura.',
      ja: '大きな火の玉は途中で3つに分かれます。',
    },
  },
  {
    name: { en: 'Wisp', es: 'Fuego fatuo', ja: '鬼火' },
    text: {
      en: 'It dodges fireworks, so aim right at it.',
      es: 'Esquiva los cohetes: apunta justo encima.',
      ja: '花火をよけるので、直接ねらおう。',
    },
  },
  {
    name: { en: 'Drake', es: 'Dragón', ja: '竜' },
    text: {
      en: 'It crosses the sky, dropping embers.',
      es: 'Cruza el cielo soltando brasas.',
      ja: '火の玉を落としながら空を横切ります。',
    },
  },
];
