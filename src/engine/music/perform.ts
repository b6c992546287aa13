// Plays a voice's steps out into notes.
import { type Length, MAX_VOLUME, type NotationStep, type Passage } from './notation.ts';
import { type Note, PULSES_PER_BEAT, type Voice, type Wave } from './song.ts';
import { SongError, type TextPosition } from './source.ts';

/** What the signs set. A phrase's changes end with the phrase. */
interface Manner {
  octave: number;
  pulses: number;
  volume: number;
  wave: Wave;
  transpose: number;
}

export interface Part {
  readonly notes: readonly Note[];
  /** In pulses, with any rests at the end. */
  readonly length: number;
}

const DEFAULT_VOLUME = 12;
const LOWEST_PITCH = 12;
const HIGHEST_PITCH = 119;
const VOICE_DEFAULTS: Record<Voice, Pick<Manner, 'octave' | 'wave'>> = {
  lead: { octave: 5, wave: 'pulse' },
  harmony: { octave: 4, wave: 'square' },
  bass: { octave: 2, wave: 'triangle' },
  drums: { octave: 4, wave: 'sine' },
};

/** Pulses as beats, for a message. */
export function inBeats(pulses: number): string {
  const beats = Math.round((100 * pulses) / PULSES_PER_BEAT) / 100;
  return beats === 1 ? '1 beat' : `${beats} beats`;
}

function pulsesOf({ pulses, dots }: Length, manner: Manner, place: TextPosition): number {
  const dotted = (pulses ?? manner.pulses) * (2 - 1 / (1 << dots));
  if (!Number.isInteger(dotted)) throw new SongError(place, 'This note is too short to take a dot.');
  return dotted;
}

class Performer {
  readonly notes: Note[] = [];
  length = 0;
  private readonly voice: Voice;
  private readonly barPulses: number;

  constructor(voice: Voice, barPulses: number) {
    this.voice = voice;
    this.barPulses = barPulses;
  }

  play(passage: Passage, manner: Manner): void {
    for (const step of passage.steps) this.take(step, manner);
  }

  private take(step: NotationStep, manner: Manner): void {
    switch (step.kind) {
      case 'note':
      case 'drum':
        this.sound(step, manner);
        break;
      case 'rest':
        this.length += pulsesOf(step.length, manner, step.place);
        break;
      case 'tie':
        this.tie(pulsesOf(step.length, manner, step.place));
        break;
      case 'length':
        manner.pulses = pulsesOf(step.length, manner, step.place);
        break;
      case 'octave':
      case 'volume':
        manner[step.kind] = step.value;
        break;
      case 'shift':
        manner.octave += step.value;
        break;
      case 'wave':
        manner.wave = step.wave;
        break;
      case 'bar':
        this.checkBar(step.place);
        break;
      case 'repeat':
        for (let time = 0; time < step.times; time++) this.play(step.passage, manner);
        break;
      case 'phrase':
        this.play(step.passage, { ...manner, transpose: manner.transpose + step.transpose });
        break;
    }
  }

  private sound(step: Extract<NotationStep, { kind: 'note' | 'drum' }>, manner: Manner): void {
    const isDrum = step.kind === 'drum';
    if (isDrum !== (this.voice === 'drums')) {
      const allowed = isDrum ? 'notes from a to g, not drums' : 'k, s, h, p, t and x, not notes';
      throw new SongError(step.place, `The ${this.voice} voice takes ${allowed}.`);
    }
    const pitch = isDrum ? step.pitch : step.pitch + 12 * (manner.octave + 1) + manner.transpose;
    if (pitch < LOWEST_PITCH || pitch > HIGHEST_PITCH) {
      throw new SongError(step.place, `This note is too ${pitch < LOWEST_PITCH ? 'low' : 'high'} to hear.`);
    }
    const length = pulsesOf(step.length, manner, step.place);
    const volume = manner.volume / MAX_VOLUME;
    if (volume > 0) this.notes.push({ start: this.length, length, pitch, volume, wave: manner.wave });
    this.length += length;
  }

  /** After a rest, a tie lengthens the rest. */
  private tie(pulses: number): void {
    const last = this.notes.at(-1);
    if (last && last.start + last.length === this.length) {
      this.notes[this.notes.length - 1] = { ...last, length: last.length + pulses };
    }
    this.length += pulses;
  }

  private checkBar(place: TextPosition): void {
    const over = this.length % this.barPulses;
    if (over === 0) return;
    const where = `${inBeats(over)} into a bar of ${inBeats(this.barPulses)}`;
    throw new SongError(place, `This bar line comes ${where}, in the ${this.voice} voice.`);
  }
}

export function perform(passage: Passage, voice: Voice, barPulses: number): Part {
  const performer = new Performer(voice, barPulses);
  const manner = { ...VOICE_DEFAULTS[voice], pulses: PULSES_PER_BEAT, volume: DEFAULT_VOLUME, transpose: 0 };
  performer.play(passage, manner);
  return { notes: performer.notes, length: performer.length };
}
