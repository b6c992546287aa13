// The packed package, installed once in an empty folder, and all that a maker then does with it.
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { isBuiltin } from 'node:module';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { build } from 'esbuild';
import type { Page } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, it, onTestFinished } from 'vitest';
import manifest from '../package.json' with { type: 'json' };
import { GAME_IDS } from '../src/games/index.ts';
import { scratchFolder } from '../src/server/fixtures/arcade.ts';
import { type RunningArcade, startArcade } from './arcade.ts';
import { describeInBrowser } from './browser.ts';
import { deal, gather, playOn } from './cards.ts';
import { button, panel, SMALL } from './guests.ts';
import { bin, install, npx, run } from './package.ts';
import { startCue } from './tapper.ts';

const INSTALL_MS = 600_000;
/** Their files are read, not imported. */
const UNSEEN_DEPENDENCIES = /^@fontsource\//;

const home = mkdtempSync(join(tmpdir(), 'coinop-'));
const tarball = join(home, `coinop-${manifest.version}.tgz`);
const games = join(home, 'games');

const serve = (folder: string, ...flags: string[]) =>
  startArcade(flags, {}, join(folder, 'node_modules/.bin/coinop'));
const get = async (url: string) => (await fetch(url)).json();
const ids = async ({ url }: RunningArcade) => (await get(`${url}api/games`)).map(({ id }) => id);

beforeAll(async () => {
  await run('.', 'npm', 'pack', '--ignore-scripts', '--pack-destination', home);
  writeFileSync(join(home, 'package.json'), '{ "type": "module" }');
  await install(home, tarball);
  // The new games borrow this checkout's tools, which are the versions that they ask for.
  for (const tool of ['vitest', '.bin/vitest', '.bin/tsc'])
    symlinkSync(resolve('node_modules', tool), join(home, 'node_modules', tool));
  await npx(home, 'coinop', 'new', 'games/star-fall');
  await bin(home, 'coinop', 'new', 'games/auction', '--table');
  await bin(home, 'coinop', 'new', 'games/sprint', '--board');
  await bin(home, 'coinop', 'new', 'games/scramble', '--world');
  cpSync('src/testing/check/fixtures/good/coins.js', join(games, 'coins.js'));
}, INSTALL_MS);
afterAll(() => rmSync(home, { recursive: true, force: true }));

describe('the package', () => {
  it('passes publint and are-the-types-wrong', async () => {
    const entries = ['.', 'kit', 'client', 'server', 'testing', 'games/snake', 'games/eights'];
    await Promise.all([
      bin('.', 'publint', 'run', tarball, '--strict'),
      bin(
        '.',
        'attw',
        tarball,
        '--profile',
        'esm-only',
        '--no-definitely-typed',
        '--entrypoints',
        ...entries,
      ),
    ]);
  });

  it('depends on just what its code imports', async () => {
    const dist = join(home, 'node_modules/coinop/dist');
    const entryPoints = readdirSync(dist)
      .filter((name) => name.endsWith('.js'))
      .map((name) => join(dist, name));
    const { metafile } = await build({
      entryPoints,
      outdir: home,
      write: false,
      bundle: true,
      packages: 'external',
      format: 'esm',
      platform: 'node',
      metafile: true,
    });
    const imported = Object.values(metafile.outputs)
      .flatMap(({ imports }) => imports.map(({ path }) => path))
      .filter((path) => !isBuiltin(path))
      .map((path) => /^(@[^/]+\/)?[^/]+/.exec(path)[0]);
    const declared = Object.keys(manifest.dependencies).filter((name) => !UNSEEN_DEPENDENCIES.test(name));
    expect([...new Set(imported)].sort()).toEqual(declared.sort());
  });

  it('gives every entry point its types under nodenext and bundler, and runs in Node', async () => {
    cpSync('e2e/fixtures/consumer.ts', join(home, 'consumer.ts'));
    const tsc = (...flags: string[]) =>
      bin(home, 'tsc', 'consumer.ts', '--strict', '--target', 'es2023', ...flags);
    await tsc('--module', 'preserve', '--moduleResolution', 'bundler', '--noEmit');
    await tsc('--module', 'nodenext');
    expect(JSON.parse(await run(home, process.execPath, 'consumer.js'))).toEqual({
      replays: true,
      code: 6,
      hand: 7,
      client: 3,
    });
  });
});

describe('coinop/kit', () => {
  it.each([
    ['clamp', 120],
    ['findPath', 1200],
  ])('adds next to nothing to a game that imports only %s', async (name, most) => {
    const { outputFiles } = await build({
      stdin: { contents: `export { ${name} } from 'coinop/kit';`, resolveDir: home },
      ...{ bundle: true, minify: true, write: false, format: 'esm' },
    });
    expect(outputFiles[0].text.length).toBeLessThan(most);
  });
});

describe('a copy of a built-in game', () => {
  it.each(['snake', 'bricks', 'puck', 'eights', 'fours-duel'])(
    'passes its own test, types and check: %s',
    async (id) => {
      const folder = join(home, `copies/my-${id}`);
      await bin(home, 'coinop', 'new', folder, '--from', id);
      expect(await run(folder, 'npm', 'test')).toMatch(/Tests +1 passed/);
      expect(await run(folder, 'npm', 'run', 'check')).toContain(`ok   my-${id} (index.ts)`);
    },
  );
});

