import type { TextTable } from './table.ts';

export const SOUND_TEXT = {
  sound: { en: 'Sound', es: 'Sonido', ja: 'サウンド' },
  soundOff: { en: 'Sound (off)', es: 'Sonido (apagado)', ja: 'サウンド（オフ）' },
  keys: {
    en: 'M: all sound · B: music · N: next track',
    es: 'M: todo el sonido · B: música · N: siguiente pista',
    ja: 'M：すべての音 · B：音楽 · N：次の曲',
  },
  effects: { en: 'SFX', es: 'Efectos', ja: '効果音' },
  music: { en: 'MUSIC', es: 'Música', ja: '音楽' },
  volume: { en: '{channel} volume', es: 'Volumen de {channel}', ja: '{channel}の音量' },
} satisfies TextTable;
