import type { Translated } from '../../engine/text.ts';

/** What the table itself says, in any game. */
export const WORDS = {
  done: { en: 'Done', es: 'Listo', ja: '決定' },
  reset: { en: 'Start again', es: 'Reiniciar', ja: 'やり直す' },
  yes: { en: 'Yes', es: 'Sí', ja: 'はい' },
  no: { en: 'No', es: 'No', ja: 'いいえ' },
  hiddenCard: { en: 'a card', es: 'una carta', ja: 'カード1枚' },
  revealed: { en: '{card} is revealed.', es: 'Se revela {card}.', ja: '{card}が公開された。' },
  conceded: { en: '{player} concedes.', es: '{player} se rinde.', ja: '{player}は投了した。' },
  timedOut: {
    en: '{player} ran out of time.',
    es: 'A {player} se le acabó el tiempo.',
    ja: '{player}は時間切れになった。',
  },
  drawOffered: {
    en: '{player} offers a draw.',
    es: '{player} ofrece tablas.',
    ja: '{player}が引き分けを提案した。',
  },
  drawDeclined: {
    en: '{player} declines the draw.',
    es: '{player} rechaza las tablas.',
    ja: '{player}は引き分けを断った。',
  },
  drawAgreed: {
    en: '{player} agrees to a draw.',
    es: '{player} acepta las tablas.',
    ja: '{player}は引き分けに同意した。',
  },
  undone: {
    en: '{player} takes back a move.',
    es: '{player} deshace una jugada.',
    ja: '{player}は手を取り消した。',
  },
  undoDeclined: {
    en: '{player} declines the undo.',
    es: '{player} no acepta deshacer.',
    ja: '{player}は取り消しを断った。',
  },
  consent: {
    en: '{player} asks to take back a move. Allow it?',
    es: '{player} pide deshacer una jugada. ¿Lo permites?',
    ja: '{player}が手の取り消しを求めています。認めますか？',
  },
} as const satisfies Record<string, Translated>;
