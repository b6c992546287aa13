import type { Translated } from 'coinop/kit';

export const TEXT = {
  title: { en: 'Reef Crawler', es: 'Gusano del Arrecife', ja: 'リーフ・クローラー' },
  hint: {
    en: 'Shoot every segment of the worm. It splits where you hit it and turns at coral. The nearer your target, the faster you fire.',
    es: 'Dispara a cada segmento del gusano. Se parte donde le das y gira en el coral. Cuanto más cerca, más rápido disparas.',
    ja: 'ワームの節を全部撃とう。撃たれた所で分裂し、サンゴで曲がります。的が近いほど速く連射できます。',
  },
  pearl: { en: 'PEARL POWER', es: 'PODER DE PERLA', ja: '真珠パワー' },
  move: { en: 'MOVE!', es: '¡MUÉVETE!', ja: '動け！' },
  segments: { en: 'Segments shot', es: 'Segmentos abatidos', ja: '倒した節' },
  crabs: { en: 'Spider crabs shot', es: 'Cangrejos araña abatidos', ja: '倒したクモガニ' },
} as const satisfies Record<string, Translated>;

export const HELP = [
  {
    name: TEXT.pearl,
    text: {
      en: 'Break a clam and catch its pearl: rapid fire that smashes coral in one hit.',
      es: 'Rompe una almeja y atrapa su perla: fuego rápido que destroza el coral de un golpe.',
      ja: '貝を壊して真珠を取ると、連射になり、サンゴを一撃で壊せます。',
    },
  },
  {
    name: { en: 'SPIDER CRAB', es: 'CANGREJO ARAÑA', ja: 'クモガニ' },
    text: {
      en: 'Bounces across the sand. Worth 300, 600 or 900: the nearer, the more.',
      es: 'Cruza la arena a saltos. Vale 300, 600 o 900: cuanto más cerca, más.',
      ja: '砂地を跳ね回ります。近くで倒すほど高得点（300・600・900点）。',
    },
  },
  {
    name: { en: 'MORAY', es: 'MORENA', ja: 'ウツボ' },
    text: {
      en: 'Bites from under the sand if you stay in one place. Leave the red ring.',
      es: 'Muerde desde debajo de la arena si no te mueves. Sal del círculo rojo.',
      ja: '同じ場所にいると砂の下からかみつきます。赤い輪から逃げよう。',
    },
  },
  {
    name: { en: 'URCHIN', es: 'ERIZO', ja: 'ウニ' },
    text: {
      en: 'Drops straight down, and leaves new coral behind it.',
      es: 'Cae en línea recta y deja coral nuevo a su paso.',
      ja: 'まっすぐ落ちてきて、通った跡にサンゴを残します。',
    },
  },
  {
    name: { en: 'JELLYFISH', es: 'MEDUSA', ja: 'クラゲ' },
    text: {
      en: 'Turns coral to thorns. A worm that meets them plunges to the bottom.',
      es: 'Convierte el coral en espinas. El gusano que las toca se lanza hasta el fondo.',
      ja: 'サンゴをトゲに変えます。トゲに触れたワームは底まで急降下します。',
    },
  },
];
