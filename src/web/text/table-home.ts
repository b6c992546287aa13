import type { TextTable } from './table.ts';

export const TABLE_HOME_TEXT = {
  seats: { en: 'Players: {seats}', es: 'Jugadores: {seats}', ja: '{seats}人用' },
  learn: { en: 'Learn to play', es: 'Aprende a jugar', ja: '遊びながら覚える' },
  learnHint: {
    en: 'A first game against a gentle bot, with a guide.',
    es: 'Una primera partida guiada contra un bot fácil.',
    ja: 'ガイド付きで、やさしいボットと初対戦。',
  },
  opponents: { en: 'Number of bots', es: 'Número de bots', ja: 'ボットの数' },
  bots: { en: 'Bots: {count}', es: 'Bots: {count}', ja: 'ボット{count}体' },
  rules: { en: 'How to play', es: 'Cómo se juega', ja: '遊び方' },
} satisfies TextTable;
