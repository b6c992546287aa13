// Finds games on disk, and turns a bundle's text into a game.
import { createHash } from 'node:crypto';
import { existsSync, realpathSync, statSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { type ArcadeGameClass, playsSolo } from '../kinds/arcade/contract.ts';
import { KINDS } from '../kinds/index.ts';
import { kindIdOf, type RoomGame } from '../room/kind.ts';
import { packageFile } from './package-files.ts';

const HASH_LENGTH = 20;
const GAME_ID = /^[a-z0-9][a-z0-9-]{0,31}$/;
const GAME_FILE = /^(?!.*\.(?:test|spec|config|d)\.)[^._].*\.m?[jt]s$/;
const ENDINGS = ['ts', 'mts', 'js', 'mjs'];
/** Where a project may keep its games, besides its top. */
const SOURCE_FOLDERS = ['src', 'games'];
const NO_GAME_FOLDER = /^([._].*|node_modules|dist|tests?|coverage)$/;

/** A bundle that has been loaded. */
export interface LoadedGame extends RoomGame {
  readonly source: string;
  /** Its default export. */
  readonly rules: unknown;
  /** The same, for a game that can be played solo. */
  readonly Game?: ArcadeGameClass;
}

/** The name of a bundle. */
export function bundleHash(source: string): string {
  return createHash('sha256').update(source).digest('hex').slice(0, HASH_LENGTH);
}

/** Runs a bundle: the very bytes that browsers are served. Throws when they are not a game. */
export async function loadBundle(source: string): Promise<LoadedGame> {
  const hash = bundleHash(source);
  // The name keeps the whole source out of stack traces.
  const named = Buffer.from(`${source}\n//# sourceURL=bundles/${hash}.js`).toString('base64');
  const { default: rules } = await import(/* @vite-ignore */ `data:text/javascript;base64,${named}`);
  if (!rules) throw new Error('it has no default export');
  const kind = KINDS.get(kindIdOf(rules));
  if (!kind) throw new Error(`this version of Coinop cannot run games of the kind "${rules.kind}"`);
  if (typeof rules.id !== 'string' || !GAME_ID.test(rules.id)) {
    throw new Error('its id must be up to 32 lower-case letters, digits and dashes');
  }
  return { ...kind.load(rules, hash), source, rules, Game: playsSolo(rules) ? rules : undefined };
}

/** The bundles that the build made, in the order of the hall. */
export async function builtInBundles(): Promise<string[]> {
  const ids: string[] = JSON.parse(await readFile(packageFile('dist/games/index.json'), 'utf8'));
  return Promise.all(ids.map((id) => readFile(packageFile(`dist/games/${id}.js`), 'utf8')));
}

/** Whatever in a folder looks like a game, by its name alone. */
async function candidatesIn(folder: string): Promise<string[]> {
  const found: string[] = [];
  for (const name of (await readdir(folder)).sort()) {
    const path = join(folder, name);
    if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) {
      if (GAME_FILE.test(name)) found.push(path);
    } else if (SOURCE_FOLDERS.includes(name) || (!NO_GAME_FOLDER.test(name) && isProject(path))) {
      found.push(...(await candidatesIn(path)));
    } else if (!NO_GAME_FOLDER.test(name)) {
      const mains = ['index', 'game', name].flatMap((main) =>
        ENDINGS.map((end) => join(path, `${main}.${end}`)),
      );
      found.push(...mains.filter((main) => existsSync(main)).slice(0, 1));
    }
  }
  return found;
}

function isProject(folder: string): boolean {
  return existsSync(join(folder, 'package.json'));
}

/** Builds a game's source, and runs it. */
async function loadEntry(entry: string): Promise<LoadedGame> {
  const { bundleGame } = await import('./bundling.ts');
  return loadBundle(await bundleGame(entry));
}

/**
 * The main file of each game at a path: a file itself, or a folder's source files, its folders with a main file, and
 * the projects in it. A file that another imports is a part of that game, unless it is a whole game too.
 * An index file with no default export is a list of the games beside it.
 */
export async function gameEntries(path: string): Promise<string[]> {
  if (!existsSync(path)) throw new Error(`There is no file or folder ${path}.`);
  if (!statSync(path).isDirectory()) return [path];
  const candidates = await candidatesIn(path);
  if (candidates.length < 2) return candidates;
  const { outline } = await import('./bundling.ts');
  const files = await Promise.all(
    candidates.map(async (entry) => {
      const real = existsSync(entry) ? realpathSync(entry) : entry;
      const { imports = [], exports = ['default'] } = (await outline(real)) ?? {};
      return { entry, real, imports, hasDefault: exports.includes('default') };
    }),
  );
  const entries: string[] = [];
  for (const { entry, real, imports, hasDefault } of files) {
    // A game's own part may import it back.
    const importers = files.filter((other) => other.imports.includes(real));
    const isImported = importers.some((other) => !hasDefault || !imports.includes(other.real));
    const isPart = isImported && !(hasDefault && (await loadEntry(entry).catch(() => false)));
    const isList = !hasDefault && entry === join(path, `index${extname(entry)}`);
    if (!isPart && !isList) entries.push(entry);
  }
  // With no game among them, each is named for what it lacks.
  return entries.length > 0 ? entries : candidates;
}

/** Loads the games at a path. One that fails, or whose id is `taken` or an earlier one's, gives a problem instead. */
export async function loadGames(
  path: string,
  taken: readonly string[] = [],
): Promise<{ games: LoadedGame[]; problems: string[] }> {
  const { loadProblem } = await import('./bundling.ts');
  const owners = new Map(taken.map((id) => [id, 'a built-in game']));
  const games: LoadedGame[] = [];
  const problems: string[] = [];
  for (const entry of await gameEntries(path)) {
    try {
      const game = await loadEntry(entry);
      const { id } = game.info;
      if (owners.has(id)) throw new Error(`${owners.get(id)} already has the id "${id}"`);
      owners.set(id, entry);
      games.push(game);
    } catch (error) {
      problems.push(`The game ${entry} is left out: ${loadProblem(error)}`);
    }
  }
  return { games, problems };
}
