// Reads notes into steps. Repeats and phrases stay folded, so that their size is known before they are played out.
import { semitoneOf } from './harmony.ts';
import { DRUMS, PULSES_PER_BEAT, WAVES, type Wave } from './song.ts';
import { quote, SongError, type TextPosition, type TextSpan, wholeNumber } from './source.ts';

/** A length as written: `pulses` is missing where the default applies. */
export interface Length {
  readonly pulses?: number;
  readonly dots: number;
}

type NotationCommand =
  | { readonly kind: 'note' | 'drum'; readonly pitch: number; readonly length: Length }
  | { readonly kind: 'rest' | 'tie' | 'length'; readonly length: Length }
  | { readonly kind: 'octave' | 'shift' | 'volume'; readonly value: number }
  | { readonly kind: 'wave'; readonly wave: Wave }
  | { readonly kind: 'bar' }
  | { readonly kind: 'repeat'; readonly passage: Passage; readonly times: number }
  | { readonly kind: 'phrase'; readonly passage: Passage; readonly transpose: number };

export type NotationStep = NotationCommand & { readonly place: TextPosition };

export interface Passage {
  readonly steps: NotationStep[];
  /** How many steps it has when played out. */
  size: number;
  /** How deeply repeats and phrases lie inside it. */
  depth: number;
}

export const MAX_STEPS = 50_000;
export const MAX_VOLUME = 15;

const MAX_DEPTH = 16;
const MAX_REPEATS = 999;
const WHOLE_NOTE = 4 * PULSES_PER_BEAT;
const TOKEN =
  /(?<letter>[a-g])(?<sign>[+#♯♭-]?)(?<marks>['’,]{0,4})(?<digits>\d*)(?<dots>\.{0,2})|(?<word>[$@]\w*|\S)(?<number>[+-]?\d+)?(?<tail>\.{0,2})/giu;

export function emptyPassage(): Passage {
  return { steps: [], size: 0, depth: 0 };
}

export function tooLong(place: TextPosition): SongError {
  return new SongError(
    place,
    `A voice, or all the phrases together, may have at most ${MAX_STEPS} notes and signs, with repeats played out.`,
  );
}

function tooDeep(place: TextPosition): SongError {
  return new SongError(place, `Repeats and phrases may lie at most ${MAX_DEPTH} deep.`);
}

function readLength(digits: string, dots: string, place: TextPosition): Length {
  if (digits === '') return { dots: dots.length };
  const pulses = WHOLE_NOTE / Number(digits);
  if (/^\d+$/.test(digits) && Number.isInteger(pulses) && pulses > 0) return { pulses, dots: dots.length };
  const lengths = '1, 2, 4, 8, 16, 32 or 64, or for triplets 3, 6, 12, 24 or 48';
  throw new SongError(place, `${quote(digits)} is not a length. Use ${lengths}.`);
}

function readNote(
  { letter, sign, marks, digits, dots }: Record<string, string>,
  place: TextPosition,
): NotationCommand {
  const octaves = [...marks].reduce((sum, mark) => sum + (mark === ',' ? -1 : 1), 0);
  const pitch = semitoneOf(letter.toLowerCase(), sign) + 12 * octaves;
  return { kind: 'note', pitch, length: readLength(digits, dots, place) };
}

function readWave(word: string, place: TextPosition): NotationCommand {
  const wave = WAVES.find((name) => `@${name}` === word);
  if (wave) return { kind: 'wave', wave };
  throw new SongError(place, `${quote(word)} is not a wave. Use @${WAVES.join(', @')}.`);
}

function readSign(word: string, number: string, dots: string, place: TextPosition): NotationCommand {
  const drum = Object.entries(DRUMS).find(([letter]) => letter === word);
  if (drum) return { kind: 'drum', pitch: drum[1], length: readLength(number, dots, place) };
  if (word === 'r' || word === '^') {
    return { kind: word === 'r' ? 'rest' : 'tie', length: readLength(number, dots, place) };
  }
  if (word === 'l' && number) return { kind: 'length', length: readLength(number, dots, place) };
  const value = number + dots;
  if (word === 'o') return { kind: 'octave', value: wholeNumber(value, place, 'An octave', 1, 8) };
  if (word === 'v') return { kind: 'volume', value: wholeNumber(value, place, 'A volume', 0, MAX_VOLUME) };
  if (word.startsWith('@')) return readWave(word + value, place);
  const sign = word + value;
  if (sign === '>' || sign === '<') return { kind: 'shift', value: sign === '>' ? 1 : -1 };
  if (sign === '|') return { kind: 'bar' };
  throw new SongError(place, `${quote(sign)} is not a note, a drum or a sign.`);
}

function append(passage: Passage, step: NotationStep): void {
  passage.steps.push(step);
  passage.size += 1;
  if ('passage' in step) {
    passage.size += step.passage.size * (step.kind === 'repeat' ? step.times : 1);
    passage.depth = Math.max(passage.depth, step.passage.depth + 1);
  }
  if (passage.size > MAX_STEPS) throw tooLong(step.place);
  if (passage.depth > MAX_DEPTH) throw tooDeep(step.place);
}

/** Adds the notes of some lines to a passage. A phrase must be written before it is used, so none can contain itself. */
export function readNotes(
  into: Passage,
  spans: readonly TextSpan[],
  phrases: ReadonlyMap<string, Passage>,
): void {
  const open: { place: TextPosition; passage: Passage }[] = [];

  function closeRepeat(count: string, place: TextPosition): NotationCommand {
    const repeat = open.pop();
    if (!repeat) throw new SongError(place, 'This "]" has no "[" before it.');
    const times = wholeNumber(count || '2', place, 'A repeat count', 1, MAX_REPEATS);
    return { kind: 'repeat', passage: repeat.passage, times };
  }

  function usePhrase(word: string, semitones: string, place: TextPosition): NotationCommand {
    const passage = phrases.get(word.slice(1));
    if (!passage) throw new SongError(place, `No phrase ${quote(word)} is written above this line.`);
    const transpose = wholeNumber(semitones || '0', place, 'A transposition', -48, 48);
    return { kind: 'phrase', passage, transpose };
  }

  function read(token: Record<string, string>, place: TextPosition): NotationCommand | undefined {
    if (token.letter) return readNote(token, place);
    const { number = '', tail } = token;
    const word = token.word.toLowerCase();
    if (word === ']') return closeRepeat(number + tail, place);
    if (word.startsWith('$')) return usePhrase(word, number + tail, place);
    if (word + number + tail !== '[') return readSign(word, number, tail, place);
    if (open.push({ place, passage: emptyPassage() }) > MAX_DEPTH) throw tooDeep(place);
    return undefined;
  }

  for (const { line, column, text } of spans) {
    for (const token of text.matchAll(TOKEN)) {
      const place = { line, column: column + token.index };
      const command = read(token.groups ?? {}, place);
      if (command) append(open.at(-1)?.passage ?? into, { ...command, place });
    }
  }
  if (open.length > 0) throw new SongError(open[0].place, 'This "[" has no "]" after it.');
}
