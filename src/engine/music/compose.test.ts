import fc from 'fast-check';
import { expect, it } from 'vitest';
import { parseSong } from './parse.ts';
import { PULSES_PER_BEAT, type Song, VOICES } from './song.ts';

const BAR = 4 * PULSES_PER_BEAT;
const FILE = 'scale: C major\nchords: C Am F G | C Am G C\nchords: F G Em Am';
const WHITE_KEYS = [0, 2, 4, 5, 7, 9, 11];
const SEEDS = Array.from({ length: 50 }, (_, seed) => seed);

function bars({ voices }: Song, from: number, count = 1) {
  return voices.lead
    .filter(({ start }) => start >= from * BAR && start < (from + count) * BAR)
    .map(({ start, length, pitch }) => ({ start: start - from * BAR, length, pitch }));
}

it('writes one tune for a seed, and another for each other seed', () => {
  expect(parseSong(FILE, 5)).toEqual(parseSong(FILE, 5));
  const tunes = new Set(SEEDS.map((seed) => JSON.stringify(bars(parseSong(FILE, seed), 0, 8))));
  expect(tunes.size).toBe(SEEDS.length);
});

it('keeps to the scale, restates its motif, has the form A A B A, and comes home', () => {
  for (const song of SEEDS.map((seed) => parseSong(FILE, seed))) {
    expect(song.length).toBe(32 * BAR);
    expect(song.voices.lead.filter(({ pitch }) => !WHITE_KEYS.includes(pitch % 12))).toEqual([]);
    expect(bars(song, 4)).toEqual(bars(song, 0));
    expect(bars(song, 8, 8)).toEqual(bars(song, 0, 8));
    expect(bars(song, 16, 8)).not.toEqual(bars(song, 0, 8));
    expect(bars(song, 24, 8)).toEqual(bars(song, 0, 8));
    expect(bars(song, 3)[2].pitch % 12).not.toBe(0);
    expect(bars(song, 31)[2].pitch % 12).toBe(0);
  }
});

it('leaves the voices that a file writes itself', () => {
  const { voices } = parseSong(`${FILE}\ndrums: t1\nharmony: r1`);
  expect(voices.drums).toHaveLength(32);
  expect(voices.harmony).toEqual([]);
});

it('writes playable notes for any scale, chords, metre and seed', () => {
  const root = fc.constantFrom('C', 'C#', 'Eb', 'F', 'G', 'Ab', 'B', 'Cb');
  const chord = fc.tuple(root, fc.constantFrom('', 'm', '7', 'm7', 'maj7', 'dim', 'sus2', 'sus4'));
  const chords = fc.array(chord, { minLength: 1, maxLength: 9 });
  const scale = fc.constantFrom('major', 'phrygian', 'harmonic minor', 'minor pentatonic');
  const property = fc.property(
    root,
    scale,
    chords,
    fc.integer({ min: 2, max: 12 }),
    fc.integer(),
    (key, kind, all, beats, seed) => {
      const names = all.map((parts) => parts.join('')).join(' ');
      const song = parseSong(`beats: ${beats}\nscale: ${key} ${kind}\nchords: ${names}`, seed);
      return VOICES.every((voice) =>
        song.voices[voice].every(({ start, length, pitch }, index, notes) => {
          const fits = length > 0 && start + length <= (notes[index + 1]?.start ?? song.length);
          return fits && Number.isInteger(pitch) && pitch >= 36 && pitch <= 90;
        }),
      );
    },
  );
  fc.assert(property, { seed: 1, numRuns: 300 });
});
