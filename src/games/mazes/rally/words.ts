import type { HelpEntry } from 'coinop';
import type { Translated } from 'coinop/kit';

export const TEXT = {
  title: { en: 'Canyon Dash', es: 'Fuga del Cañón', ja: 'キャニオンダッシュ' },
  hint: {
    en: 'Find every flag on the radar before your fuel runs out. Steer clear of rocks, and spin the bandits with smoke.',
    es: 'Encuentra con el radar todas las banderas antes de quedarte sin gasolina. Evita las rocas y frena a los bandidos con humo.',
    ja: 'レーダーを頼りに、燃料が尽きる前に旗を全部集めよう。岩をよけ、盗賊は煙幕でスピンさせよう。',
  },
  smoke: { en: 'Smoke', es: 'Humo', ja: '煙幕' },
  fuel: { en: 'FUEL', es: 'GASOLINA', ja: '燃料' },
  nextFlag: { en: 'NEXT FLAG', es: 'PRÓXIMA', ja: '次の旗' },
  dry: { en: 'OUT OF FUEL', es: 'SIN GASOLINA', ja: '燃料切れ' },
  flags: { en: 'Flags', es: 'Banderas', ja: '旗' },
  spun: { en: 'Bandits spun', es: 'Bandidos frenados', ja: 'スピンさせた盗賊' },
} as const satisfies Record<string, Translated>;

export const HELP: readonly HelpEntry[] = [
  {
    name: { en: 'Star flag', es: 'Bandera de estrella', ja: '星の旗' },
    text: {
      en: 'Doubles every flag after it, until you crash.',
      es: 'Duplica las banderas siguientes hasta que choques.',
      ja: 'クラッシュするまで、その後の旗の得点が2倍になります。',
    },
  },
  {
    name: TEXT.smoke,
    text: {
      en: 'Costs fuel. You can drive through a bandit while it spins.',
      es: 'Gasta gasolina. Puedes atravesar a un bandido mientras da vueltas.',
      ja: '燃料を使います。スピン中の盗賊は通り抜けられます。',
    },
  },
  {
    name: { en: 'Bandits', es: 'Bandidos', ja: '盗賊' },
    text: {
      en: 'The hot rod follows you, the bike lurks by your next flag, and the truck never loses its way. Corners slow them all.',
      es: 'El bólido te sigue, la moto acecha tu próxima bandera y el camión nunca se pierde. Las curvas los frenan a todos.',
      ja: '改造車は追跡し、バイクは次の旗で待ち伏せ、トラックは道に迷いません。どれもカーブで減速します。',
    },
  },
];
