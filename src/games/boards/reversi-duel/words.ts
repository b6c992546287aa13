export const WORDS = {
  title: { en: 'Sun and Moon Duel', es: 'Sol y luna: duelo', ja: '太陽と月 対戦' },
  hint: {
    en: "Reversi for two. Trap your rival's discs between two of yours to turn them over, and have more when nobody can move.",
    es: 'Reversi para dos. Encierra fichas rivales entre dos tuyas para voltearlas, y ten más cuando nadie pueda jugar.',
    ja: '2人で遊ぶリバーシ。相手の石を自分の石ではさんで裏返そう。どちらも打てなくなったとき、多いほうが勝ち。',
  },
  tally: { en: 'Discs', es: 'Fichas', ja: '石' },
  /** These two are by seat. */
  discs: [
    { en: 'sun', es: 'sol', ja: '太陽' },
    { en: 'moon', es: 'luna', ja: '月' },
  ],
  prompts: [
    { en: 'Place a sun.', es: 'Pon un sol.', ja: '太陽を置こう。' },
    { en: 'Place a moon.', es: 'Pon una luna.', ja: '月を置こう。' },
  ],
  places: {
    en: '{player} plays {spot} and turns {turned}.',
    es: '{player} juega en {spot} y voltea {turned}.',
    ja: '{player}が{spot}に打ち、{turned}を裏返した。',
  },
  help: [
    {
      name: { en: 'Moves', es: 'Jugadas', ja: '打ち方' },
      text: {
        en: 'A disc must trap at least one of the other side, in a straight line or aslant. Sparks mark where you can play. Suns go first. With no move, you pass.',
        es: 'Cada ficha debe encerrar al menos una rival, en recto o en diagonal. Las chispas señalan dónde puedes jugar. Empiezan los soles. Sin jugada, pasas.',
        ja: 'たて・よこ・ななめに、相手の石を1つ以上はさめる場所に打つ。光る場所に打てる。太陽が先手。打てないときはパスになる。',
      },
    },
    {
      name: { en: 'Corners', es: 'Esquinas', ja: '角' },
      text: {
        en: 'A disc in a corner can never be turned. A disc beside an empty corner often gives it away.',
        es: 'Una ficha en la esquina nunca se voltea. Una ficha junto a una esquina vacía suele regalarla.',
        ja: '角の石は裏返されない。空いた角のとなりに打つと、角を取られやすい。',
      },
    },
  ],
};