describe('a new game', () => {
  it.each(['star-fall', 'scramble', 'sprint', 'auction'])(
    'passes its own test, types and check: %s',
    async (name) => {
      const folder = join(games, name);
      const [tested, checked] = await Promise.all([
        run(folder, 'npm', 'test'),
        run(folder, 'npm', 'run', 'check'),
      ]);
      expect(tested).toMatch(/Tests +\d passed/);
      expect(checked).toContain(`ok   ${name} (index.ts)`);
      const { dependencies, devDependencies } = JSON.parse(
        readFileSync(join(folder, 'package.json'), 'utf8'),
      );
      const { typescript, vitest } = manifest.devDependencies;
      expect(devDependencies).toEqual({ typescript, vitest });
      expect(resolve(folder, dependencies.coinop.replace('file:', ''))).toBe(tarball);
    },
  );
});

describeInBrowser('an arcade with new games', (openPage) => {
  let arcade: RunningArcade;
  beforeAll(async () => {
    // Its maker's first edit makes a run short and sure: three coins and then bombs, none of which can be missed.
    const file = join(games, 'star-fall/index.ts');
    const source = readFileSync(file, 'utf8');
    writeFileSync(
      file,
      source
        .replace('REACH = 9', 'REACH = 80')
        .replace('18 - this.ticks / 120', '0')
        .replace('this.ticks / 900', '10')
        .replace('this.rng.chance(0.35)', 'this.ticks > 10'),
    );
    expect(await bin(home, 'coinop', 'check', 'games/coins.js', 'games/star-fall')).toMatch(
      /ok +coins.*ok +star-fall/s,
    );
    arcade = await serve(home, '--games', games);
  });
  afterAll(() => arcade?.stop());

  async function visitor() {
    const page = await openPage(SMALL);
    onTestFinished(async () => {
      await page.context().close();
      expect(page.problems).toEqual([]);
    });
    return page;
  }

  const figures = async (page: Page) => {
    await panel(page, 'Final figures').waitFor();
    const rows = await panel(page, 'Final figures').locator('tbody tr').allInnerTexts();
    return rows.map((row) => row.split('\t').map((cell) => cell.trim()));
  };
  const board = async (game: string) => (await get(`${arcade.url}api/boards/${game}/open`)).entries;

  async function startAlone(page: Page, game: string) {
    await page.goto(`${arcade.url}#/play/${game}`);
    await button(page, 'Start').click();
    await startCue(page).waitFor();
  }

  it('serves them beside every built-in one', async () => {
    expect(await ids(arcade)).toEqual([...GAME_IDS, 'auction', 'coins', 'scramble', 'sprint', 'star-fall']);
  });

  it('lets two browsers race the arcade game, and puts a score on its board', async () => {
    const [ann, bo] = [await visitor(), await visitor()];
    await gather(arcade.url, 'star-fall', { Ann: ann, Bo: bo });
    await button(ann, 'Start').click();
    for (const rows of await Promise.all([ann, bo].map(figures))) {
      expect(rows.map((row) => row.slice(0, 3))).toEqual([
        ['1', 'Ann', '60'],
        ['1', 'Bo', '60'],
      ]);
    }
    await startAlone(ann, 'star-fall');
    await ann.keyboard.press('ArrowLeft');
    await expect
      .poll(() => board('star-fall'), { timeout: 60_000 })
      .toMatchObject([{ rank: 1, name: 'Ann', score: 60 }]);
  });

  it('lets two browsers play the table game to its result', async () => {
    const [ann, bo] = [await visitor(), await visitor()];
    await gather(arcade.url, 'auction', { Ann: ann, Bo: bo });
    await deal([ann, bo]);
    // Both bid their first card each time, so every bid cancels out.
    expect(await Promise.all([playOn(ann), playOn(bo)])).toEqual([7, 7]);
    for (const page of [ann, bo])
      expect(await figures(page)).toEqual([
        ['1', 'Ann'],
        ['1', 'Bo'],
      ]);
  });

  it('plays a game that is one plain JavaScript file', async () => {
    const page = await visitor();
    await startAlone(page, 'coins');
    const pressed = async () => {
      await page.keyboard.press('Space');
      return page.getByRole('alertdialog', { name: 'GAME OVER' }).isVisible();
    };
    await expect.poll(pressed).toBe(true);
    await expect.poll(() => board('coins')).toMatchObject([{ rank: 1, score: 15 }]);
  });
});

// It installs every tool and builds from nothing, so it runs on demand: GIT_INSTALL=1. It takes the last commit.
it.runIf(process.env.GIT_INSTALL)(
  'serves the whole arcade from a git URL',
  { timeout: INSTALL_MS },
  async () => {
    const folder = scratchFolder();
    const commit = (await run('.', 'git', 'rev-parse', 'HEAD')).trim();
    const repository = (await run('.', 'git', 'rev-parse', '--git-common-dir')).trim();
    writeFileSync(join(folder, 'package.json'), '{}');
    await install(folder, `git+${pathToFileURL(repository)}#${commit}`);
    const arcade = await serve(folder);
    onTestFinished(() => arcade.stop());
    expect(await ids(arcade)).toEqual(GAME_IDS);
    expect(await (await fetch(arcade.url)).text()).toContain('<script');
    await npx(folder, 'coinop', 'new', 'mine');
    const { dependencies } = JSON.parse(readFileSync(join(folder, 'mine/package.json'), 'utf8'));
    expect(dependencies.coinop).toMatch(/^git\+file:/);
    expect(await npx(folder, 'coinop', 'check', 'mine')).toContain('1 game passed');
  },
);
