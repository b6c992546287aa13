// Builds dist/: the library and CLI, each game's bundle, the site and the types. Name parts to build only those.
import { execSync } from 'node:child_process';
import { copyFile, mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { promisify } from 'node:util';
import { brotliCompress, gzip } from 'node:zlib';
import { build as esbuild } from 'esbuild';
import { build as vite } from 'vite';
import { GAME_IDS, gameEntry } from '../src/games/index.ts';
import { bundleGame, FILE_LOADERS } from '../src/server/bundling.ts';
import { loadBundle } from '../src/server/game-files.ts';
import { makeInstallable } from './installable.ts';

const HASHED_FILES = 'dist/site/static';

const CONTRACTS: Record<string, string> = {
  arcade: 'ArcadeGameClass',
  world: 'WorldGameClass',
  table: 'TableGame',
};

/** Built apart from the rest, whose use of them would else keep a bundler from dropping what a game does not import. */
const GAME_ENTRY_POINTS = { index: 'src/index.ts', kit: 'src/kit/index.ts' };

const ENTRY_POINTS = {
  server: 'src/server/index.ts',
  testing: 'src/testing/index.ts',
  cli: 'src/cli/main.ts',
  'verify-worker': 'src/server/scores/verify-worker.ts',
  'backup-worker': 'src/server/admin/backup-worker.ts',
  'work-worker': 'src/server/rooms/work-worker.ts',
  'check-process': 'src/testing/check/process.ts',
};

/** Each is one file that needs no other, so that a page with no bundler can import it. */
const BROWSER_ENTRY_POINTS = { client: 'src/client/index.ts', 'game-page': 'src/client/embed/game-page.ts' };

/** `mount`'s fonts, which go beside dist/client.js with their licences. */
const EMBEDDED_FONTS = { 'press-start-2p': 'latin', dotgothic16: 'japanese' };

async function library(): Promise<void> {
  await rm('dist/chunks', { recursive: true, force: true });
  for (const entryPoints of [GAME_ENTRY_POINTS, ENTRY_POINTS]) {
    await esbuild({
      entryPoints,
      outdir: 'dist',
      chunkNames: 'chunks/[name]-[hash]',
      bundle: true,
      splitting: true,
      packages: 'external',
      platform: 'node',
      format: 'esm',
      target: 'node20',
      loader: FILE_LOADERS,
      logLevel: 'warning',
    });
  }
  await esbuild({
    entryPoints: BROWSER_ENTRY_POINTS,
    outdir: 'dist',
    bundle: true,
    minify: true,
    format: 'esm',
    target: 'es2022',
    loader: { ...FILE_LOADERS, '.woff2': 'dataurl' },
    logLevel: 'warning',
  });
  await mkdir('dist/fonts', { recursive: true });
  for (const [font, script] of Object.entries(EMBEDDED_FONTS)) {
    const folder = `node_modules/@fontsource/${font}`;
    await copyFile(`${folder}/files/${font}-${script}-400-normal.woff2`, `dist/fonts/${font}.woff2`);
    await copyFile(`${folder}/LICENSE`, `dist/fonts/${font}.LICENSE`);
  }
}

async function games(): Promise<void> {
  await rm('dist/games', { recursive: true, force: true });
  await mkdir('dist/games', { recursive: true });
  for (const id of GAME_IDS) {
    const source = await bundleGame(gameEntry(id));
    const contract = CONTRACTS[(await loadBundle(source)).info.kind];
    await writeFile(`dist/games/${id}.js`, source);
    // Typed by its contract alone, so that a game's own fields never become public.
    await writeFile(
      `dist/games/${id}.d.ts`,
      `declare const Game: import('../types/index.js').${contract};\nexport default Game;\n`,
    );
  }
  await writeFile('dist/games/index.json', JSON.stringify(GAME_IDS));
}

async function precompress(path: string): Promise<void> {
  const file = await readFile(path);
  await writeFile(`${path}.gz`, await promisify(gzip)(file, { level: 9 }));
  await writeFile(`${path}.br`, await promisify(brotliCompress)(file));
}

async function site(): Promise<void> {
  await vite({ configFile: 'vite.config.ts', logLevel: 'warn' });
  await makeInstallable('dist/site');
  const names = (await readdir(HASHED_FILES)).filter((name) => /\.(js|css)$/.test(name));
  await Promise.all(names.map((name) => precompress(`${HASHED_FILES}/${name}`)));
}

/** The page of `coinop dev`. */
async function workbench(): Promise<void> {
  await vite({ configFile: 'vite.config.ts', mode: 'workbench', logLevel: 'warn' });
}

async function types(): Promise<void> {
  await rm('dist/types', { recursive: true, force: true });
  execSync('tsc -p tsconfig.types.json', { stdio: 'inherit' });
  await copyFile('src/content.d.ts', 'dist/types/assets.d.ts');
}

const PARTS = { library, games, site, workbench, types };
const wanted = process.argv.slice(2);
for (const [name, build] of Object.entries(PARTS)) {
  if (wanted.length === 0 || wanted.includes(name)) await build();
}
if (wanted.length === 0) await writeFile('dist/.built', '');
