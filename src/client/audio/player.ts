// All that makes sound. `Sound` loads it on demand, which keeps the synth and the songs out of a page's first download.
import { Effects } from './effects.ts';
import type { HostFiles } from './files.ts';
import { Jukebox, type TrackListener } from './jukebox.ts';
import { Output } from './output.ts';
import { Synth } from './synth.ts';

export { Library } from './tracks.ts';

export interface Player {
  readonly output: Output;
  readonly effects: Effects;
  readonly jukebox: Jukebox;
}

export function createPlayer(context: AudioContext, files: HostFiles, onTrack: TrackListener): Player {
  const output = new Output(context);
  const synth = new Synth(context);
  const effects = new Effects(synth, output.effects, files);
  effects.preload();
  return { output, effects, jukebox: new Jukebox(synth, output.music, onTrack) };
}
