import { quote, SongError, type TextSpan } from './source.ts';

/** A scale or a chord, as semitones above C from 0 to 11. Its root comes first. */
export type Tones = readonly number[];

const LETTERS = 'c d ef g a b';

const SCALES = new Map([
  ['major', [0, 2, 4, 5, 7, 9, 11]],
  ['minor', [0, 2, 3, 5, 7, 8, 10]],
  ['dorian', [0, 2, 3, 5, 7, 9, 10]],
  ['phrygian', [0, 1, 3, 5, 7, 8, 10]],
  ['lydian', [0, 2, 4, 6, 7, 9, 11]],
  ['mixolydian', [0, 2, 4, 5, 7, 9, 10]],
  ['harmonic minor', [0, 2, 3, 5, 7, 8, 11]],
  ['major pentatonic', [0, 2, 4, 7, 9]],
  ['minor pentatonic', [0, 3, 5, 7, 10]],
]);

const CHORDS = new Map([
  ['', [0, 4, 7]],
  ['m', [0, 3, 7]],
  ['7', [0, 4, 7, 10]],
  ['m7', [0, 3, 7, 10]],
  ['maj7', [0, 4, 7, 11]],
  ['dim', [0, 3, 6]],
  ['sus2', [0, 2, 7]],
  ['sus4', [0, 5, 7]],
]);

/** Semitones above C of a letter from a to g, with its sharp or flat sign if it has one. */
export function semitoneOf(letter: string, sign: string): number {
  const shift = sign === '' ? 0 : '+#♯'.includes(sign) ? 1 : -1;
  return LETTERS.indexOf(letter) + shift;
}

function readTones(text: string, kinds: ReadonlyMap<string, number[]>): Tones | undefined {
  const [, letter, sign, kind] = /^([a-g])([+#♯b♭-]?)(.*)$/.exec(text.toLowerCase()) ?? [];
  if (!letter) return undefined;
  const steps = kinds.get(kind.trim().split(/\s+/).join(' '));
  return steps?.map((step) => (semitoneOf(letter, sign) + step + 12) % 12);
}

export function parseScale(span: TextSpan): Tones {
  const scale = readTones(span.text, SCALES);
  if (scale) return scale;
  const kinds = [...SCALES.keys()].join(', ');
  throw new SongError(span, `${quote(span.text)} is not a scale. Write a note, then one of: ${kinds}.`);
}

export function parseChord(span: TextSpan): Tones {
  const chord = readTones(span.text, CHORDS);
  if (chord) return chord;
  const examples = [...CHORDS.keys()].map((kind) => `C${kind}`).join(', ');
  throw new SongError(span, `${quote(span.text)} is not a chord. Chords look like: F#, Bb, ${examples}.`);
}
