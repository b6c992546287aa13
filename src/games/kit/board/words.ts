import type { Translated } from '../../../engine/text.ts';

/** What every board game says. */
export const WORDS = {
  you: { en: 'YOU', es: 'TÚ', ja: 'あなた' },
  rival: { en: 'RIVAL', es: 'RIVAL', ja: '相手' },
  yourMove: { en: 'YOUR MOVE', es: 'TE TOCA', ja: 'あなたの番' },
  youStart: { en: 'YOU START', es: 'EMPIEZAS TÚ', ja: 'あなたが先手' },
  rivalStarts: { en: 'YOU GO SECOND', es: 'EMPIEZA TU RIVAL', ja: 'あなたは後手' },
  faceToFace: { en: 'FACE TO FACE', es: 'CARA A CARA', ja: '一対一' },
  pass: { en: 'PASS', es: 'PASA', ja: 'パス' },
  youPass: { en: 'YOU HAVE NO MOVE', es: 'NO TIENES JUGADA', ja: '打てる場所がない' },
  rivalPasses: { en: 'YOUR RIVAL HAS NO MOVE', es: 'TU RIVAL NO PUEDE', ja: '相手は打てない' },
  youLose: { en: 'YOU LOSE', es: 'HAS PERDIDO', ja: '敗北' },
  draw: { en: 'DRAW', es: 'EMPATE', ja: '引き分け' },
  rivalLate: { en: 'RIVAL OUT OF TIME', es: 'RIVAL SIN TIEMPO', ja: '相手の時間切れ' },
  rivalLeft: { en: 'YOUR RIVAL LEFT', es: 'TU RIVAL SE FUE', ja: '相手が退出した' },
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
      en: 'In a room of exactly two, you play each other under a clock. In a larger room, everyone plays the machine for the best score.',
      es: 'En una sala de dos, se juega cara a cara con reloj. En una sala mayor, todos juegan contra la máquina por la mejor puntuación.',
      ja: '2人の部屋では持ち時間つきで直接対戦。3人以上では全員がコンピューターと戦い、スコアを競う。',
    },
  },
];
