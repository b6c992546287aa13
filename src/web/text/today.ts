import type { TextTable } from './table.ts';

/** The words of the daily challenge that the home page needs. The rest are in daily.ts, and load later. */
export const TODAY_TEXT = {
  today: { en: 'Today’s challenge', es: 'El reto de hoy', ja: '今日のチャレンジ' },
  playToday: { en: 'Take it on', es: 'Acepta el reto', ja: '挑戦する' },
  endsIn: { en: 'Ends in', es: 'Termina en', ja: '残り' },
  streak: { en: 'Day streak', es: 'Días seguidos', ja: '連続日数' },
  keepStreak: { en: '(play to keep it)', es: '(juega para seguir)', ja: '（今日はまだ）' },
  pastDays: { en: 'Past days', es: 'Días anteriores', ja: 'これまでの日' },
  wholeBoard: { en: 'Whole board', es: 'Toda la tabla', ja: 'すべて見る' },
  emptyBoard: {
    en: 'No scores yet. Be the first!',
    es: 'Aún no hay marcas. ¡Estrena la tabla!',
    ja: 'まだ記録がありません。一番乗りしよう！',
  },
  nobodyPlayed: {
    en: 'Nobody played that day.',
    es: 'Nadie jugó ese día.',
    ja: 'この日の記録はありません。',
  },
  rank: { en: 'Rank', es: 'Puesto', ja: '順位' },
  player: { en: 'Player', es: 'Jugador', ja: 'プレイヤー' },
  score: { en: 'Score', es: 'Puntos', ja: 'スコア' },
  ticks: { en: 'Time', es: 'Tiempo', ja: 'タイム' },
  nameless: { en: 'Anonymous', es: 'Anónimo', ja: 'ななし' },
  you: { en: '(you)', es: '(tú)', ja: '（あなた）' },
  watch: { en: 'Watch', es: 'Ver', ja: '見る' },
  race: { en: 'Race', es: 'Retar', ja: '対戦' },
  lateWaiting: {
    en: 'A run of {game} is waiting to be sent.',
    es: 'Una partida de {game} espera a enviarse.',
    ja: '{game}の記録が送信待ちです。',
  },
  lateSent: {
    en: 'Your run of {game} has been sent and verified.',
    es: 'Tu partida de {game} ya se envió y verificó.',
    ja: '{game}の記録を送信し、検証されました。',
  },
  tooLate: {
    en: 'It came too late to rank, but counts for your streak.',
    es: 'Llegó tarde para la tabla, pero cuenta para tus días seguidos.',
    ja: '締め切り後のため順位はつきませんが、連続日数には入ります。',
  },
  lateRefused: {
    en: 'Your run of {game} was refused. {cause}',
    es: 'Tu partida de {game} fue rechazada. {cause}',
    ja: '{game}の記録は受理されませんでした。{cause}',
  },
} satisfies TextTable;
