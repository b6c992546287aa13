import { DRUMS, type Note, type Voice, type Wave } from '../../engine/music/song.ts';
import { MIX } from './mix.ts';
import { hertz, type Recipe } from './synth.ts';

/** The share of its length that a note sounds for, so that repeated notes are told apart. */
const GATE = 0.92;
const VIBRATO_CENTS = 18;
const VIBRATO_FROM_SECONDS = 0.3;
/** Evens out how loud the waves seem. */
const WAVE_GAINS: Record<Wave, number> = {
  square: 0.7,
  pulse: 1,
  thin: 1.1,
  saw: 0.9,
  triangle: 1.2,
  sine: 1.2,
};

const KIT = new Map<number, Recipe>([
  [DRUMS.k, [{ wave: 'sine', hz: 170, toHz: 42, seconds: 0.13, gain: 1.3 }]],
  [
    DRUMS.s,
    [
      { wave: 'hiss', hz: 1500, seconds: 0.13, gain: 0.5 },
      { wave: 'triangle', hz: 230, toHz: 140, seconds: 0.07, gain: 0.55 },
    ],
  ],
  [DRUMS.h, [{ wave: 'hiss', hz: 7500, seconds: 0.035, gain: 0.2 }]],
  [DRUMS.p, [{ wave: 'hiss', hz: 6500, seconds: 0.17, gain: 0.19 }]],
  [DRUMS.t, [{ wave: 'triangle', hz: 210, toHz: 85, seconds: 0.16, gain: 0.9 }]],
  [
    DRUMS.x,
    [
      { wave: 'hiss', hz: 4200, seconds: 0.8, gain: 0.3 },
      { wave: 'sine', hz: 170, toHz: 42, seconds: 0.13, gain: 1.1 },
    ],
  ],
]);

/** How a note of a song sounds, given how long it lasts at the present tempo. */
export function recipeOf(voice: Voice, note: Note, seconds: number): Recipe {
  const level = note.volume * MIX.voices[voice];
  if (voice === 'drums')
    return (KIT.get(note.pitch) ?? []).map((blip) => ({ ...blip, gain: blip.gain * level }));
  const sings = voice === 'lead' && seconds >= VIBRATO_FROM_SECONDS;
  return [
    {
      wave: note.wave,
      hz: hertz(note.pitch),
      seconds: seconds * GATE,
      gain: level * WAVE_GAINS[note.wave],
      held: true,
      vibrato: sings ? VIBRATO_CENTS : undefined,
    },
  ];
}
