import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { gzipSync } from 'node:zlib';
import fastifyStatic from '@fastify/static';
import { build } from 'esbuild';
import Fastify from 'fastify';
import { unzipSync } from 'fflate';
import type { Page } from 'playwright-core';
import { expect, it, onTestFinished } from 'vitest';
import { startArcade } from './arcade.ts';
import { describeInBrowser, PHONE } from './browser.ts';
import { makersFolder } from './makers-folder.ts';

const PROJECT = {
  'package.json': '{"type": "module"}',
  'star.svg':
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 1 1"><path fill="#f00" d="M0 0h1v1H0z"/></svg>',
  'game.test.ts': "import 'node:test';",
  'node_modules/worth/index.js': 'export const worth = 7;',
  'game.ts': `import { A } from 'coinop';
    import { worth } from 'worth';
    import star from './star.svg';
    export default class {
      static id = 'star';
      static title = 'Red Star';
      static assets = { images: { star } };
      score: number = 0; over = false; events = [];
      update(mask) { if (mask & A) Object.assign(this, { score: worth, over: true }); }
      render(r) { r.image('star', 0, 0, 160, 192); }
    }`,
};
const TABLE_GAME =
  "export default { kind: 'table', id: 'snap', title: 'Snap', seats: [2, 2], *play() { return []; } };";

/** Any web host: it knows only files. */
async function host(root: string, prefix: string) {
  const app = Fastify({ forceCloseConnections: true });
  await app.register(fastifyStatic, { root, prefix });
  onTestFinished(() => app.close());
  return (await app.listen({ host: '127.0.0.1', port: 0 })) + prefix;
}

async function playStar(page: Page) {
  await page.getByRole('button', { name: 'Start', exact: true }).click();
  const corner = (canvas: HTMLCanvasElement) => canvas.getContext('2d').getImageData(9, 9, 1, 1).data.join();
  await expect.poll(() => page.locator('canvas').evaluate(corner)).toBe('255,0,0,255');
  await page.keyboard.press('Space');
  await page.getByRole('heading', { name: /game over/i }).waitFor();
}

it('builds nothing from a broken game, and never writes over a folder that is not its own', () => {
  const folder = makersFolder({ ...PROJECT, 'bad.js': 'let;;(', 'notes/keep.txt': 'mine' });
  const broken = folder.coinop('build');
  expect([broken.status, broken.stderr]).toEqual([
    1,
    expect.stringMatching(/bad\.js:1:\d+: .*\nNothing was built/),
  ]);
  expect(existsSync(join(folder.path, 'dist'))).toBe(false);
  expect(folder.coinop('build', 'game.ts', '--out', 'notes').stderr).toContain('Choose another with --out');
  expect(readdirSync(join(folder.path, 'notes'))).toEqual(['keep.txt']);
});

