// Writes a tune over chords: a few one-bar motifs, restated on each chord, in phrases that ask and answer.
import type { Rng } from '../rng.ts';
import type { Tones } from './harmony.ts';
import { type Note, PULSES_PER_BEAT } from './song.ts';

export type TuneNote = Pick<Note, 'start' | 'length' | 'pitch'>;

/** A bar's rhythm and outline. `move` is in steps of the scale from the note before. */
type Motif = readonly { readonly start: number; readonly length: number; readonly move: number }[];

const BEAT = PULSES_PER_BEAT;
const SIXTEENTH = BEAT / 4;
/** Rhythms in sixteenths, for two beats and for one. */
const BUSY_RHYTHMS = [
  [2, 2, 4],
  [4, 2, 2],
  [3, 3, 2],
  [2, 4, 2],
  [2, 2, 2, 2],
  [2, 1, 1, 2, 2],
  [3, 1, 4],
];
const CALM_RHYTHMS = [[6, 2], [4, 4], [4, 2, 2], [2, 6], [8]];
const ONE_BEAT_RHYTHMS = [[4], [2, 2]];
/** Mostly steps, some skips, and now and then the same note again. */
const MOVES = [1, 1, 1, 1, 1, 2, 2, 0];
const TURN_CHANCE = 0.3;
/** The tune stays within this many semitones of its centre. */
const REACH = 9;
const PHRASE_BARS = 4;

function writeMotif(rng: Rng, beats: number, rhythms: readonly (readonly number[])[]): Motif {
  const sixteenths = Array.from({ length: Math.floor(beats / 2) }).flatMap(() => rng.pick(rhythms));
  if (beats % 2 === 1) sixteenths.push(...rng.pick(ONE_BEAT_RHYTHMS));
  let direction = rng.pick([-1, 1]);
  let start = 0;
  let lastSize = 0;
  return sixteenths.map((count) => {
    // A skip is answered by turning back, as singers like it.
    if (lastSize > 1 || rng.chance(TURN_CHANCE)) direction = -direction;
    lastSize = lastSize === 0 ? 1 : rng.pick(MOVES);
    const note = { start, length: count * SIXTEENTH, move: direction * lastSize };
    start += note.length;
    return note;
  });
}

/** The pitches that suit a chord, rising. A chord tone from outside the scale pushes out its neighbours. */
function ladderOf(scale: Tones, chord: Tones, centre: number): number[] {
  const outsiders = chord.filter((tone) => !scale.includes(tone));
  const clashes = outsiders.flatMap((tone) => [(tone + 1) % 12, (tone + 11) % 12]);
  const tones = [...chord, ...scale.filter((tone) => !clashes.includes(tone))];
  const pitches = Array.from({ length: 2 * REACH + 1 }, (_, index) => centre - REACH + index);
  return pitches.filter((pitch) => tones.includes(pitch % 12));
}

/** The pitch of a ladder that is one of some tones and lies closest to `near`. */
function closest(ladder: readonly number[], tones: Tones, near: number): number {
  return ladder
    .filter((pitch) => tones.includes(pitch % 12))
    .reduce((best, pitch) => (Math.abs(pitch - near) < Math.abs(best - near) ? pitch : best));
}

/** Moves along a ladder, bouncing off its ends. */
function climb(ladder: readonly number[], from: number, move: number): number {
  const index = ladder.indexOf(from);
  return ladder[index + move] ?? ladder[index - move] ?? from;
}

/** Lays a motif over a chord. Long notes and strong beats take chord tones; the rest pass between them. */
function state(motif: Motif, ladder: readonly number[], chord: Tones, near: number): TuneNote[] {
  let pitch = closest(ladder, chord, near);
  return motif.map(({ start, length, move }) => {
    const isStrong = start % (2 * BEAT) === 0 || length >= BEAT;
    const choices = isStrong ? ladder.filter((rung) => rung === pitch || chord.includes(rung % 12)) : ladder;
    if (start > 0) pitch = climb(choices, pitch, isStrong ? Math.sign(move) || 1 : move);
    return { start, length, pitch };
  });
}

/** Ends a phrase: two notes that lead to the goal, the goal held, and a breath. */
function cadence(
  ladder: readonly number[],
  chord: Tones,
  goal: number,
  from: number,
  beats: number,
): TuneNote[] {
  const chordTones = ladder.filter((pitch) => chord.includes(pitch % 12));
  const first = climb(chordTones, goal, from < goal ? -1 : 1);
  return [
    { start: 0, length: BEAT / 2, pitch: first },
    { start: BEAT / 2, length: BEAT / 2, pitch: climb(ladder, goal, Math.sign(first - goal)) },
    { start: BEAT, length: (beats - 1.5) * BEAT, pitch: goal },
  ];
}

/** A section's tune, bar by bar. `centre` is the MIDI note that it keeps returning to. */
export function writeTune(
  rng: Rng,
  scale: Tones,
  chords: readonly Tones[],
  beats: number,
  centre: number,
): TuneNote[][] {
  const call = writeMotif(rng, beats, BUSY_RHYTHMS);
  const reply = writeMotif(rng, beats, CALM_RHYTHMS);
  const climax = writeMotif(rng, beats, BUSY_RHYTHMS);
  const opening = centre + rng.between(-3, 2);
  let last = opening;

  return chords.map((chord, bar) => {
    const ladder = ladderOf(scale, chord, centre);
    const isFinal = bar === chords.length - 1;
    let notes: TuneNote[];
    if (isFinal || bar % PHRASE_BARS === PHRASE_BARS - 1) {
      // A section comes home if its last chord lets it. Phrases before that stay open.
      const comesHome = isFinal && chord.includes(scale[0]);
      const goals = chord.filter((tone) => (tone === scale[0]) === comesHome);
      notes = cadence(ladder, chord, closest(ladder, goals, (last + centre) / 2), last, beats);
    } else if (bar === chords.length - 2) notes = state(climax, ladder, chord, last + 3);
    else if (bar % PHRASE_BARS === 0) notes = state(call, ladder, chord, opening);
    else if (bar % PHRASE_BARS === 1) notes = state(reply, ladder, chord, last + 1);
    else notes = state(call, ladder, chord, (last + opening) / 2 + 2);
    last = notes[notes.length - 1].pitch;
    return notes;
  });
}
