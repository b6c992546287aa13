import { compose } from './compose.ts';
import { parseChord, parseScale, type Tones } from './harmony.ts';
import { emptyPassage, MAX_STEPS, type Passage, readNotes, tooLong } from './notation.ts';
import { inBeats, type Part, perform } from './perform.ts';
import { type Note, PULSES_PER_BEAT, type Song, secondsOf, VOICES, type Voice } from './song.ts';
import {
  type Entry,
  entriesOf,
  lineOf,
  quote,
  SongError,
  type TextPosition,
  TOP,
  wholeNumber,
  wordsOf,
} from './source.ts';

/** What a file says, before anything is played out or composed. */
interface Sheet {
  readonly titles: Map<string, string>;
  readonly numbers: Partial<Record<NumberName, number>>;
  readonly phrases: Map<string, Passage>;
  readonly voices: Map<Voice, { place: TextPosition; passage: Passage }>;
  readonly sections: { place: TextPosition; chords: Tones[] }[];
  scale?: Tones;
}

type NumberName = keyof typeof RANGES;

const RANGES = { tempo: [30, 300], beats: [2, 12], loops: [1, 99] } as const;
const DEFAULTS = { tempo: 120, beats: 4, loops: 2 };
const MAX_TITLE_LENGTH = 60;
const MAX_LANGUAGES = 50;
const MAX_PHRASES = 500;
const MAX_SECTIONS = 8;
const MAX_CHORDS = 32;
const MIN_SECONDS = 1;
const MAX_SECONDS = 30 * 60;

function isNumberName(name: string): name is NumberName {
  return Object.hasOwn(RANGES, name);
}

function readTitle({ titles }: Sheet, entry: Entry, language: string): void {
  const title = lineOf(entry);
  if (title.text.length > MAX_TITLE_LENGTH) {
    throw new SongError(title, `A title may have at most ${MAX_TITLE_LENGTH} characters.`);
  }
  if (title.text) titles.set(language, title.text.split(/\s+/).join(' '));
  if (titles.size > MAX_LANGUAGES)
    throw new SongError(entry, `A song may have at most ${MAX_LANGUAGES} titles.`);
}

function readPhrase({ phrases }: Sheet, entry: Entry, name: string): void {
  if (phrases.size >= MAX_PHRASES)
    throw new SongError(entry, `A song may have at most ${MAX_PHRASES} phrases.`);
  const passage = emptyPassage();
  readNotes(passage, entry.spans, phrases);
  phrases.set(name, passage);
  if ([...phrases.values()].reduce((sum, { size }) => sum + size, 0) > MAX_STEPS) throw tooLong(entry);
}

function readSection({ sections }: Sheet, entry: Entry): void {
  if (sections.length >= MAX_SECTIONS) {
    throw new SongError(entry, `A song may have at most ${MAX_SECTIONS} lines of chords.`);
  }
  const chords: Tones[] = [];
  for (const word of wordsOf(entry)) {
    if (chords.push(parseChord(word)) > MAX_CHORDS) {
      throw new SongError(word, `A section may have at most ${MAX_CHORDS} chords.`);
    }
  }
  if (chords.length === 0) throw new SongError(entry, 'Write some chords here, such as "Am F C G".');
  sections.push({ place: entry, chords });
}

