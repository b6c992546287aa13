// Writes the site and its games as plain files.
import { existsSync, statSync } from 'node:fs';
import { cp, mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { filesIn } from '../server/assets.ts';
import { builtInBundles, type LoadedGame, loadBundle, loadGames } from '../server/game-files.ts';
import { packageFile } from '../server/package-files.ts';
import { gamesFolder } from '../testing/check/project.ts';

/** Marks a folder as one that a build wrote, and that the next may write over. */
const MARK = '.coinop-build';
/** Their files are named by content, so an earlier build's would pile up. */
const HASHED_FOLDERS = ['bundles', 'static'];

export interface StaticSite {
  /** The maker's games. */
  readonly path?: string;
  readonly out: string;
  readonly builtIn?: boolean;
  readonly assets?: string;
}

function isFolder(path: string): boolean {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ?? false;
}

function idOf({ info }: LoadedGame): string {
  return info.id;
}

async function gather({ path, builtIn }: StaticSite): Promise<LoadedGame[]> {
  const ours = builtIn ? await Promise.all((await builtInBundles()).map(loadBundle)) : [];
  if (builtIn && path === undefined) return ours;
  const { games, problems } = await loadGames(path ?? gamesFolder('.'), ours.map(idOf));
  if (problems.length > 0) throw new Error([...problems, 'Nothing was built.'].join('\n'));
  if (games.length === 0) {
    throw new Error(`There is no game in ${path ?? 'this project'}. Start one with: coinop new NAME`);
  }
  return [...games, ...ours];
}

async function makeRoom(out: string): Promise<void> {
  if (
    existsSync(out) &&
    !existsSync(join(out, MARK)) &&
    (!isFolder(out) || (await readdir(out)).length > 0)
  ) {
    throw new Error(`${out} holds something that "coinop build" did not write. Choose another with --out.`);
  }
  for (const folder of HASHED_FOLDERS) await rm(join(out, folder), { recursive: true, force: true });
  await mkdir(join(out, 'bundles'), { recursive: true });
  await writeFile(join(out, MARK), '');
}

/** Gives the ids of the games that it built, and of those that only a server can run. Writes nothing if one fails. */
export async function buildSite(site: StaticSite): Promise<{ built: string[]; needServer: string[] }> {
  const { out, assets } = site;
  if (assets && !isFolder(assets)) throw new Error(`There is no folder ${assets}.`);
  const all = await gather(site);
  const games = all.filter(({ info }) => info.can.includes('offline'));
  const needServer = all.filter((game) => !games.includes(game)).map(idOf);
  if (games.length === 0) {
    throw new Error(`Table games need a server (${needServer.join(', ')}). Run: coinop serve --games DIR`);
  }
  const files = await filesIn(assets);

  await makeRoom(out);
  await cp(packageFile('dist/site'), out, { recursive: true });
  for (const file of files)
    await cp(join(assets ?? '', file), join(out, 'assets', file), { recursive: true });
  for (const { source, info } of games) await writeFile(join(out, `bundles/${info.bundle}.js`), source);
  const config = { files, games: games.map(({ info }) => info) };
  await writeFile(join(out, 'config.js'), `window.COINOP = ${JSON.stringify(config)};\n`);
  return { built: games.map(idOf), needServer };
}
