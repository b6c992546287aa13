import { MIX } from './mix.ts';
import type { Channel, ChannelSettings } from './settings.ts';

const LIMITER = { threshold: -6, knee: 0, ratio: 20, attack: 0.001, release: 0.12 };
/** What the limiter is too slow for is rounded off between these two levels. */
const SOFT_FROM = 0.8;
const CEILING = 0.97;
const CURVE_POINTS = 1025;
const SLIDER_GLIDE_SECONDS = 0.01;

function ceilingCurve(): Float32Array<ArrayBuffer> {
  const room = CEILING - SOFT_FROM;
  return Float32Array.from({ length: CURVE_POINTS }, (_, index) => {
    const input = (2 * index) / (CURVE_POINTS - 1) - 1;
    const excess = Math.abs(input) - SOFT_FROM;
    return excess <= 0 ? input : Math.sign(input) * (SOFT_FROM + room * Math.tanh(excess / room));
  });
}

/** The way to the speakers: a volume for each channel, then a limiter, so that piles of sounds do not clip. */
export class Output {
  readonly effects: GainNode;
  readonly music: GainNode;

  constructor(context: BaseAudioContext) {
    const master = new GainNode(context, { gain: MIX.master });
    master
      .connect(new DynamicsCompressorNode(context, LIMITER))
      .connect(new WaveShaperNode(context, { curve: ceilingCurve() }))
      .connect(context.destination);
    this.effects = new GainNode(context, { gain: 0 });
    this.music = new GainNode(context, { gain: 0 });
    this.effects.connect(master);
    this.music.connect(master);
  }

  setVolume(channel: Channel, { muted, volume }: ChannelSettings): void {
    const { gain, context } = this[channel];
    // Squared, because loudness is not linear: half the slider should sound about half as loud.
    const level = muted ? 0 : volume * volume * MIX[channel];
    gain.setTargetAtTime(level, context.currentTime, SLIDER_GLIDE_SECONDS);
  }
}
