export const WORDS = {
  title: { en: 'Postcards', es: 'Postales', ja: '絵はがきパズル' },
  hint: {
    en: 'Slide the tiles into order, 1 to 15, to mend five postcards. Spare time carries over, and moves under par score extra.',
    es: 'Ordena las fichas del 1 al 15 para recomponer cinco postales. El tiempo que sobra se conserva y bajar del par da más puntos.',
    ja: 'タイルを1から15の順に並べて、5枚の絵はがきを直そう。残り時間は持ち越し。目安より少ない手数でボーナス。',
  },
  album: { en: 'Five postcards', es: 'Cinco postales', ja: '絵はがき5枚' },
  sprint: { en: 'One, against time', es: 'Una, contrarreloj', ja: '1枚タイムアタック' },
  par: { en: 'PAR', es: 'PAR', ja: '目安' },
  postcards: { en: 'Postcards', es: 'Postales', ja: '絵はがき' },
  moves: { en: 'Moves', es: 'Movimientos', ja: '手数' },
};