function readEntry(sheet: Sheet, entry: Entry): void {
  const { name } = entry;
  const voice = VOICES.find((known) => known === name);
  const title = /^title(?: ([a-z]{2,3}))?$/.exec(name);
  const phrase = /^phrase (\w+)$/.exec(name);
  if (voice) {
    const written = sheet.voices.get(voice) ?? { place: entry, passage: emptyPassage() };
    sheet.voices.set(voice, written);
    readNotes(written.passage, entry.spans, sheet.phrases);
  } else if (isNumberName(name)) {
    const value = lineOf(entry);
    const [min, max] = RANGES[name];
    sheet.numbers[name] = wholeNumber(value.text, value, `The value of "${name}"`, min, max);
  } else if (title) readTitle(sheet, entry, title[1] ?? 'en');
  else if (phrase) readPhrase(sheet, entry, phrase[1]);
  else if (name === 'scale') sheet.scale = parseScale(lineOf(entry));
  else if (name === 'chords') readSection(sheet, entry);
  else {
    const names = ['title', ...Object.keys(RANGES), ...VOICES, 'phrase NAME', 'scale', 'chords'].join(', ');
    throw new SongError(entry, `${quote(name)} is not a kind of line. Use one of: ${names}.`);
  }
}

function readSheet(file: Uint8Array | string): Sheet {
  const sheet: Sheet = {
    titles: new Map(),
    numbers: {},
    phrases: new Map(),
    voices: new Map(),
    sections: [],
  };
  const given = new Map<string, number>();
  for (const entry of entriesOf(file)) {
    const first = given.get(entry.name);
    if (first) throw new SongError(entry, `${quote(entry.name)} was already given on line ${first}.`);
    const mayRepeat = entry.name === 'chords' || VOICES.some((voice) => voice === entry.name);
    if (!mayRepeat) given.set(entry.name, entry.line);
    readEntry(sheet, entry);
  }
  return sheet;
}

function composedParts({ scale, sections }: Sheet, beats: number, seed: number): Map<Voice, Part> {
  if (sections.length === 0) return new Map();
  if (!scale) throw new SongError(sections[0].place, 'Chords need a scale too, such as "scale: A minor".');
  return compose({ scale, beats, sections: sections.map(({ chords }) => chords) }, seed);
}

/** Repeats a short part to the song's end. One that does not fit evenly would drift out of step, so is refused. */
function fill(part: Part, length: number, voice: Voice, place: TextPosition): Note[] {
  if (part.length === 0) return [];
  if (length % part.length !== 0) {
    const lengths = `lasts ${inBeats(part.length)}, which does not go evenly into the song's ${inBeats(length)}`;
    throw new SongError(place, `The ${voice} voice ${lengths}.`);
  }
  const times = part.notes.length === 0 ? 0 : length / part.length;
  if (times * part.notes.length > MAX_STEPS) throw tooLong(place);
  return Array.from({ length: times }).flatMap((_, time) =>
    part.notes.map((note) => ({ ...note, start: note.start + time * part.length })),
  );
}

/** Reads a song's text, or throws a `SongError`. Where it gives chords, the seed writes the voices that it leaves out. */
export function parseSong(file: Uint8Array | string, seed: number = 0): Song {
  const sheet = readSheet(file);
  const { tempo, beats, loops } = { ...DEFAULTS, ...sheet.numbers };
  const parts = composedParts(sheet, beats, seed);
  for (const [voice, { passage }] of sheet.voices) {
    parts.set(voice, perform(passage, voice, beats * PULSES_PER_BEAT));
  }
  if ([...parts.values()].every(({ notes }) => notes.length === 0)) {
    throw new SongError(
      TOP,
      'There are no notes. Add a line such as "lead: c d e f", or a scale and chords.',
    );
  }

  const length = Math.max(...[...parts.values()].map((part) => part.length));
  const seconds = secondsOf({ length, tempo });
  if (seconds < MIN_SECONDS || seconds > MAX_SECONDS) {
    throw new SongError(TOP, `A song must last from ${MIN_SECONDS} second to ${MAX_SECONDS / 60} minutes.`);
  }
  const voices: Record<Voice, Note[]> = { lead: [], harmony: [], bass: [], drums: [] };
  for (const [voice, part] of parts) {
    voices[voice] = fill(part, length, voice, sheet.voices.get(voice)?.place ?? TOP);
  }
  const title = sheet.titles.size > 0 ? Object.fromEntries(sheet.titles) : undefined;
  return { title, tempo, loops, length, voices };
}
