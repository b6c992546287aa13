import type { Translated } from 'coinop/kit';

export const TEXT = {
  title: { en: 'Geode Belt', es: 'Cinturón de geodas', ja: 'ジオードベルト' },
  hint: {
    en: 'Shoot the rocks to dust. Fly to the crystals that geodes drop: every three raise your multiplier.',
    es: 'Pulveriza las rocas. Recoge los cristales de las geodas: cada tres suben tu multiplicador.',
    ja: '岩を撃って砕こう。ジオードから出るクリスタルを3個集めるごとに得点倍率がアップ。',
  },
  turnLeft: { en: 'Turn left', es: 'Girar a la izquierda', ja: '左旋回' },
  turnRight: { en: 'Turn right', es: 'Girar a la derecha', ja: '右旋回' },
  thrust: { en: 'Thrust', es: 'Motor', ja: '噴射' },
  autoFire: { en: 'Fire by itself', es: 'Disparo automático', ja: 'オート連射' },
  autoFireHelp: {
    en: 'Frees a thumb for flying.',
    es: 'Deja un pulgar libre para pilotar.',
    ja: '親指を操縦だけに使えます。',
  },
  shield: { en: 'Shield', es: 'Escudo', ja: 'シールド' },
  shieldMeter: { en: 'SHIELD', es: 'ESCUDO', ja: 'シールド' },
  crystals: { en: 'Crystals', es: 'Cristales', ja: 'クリスタル' },
  saucers: { en: 'Saucers downed', es: 'Platillos derribados', ja: '撃墜した円盤' },
} as const satisfies Record<string, Translated>;

export const HELP: readonly { name: Translated; text: Translated }[] = [
  {
    name: { en: 'Crystal', es: 'Cristal', ja: 'クリスタル' },
    text: {
      en: 'Drops from purple geodes, and recharges your shield. A wreck loses your multiplier.',
      es: 'Sale de las geodas moradas y recarga el escudo. Si te estrellas, pierdes el multiplicador.',
      ja: '紫のジオードから出て、シールドを回復します。やられると倍率は元に戻ります。',
    },
  },
  {
    name: { en: 'Iron', es: 'Hierro', ja: '鉄の岩' },
    text: {
      en: 'A rock with a white rim takes two hits, and scores double.',
      es: 'La roca de borde blanco aguanta dos impactos y vale el doble.',
      ja: '白いふちの岩は2発で壊れ、得点は2倍です。',
    },
  },
];
