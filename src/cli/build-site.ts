// Writes games as plain files: one as a page of its own, and several in the hall.
import { existsSync, statSync } from 'node:fs';
import { cp, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { basename, join, relative, resolve } from 'node:path';
import { zipSync } from 'fflate';
import type { GameInfo } from '../room/protocol.ts';
import { filesIn } from '../server/assets.ts';
import { builtInBundles, type LoadedGame, loadBundle, loadGames } from '../server/game-files.ts';
import { packageFile } from '../server/package-files.ts';
import { gamesFolder } from '../testing/check/project.ts';
import { writeGamePage } from './build-game-page.ts';

/** Marks a folder as one that a build wrote, and that the next may write over. */
const MARK = '.coinop-build';
/** What an earlier build may have written and this one may not, such as files that are named by their content. */
const OUTDATED = ['bundles', 'static', 'config.js', 'game.js', 'service-worker.js', 'manifest.webmanifest'];

export interface StaticSite {
  /** The maker's games. */
  readonly path?: string;
  readonly out: string;
  readonly builtIn?: boolean;
  readonly assets?: string;
  /** Puts even one game in the hall. */
  readonly hall?: boolean;
  /** Also packs the site, beside its folder. */
  readonly zip?: boolean;
}

export interface BuiltSite {
  readonly built: readonly string[];
  /** The games that only a server can run. */
  readonly needServer: readonly string[];
  /** The path of the archive. */
  readonly zip?: string;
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
  for (const name of OUTDATED) await rm(join(out, name), { recursive: true, force: true });
  await mkdir(join(out, 'bundles'), { recursive: true });
  await writeFile(join(out, MARK), '');
}

async function writeHall(games: readonly GameInfo[], out: string, files: readonly string[]): Promise<void> {
  // A web host that knows only files has no use for the compressed twins.
  await cp(packageFile('dist/site'), out, { recursive: true, filter: (path) => !/\.(gz|br)$/.test(path) });
  await writeFile(join(out, 'config.js'), `window.COINOP = ${JSON.stringify({ files, games })};\n`);
}

/** With index.html at its top, as itch.io asks. */
async function writeZip(out: string, paths: readonly string[]): Promise<string> {
  const entries = await Promise.all(paths.map(async (path) => [path, await readFile(join(out, path))]));
  const file = `${relative('.', resolve(out)) || basename(resolve(out))}.zip`;
  await writeFile(file, zipSync(Object.fromEntries(entries)));
  return file;
}

/** Writes nothing if a game fails. */
export async function buildSite(site: StaticSite): Promise<BuiltSite> {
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
  for (const { source, info } of games) await writeFile(join(out, `bundles/${info.bundle}.js`), source);
  const infos = games.map(({ info }) => info);
  const isAlone = games.length === 1 && !site.hall;
  await (isAlone ? writeGamePage(infos[0], out, files) : writeHall(infos, out, files));
  for (const file of files)
    await cp(join(assets ?? '', file), join(out, 'assets', file), { recursive: true });

  // A game's own page has the game within it: its bundle is there for other pages to mount.
  const needed = (await filesIn(out)).filter((path) => !(isAlone && path.startsWith('bundles/')));
  return { built: games.map(idOf), needServer, zip: site.zip ? await writeZip(out, needed) : undefined };
}