describeInBrowser("a maker's game", (openPage) => {
  const open: typeof openPage = async (options) => {
    const page = await openPage(options);
    onTestFinished(() => page.close());
    return page;
  };

  it('plays from a static folder under any path, with nothing that needs a server', async () => {
    const folder = makersFolder({
      ...PROJECT,
      'snap.js': TABLE_GAME,
      'look/theme.css': ':root { --color-bg: #010203 }',
    });
    expect(folder.coinop('build').stdout).toMatch(/need a server: snap\nBuilt star into dist/);
    expect(folder.coinop('build', '.', '--built-in', '--assets', 'look').stdout).toContain(
      'Built star, blocks',
    );
    const url = await host(join(folder.path, 'dist'), '/my/arcade/');
    const page = await open();
    const astray: string[] = [];
    page.on(
      'request',
      (request) =>
        /^(data|blob):/.test(request.url()) || request.url().startsWith(url) || astray.push(request.url()),
    );
    const words = () => page.locator('body').innerText();
    const serverWords = /server|room|friends|quick match|daily|challenge|leaderboard|\bboards?\b|ghost|deck/i;

    await page.goto(url);
    await page.getByRole('link', { name: 'Blocks', exact: true }).waitFor();
    // The cabinets' own hints may use any word.
    const wall = await page
      .getByRole('region')
      .filter({ has: page.getByRole('searchbox') })
      .innerText();
    expect((await words()).replace(wall, '')).not.toMatch(serverWords);
    expect(await page.evaluate('getComputedStyle(document.body).backgroundColor')).toBe('rgb(1, 2, 3)');
    await page.getByRole('link', { name: 'Red Star' }).click();
    await page.getByRole('button', { name: 'Start', exact: true }).waitFor();
    expect(await words()).not.toMatch(serverWords);
    await playStar(page);
    expect(await words()).not.toMatch(serverWords);
    expect(await page.getByRole('alert').allInnerTexts()).toEqual([]);

    await page.goto(`${url}index.html#/room/ABCDEF`);
    await page
      .getByRole('link', { name: /home|arcade/i })
      .last()
      .waitFor();
    expect([...page.problems, ...astray]).toEqual([]);
  });

  it('is alone on a small page that it fills, keeps its best, and plays from its archive', async () => {
    const game = PROJECT['game.ts'].replace(
      "static title = 'Red Star';",
      `static title = { en: '<Red> & Star', ja: '赤い星' };
      static modes = [1, 3].map((times) => ({ id: 'x' + times, title: 'Times ' + times, opts: { times }, rank: 'score', medals: [20, 30, 40] }));
      static options = { times: { type: 'number', label: 'Times', min: 1, max: 3, default: 1, scope: 'mode' } };
      constructor(seed, map, opts) { this.times = opts.times; }`,
    );
    const folder = makersFolder({
      ...PROJECT,
      'game.ts': game.replace('score: worth', 'score: worth * this.times'),
    });
    folder.coinop('build', '--hall');
    expect(existsSync(join(folder.path, 'dist/config.js'))).toBe(true);
    expect(folder.coinop('build', '--zip').stdout).toContain('Packed it as dist.zip');
    const files = Object.entries(unzipSync(readFileSync(join(folder.path, 'dist.zip'))));
    expect(files.reduce((sum, [, bytes]) => sum + gzipSync(bytes).length, 0)).toBeLessThan(150_000);
    const unpacked = makersFolder(Object.fromEntries(files)).path;

    const page = await open({ viewport: { width: 320, height: 384 } });
    await page.goto(pathToFileURL(join(unpacked, 'index.html')).href);
    expect(await page.title()).toBe('<Red> & Star');
    await page.getByLabel('Mode').selectOption('Times 3');
    await playStar(page);
    expect(await page.locator('canvas').boundingBox()).toEqual({ x: 0, y: 0, width: 320, height: 384 });
    await page.reload();
    expect(await page.getByText('Best').count()).toBe(0);
    await page.getByLabel('Mode').selectOption('Times 3');
    await page.getByText('Best 21 · Silver at 30').waitFor();

    const japanese = await open({ ...PHONE, locale: 'ja' });
    await japanese.goto(await host(unpacked, '/html/1/'));
    await japanese.getByRole('heading', { name: '赤い星' }).waitFor();
    expect(
      await japanese.evaluate("document.fonts.load('8px DotGothic16', '星').then((all) => all.length)"),
    ).toBe(1);
    expect([...page.problems, ...japanese.problems]).toEqual([]);
  });

  it('is mounted with no bundler, from one file and its own', async () => {
    const folder = makersFolder(PROJECT);
    folder.coinop('build');
    const [bundle] = readdirSync(join(folder.path, 'dist/bundles'));
    const blog = makersFolder({
      'client.js': readFileSync('dist/client.js'),
      'star.js': readFileSync(join(folder.path, 'dist/bundles', bundle)),
      'index.html': `<link rel="icon" href="data:,"><div style="width: 320px"></div><script type="module">
        import { mount } from './client.js'; import Star from './star.js'; mount(document.querySelector('div'), Star);</script>`,
    });
    const page = await open();
    await page.goto(await host(blog.path, '/'));
    await playStar(page);
    expect(page.problems).toEqual([]);
  });

  it('is served from its project folder beside ours, while a broken one is named', async () => {
    const folder = makersFolder({ ...PROJECT, 'bad.js': 'export default 3;' });
    const arcade = await startArcade(['--games', folder.path]);
    onTestFinished(() => arcade.stop());
    const page = await open();
    await page.goto(`${arcade.url}#/play/star`);
    await playStar(page);
    expect(arcade.output().match(/[\w.]+ is left out/g)).toEqual(['bad.js is left out']);
  });

  it("is mounted twice in a page of the maker's own bundler, and on a phone", async () => {
    const folder = makersFolder({
      ...PROJECT,
      'index.html': `<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
        <div id="one"></div><div id="two"></div><script type="module" src="page.js"></script>`,
    });
    const contents = `import { mount } from 'coinop/client';
      import Star from './game.ts';
      window.ended = [];
      for (const id of ['one', 'two']) mount(document.getElementById(id), Star, { onEnd: ({ score }) => ended.push([id, score]) });`;
    await build({
      stdin: { contents, resolveDir: folder.path },
      alias: { coinop: resolve('dist/index.js'), 'coinop/client': resolve('dist/client.js') },
      loader: { '.svg': 'dataurl' },
      outfile: join(folder.path, 'page.js'),
      bundle: true,
      format: 'esm',
    });
    const page = await open(PHONE);
    await page.goto(await host(folder.path, '/blog/'));
    await page.locator('#two').getByRole('button', { name: 'Start' }).tap();
    await page.keyboard.press('Space');
    await expect.poll(() => page.evaluate('ended')).toEqual([['two', 7]]);
    expect(
      await page.evaluate(() => document.fonts.load('8px "Press Start 2P"').then(({ length }) => length)),
    ).toBe(1);
    expect(page.problems).toEqual([]);
  });
});
