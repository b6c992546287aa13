import type { TextTable } from './table.ts';

export const MUSIC_TEXT = {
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
