export const WORDS = {
  title: { en: 'Gem Grotto', es: 'Gruta de gemas', ja: '宝石のどうくつ' },
  hint: {
    en: 'Line up three alike: across, down or diagonally. Chains score more, and drop stones on rivals.',
    es: 'Alinea tres iguales en fila, columna o diagonal. Las cadenas dan más puntos y lanzan piedras a los rivales.',
    ja: '同じ宝石をタテ・ヨコ・ナナメに3つ並べよう。連鎖すると高得点になり、相手に石が降る。',
  },
  fights: {
    en: 'Chains drop stones on your rivals, and cancel those that wait above you.',
    es: 'Las cadenas lanzan piedras a tus rivales y anulan las que te esperan.',
    ja: '連鎖で相手に石を降らせ、自分に来る石を打ち消します。',
  },
  softDrop: { en: 'Fall faster', es: 'Caer más rápido', ja: '速く落とす' },
  hardDrop: { en: 'Drop', es: 'Soltar', ja: '一気に落とす' },
  cycle: { en: 'Cycle gems', es: 'Rotar gemas', ja: '入れ替え' },
  cycleBack: { en: 'Cycle back', es: 'Rotar al revés', ja: '逆に入れ替え' },
  next: { en: 'NEXT', es: 'SIGUE', ja: 'つぎ' },
  chain: { en: 'CHAIN', es: 'CADENA', ja: '連鎖' },
  stones: { en: 'STONES', es: 'PIEDRAS', ja: '落石' },
  gems: { en: 'Gems', es: 'Gemas', ja: '宝石' },
  longestChain: { en: 'Longest chain', es: 'Cadena más larga', ja: '最大連鎖' },
  attack: { en: 'Attack', es: 'Ataque', ja: '攻撃' },
  help: [
    {
      name: { en: 'Stone', es: 'Piedra', ja: '石' },
      text: {
        en: 'Breaks when a gem beside it goes. Clears, and chains above all, cancel stones before they fall.',
        es: 'Se rompe al quitar una gema vecina. Las líneas, y sobre todo las cadenas, anulan las piedras antes de que caigan.',
        ja: 'となりの宝石を消すと割れる。宝石を消すと（連鎖ならもっと）、降る前の石を打ち消せる。',
      },
    },
    {
      name: { en: 'Prism', es: 'Prisma', ja: 'プリズム' },
      text: {
        en: 'Clears everything of the kind that it lands on.',
        es: 'Elimina todo lo que sea igual a aquello sobre lo que cae.',
        ja: '着地したものと同じ種類をすべて消す。',
      },
    },
  ],
};
