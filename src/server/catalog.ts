import type { Logger } from 'pino';
import type { GameInfo } from '../room/protocol.ts';
import { Refusal } from '../room/refusal.ts';
import { builtInBundles, type LoadedGame, loadBundle, loadGames } from './game-files.ts';
import type { BundleStore } from './store/bundles.ts';

/** The games that an arcade offers, and through its store every bundle that it has ever offered. */
export class Catalog {
  private readonly games = new Map<string, LoadedGame>();
  private readonly bundles: BundleStore;
  /** Node never frees a module, so keeping one that has been loaded costs nothing more. */
  private readonly earlier = new Map<string, LoadedGame>();

  private constructor(bundles: BundleStore) {
    this.bundles = bundles;
  }

  /** Loads the built-in games and those of a host's folder. One of the host's that fails is named, and left out. */
  static async open(
    folder: string | undefined,
    bundles: BundleStore,
    log: Logger,
    now: number,
  ): Promise<Catalog> {
    const catalog = new Catalog(bundles);
    for (const source of await builtInBundles()) catalog.add(await loadBundle(source));
    if (folder) {
      const { games, problems } = await loadGames(folder, [...catalog.games.keys()]);
      for (const game of games) catalog.add(game);
      for (const problem of problems) log.error(problem);
      if (games.length + problems.length === 0) log.warn(`There is no game in ${folder}.`);
    }
    const kept = [...catalog.games.values()].map(({ source, info }) => {
      return { hash: info.bundle, game: info.id, version: info.version, source };
    });
    await bundles.keep(kept, now);
    return catalog;
  }

  list(): GameInfo[] {
    return [...this.games.values()].map(({ info }) => info);
  }

  all(): LoadedGame[] {
    return [...this.games.values()];
  }

  has(id: string): boolean {
    return this.games.has(id);
  }

  get(id: string): LoadedGame {
    const game = this.games.get(id);
    if (!game)
      throw new Refusal('unknown-game', `This arcade has no game ${JSON.stringify(id.slice(0, 40))}.`);
    return game;
  }

  async source(hash: string): Promise<string | undefined> {
    return this.current(hash)?.source ?? this.bundles.source(hash);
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
