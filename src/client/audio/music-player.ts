import { Rng } from '../../engine/rng.ts';
import type { SoundingGame } from './effects.ts';
import { Playlist } from './playlist.ts';
import { speedAt } from './scheduler.ts';
import type { Synth } from './synth.ts';
import { TrackPlayback } from './track-playback.ts';
import type { Track } from './tracks.ts';

export interface MusicRequest {
  /** Its own `assets.music` joins the playlist, and is heard first. */
  readonly Game?: SoundingGame;
  /** Writes the seed-written tunes. Default: a new one for each playing. */
  readonly seed?: number;
  /** The id of the track to start with. */
  readonly track?: string;
}

/** What should be heard now. */
export interface WantedMusic {
  readonly request: MusicRequest;
  /** Those that are switched on. */
  readonly tracks: readonly Track[];
  readonly level: number;
}

export type TrackListener = (change: 'play' | 'stop', track: Track) => void;

/** Runs the playlist. */
export class MusicPlayer {
  private readonly synth: Synth;
  private readonly into: AudioNode;
  private readonly onChange: TrackListener;
  private readonly rng = new Rng(Math.random() * 2 ** 32);
  private readonly playlist = new Playlist(this.rng);
  /** Tracks of which no source could be played. */
  private readonly broken = new Set<string>();
  private wanted?: WantedMusic;
  private playback?: TrackPlayback;
  /** The latest request, and the tracks that are still to lead its playlist. */
  private request?: MusicRequest;
  private leading: string[] = [];

  constructor(synth: Synth, into: AudioNode, onChange: TrackListener) {
    this.synth = synth;
    this.into = into;
    this.onChange = onChange;
  }

  /** Starts, stops or changes the music as needed. With none wanted, nothing runs. */
  follow(wanted: WantedMusic | undefined): void {
    this.wanted = wanted;
    if (wanted && wanted.request !== this.request) {
      const { Game, track } = wanted.request;
      this.request = wanted.request;
      this.leading = [...(track ? [track] : []), ...this.rng.shuffle(Object.keys(Game?.assets?.music ?? {}))];
      this.stop();
    }
    const { playback } = this;
    if (playback && wanted?.tracks.some(({ id }) => id === playback.track.id)) {
      playback.speed = speedAt(wanted.level);
    } else this.next();
  }

  next(): void {
    this.stop();
    if (!this.wanted) return;
    const { request, tracks, level } = this.wanted;
    const offered = tracks.map(({ id }) => id).filter((id) => !this.broken.has(id));
    const id = this.playlist.next(offered, this.leading);
    const track = tracks.find((candidate) => candidate.id === id);
    if (!track) return;
    this.leading = this.leading.filter((other) => other !== id);

    const playback = new TrackPlayback(track, this.synth, this.into);
    playback.speed = speedAt(level);
    this.playback = playback;
    void playback.play(request.seed ?? this.rng.int(2 ** 32)).then((played) => {
      if (!played) this.broken.add(track.id);
      if (this.playback === playback) this.next();
    });
    this.onChange('play', track);
  }

  private stop(): void {
    const { playback } = this;
    if (!playback) return;
    this.playback = undefined;
    playback.stop();
    this.onChange('stop', playback.track);
  }
}
