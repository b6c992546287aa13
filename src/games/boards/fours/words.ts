import { CONTEST_HELP } from '../shared/words.ts';

export const WORDS = {
  title: { en: 'Windfall', es: 'Fruta caída', ja: 'くだものならべ' },
  hint: {
    en: 'Drop fruit into the trellis. Line up four of yours, across, up or aslant, before the orchard thieves do.',
    es: 'Deja caer fruta en la espaldera. Alinea cuatro tuyas en fila, columna o diagonal antes que los ladrones del huerto.',
    ja: '棚にくだものを落とそう。たて・よこ・ななめに、果樹園のどろぼうより先に4つならべたら勝ち。',
  },
  drop: { en: 'Drop', es: 'Soltar', ja: '落とす' },
  snail: { en: 'SNAIL', es: 'CARACOL', ja: 'カタツムリ' },
  rabbit: { en: 'RABBIT', es: 'CONEJO', ja: 'ウサギ' },
  piglet: { en: 'PIGLET', es: 'CERDITO', ja: 'コブタ' },
  badger: { en: 'BADGER', es: 'TEJÓN', ja: 'アナグマ' },
  bear: { en: 'BEAR', es: 'OSO', ja: 'クマ' },
  help: [
    {
      name: { en: 'Threats', es: 'Amenazas', ja: 'リーチ' },
      text: {
        en: 'Tap a column, or slide to it and let go. Three in a line with room for a fourth scores. Make two such threats at once, and only one can be blocked.',
        es: 'Toca una columna, o desliza hasta ella y suelta. Tres en línea con sitio para la cuarta dan puntos. Crea dos amenazas a la vez y solo podrán tapar una.',
        ja: '列を押すか、列まですべらせて離す。あと1つで4つになる形を作ると得点。同時に2つ作れば、片方しか防がれない。',
      },
    },
    ...CONTEST_HELP,
  ],
};
