import type { TextTable } from './table.ts';

export const QUICK_TEXT = {
  quick: { en: 'Quick match', es: 'Partida rápida', ja: 'クイック対戦' },
  game: { en: 'What to play', es: 'A qué jugar', ja: '対戦するゲーム' },
  find: { en: 'Find a match', es: 'Buscar partida', ja: '相手を探す' },
  looking: { en: 'Looking for players…', es: 'Buscando jugadores…', ja: '対戦相手を探しています…' },
  patience: {
    en: 'The match begins by itself once enough are here.',
    es: 'La partida empieza sola en cuanto haya suficientes.',
    ja: '人数がそろうと自動で始まります。',
  },
  found: {
    en: 'Match found. Get ready!',
    es: 'Partida encontrada. ¡Prepárate!',
    ja: '相手が見つかりました。まもなく開始！',
  },
  nobody: {
    en: 'Nobody has come yet. Keep waiting, or begin now.',
    es: 'Aún no ha llegado nadie. Sigue esperando o empieza ya.',
    ja: 'まだ誰も来ていません。このまま待つか、すぐに始められます。',
  },
  bot: { en: 'Play a bot', es: 'Jugar con un bot', ja: 'ボットと対戦' },
  alone: { en: 'Play alone', es: 'Jugar a solas', ja: 'ひとりで遊ぶ' },
} satisfies TextTable;
