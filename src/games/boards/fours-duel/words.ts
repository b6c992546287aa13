export const WORDS = {
  title: { en: 'Windfall Duel', es: 'Fruta caída: duelo', ja: 'くだものならべ対戦' },
  hint: {
    en: 'Four in a row for two. Take turns to drop fruit into the trellis, and line up four of yours: across, up or aslant.',
    es: 'Cuatro en línea para dos. Dejad caer fruta por turnos en la espaldera, y alinea cuatro tuyas en fila, columna o diagonal.',
    ja: '2人で遊ぶ四目ならべ。交互にくだものを棚に落とし、たて・よこ・ななめに先に4つならべたら勝ち。',
  },
  /** These two are by seat. */
  fruit: [
    { en: 'apple', es: 'manzana', ja: 'リンゴ' },
    { en: 'pear', es: 'pera', ja: 'ナシ' },
  ],
  prompts: [
    { en: 'Drop an apple.', es: 'Suelta una manzana.', ja: 'リンゴを落とそう。' },
    { en: 'Drop a pear.', es: 'Suelta una pera.', ja: 'ナシを落とそう。' },
  ],
  emptyColumn: { en: 'Column {column}, empty', es: 'Columna {column}, vacía', ja: '{column}列、空き' },
  column: {
    en: 'Column {column}, from the bottom',
    es: 'Columna {column}, desde abajo',
    ja: '{column}列、下から',
  },
  drops: {
    en: '{player} drops into column {column}, row {row}.',
    es: '{player} suelta en la columna {column}, fila {row}.',
    ja: '{player}が{column}列の{row}段目に落とした。',
  },
  makesFour: {
    en: '{player} drops into column {column}, row {row}, and makes four.',
    es: '{player} suelta en la columna {column}, fila {row}, y alinea cuatro.',
    ja: '{player}が{column}列の{row}段目に落とし、4つならべた。',
  },
  help: [
    {
      name: { en: 'Dropping', es: 'Soltar', ja: '落とし方' },
      text: {
        en: 'Choose a column, and your fruit falls as far as it can. Apples go first. A full trellis with no four is a draw.',
        es: 'Elige una columna y tu fruta cae hasta donde puede. Empiezan las manzanas. Si la espaldera se llena sin cuatro en línea, hay empate.',
        ja: '列を選ぶと、くだものが一番下まで落ちる。リンゴが先手。4つならばずに棚がうまれば引き分け。',
      },
    },
    {
      name: { en: 'Threats', es: 'Amenazas', ja: 'リーチ' },
      text: {
        en: 'Three in a line with room for a fourth must be blocked. Make two such threats at once, and only one can be.',
        es: 'Tres en línea con sitio para la cuarta obligan a tapar. Crea dos amenazas a la vez y solo podrán tapar una.',
        ja: 'あと1つで4つになる形は防ぐしかない。同時に2つ作れば、片方しか防がれない。',
      },
    },
  ],
};
