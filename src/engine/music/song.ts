import type { Text } from '../text.ts';

/** Song time is counted in pulses. This many to a quarter note gives both 64th notes and triplets. */
export const PULSES_PER_BEAT = 48;

export const VOICES = ['lead', 'harmony', 'bass', 'drums'] as const;
export type Voice = (typeof VOICES)[number];

export const WAVES = ['square', 'pulse', 'thin', 'triangle', 'saw', 'sine'] as const;
export type Wave = (typeof WAVES)[number];

/** The letters of kick, snare, hi-hat, open hi-hat, tom and crash, with their General MIDI note numbers. */
export const DRUMS = { k: 36, s: 38, h: 42, p: 46, t: 45, x: 49 } as const;

export interface Note {
  /** Pulses from the start of the song. */
  readonly start: number;
  /** In pulses. */
  readonly length: number;
  /** A MIDI note number: 60 is middle C. For the drums, one of `DRUMS`. */
  readonly pitch: number;
  /** Above 0, up to 1. */
  readonly volume: number;
  readonly wave: Wave;
}

export interface Song {
  readonly title?: Text;
  /** Quarter notes a minute. */
  readonly tempo: number;
  /** How many times it is played before the playlist moves on. */
  readonly loops: number;
  /** Of one loop, in pulses. */
  readonly length: number;
  /** Each voice's notes, in order. */
  readonly voices: Readonly<Record<Voice, readonly Note[]>>;
}

/** How long one loop lasts at the song's own tempo. */
export function secondsOf(song: Pick<Song, 'length' | 'tempo'>): number {
  return (60 * song.length) / PULSES_PER_BEAT / song.tempo;
}
