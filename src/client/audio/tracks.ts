import { fileText, MAX_FILE_BYTES } from '../../engine/file-text.ts';
import { parseSong } from '../../engine/music/parse.ts';
import type { Song } from '../../engine/music/song.ts';
import type { Text } from '../../engine/text.ts';
import type { SoundingGame } from './effects.ts';
import { addressesOf, fetchBytes, type HostFiles, RECORDING_ENDINGS, warnUnplayable } from './files.ts';
import { SONGS } from './songs.ts';

/** A song's text, or the address of a recording. */
type TrackSource = { readonly text: string } | { readonly address: string };

type NamedSource = readonly [id: string, source: TrackSource];

export interface Track {
  readonly id: string;
  readonly title: Text;
  /** The first of these that can be played is the one that is heard. */
  readonly sources: readonly TrackSource[];
}

const HOST_TRACK = new RegExp(`^music/([^/.][^/]*)\\.(?:txt|${RECORDING_ENDINGS.join('|')})$`, 'i');

function titleFromId(id: string): string {
  return id.replace(/[-_]+/g, ' ').replace(/(^| )\p{Ll}/gu, (start) => start.toUpperCase());
}

function tryParse(id: string, text: string): Song | undefined {
  try {
    return parseSong(text);
  } catch (error) {
    warnUnplayable(`the song "${id}"`, error);
    return undefined;
  }
}

/** A list with one more source, which goes before those that its track already has. A faulty song changes nothing. */
function withSource(tracks: readonly Track[], id: string, source: TrackSource): readonly Track[] {
  const song = 'text' in source ? tryParse(id, source.text) : undefined;
  if ('text' in source && !song) return tracks;
  const old = tracks.find((track) => track.id.toLowerCase() === id.toLowerCase());
  const title = song?.title ?? old?.title ?? titleFromId(id);
  const track = { id: old?.id ?? id, title, sources: [source, ...(old?.sources ?? [])] };
  return old ? tracks.map((other) => (other === old ? track : other)) : [...tracks, track];
}

function tracksOf(sources: readonly NamedSource[]): readonly Track[] {
  return sources.reduce<readonly Track[]>((tracks, [id, source]) => withSource(tracks, id, source), []);
}

async function fetchSong(id: string, address: string): Promise<TrackSource[]> {
  try {
    return [{ text: fileText(new Uint8Array(await fetchBytes(address, MAX_FILE_BYTES))) }];
  } catch (error) {
    warnUnplayable(`the song "${id}"`, error);
    return [];
  }
}

/** A host's sources for a track, the least preferred first. */
async function hostSources(files: HostFiles, id: string): Promise<TrackSource[]> {
  const songs = await Promise.all(
    addressesOf(files, `music/${id}`, ['txt']).map((url) => fetchSong(id, url)),
  );
  const recordings = addressesOf(files, `music/${id}`, RECORDING_ENDINGS).map((address) => ({ address }));
  return [...songs.flat(), ...recordings.reverse()];
}

/** Every track there is: the built-in songs, a game's own, and a host's files over both. */
export class TrackCatalog {
  private readonly hosted: readonly NamedSource[];
  private readonly common: readonly Track[];

  private constructor(hosted: readonly NamedSource[]) {
    this.hosted = hosted;
    const builtIn = Object.entries(SONGS).map(([id, text]) => [id, { text }] as const);
    this.common = tracksOf([...builtIn, ...hosted]);
  }

  static async open(files: HostFiles): Promise<TrackCatalog> {
    const ids = [...new Set(Object.keys(files).flatMap((path) => HOST_TRACK.exec(path)?.[1] ?? []))];
    const sources = await Promise.all(ids.map((id) => hostSources(files, id)));
    return new TrackCatalog(
      ids.flatMap((id, index) => sources[index].map((source) => [id, source] as const)),
    );
  }

  /** A game's own tracks come first. */
  tracksFor(Game?: SoundingGame): readonly Track[] {
    const music = Game?.assets?.music ?? {};
    const given = Object.entries(music).map(
      ([id, file]) => [id, file.startsWith('data:') ? { address: file } : { text: file }] as const,
    );
    const own = tracksOf([...given, ...this.hosted.filter(([id]) => Object.hasOwn(music, id))]);
    return [...own, ...this.common.filter(({ id }) => !own.some((track) => track.id === id))];
  }
}
