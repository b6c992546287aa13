// All that makes sound. `Sound` loads it on demand, which keeps the synth and the songs out of a page's first download.
import { SoundEffects } from './effects.ts';
import type { HostFiles } from './files.ts';
import { MusicPlayer, type TrackListener } from './music-player.ts';
import { Output } from './output.ts';
import { Synth } from './synth.ts';

export { TrackCatalog } from './tracks.ts';

export interface AudioGraph {
  readonly output: Output;
  readonly effects: SoundEffects;
  readonly music: MusicPlayer;
}

export function createGraph(context: AudioContext, files: HostFiles, onTrack: TrackListener): AudioGraph {
  const output = new Output(context);
  const synth = new Synth(context);
  const effects = new SoundEffects(synth, output.effects, files);
  effects.preload();
  return { output, effects, music: new MusicPlayer(synth, output.music, onTrack) };
}
