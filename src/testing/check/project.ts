// Where a project keeps its games, and their golden replays.
import { existsSync } from 'node:fs';
import { dirname, join, resolve, sep } from 'node:path';

const GAME_FOLDERS = ['games', join('src', 'games')];

/** The nearest folder with a package.json, from this one up. */
function projectAround(folder: string): string | undefined {
  if (existsSync(join(folder, 'package.json'))) return folder;
  return dirname(folder) === folder ? undefined : projectAround(dirname(folder));
}

function gamesOf(project: string): string {
  // A project that is one game, as `coinop new` makes, may keep its other files in any folder.
  if (['index.ts', 'index.js'].some((index) => existsSync(join(project, index)))) return project;
  return GAME_FOLDERS.map((name) => join(project, name)).find((path) => existsSync(path)) ?? project;
}

/** The games folder of the project that a folder is in. Outside any project, the folder stands for one. */
export function gamesFolder(folder: string): string {
  return gamesOf(projectAround(resolve(folder)) ?? resolve(folder));
}

/** `fixtures` in the project's games folder, or beside a game that lies elsewhere. */
export function goldensFolder(entry: string): string {
  const games = gamesFolder(dirname(entry));
  return join(entry.startsWith(games + sep) ? games : dirname(entry), 'fixtures');
}
