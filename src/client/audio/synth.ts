import type { Wave } from '../../engine/music/song.ts';
import { Rng } from '../../engine/rng.ts';
import { MIX } from './mix.ts';

/** One sound of the chip. */
export interface Blip {
  /** `rumble` is noise below `hz`, and `hiss` is noise above it. */
  readonly wave: Wave | 'rumble' | 'hiss';
  readonly hz: number;
  /** Where the pitch has slid to by the end. */
  readonly toHz?: number;
  /** Seconds after the start of its recipe. */
  readonly at?: number;
  readonly seconds: number;
  readonly gain: number;
  /** Keeps sounding like a held note. Otherwise it dies away like a struck one. */
  readonly held?: boolean;
  /** The depth of a vibrato that sets in gradually, in cents. */
  readonly vibrato?: number;
}

export type Recipe = readonly Blip[];

const ATTACK_SECONDS = 0.003;
const RELEASE_SECONDS = 0.03;
/** Shares of a blip's gain: where a held one settles, and where a struck one has got to at its end. */
const HELD_LEVEL = 0.6;
const STRUCK_LEVEL = 0.06;
const VIBRATO_HZ = 6;
const HARMONICS = 32;
const NOISE_SECONDS = 1;
const OSCILLATORS = { square: 'square', triangle: 'triangle', saw: 'sawtooth', sine: 'sine' } as const;

/** The frequency of a MIDI note number: 69 is the A of 440 Hz. */
export function hertz(pitch: number): number {
  return 440 * 2 ** ((pitch - 69) / 12);
}

function pulseWave(context: BaseAudioContext, duty: number): PeriodicWave {
  const real = Array.from({ length: HARMONICS }, (_, n) => (n === 0 ? 0 : Math.sin(n * Math.PI * duty) / n));
  return new PeriodicWave(context, { real, imag: real.map(() => 0) });
}

function whiteNoise(context: BaseAudioContext): AudioBuffer {
  const buffer = context.createBuffer(1, NOISE_SECONDS * context.sampleRate, context.sampleRate);
  const rng = new Rng(1);
  buffer.copyToChannel(
    Float32Array.from({ length: buffer.length }, () => rng.float(-1, 1)),
    0,
  );
  return buffer;
}

function shape(gain: AudioParam, blip: Blip, start: number): void {
  const end = start + blip.seconds;
  const release = Math.min(RELEASE_SECONDS, blip.seconds / 4);
  gain.setValueAtTime(0, start);
  gain.linearRampToValueAtTime(blip.gain, start + Math.min(ATTACK_SECONDS, release));
  gain.exponentialRampToValueAtTime(blip.gain * (blip.held ? HELD_LEVEL : STRUCK_LEVEL), end - release);
  gain.linearRampToValueAtTime(0, end);
}

/** A sound chip: oscillators and filtered noise under short envelopes. */
export class Synth {
  readonly context: BaseAudioContext;
  private readonly pulses: Record<'pulse' | 'thin', PeriodicWave>;
  private readonly noise: AudioBuffer;

  constructor(context: BaseAudioContext) {
    this.context = context;
    this.pulses = { pulse: pulseWave(context, 1 / 4), thin: pulseWave(context, 1 / 8) };
    this.noise = whiteNoise(context);
  }

  /** Plays a recipe at a time of the audio clock. `raise` multiplies its frequencies. */
  play(recipe: Recipe, into: AudioNode, when: number, raise: number = 1): void {
    for (const blip of recipe) {
      const start = when + (blip.at ?? 0);
      const end = start + blip.seconds;
      const envelope = new GainNode(this.context, { gain: 0 });
      shape(envelope.gain, blip, start);
      envelope.connect(into);

      const { source, frequency } = this.voice(blip, envelope, start);
      const limit = (hz: number): number => Math.min(hz * raise, frequency.maxValue);
      frequency.setValueAtTime(limit(blip.hz), start);
      if (blip.toHz) frequency.exponentialRampToValueAtTime(limit(blip.toHz), end);
      source.onended = () => envelope.disconnect();
      source.start(start);
      source.stop(end);
    }
  }

  /** Plays a sound file, `raise` times as fast. */
  playRecording(
    buffer: AudioBuffer,
    into: AudioNode,
    when: number,
    raise: number = 1,
  ): AudioBufferSourceNode {
    const source = new AudioBufferSourceNode(this.context, { buffer, playbackRate: raise });
    const volume = new GainNode(this.context, { gain: MIX.recordings });
    source.connect(volume).connect(into);
    source.onended = () => volume.disconnect();
    source.start(when);
    return source;
  }

  private voice(
    { wave, vibrato, seconds }: Blip,
    into: AudioNode,
    start: number,
  ): { source: AudioScheduledSourceNode; frequency: AudioParam } {
    const { context } = this;
    if (wave === 'rumble' || wave === 'hiss') {
      const source = new AudioBufferSourceNode(context, { buffer: this.noise, loop: true });
      const filter = new BiquadFilterNode(context, { type: wave === 'rumble' ? 'lowpass' : 'highpass' });
      source.connect(filter).connect(into);
      return { source, frequency: filter.frequency };
    }
    const isPulse = wave === 'pulse' || wave === 'thin';
    const source = new OscillatorNode(
      context,
      isPulse ? { periodicWave: this.pulses[wave] } : { type: OSCILLATORS[wave] },
    );
    source.connect(into);
    if (vibrato) this.wobble(source, vibrato, start, start + seconds);
    return { source, frequency: source.frequency };
  }

  private wobble(oscillator: OscillatorNode, cents: number, start: number, end: number): void {
    const wobble = new OscillatorNode(this.context, { frequency: VIBRATO_HZ });
    const depth = new GainNode(this.context, { gain: 0 });
    depth.gain.setValueAtTime(0, start);
    depth.gain.linearRampToValueAtTime(cents, (start + end) / 2);
    wobble.connect(depth).connect(oscillator.detune);
    wobble.start(start);
    wobble.stop(end);
  }
}
