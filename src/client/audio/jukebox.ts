import { Rng } from '../../engine/rng.ts';
import type { SoundingGame } from './effects.ts';
import { Performance } from './performance.ts';
import { Playlist } from './playlist.ts';
import { speedAt } from './scheduler.ts';
import type { Synth } from './synth.ts';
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
export interface Programme {
  readonly request: MusicRequest;
  /** Those that are switched on. */
  readonly tracks: readonly Track[];
  readonly level: number;
}

export type TrackListener = (change: 'play' | 'stop', track: Track) => void;

/** Runs the playlist. */
export class Jukebox {
  private readonly synth: Synth;
  private readonly into: AudioNode;
  private readonly onChange: TrackListener;
  private readonly rng = new Rng(Math.random() * 2 ** 32);
  private readonly playlist = new Playlist(this.rng);
  /** Tracks of which no source could be played. */
  private readonly broken = new Set<string>();
  private programme?: Programme;
  private performance?: Performance;
  /** The latest request, and the tracks that are still to lead its playlist. */
  private request?: MusicRequest;
  private leading: string[] = [];

  constructor(synth: Synth, into: AudioNode, onChange: TrackListener) {
    this.synth = synth;
    this.into = into;
    this.onChange = onChange;
  }

  /** Starts, stops or changes the music as needed. With no programme, nothing runs. */
  follow(programme: Programme | undefined): void {
    this.programme = programme;
    if (programme && programme.request !== this.request) {
      const { Game, track } = programme.request;
      this.request = programme.request;
      this.leading = [...(track ? [track] : []), ...this.rng.shuffle(Object.keys(Game?.assets?.music ?? {}))];
      this.stop();
    }
    const { performance } = this;
    if (performance && programme?.tracks.some(({ id }) => id === performance.track.id)) {
      performance.speed = speedAt(programme.level);
    } else this.next();
  }

  next(): void {
    this.stop();
    if (!this.programme) return;
    const { request, tracks, level } = this.programme;
    const offered = tracks.map(({ id }) => id).filter((id) => !this.broken.has(id));
    const id = this.playlist.next(offered, this.leading);
    const track = tracks.find((candidate) => candidate.id === id);
    if (!track) return;
    this.leading = this.leading.filter((other) => other !== id);

    const performance = new Performance(track, this.synth, this.into);
    performance.speed = speedAt(level);
    this.performance = performance;
    void performance.play(request.seed ?? this.rng.int(2 ** 32)).then((played) => {
      if (!played) this.broken.add(track.id);
      if (this.performance === performance) this.next();
    });
    this.onChange('play', track);
  }

  private stop(): void {
    const { performance } = this;
    if (!performance) return;
    this.performance = undefined;
    performance.stop();
    this.onChange('stop', performance.track);
  }
}
