import type { Translated } from 'coinop/kit';
import { PRIZE_NAMES } from '../shared/prizes.ts';

export const TEXT = {
  title: { en: 'Invaders', es: 'Invasores', ja: 'インベーダー' },
  hint: {
    en: 'Stop the fleet before it lands. Hits in a row multiply your score, and your ship wraps round the edges.',
    es: 'Detén a la flota antes de que aterrice. Los aciertos seguidos multiplican los puntos y tu nave cruza los bordes.',
    ja: '着陸される前に敵の編隊を倒そう。連続で当てると得点アップ。画面の端から反対側へ抜けられます。',
  },
} as const satisfies Record<string, Translated>;

/** What the courier may drop. */
export const PRIZES = {
  rapid: {
    name: PRIZE_NAMES.rapid,
    text: {
      en: 'Yellow capsule: shoot twice as often, and misses keep your streak.',
      es: 'Cápsula amarilla: disparas el doble y fallar no corta la racha.',
      ja: '黄色のカプセル：連射速度が2倍になり、外してもコンボが続きます。',
    },
  },
  lance: {
    name: PRIZE_NAMES.lance,
    text: {
      en: 'Pink capsule: shots go through armour, invaders and your shields.',
      es: 'Cápsula rosa: los disparos atraviesan blindaje, invasores y tus escudos.',
      ja: 'ピンクのカプセル：弾が装甲も敵も自分のシールドも貫きます。',
    },
  },
  repair: {
    name: PRIZE_NAMES.repair,
    text: {
      en: 'Green capsule: rebuilds every shield.',
      es: 'Cápsula verde: reconstruye todos los escudos.',
      ja: '緑のカプセル：シールドがすべて元に戻ります。',
    },
  },
} as const satisfies Record<string, { name: Translated; text: Translated }>;
