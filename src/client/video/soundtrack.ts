// What a player would have heard of a replay, made ahead of time by the same synth and mixer as in a page.
import { parseSong } from '../../engine/music/parse.ts';
import { Rng } from '../../engine/rng.ts';
import { SoundEffects, type SoundingGame } from '../audio/effects.ts';
import { loadRecording, warnUnplayable } from '../audio/files.ts';
import { recipeOf } from '../audio/instruments.ts';
import { Output } from '../audio/output.ts';
import { Playlist } from '../audio/playlist.ts';
import { Scheduler, speedAt } from '../audio/scheduler.ts';
import { CHANNELS, readSettings } from '../audio/settings.ts';
import { Synth } from '../audio/synth.ts';
import { type Track, TrackCatalog } from '../audio/tracks.ts';

export const SAMPLE_RATE = 44_100;
/** Sounds are set going this much at a time, since each costs time from then until it ends. */
const SLICE_SECONDS = 0.5;
const FADE_SECONDS = 0.5;

/** What one tick gave to hear. */
export interface Cue {
  /** Seconds into the video. */
  readonly at: number;
  readonly events: readonly string[];
  readonly level?: number;
}

export interface Score {
  readonly Game: SoundingGame;
  /** Chooses the tracks, and writes the seed-written tunes. */
  readonly seed: number;
  readonly seconds: number;
  /** In order of time. */
  readonly cues: readonly Cue[];
  readonly music: boolean;
}

/** Sets a track's sound going up to a time, at a level's tempo. Says whether the track has then ended. */
type Advance = (until: number, level: number) => boolean;

async function startTrack(
  { id, sources: [source] }: Track,
  synth: Synth,
  into: AudioNode,
  from: number,
  seed: number,
): Promise<Advance> {
  if ('text' in source) {
    const scheduler = new Scheduler(parseSong(source.text, seed), from, (voice, note, when, seconds) =>
      synth.play(recipeOf(voice, note, seconds), into, when),
    );
    return (until, level) => {
      scheduler.advance(from, until, speedAt(level));
      return scheduler.isOver(until);
    };
  }
  try {
    const buffer = await loadRecording(synth.context, source.address);
    synth.playRecording(buffer, into, from);
    return (until) => until >= from + buffer.duration;
  } catch (error) {
    warnUnplayable(`a file for the track "${id}"`, error);
    return () => true;
  }
}

/** Gives the next track each time: the game's own first, and then all of them shuffled. */
async function openPlaylist({ Game, seed }: Score): Promise<() => Track> {
  const tracks = (await TrackCatalog.open({})).tracksFor(Game);
  const ids = tracks.map(({ id }) => id);
  const playlist = new Playlist(new Rng(seed));
  const own = Object.keys(Game.assets?.music ?? {});
  return () => tracks[ids.indexOf(playlist.next(ids, own.splice(0, 1)) as string)];
}

/** One channel of samples at `SAMPLE_RATE`. */
export async function renderSoundtrack(score: Score): Promise<Float32Array> {
  const { Game, seed, seconds, cues } = score;
  const context = new OfflineAudioContext(1, Math.ceil(seconds * SAMPLE_RATE), SAMPLE_RATE);
  const [output, synth] = [new Output(context), new Synth(context)];
  const settings = readSettings(undefined);
  for (const channel of CHANNELS) output.setVolume(channel, settings[channel]);
  const effects = new SoundEffects(synth, output.effects, {});
  const music = new GainNode(context);
  music.gain.setValueAtTime(1, Math.max(0, seconds - FADE_SECONDS)).linearRampToValueAtTime(0, seconds);
  music.connect(output.music);

  const nextTrack = await openPlaylist(score);
  let advance: Advance | undefined;
  let [heard, level] = [0, 1];
  let rendering: Promise<AudioBuffer> | undefined;
  for (let from = 0; ; from += SLICE_SECONDS) {
    const until = from + SLICE_SECONDS;
    for (; heard < cues.length && cues[heard].at < until; heard++) {
      const cue = cues[heard];
      level = cue.level ?? level;
      for (const event of cue.events) await effects.schedule(event, Game, cue.at);
    }
    if (score.music) advance ??= await startTrack(nextTrack(), synth, music, from, seed);
    if (advance?.(until, level)) advance = undefined;

    // The clock stops a little early, since it stops only between blocks of samples.
    const stopped = until < seconds ? context.suspend(until - SLICE_SECONDS / 10) : undefined;
    if (rendering) await context.resume();
    rendering ??= context.startRendering();
    if (!stopped) return (await rendering).getChannelData(0);
    await stopped;
  }
}
