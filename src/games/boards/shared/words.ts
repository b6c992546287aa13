import type { Translated } from 'coinop/kit';

/** What every board game says. */
export const WORDS = {
  you: { en: 'YOU', es: 'TÚ', ja: 'あなた' },
  rival: { en: 'RIVAL', es: 'RIVAL', ja: '相手' },
  yourMove: { en: 'YOUR MOVE', es: 'TE TOCA', ja: 'あなたの番' },
  youStart: { en: 'YOU START', es: 'EMPIEZAS TÚ', ja: 'あなたが先手' },
  rivalStarts: { en: 'YOU GO SECOND', es: 'EMPIEZA TU RIVAL', ja: 'あなたは後手' },
  pass: { en: 'PASS', es: 'PASA', ja: 'パス' },
  youPass: { en: 'YOU HAVE NO MOVE', es: 'NO TIENES JUGADA', ja: '打てる場所がない' },
  rivalPasses: { en: 'YOUR RIVAL HAS NO MOVE', es: 'TU RIVAL NO PUEDE', ja: '相手は打てない' },
  youLose: { en: 'YOU LOSE', es: 'HAS PERDIDO', ja: '敗北' },
  draw: { en: 'DRAW', es: 'EMPATE', ja: '引き分け' },
  beaten: { en: 'Opponents beaten', es: 'Rivales vencidos', ja: '倒した相手' },
  moves: { en: 'Moves', es: 'Jugadas', ja: '手数' },
} as const satisfies Record<string, Translated>;

/** The help that every board game ends with. */
export const CONTEST_HELP = [
  {
    name: { en: 'Five opponents', es: 'Cinco rivales', ja: '5人の相手' },
    text: {
      en: 'Win or draw to meet a stronger one. A win pays more for a wide margin and for time left. If your clock runs out, the run ends.',
      es: 'Gana o empata para pasar a uno más fuerte. Una victoria vale más con ventaja amplia y tiempo de sobra. Si se agota tu reloj, se acaba la partida.',
      ja: '勝つか引き分けると、より強い相手に進む。大差で勝つほど、時間を残すほど高得点。持ち時間が切れると終了。',
    },
  },
  {
    name: { en: 'With a friend', es: 'Con un amigo', ja: '友だちと対戦' },
    text: {
      en: 'To play each other, choose the duel. In a room of this game, everyone plays the machine for the best score.',
      es: 'Para jugar cara a cara, elige el duelo. En una sala de este juego, todos juegan contra la máquina por la mejor puntuación.',
      ja: '直接戦うなら対戦版を選ぼう。このゲームの部屋では全員がコンピューターと戦い、スコアを競う。',
    },
  },
];

/** What every duel says. */
export const DUEL_WORDS = {
  passes: {
    en: '{player} has no move, and passes.',
    es: '{player} no tiene jugada y pasa.',
    ja: '{player}は打てないのでパス。',
  },
  /** A spot, and what is on it. */
  spot: { en: '{spot}, {content}', es: '{spot}, {content}', ja: '{spot}、{content}' },
  empty: { en: 'empty', es: 'vacía', ja: '空き' },
} as const satisfies Record<string, Translated>;
