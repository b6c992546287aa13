// Arranges a seed's tunes into a song, with bass, broken chords and drums.
import { Rng } from '../rng.ts';
import type { Tones } from './harmony.ts';
import { type TuneNote, writeTune } from './melody.ts';
import type { Part } from './perform.ts';
import { DRUMS, type Note, PULSES_PER_BEAT, VOICES, type Voice, type Wave } from './song.ts';

export interface Brief {
  readonly scale: Tones;
  /** Each section's chords, one to a bar. */
  readonly sections: readonly (readonly Tones[])[];
  /** In a bar. */
  readonly beats: number;
}

/** Each voice's notes in one bar, timed from the start of the bar. */
type Bar = Record<Voice, Note[]>;

const EIGHTH = PULSES_PER_BEAT / 2;
const MIN_SECTION_BARS = 8;
const VOLUME = 0.8;
/** MIDI notes. Later sections lie higher than the first, for a lift. */
const TUNE_CENTRE = 74;
const LIFT = 4;
const LOWEST_HARMONY = 55;
const LOWEST_BASS = 38;
const LEAD_WAVES: readonly Wave[] = ['pulse', 'square', 'thin'];

// Patterns have a character to an eighth. A digit counts up the chord from its root, `-` holds and `.` rests.
const BASS_LINES = ['03030303', '0.030.23', '0-.02-.2', '00300232', '0--0--2-'];
const BROKEN_CHORDS = ['01210121', '02120212', '01232121', '.1.2.1.2', '0-12-12-'];
const GROOVES = ['khshkhsh', 'khshkksh', 'khskhksh', 'kpshkhsp'];
const FILLS = ['ssst', 'stst', 'sstt'];

function lowestAbove(floor: number, tone: number): number {
  return floor + ((tone - floor + 120) % 12);
}

function figure(pattern: string, chord: Tones, floor: number, beats: number, wave: Wave): Note[] {
  const root = lowestAbove(floor, chord[0]);
  const pitches = [root, lowestAbove(root, chord[1]), lowestAbove(root, chord[2]), root + 12];
  const eighths = pattern.repeat(beats).slice(0, 2 * beats);
  return [...eighths.matchAll(/(\d)-*/g)].map((match) => ({
    start: match.index * EIGHTH,
    length: match[0].length * EIGHTH,
    pitch: pitches[Number(match[1])],
    volume: VOLUME,
    wave,
  }));
}

function hits(letters: string, from: number, length: number): Note[] {
  return [...letters].map((letter, index) => ({
    start: from + index * length,
    length,
    pitch: DRUMS[letter as keyof typeof DRUMS],
    volume: VOLUME,
    wave: 'sine',
  }));
}

function drumBar(groove: string, beats: number, fill: string): Note[] {
  const eighths = 2 * beats - fill.length / 2;
  return [
    ...hits(groove.repeat(beats).slice(0, eighths), 0, EIGHTH),
    ...hits(fill, eighths * EIGHTH, EIGHTH / 2),
  ];
}

/** Writes a section's tune once, and returns a function that arranges it anew for each time that it is heard. */
function writeSection(
  rng: Rng,
  { scale, beats }: Brief,
  given: readonly Tones[],
  centre: number,
): (full: boolean) => Bar[] {
  const chords = Array.from({ length: Math.ceil(MIN_SECTION_BARS / given.length) }).flatMap(() => given);
  const tune: TuneNote[][] = writeTune(rng, scale, chords, beats, centre);
  const bassLine = rng.pick(BASS_LINES);
  const groove = rng.pick(GROOVES);
  return (full) => {
    const wave = rng.pick(LEAD_WAVES);
    const broken = rng.pick(BROKEN_CHORDS);
    return chords.map((chord, bar) => ({
      lead: tune[bar].map((note) => ({ ...note, volume: VOLUME, wave })),
      harmony: full ? figure(broken, chord, LOWEST_HARMONY, beats, 'square') : [],
      bass: figure(bassLine, chord, LOWEST_BASS, beats, 'triangle'),
      drums: drumBar(groove, beats, bar === chords.length - 1 ? rng.pick(FILLS) : ''),
    }));
  };
}

/** The form is A A B A, and each further section is followed by A again. The first A has no harmony yet. */
export function compose(brief: Brief, seed: number): Map<Voice, Part> {
  // The chords choose the stream, so that one seed gives each file a tune of its own.
  const rng = new Rng(
    seed,
    brief.sections.flat(2).reduce((hash, tone) => Math.imul(hash, 31) + tone, 0),
  );
  const [first, ...others] = brief.sections;
  const theme = writeSection(rng, brief, first, TUNE_CENTRE);
  const bars = [...theme(false), ...theme(true)];
  for (const chords of others.length > 0 ? others : [first]) {
    bars.push(...writeSection(rng, brief, chords, TUNE_CENTRE + LIFT)(true), ...theme(true));
  }

  const barPulses = brief.beats * PULSES_PER_BEAT;
  const notesOf = (voice: Voice): Note[] =>
    bars.flatMap((bar, index) =>
      bar[voice].map((note) => ({ ...note, start: note.start + index * barPulses })),
    );
  return new Map(VOICES.map((voice) => [voice, { notes: notesOf(voice), length: bars.length * barPulses }]));
}
