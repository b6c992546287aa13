import type { Text } from '../../engine/text.ts';
import { type Saved, saved } from '../storage.ts';
import type { SoundingGame } from './effects.ts';
import type { HostFiles } from './files.ts';
import type { AudioGraph, createGraph, TrackCatalog } from './graph.ts';
import type { MusicRequest } from './music-player.ts';
import { CHANNELS, type Channel, isAudible, readSettings, type SoundSettings, unmuted } from './settings.ts';
import type { Track } from './tracks.ts';

export interface SoundOptions {
  /** A host's replacements, such as `sounds/coin.mp3` and `music/theme.txt`, each with its address. */
  readonly files?: HostFiles;
  /** Gets a line for each sound and each change of track. */
  readonly log?: (line: string) => void;
  readonly storage?: Saved;
}

interface TrackInfo {
  readonly id: string;
  readonly title: Text;
}

/** What a page shows of sound. It is replaced, never changed. */
export interface SoundState {
  readonly settings: SoundSettings;
  /** Empty until `load` has finished. */
  readonly tracks: readonly TrackInfo[];
  readonly playing?: TrackInfo;
}

const STORAGE_KEY = 'sound';
/** Browsers differ on which of these lets a page start audio. */
const GESTURES = ['keydown', 'pointerdown', 'pointerup', 'touchend'];

/** A page's effects and music. It is silent until the first key or tap, and wherever there is no Web Audio. */
export class Sound {
  private readonly files: HostFiles;
  private readonly log?: (line: string) => void;
  private readonly storage: Saved;
  private readonly listeners = new Set<() => void>();
  private readonly life = new AbortController();
  private current: SoundState;
  private loading?: Promise<void>;
  private createGraph?: typeof createGraph;
  private catalog?: TrackCatalog;
  private context?: AudioContext;
  private graph?: AudioGraph;
  private Game?: SoundingGame;
  private tracks: readonly Track[] = [];
  private request?: MusicRequest;
  private level = 1;

  constructor({ files = {}, log, storage = saved }: SoundOptions = {}) {
    this.files = files;
    this.log = log;
    this.storage = storage;
    this.current = { settings: readSettings(storage.read(STORAGE_KEY)), tracks: [] };
    if (typeof AudioContext === 'undefined') return;
    const options = { capture: true, passive: true, signal: this.life.signal };
    for (const gesture of GESTURES) addEventListener(gesture, () => this.wake(), options);
  }

  get state(): SoundState {
    return this.current;
  }

  /** Calls a listener whenever `state` is replaced. Returns the function that stops that. */
  readonly subscribe = (listener: () => void): (() => void) => {
    this.listeners.add(listener);
    return () => this.listeners.delete(listener);
  };

  /** Plays an event such as `'coin'` or `'clear:3'`: the game's own sound, else the stock one, else nothing. */
  play(event: string, Game?: SoundingGame): void {
    if (!this.context) this.wake();
    // A stopped clock would keep every effect, and let them all go at once on resuming.
    if (this.context?.state !== 'running' || !isAudible(this.current.settings.effects)) return;
    if (this.graph?.effects.play(event, Game)) this.log?.(`[sound] ${event}`);
  }

  /** Starts the playlist, at level 1. If the music is muted or the page is untouched, it starts when that ends. */
  startMusic(request: MusicRequest = {}): void {
    this.request = { ...request };
    this.level = 1;
    this.setGame(request.Game);
    this.wake();
    this.apply();
  }

  stopMusic(): void {
    this.request = undefined;
    this.apply();
  }

  nextTrack(): void {
    this.graph?.music.next();
  }

  /** Songs get 3 % faster with each level above 1, up to 30 %. It is cheap enough to call on every tick. */
  setLevel(level: number = 1): void {
    if (level === this.level) return;
    this.level = level;
    this.apply();
  }

