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
  tracks: { en: 'Tracks', es: 'Pistas', ja: '曲のリスト' },
  noTracks: {
    en: 'Every track is off, so no music will play.',
    es: 'Todas las pistas están apagadas, así que no sonará música.',
    ja: 'すべての曲がオフなので、音楽は流れません。',
  },
  musicMuted: { en: 'Music is muted.', es: 'La música está silenciada.', ja: '音楽はミュート中です。' },
  unmute: { en: 'Turn it on', es: 'Activarla', ja: 'オンにする' },
  nowPlaying: {
    en: 'Now playing: {title}. Next track (N)',
    es: 'Suena: {title}. Siguiente pista (N)',
    ja: '再生中：{title}。次の曲へ（N）',
  },
} satisfies TextTable;
