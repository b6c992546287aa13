import type { TextTable } from './table.ts';

export const MATCH_TEXT = {
  you: { en: 'YOU', es: 'TÚ', ja: 'あなた' },
  rivals: { en: 'Boards', es: 'Tableros', ja: 'ほかのプレイヤー' },
  go: { en: 'GO!', es: '¡YA!', ja: 'GO!' },
  out: { en: 'OUT', es: 'FUERA', ja: '脱落' },
  done: { en: 'DONE', es: 'FIN', ja: '終了' },
  place: { en: '#{place}', es: '{place}.º', ja: '{place}位' },
  swap: { en: 'SWAP', es: 'CAMBIO', ja: '交換' },
  spectating: { en: 'SPECTATING', es: 'MIRANDO', ja: '観戦中' },
  nextRound: {
    en: 'You play in the next match.',
    es: 'Juegas en la próxima partida.',
    ja: '次の対戦から参加します。',
  },
  timeLeft: { en: 'Time left', es: 'Tiempo restante', ja: '残り時間' },
  left: { en: '{playing}/{seats} in play', es: '{playing}/{seats} en juego', ja: '残り {playing}/{seats}人' },
  skip: { en: 'End match', es: 'Terminar partida', ja: '対戦を終える' },
  again: { en: 'Play again', es: 'Otra partida', ja: 'もう一度' },
  nextSoon: {
    en: 'The next match begins in a moment.',
    es: 'La siguiente partida empieza enseguida.',
    ja: 'まもなく次の対戦が始まります。',
  },
  nextWaits: {
    en: 'The next match waits for a player who is away.',
    es: 'La siguiente partida espera a alguien que no está.',
    ja: '離席中のプレイヤーを待っています。',
  },
  startNow: { en: 'Start now', es: 'Empezar ya', ja: '待たずに開始' },
  toLobby: { en: 'Back to the lobby', es: 'Volver a la sala', ja: 'ロビーにもどる' },
} satisfies TextTable;
