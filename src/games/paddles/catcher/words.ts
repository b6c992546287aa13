import type { Translated } from 'coinop/kit';

export const TEXT = {
  title: { en: 'Ember Brigade', es: 'Brigada de brasas', ja: 'ひのこ消防団' },
  hint: {
    en: 'The dragon has a cold. Catch every ember: each miss costs a bucket. Catch them dead centre to multiply your score.',
    es: 'El dragón está resfriado. Atrapa todas las brasas: cada fallo te cuesta un cubo. Atrápalas en el centro para multiplicar los puntos.',
    ja: 'かぜをひいたドラゴンの火の粉を全部受け止めよう。落とすとバケツが減ります。真ん中で受けると得点アップ。',
  },
  buckets: { en: 'BUCKETS', es: 'CUBOS', ja: 'バケツ' },
  steam: { en: 'STEAM', es: 'VAPOR', ja: 'ゆげ' },
  spotless: { en: 'SPOTLESS!', es: '¡IMPECABLE!', ja: 'ノーミス！' },
  newBucket: { en: 'NEW BUCKET', es: 'CUBO NUEVO', ja: 'バケツ追加' },
  asleep: { en: 'The dragon sleeps', es: 'El dragón duerme', ja: 'ドラゴンはねむった' },
  caught: { en: 'Embers caught', es: 'Brasas atrapadas', ja: '受けた火の粉' },
  centred: { en: 'Dead centre (%)', es: 'En el centro (%)', ja: '真ん中 (%)' },
} as const satisfies Record<string, Translated>;

export const HELP = [
  {
    name: { en: 'GEM', es: 'GEMA', ja: '宝石' },
    text: {
      en: 'Worth five embers, but it drifts out of your way. Missing it costs nothing.',
      es: 'Vale cinco brasas, pero se aparta de tu camino. Perderla no cuesta nada.',
      ja: '火の粉5個分の得点。横に流れますが、落としても平気です。',
    },
  },
  {
    name: { en: 'COAL', es: 'CARBÓN', ja: '石炭' },
    text: {
      en: 'Let it fall. In the top bucket, it knocks out all your steam.',
      es: 'Déjalo caer. Si entra en el cubo de arriba, pierdes todo el vapor.',
      ja: 'よけよう。一番上のバケツに入ると、湯気がなくなります。',
    },
  },
  {
    name: TEXT.newBucket,
    text: {
      en: 'Three waves in a row without a miss win a bucket back.',
      es: 'Tres oleadas seguidas sin fallos te devuelven un cubo.',
      ja: '3ウェーブ続けてノーミスなら、バケツが1つ戻ります。',
    },
  },
];
