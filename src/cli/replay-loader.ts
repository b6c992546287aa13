// Opens replay files for the commands, and finds the rules that each is to be played on.
import { existsSync } from 'node:fs';
import { readFile, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { Command } from 'commander';
import {
  MAX_REPLAY_BYTES,
  REPLAY_TOO_LARGE,
  type ReplayHeader,
  rulesProblem,
} from '../engine/replay-file.ts';
import { parseAnyReplay } from '../kinds/replay-file.ts';
import { kindIdOf } from '../room/kind.ts';
import { type LoadedGame, loadBundle, loadGames } from '../server/game-files.ts';
import type { ArcadeOptions } from '../server/options.ts';
import { packageFile } from '../server/package-files.ts';
import { pastBundle } from '../server/past-rules.ts';
import { parseSettings, type Settings } from '../server/settings.ts';
import type { Store } from '../server/store/store.ts';
import { gatherOptions } from './configuration.ts';

const WHERE_TO_LOOK =
  'Name the data folder of the arcade that it came from with --data, or a folder of games with --games.';

export interface OpenReplay {
  readonly replay: ReplayHeader;
  /** Its own rules, or others that stand in for them. */
  readonly found: LoadedGame;
}

/** Adds the flags that say where rules are kept. */
export function withLoaderFlags(command: Command): Command {
  return command
    .option('--data <dir>', "an arcade's data folder, which keeps the rules of old replays (default: data)")
    .option('--games <dir>', 'a folder of your own games')
    .option('--config <file>', "the arcade's JSON file of settings");
}

async function readReplay(file: string): Promise<ReplayHeader> {
  const info = await stat(file).catch((error: NodeJS.ErrnoException) => {
    throw error.code === 'ENOENT' ? new Error('There is no such file.') : error;
  });
  if (info.isDirectory()) throw new Error('This is a folder, not a replay.');
  if (info.size > MAX_REPLAY_BYTES) throw new Error(REPLAY_TOO_LARGE);
  return parseAnyReplay(await readFile(file));
}

async function gamesIn(folder: string | undefined): Promise<LoadedGame[]> {
  if (!folder) return [];
  const { games, problems } = await loadGames(folder);
  for (const problem of problems) console.error(problem);
  return games;
}

/** The built-in games past and present, a host's own, and the bundles in an arcade's store. Each is loaded only when it is needed. */
export class ReplayLoader {
  private readonly settings: Settings;
  /** A data folder or a database's address, where there is a store. */
  private readonly location: string | undefined;
  private ownGames?: Promise<LoadedGame[]>;
  private store?: Promise<Store>;

  /** Takes the flags of `withLoaderFlags`, which come before the environment and the config file. */
  constructor({ data, games, config }: Record<string, unknown>) {
    const flags = Object.entries({ data, games, config }).filter(([, value]) => value !== undefined);
    const options: ArcadeOptions = gatherOptions(Object.fromEntries(flags), process.env);
    this.settings = parseSettings(options);
    // Opening a store that is not there would make one.
    const folder = existsSync(join(this.settings.data, 'coinop.db')) ? this.settings.data : undefined;
    if (data !== undefined && !folder) throw new Error(`There is no arcade's database in ${data}.`);
    this.location = data === undefined ? (this.settings.databaseUrl ?? folder) : folder;
  }

  /** A replay runs on its own bundle, else on the same game and version. Throws when there is neither. */
  async open(file: string): Promise<OpenReplay> {
    const replay = await readReplay(file);
    const installed = await this.installed(replay.game);
    const found =
      installed?.info.bundle === replay.bundle
        ? installed
        : ((await this.earlier(replay.bundle)) ?? installed);
    const problem = rulesProblem(replay, found?.info);
    if (problem || !found) throw new Error(`${problem} ${WHERE_TO_LOOK}`);
    if (found.info.kind === kindIdOf(replay)) return { replay, found };
    throw new Error(`The game "${replay.game}" here is of another kind than this replay's. ${WHERE_TO_LOOK}`);
  }

  async close(): Promise<void> {
    const store = await this.store?.catch(() => undefined);
    await store?.close();
  }

  private async installed(id: string): Promise<LoadedGame | undefined> {
    const builtIn = packageFile(`dist/games/${id}.js`);
    if (existsSync(builtIn)) return loadBundle(await readFile(builtIn, 'utf8'));
    this.ownGames ??= gamesIn(this.settings.games);
    return (await this.ownGames).find(({ info }) => info.id === id);
  }

  private async earlier(hash: string): Promise<LoadedGame | undefined> {
    const source = (await pastBundle(hash)) ?? (await this.stored(hash));
    return source === undefined ? undefined : loadBundle(source);
  }

  private async stored(hash: string): Promise<string | undefined> {
    const { location } = this;
    if (!hash || !location) return undefined;
    this.store ??= import('../server/store/store.ts').then(({ openStore }) => openStore(location));
    return (await this.store).bundles.source(hash);
  }
}
