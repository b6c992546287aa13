// Finds games on disk, and turns a bundle's text into a game.
import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { ArcadeGameClass } from '../engine/arcade.ts';
import type { TableGame } from '../engine/table/contract.ts';
import { arcadePlayable } from '../online/arcade-round.ts';
import type { Playable } from '../online/round.ts';
import { tablePlayable } from '../online/table-round.ts';
import { packageFile } from './package-files.ts';

const HASH_LENGTH = 20;
const GAME_ID = /^[a-z0-9][a-z0-9-]{0,31}$/;
const GAME_FILE = /^(?!.*\.(?:test|spec|config|d)\.)[^._].*\.m?[jt]s$/;

/** A bundle that has been loaded. */
export interface LoadedGame {
  readonly source: string;
  readonly playable: Playable;
  /** Its default export, for an arcade game. */
  readonly Game?: ArcadeGameClass;
  /** Its default export, for a table game. */
  readonly table?: TableGame;
}

/** Runs a bundle: the very bytes that browsers are served. Throws when they are not a game. */
export async function loadBundle(source: string): Promise<LoadedGame> {
  const hash = createHash('sha256').update(source).digest('hex').slice(0, HASH_LENGTH);
  // The name keeps the whole source out of stack traces.
  const named = Buffer.from(`${source}\n//# sourceURL=bundles/${hash}.js`).toString('base64');
  const { default: Game } = await import(/* @vite-ignore */ `data:text/javascript;base64,${named}`);
  if (!Game) throw new Error('it has no default export');
  const kind: unknown = Game.kind ?? 'arcade';
  if (kind !== 'arcade' && kind !== 'table')
    throw new Error(`this version of Coinop cannot run games of the kind "${kind}"`);
  if (typeof Game.id !== 'string' || !GAME_ID.test(Game.id)) {
    throw new Error('its id must be up to 32 lower-case letters, digits and dashes');
  }
  if (kind === 'table') return { source, table: Game, playable: tablePlayable(Game, hash) };
  if (typeof Game !== 'function') throw new Error('its default export is not a class');
  if (!Game.title) throw new Error('it has no title');
  return { source, Game, playable: arcadePlayable(Game, hash) };
}

/** The bundles that the build made, in the order of the hall. */
export async function builtInBundles(): Promise<string[]> {
  const ids: string[] = JSON.parse(await readFile(packageFile('dist/games/index.json'), 'utf8'));
  return Promise.all(ids.map((id) => readFile(packageFile(`dist/games/${id}.js`), 'utf8')));
}

/** The games in a folder: each source file, and each folder with an index file. */
export async function gameEntries(folder: string): Promise<string[]> {
  const names = (await readdir(folder)).sort();
  return names.flatMap((name) => {
    if (GAME_FILE.test(name)) return [join(folder, name)];
    const indexes = ['index.ts', 'index.js'].map((index) => join(folder, name, index));
    return indexes.filter((path) => existsSync(path)).slice(0, 1);
  });
}
