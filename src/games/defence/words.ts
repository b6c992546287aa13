import type { Translated } from '../../engine/text.ts';

export const TEXT = {
  title: { en: 'Lantern Harbour', es: 'Puerto Farol', ja: '花火の港' },
  hint: {
    en: 'Burst fireworks in the path of the falling embers to save the houses. Chains multiply, hits under the dotted line count double, and lanterns hold spare rockets.',
    es: 'Lanza cohetes al paso de las brasas para salvar las casas. Las cadenas multiplican, bajo la línea de puntos vale el doble y los faroles traen más cohetes.',
    ja: '降ってくる火の玉の先に花火を打ち上げて町を守ろう。連鎖で得点アップ、点線より下なら2倍。ちょうちんを撃つと花火を補充。',
  },
  fire: { en: 'Launch', es: 'Lanzar', ja: '打ち上げ' },
  rockets: { en: 'ROCKETS', es: 'COHETES', ja: '花火' },
  chain: { en: 'CHAIN', es: 'CADENA', ja: '連鎖' },
  fired: { en: 'Rockets launched', es: 'Cohetes lanzados', ja: '打ち上げた数' },
  downed: { en: 'Targets burst', es: 'Blancos alcanzados', ja: '撃ち落とした数' },
  longestChain: { en: 'Longest chain', es: 'Cadena más larga', ja: '最大連鎖' },
} as const satisfies Record<string, Translated>;
