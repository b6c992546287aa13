import type { Translated } from 'coinop/kit';

export const TEXT = {
  title: { en: 'Moth & Needle', es: 'Aguja y polilla', ja: 'ちくちくキルト' },
  hint: {
    en: 'Sew from edge to edge to patch the cloth. Keep moths off your thread and dodge the scissors. Slow stitches score double.',
    es: 'Cose de borde a borde para cubrir la tela. Que las polillas no toquen tu hilo y esquiva las tijeras. Coser despacio vale el doble.',
    ja: 'ふちからふちへ縫って布をうめよう。糸をかじるガとハサミに注意。ゆっくり縫うと得点2倍。',
  },
  slow: { en: 'Slow', es: 'Lento', ja: 'ゆっくり' },
  goal: { en: 'Cover', es: 'Cubre el', ja: '目標' },
  largestPatch: { en: 'Largest patch (%)', es: 'Retal más grande (%)', ja: '最大のパッチ (%)' },
  trapped: { en: 'Moths trapped', es: 'Polillas atrapadas', ja: '閉じこめたガ' },
} as const satisfies Record<string, Translated>;

export const HELP: readonly { name: Translated; text: Translated }[] = [
  {
    name: { en: 'Big patches', es: 'Retales grandes', ja: '大きなパッチ' },
    text: {
      en: 'A big patch is worth up to four times as much a square. Shut a moth in the smaller side to trap it.',
      es: 'Un retal grande vale hasta cuatro veces más por casilla. Encierra una polilla en el lado menor para atraparla.',
      ja: '大きく囲むと1マスの得点が最大4倍。ガを分断すると、せまい側のガをつかまえられます。',
    },
  },
  {
    name: { en: 'A bitten thread', es: 'Hilo mordido', ja: 'かじられた糸' },
    text: {
      en: 'It unravels towards the needle. Reach an edge first and the patch still counts.',
      es: 'Se deshace hacia la aguja. Si llegas antes a un borde, el retal cuenta.',
      ja: '針に向かってほどけていきます。先にふちへ着けばセーフ。',
    },
  },
  {
    name: { en: 'Unpicking', es: 'Descoser', ja: '糸をほどく' },
    text: {
      en: 'Go back along your thread to take it out.',
      es: 'Retrocede por tu hilo para quitarlo.',
      ja: '来た道を戻ると糸をほどけます。',
    },
  },
];
