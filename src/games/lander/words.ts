import type { Translated } from 'coinop/kit';

export const TEXT = {
  title: { en: 'Moon Mail', es: 'Correo lunar', ja: 'ムーン郵便' },
  hint: {
    en: 'Land gently on a pad before your fuel runs out. Harder pads multiply your score, and stray letters add points and fuel.',
    es: 'Pósate con suavidad en una pista antes de agotar el combustible. Las difíciles multiplican los puntos y las cartas sueltas dan puntos y combustible.',
    ja: '燃料が切れる前にパッドへそっと着陸しよう。難しいパッドほど高倍率。手紙を拾うと得点と燃料が増えます。',
  },
  thrust: { en: 'Thrust', es: 'Motor', ja: '噴射' },
  stop: { en: 'STOP', es: 'PARADA', ja: '配達先' },
  fuel: { en: 'FUEL', es: 'DEPÓSITO', ja: '燃料' },
  fall: { en: 'FALL', es: 'CAÍDA', ja: '降下' },
  drift: { en: 'DRIFT', es: 'DERIVA', ja: '横ずれ' },
  release: { en: 'Press to let go', es: 'Pulsa para soltarte', ja: 'ボタンで発進' },
  landings: { en: 'Deliveries', es: 'Entregas', ja: '配達した数' },
  perfect: { en: 'Perfect landings', es: 'Aterrizajes perfectos', ja: 'パーフェクト着陸' },
  letters: { en: 'Stray letters', es: 'Cartas sueltas', ja: '拾った手紙' },
} as const satisfies Record<string, Translated>;

export const WORLD_NAMES = {
  chalk: { en: 'CHALK MOON', es: 'LUNA DE TIZA', ja: '白亜の月' },
  rust: { en: 'WINDY DUNES', es: 'DUNAS VENTOSAS', ja: '風の砂丘' },
  frost: { en: 'ICE RINGS', es: 'ANILLOS DE HIELO', ja: '氷の環' },
  ember: { en: 'HEAVY EMBER', es: 'ASCUA PESADA', ja: '重力の火山' },
  tempest: { en: 'TEMPEST', es: 'TEMPESTAD', ja: '嵐の星' },
} as const satisfies Record<string, Translated>;

/** How a flight ended. */
export const VERDICTS = {
  perfect: { en: 'PERFECT!', es: '¡PERFECTO!', ja: 'パーフェクト！' },
  delivered: { en: 'DELIVERED!', es: '¡ENTREGADO!', ja: '配達完了！' },
  tooFast: { en: 'TOO FAST', es: 'MUY RÁPIDO', ja: '速すぎた' },
  skidded: { en: 'TOO MUCH DRIFT', es: 'MUCHA DERIVA', ja: '横に流された' },
  tipped: { en: 'NOT UPRIGHT', es: 'MUY INCLINADO', ja: '傾きすぎた' },
  dry: { en: 'OUT OF FUEL', es: 'SIN COMBUSTIBLE', ja: '燃料切れ' },
} as const satisfies Record<string, Translated>;
