import { parseSong } from '../../engine/music/parse.ts';
import type { Song } from '../../engine/music/song.ts';
import { loadRecording, warnUnplayable } from './files.ts';
import { recipeOf } from './instruments.ts';
import { MIX, mixOf } from './mix.ts';
import { Scheduler } from './scheduler.ts';
import type { Synth } from './synth.ts';
import type { Track } from './tracks.ts';

const TIMER_MS = 50;
const LEAD_IN_SECONDS = 0.1;
const MIN_AHEAD_SECONDS = 0.3;
/** Browsers slow a hidden page's timers to one a second. */
const HIDDEN_AHEAD_SECONDS = 1.5;
const MAX_AHEAD_SECONDS = 4;
const FADE_SECONDS = 0.02;
const FADED_MS = 200;

/** How far ahead to schedule, given how long the timer last took: enough to outlast the same wait again. */
export function lookAhead(gapSeconds: number, hidden: boolean): number {
  const least = hidden ? HIDDEN_AHEAD_SECONDS : MIN_AHEAD_SECONDS;
  return Math.min(MAX_AHEAD_SECONDS, Math.max(least, 2 * gapSeconds));
}

/** One playing of one track. */
export class TrackPlayback {
  readonly track: Track;
  /** The factor on a song's tempo. A recording keeps its own. */
  speed = 1;
  private readonly synth: Synth;
  private readonly volume: GainNode;
  private readonly life = new AbortController();

  constructor(track: Track, synth: Synth, into: AudioNode) {
    this.track = track;
    this.synth = synth;
    this.volume = new GainNode(synth.context, { gain: mixOf(MIX.perTrack, track.id) });
    this.volume.connect(into);
  }

  /** Plays the first source that works to its end. Says whether there was one. */
  async play(seed: number): Promise<boolean> {
    for (const source of this.track.sources) {
      try {
        if ('text' in source) await this.playSong(parseSong(source.text, seed));
        else await this.playRecording(await loadRecording(this.synth.context, source.address));
        return true;
      } catch (error) {
        warnUnplayable(`a file for the track "${this.track.id}"`, error);
      }
    }
    return false;
  }

  stop(): void {
    this.life.abort();
    this.volume.gain.setTargetAtTime(0, this.synth.context.currentTime, FADE_SECONDS);
    setTimeout(() => this.volume.disconnect(), FADED_MS);
  }

  private async playSong(song: Song): Promise<void> {
    const { signal } = this.life;
    if (signal.aborted) return;
    const { context } = this.synth;
    let last = context.currentTime;
    const scheduler = new Scheduler(song, last + LEAD_IN_SECONDS, (voice, note, when, seconds) =>
      this.synth.play(recipeOf(voice, note, seconds), this.volume, when),
    );
    const schedule = (): void => {
      const now = context.currentTime;
      scheduler.advance(now, now + lookAhead(now - last, document.hidden), this.speed);
      last = now;
    };
    document.addEventListener('visibilitychange', schedule, { signal });
    while (!signal.aborted && !scheduler.isOver(context.currentTime)) {
      schedule();
      await new Promise((resolve) => setTimeout(resolve, TIMER_MS));
    }
  }

  private async playRecording(buffer: AudioBuffer): Promise<void> {
    const { signal } = this.life;
    if (signal.aborted) return;
    const { context } = this.synth;
    const source = this.synth.playRecording(buffer, this.volume, context.currentTime);
    signal.addEventListener('abort', () => source.stop(context.currentTime + FADED_MS / 1000));
    await new Promise((resolve) => source.addEventListener('ended', resolve));
  }
}
