import { closest } from 'fastest-levenshtein';
import type { Logger } from 'pino';
import type { GameInfo } from '../room/protocol.ts';
import { Refusal } from '../room/refusal.ts';
import { builtInBundles, type LoadedGame, loadBundle, loadGames } from './game-files.ts';
import { pastBundle } from './past-rules.ts';
import type { Settings } from './settings.ts';
import type { BundleStore } from './store/bundles.ts';

function checkNamed(setting: string, named: readonly string[], ids: string[]): void {
  const stray = named.find((id) => !ids.includes(id));
  if (stray === undefined) return;
  const meant = closest(stray.toLowerCase(), ids);
  throw new Error(`A setting is wrong. ${setting}: there is no game "${stray}". The nearest is "${meant}".`);
}

function unknownGame(id: string): Refusal {
  return new Refusal('unknown-game', `This arcade has no game ${JSON.stringify(id.slice(0, 40))}.`);
}

/** The games that an arcade offers, and through its store every bundle that it has ever offered. */
export class Catalog {
  private readonly games = new Map<string, LoadedGame>();
  /** The ids of those that the settings leave out. */
  private excluded = new Set<string>();
  /** The ids of those that an admin has hidden. Nothing new begins with one, but whatever has begun goes on. */
  private hidden = new Set<string>();
  private readonly preferred: string;
  private readonly bundles: BundleStore;
  /** Node never frees a module, so keeping one that has been loaded costs nothing more. */
  private readonly earlier = new Map<string, LoadedGame>();

  private constructor(bundles: BundleStore, preferred: string) {
    this.preferred = preferred;
    this.bundles = bundles;
  }

  /** Loads the built-in games and those of a host's folder. One of the host's that fails is named, and left out. */
  static async open(
    settings: Pick<Settings, 'games' | 'only' | 'except' | 'defaultGame'>,
    bundles: BundleStore,
    log: Logger,
    now: number,
  ): Promise<Catalog> {
    const { games: folder, only, except, defaultGame } = settings;
    const catalog = new Catalog(bundles, defaultGame ?? 'blocks');
    for (const source of await builtInBundles()) catalog.add(await loadBundle(source));
    if (folder) {
      const { games, problems } = await loadGames(folder, [...catalog.games.keys()]);
      for (const game of games) catalog.add(game);
      for (const problem of problems) log.error(problem);
      if (games.length + problems.length === 0) log.warn(`There is no game in ${folder}.`);
    }
    const ids = [...catalog.games.keys()];
    checkNamed('only', only ?? [], ids);
    checkNamed('except', except, ids);
    catalog.excluded = new Set(ids.filter((id) => except.includes(id) || only?.includes(id) === false));
    const offered = catalog.list().map(({ id }) => id);
    if (offered.length === 0) throw new Error('A setting is wrong. except: it leaves no game.');
    checkNamed('defaultGame', defaultGame ? [defaultGame] : [], offered);
    const kept = [...catalog.games.values()].map(({ source, info }) => {
      return { hash: info.bundle, game: info.id, version: info.version, source };
    });
    await bundles.keep(kept, now);
    return catalog;
  }

  /** The game of a new room. */
  get defaultGame(): string {
    return this.isShown(this.preferred) ? this.preferred : this.all()[0].info.id;
  }

  /** With those that are not offered. */
  get loaded(): LoadedGame[] {
    return [...this.games.values()];
  }

  /** Those that the settings allow, whether they are shown or not. */
  get allowed(): LoadedGame[] {
    return this.loaded.filter(({ info }) => this.has(info.id));
  }

  /** Those that are shown. */
  all(): LoadedGame[] {
    return this.loaded.filter(({ info }) => this.isShown(info.id));
  }

  list(): GameInfo[] {
    return this.all().map(({ info }) => info);
  }

  has(id: string): boolean {
    return this.games.has(id) && !this.excluded.has(id);
  }

  isShown(id: string): boolean {
    return this.has(id) && !this.hidden.has(id);
  }

  /** Shows all but these. Should that leave none, as after a change of `only`, it shows them all. */
  hide(ids: readonly string[]): void {
    this.hidden = new Set(this.allowed.every(({ info }) => ids.includes(info.id)) ? [] : ids);
  }

  /** For whatever is about to begin. */
  shown(id: string): LoadedGame {
    if (this.hidden.has(id)) throw unknownGame(id);
    return this.get(id);
  }

  get(id: string): LoadedGame {
    const game = this.games.get(id);
    if (!game || !this.has(id)) throw unknownGame(id);
    return game;
  }

  async source(hash: string): Promise<string | undefined> {
    return this.current(hash)?.source ?? (await this.bundles.source(hash)) ?? pastBundle(hash);
  }

  /** The game in a bundle, which may be of rules that have since changed. */
  async byBundle(hash: string): Promise<LoadedGame | undefined> {
    const loaded = this.current(hash) ?? this.earlier.get(hash);
    if (loaded) return loaded;
    const source = await this.bundles.source(hash);
    if (source === undefined) return undefined;
    const game = await loadBundle(source);
    this.earlier.set(hash, game);
    return game;
  }

  private current(hash: string): LoadedGame | undefined {
    return [...this.games.values()].find(({ info }) => info.bundle === hash);
  }

  private add(game: LoadedGame): void {
    this.games.set(game.info.id, game);
  }
}
