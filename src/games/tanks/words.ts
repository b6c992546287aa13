import type { Translated } from 'coinop/kit';

export const TEXT = {
  title: { en: 'Sand Siege', es: 'Castillo de arena', ja: '砂のお城ぼうえい隊' },
  hint: {
    en: 'Wreck the toy tanks before they flatten your sandcastle. Tap a direction to aim; quick wrecks multiply the score.',
    es: 'Destruye los tanques de juguete antes de que arrasen tu castillo. Toca una dirección para apuntar; las rachas multiplican los puntos.',
    ja: 'おもちゃの戦車から砂のお城を守ろう。方向を軽く押すとその場で旋回。続けて倒すと得点アップ。',
  },
  goal: { en: 'Guard the castle', es: 'Defiende el castillo', ja: 'お城を守れ' },
  raiders: { en: 'FOES', es: 'RIVALES', ja: 'てき' },
  castle: { en: 'CASTLE', es: 'CASTILLO', ja: 'お城' },
  wrecked: { en: 'Tanks wrecked', es: 'Tanques destruidos', ja: '倒した戦車' },
  bestCombo: { en: 'Best multiplier', es: 'Mejor multiplicador', ja: '最高倍率' },
} as const satisfies Record<string, Translated>;

/** What a raider with a balloon leaves behind. */
export const PRIZES = {
  gun: {
    name: { en: 'BIGGER GUN', es: 'MEJOR CAÑÓN', ja: '大砲強化' },
    text: {
      en: 'Starfish: shoot faster, and with a second one, twice as hard.',
      es: 'Estrella de mar: disparas más rápido y, con otra, el doble de fuerte.',
      ja: 'ヒトデ：連射が速くなり、2つ目で威力が2倍になります。',
    },
  },
  bubble: {
    name: { en: 'BUBBLE', es: 'BURBUJA', ja: 'バリア' },
    text: {
      en: 'Swim ring: nothing can hurt you for seven seconds.',
      es: 'Flotador: nada te hace daño durante siete segundos.',
      ja: 'うきわ：7秒間ダメージを受けません。',
    },
  },
  ice: {
    name: { en: 'FREEZE', es: 'HIELO', ja: 'フリーズ' },
    text: {
      en: 'Ice lolly: the raiders stand still for seven seconds.',
      es: 'Polo helado: los rivales se detienen siete segundos.',
      ja: 'アイス：敵が7秒間止まります。',
    },
  },
  bucket: {
    name: { en: 'REBUILT', es: 'REPARADO', ja: '修復' },
    text: {
      en: 'Bucket: mends the castle and the walls round it.',
      es: 'Cubo: repara el castillo y sus murallas.',
      ja: 'バケツ：お城とまわりの壁が元に戻ります。',
    },
  },
} as const satisfies Record<string, { name: Translated; text: Translated }>;

export type PrizeKind = keyof typeof PRIZES;
