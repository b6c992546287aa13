import type { Translated } from 'coinop/kit';

export const TEXT = {
  title: { en: 'Sunset Hoops', es: 'Aros al ocaso', ja: '夕焼けバスケ' },
  hint: {
    en: 'Point at the top of your arc and let go, or set angle and power with the keys. Baskets buy time, and streaks multiply. Mind the wind.',
    es: 'Apunta a lo alto del arco y suelta, o ajusta ángulo y fuerza con las teclas. Las canastas dan tiempo y las rachas multiplican. Ojo al viento.',
    ja: '弧の頂点を指して離すか、キーで角度と強さを決めてシュート。入ると時間が増え、連続で得点アップ。風に注意。',
  },
  steeper: { en: 'Steeper', es: 'Más alto', ja: '高く' },
  flatter: { en: 'Flatter', es: 'Más plano', ja: '低く' },
  softer: { en: 'Softer', es: 'Más suave', ja: '弱く' },
  harder: { en: 'Harder', es: 'Más fuerte', ja: '強く' },
  throw: { en: 'Throw', es: 'Lanzar', ja: 'シュート' },
  angle: { en: 'ANGLE', es: 'ÁNGULO', ja: '角度' },
  power: { en: 'POWER', es: 'FUERZA', ja: '強さ' },
  wind: { en: 'WIND', es: 'VIENTO', ja: '風' },
  basket: { en: 'BASKET!', es: '¡CANASTA!', ja: 'ゴール！' },
  bank: { en: 'BANK!', es: '¡TABLERO!', ja: 'バンク！' },
  swish: { en: 'SWISH!', es: '¡LIMPIA!', ja: 'スウィッシュ！' },
  buzzer: { en: 'AT THE BUZZER!', es: '¡SOBRE LA BOCINA!', ja: 'ブザービーター！' },
  baskets: { en: 'Baskets', es: 'Canastas', ja: 'ゴール数' },
  swishes: { en: 'Swishes', es: 'Canastas limpias', ja: 'スウィッシュ' },
  accuracy: { en: 'Accuracy (%)', es: 'Precisión (%)', ja: '成功率 (%)' },
} as const satisfies Record<string, Translated>;

export const HELP = [
  {
    name: TEXT.swish,
    text: {
      en: 'A basket that touches nothing scores double.',
      es: 'Una canasta que no toca nada vale el doble.',
      ja: '何にも触れずに入ると得点2倍。',
    },
  },
  {
    name: { en: 'STAR', es: 'ESTRELLA', ja: 'スター' },
    text: {
      en: 'Throw through it and into the basket, for more points and time.',
      es: 'Atraviésala y encesta para ganar más puntos y tiempo.',
      ja: 'スターを通してゴールすると、得点と時間が増えます。',
    },
  },
  {
    name: TEXT.buzzer,
    text: {
      en: 'A ball in the air when time runs out still counts, and keeps you playing.',
      es: 'Un balón en el aire al acabarse el tiempo cuenta, y te mantiene en juego.',
      ja: '時間切れのとき空中にあるボールが入れば、プレーを続けられます。',
    },
  },
];