  /** Lists a game's own tracks in `state.tracks`, and loads its effects before they are needed. */
  setGame(Game: SoundingGame | undefined): void {
    if (Game === this.Game) return;
    this.Game = Game;
    this.graph?.effects.preload(Game);
    this.listTracks();
  }

  /** Mutes a channel, or makes it audible again. With no channel: mutes both if either is audible. */
  toggle(channel?: Channel): void {
    const { settings } = this.current;
    const channels = channel ? [channel] : CHANNELS;
    const mute = channels.some((name) => isAudible(settings[name]));
    const changes = channels.map((name) => [
      name,
      mute ? { ...settings[name], muted: true } : unmuted(settings, name),
    ]);
    this.change(Object.fromEntries(changes));
  }

  /** From 0 to 1. It unmutes the channel. */
  setVolume(channel: Channel, volume: number): void {
    this.change({ [channel]: { muted: false, volume } });
  }

  switchTrack(id: string, on: boolean): void {
    const others = this.current.settings.tracksOff.filter((other) => other !== id);
    this.change({ tracksOff: on ? others : [...others, id] });
  }

  /** Fetches the synth and the songs. The first key or tap does this; call it to list the tracks sooner. */
  load(): Promise<void> {
    this.loading ??= this.fetchPlayer().catch((error) => {
      this.loading = undefined;
      console.warn('Sound did not load, and will be tried again at the next key or tap.', error);
    });
    return this.loading;
  }

  destroy(): void {
    this.life.abort();
    this.release();
    this.listeners.clear();
  }

  private async fetchPlayer(): Promise<void> {
    const { createGraph, TrackCatalog } = await import('./graph.ts');
    this.createGraph = createGraph;
    this.connect();
    this.catalog = await TrackCatalog.open(this.files);
    this.listTracks();
  }

  /** Makes the context, or restarts one that a call or another app has stopped. */
  private wake(): void {
    if (typeof AudioContext === 'undefined' || this.life.signal.aborted) return;
    if (navigator.userActivation?.hasBeenActive === false) return;
    if (this.context?.state === 'closed') this.release();
    this.context ??= new AudioContext();
    // A refusal needs no handling: the next key or tap asks again.
    if (this.context.state !== 'running') this.context.resume().catch(() => {});
    this.connect();
  }

  private connect(): void {
    if (this.graph || !this.context) return;
    if (!this.createGraph) {
      void this.load();
      return;
    }
    this.graph = this.createGraph(this.context, this.files, (change, track) => {
      this.log?.(`[music] ${change} ${track.id}`);
      this.publish({ playing: change === 'play' ? track : undefined });
    });
    this.graph.effects.preload(this.Game);
    this.apply();
  }

  private release(): void {
    this.graph?.music.follow(undefined);
    if (this.context?.state !== 'closed') void this.context?.close();
    this.graph = undefined;
    this.context = undefined;
  }

  private listTracks(): void {
    if (!this.catalog) return;
    this.tracks = this.catalog.tracksFor(this.Game);
    this.publish({ tracks: this.tracks });
    this.apply();
  }

  private change(changes: Partial<SoundSettings>): void {
    const settings = readSettings({ ...this.current.settings, ...changes });
    // Another tab may have saved other settings since this one read them.
    this.storage.write(STORAGE_KEY, { ...readSettings(this.storage.read(STORAGE_KEY)), ...changes });
    this.publish({ settings });
    this.apply();
  }

  /** Brings the player in line with the settings and with what the page has asked for. */
  private apply(): void {
    const { graph, request, level } = this;
    if (!graph) return;
    const { settings } = this.current;
    for (const channel of CHANNELS) graph.output.setVolume(channel, settings[channel]);
    const tracks = this.tracks.filter(({ id }) => !settings.tracksOff.includes(id));
    graph.music.follow(request && isAudible(settings.music) ? { request, tracks, level } : undefined);
  }

  private publish(changes: Partial<SoundState>): void {
    this.current = { ...this.current, ...changes };
    for (const listener of this.listeners) listener();
  }
}
