// Everything that Eights says.
import type { Translated } from 'coinop/kit';

export const SUIT_NAMES = {
  spades: { en: '♠ Spades', es: '♠ Picas', ja: '♠ スペード' },
  hearts: { en: '♥ Hearts', es: '♥ Corazones', ja: '♥ ハート' },
  diamonds: { en: '♦ Diamonds', es: '♦ Diamantes', ja: '♦ ダイヤ' },
  clubs: { en: '♣ Clubs', es: '♣ Tréboles', ja: '♣ クラブ' },
} satisfies Record<string, Translated>;

const COURT: Record<string, Translated> = {
  A: { en: 'Ace', es: 'As', ja: 'エース' },
  J: { en: 'Jack', es: 'Jota', ja: 'ジャック' },
  Q: { en: 'Queen', es: 'Reina', ja: 'クイーン' },
  K: { en: 'King', es: 'Rey', ja: 'キング' },
};

export function cardName(rank: string, suit: keyof typeof SUIT_NAMES): Translated {
  const { en, es, ja } = COURT[rank] ?? { en: rank, es: rank, ja: rank };
  const word = (language: keyof Translated): string => SUIT_NAMES[suit][language].split(' ')[1];
  return {
    en: `${en} of ${word('en')}`,
    es: `${es} de ${word('es').toLowerCase()}`,
    ja: `${word('ja')}の${ja}`,
  };
}

export const WORDS = {
  title: { en: 'Eights', es: 'Ochos', ja: 'エイト' },
  hint: {
    en: 'Match the suit or the rank, and be the first with no cards. Eights are wild.',
    es: 'Iguala el palo o el valor y quédate sin cartas antes que nadie. Los ochos son comodines.',
    ja: '同じマークか数字を出して、最初に手札をなくそう。8はいつでも出せる。',
  },
  hand: { en: 'Hand', es: 'Mano', ja: '手札' },
  stock: { en: 'Stock', es: 'Mazo', ja: '山札' },
  discard: { en: 'Discards', es: 'Descartes', ja: '捨て札' },
  reshuffles: { en: 'Reshuffles', es: 'Mazos rehechos', ja: '切り直し' },
  wild: { en: 'Wild: name a suit.', es: 'Comodín: elige un palo.', ja: 'ワイルド：マークを指定する。' },
  toMatch: { en: '{suit} or {rank}', es: '{suit} o {rank}', ja: '{suit} か {rank}' },
  newSuit: { en: 'New suit…', es: 'Nuevo palo…', ja: '次のマークは…' },
  playOrDraw: {
    en: 'Play a card, or draw one.',
    es: 'Juega una carta o roba.',
    ja: 'カードを出すか、1枚引いてください。',
  },
  playOrPass: {
    en: 'Play a card, or pass.',
    es: 'Juega una carta o pasa.',
    ja: 'カードを出すか、パスしてください。',
  },
  nameSuit: {
    en: 'Name the suit to follow.',
    es: 'Elige el palo que sigue.',
    ja: '次のマークを指定してください。',
  },
  draw: { en: 'Draw', es: 'Robar', ja: '引く' },
  pass: { en: 'Pass', es: 'Pasar', ja: 'パス' },
  plays: { en: '{player} plays {card}.', es: '{player} juega {card}.', ja: '{player}は{card}を出した。' },
  draws: { en: '{player} draws {card}.', es: '{player} roba {card}.', ja: '{player}は{card}を引いた。' },
  passes: { en: '{player} passes.', es: '{player} pasa.', ja: '{player}はパスした。' },
  names: { en: '{player} names {suit}.', es: '{player} elige {suit}.', ja: '{player}は{suit}を指定した。' },
  reshuffled: {
    en: 'The discards are shuffled into a new stock.',
    es: 'Los descartes se barajan y forman un mazo nuevo.',
    ja: '捨て札を切り直して山札にした。',
  },
  goesOut: {
    en: '{player} has no cards left.',
    es: '{player} se queda sin cartas.',
    ja: '{player}は上がった。',
  },
  holds: {
    en: 'Points left in {player}’s hand: {total}.',
    es: 'Puntos en la mano de {player}: {total}.',
    ja: '{player}の手札は残り{total}点。',
  },
} satisfies Record<string, Translated>;

export const HELP: readonly { name: Translated; text: Translated }[] = [
  {
    name: { en: 'Your turn', es: 'Tu turno', ja: '手番' },
    text: {
      en: 'Play a card of the same suit or rank as the last, or any eight. Or draw one card, then play or pass.',
      es: 'Juega una carta del mismo palo o valor que la última, o un ocho. O roba una carta y luego juega o pasa.',
      ja: '直前のカードと同じマークか数字、または8を出す。1枚引いてから、出すかパスしてもよい。',
    },
  },
  {
    name: { en: 'The end', es: 'El final', ja: '終了' },
    text: {
      en: 'The game ends when a hand is empty, or when everyone passes with no stock left. The fewest points in hand win: an eight is 50, a picture 10 and an ace 1.',
      es: 'La partida acaba cuando alguien vacía su mano, o cuando todos pasan sin mazo. Gana quien tenga menos puntos en la mano: un ocho vale 50, una figura 10 y un as 1.',
      ja: '誰かの手札がなくなるか、山札がない状態で全員がパスすると終了。手札の点数が少ない人の勝ち（8は50点、絵札は10点、エースは1点）。',
    },
  },
];
