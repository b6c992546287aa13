import type { Translated } from 'coinop/kit';

export const TEXT = {
  title: { en: 'Hornet Patrol', es: 'Patrulla Avispón', ja: 'ホーネット・パトロール' },
  hint: {
    en: 'Clear the sky of hornets. Divers score triple, and a whole squad shot as it arrives earns you a wingman.',
    es: 'Limpia el cielo de avispones. En picado valen el triple, y derribar una escuadra entera al llegar te da un escolta.',
    ja: '空のハチを全滅させよう。急降下中の敵は得点3倍。飛来中の小隊を全部落とすと僚機がもらえます。',
  },
  squad: { en: 'SQUAD', es: 'ESCUADRA', ja: '小隊全滅' },
  perfect: { en: 'PERFECT', es: 'PERFECTO', ja: 'パーフェクト' },
  wingman: { en: 'WINGMAN', es: 'ESCOLTA', ja: '僚機' },
  flyPast: { en: 'FLY-PAST', es: 'DESFILE', ja: 'ボーナス飛行' },
  harmless: { en: 'Shoot them all!', es: '¡Derríbalos a todos!', ja: '全部撃ち落とせ！' },
  squads: { en: 'Whole squads', es: 'Escuadras completas', ja: '全滅させた小隊' },
} as const satisfies Record<string, Translated>;

export const HELP = [
  {
    name: TEXT.wingman,
    text: {
      en: 'Catch the parachute for a second plane. It doubles your fire and takes one hit for you.',
      es: 'Atrapa el paracaídas para tener otro avión. Duplica tus disparos y recibe un golpe por ti.',
      ja: 'パラシュートを取ると2機編成に。弾が2倍になり、1回だけ身代わりになります。',
    },
  },
  {
    name: { en: 'QUEEN', es: 'REINA', ja: '女王バチ' },
    text: {
      en: 'She takes two hits. When she dives, each escort that you shoot first doubles her points.',
      es: 'Aguanta dos impactos. En picado, cada guardia que derribes antes duplica sus puntos.',
      ja: '2発で倒せます。急降下中は、護衛を先に落とすたびに得点が2倍になります。',
    },
  },
  {
    name: TEXT.flyPast,
    text: {
      en: 'Every fourth wave is harmless, and ends with an extra life.',
      es: 'Una de cada cuatro oleadas es inofensiva y termina con una vida extra.',
      ja: '4ウェーブごとに敵が攻撃してこない面があり、終わるとライフが増えます。',
    },
  },
];
