// `mount` in pages that differ from ours.
import { resolve } from 'node:path';
import { build } from 'esbuild';
import type { Page } from 'playwright-core';
import { beforeAll, expect, it, onTestFinished } from 'vitest';
import { DESKTOP, describeInBrowser, PHONE } from './browser.ts';

const PAGE =
  '<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><input><div></div>';
const GAME = `import { mount } from './src/client/index.ts';
  import { BoardGrid } from './src/client/draw/board-grid.ts';
  import { everyFrame } from './src/client/frames.ts';
  const RED = { rows: ['r'], colors: { r: '#f00' } };
  class Game {
    static id = 'red';
    static title = 'Red';
    static controls = { buttons: [{ bit: 16, label: { en: 'Jump', ja: 'とぶ' }, keys: ['KeyQ'] }] };
    score = 0; over = false; events = [];
    update() {}
    render(r) {
      if (window.broken) throw new Error('No picture');
      r.sprite(RED, 0, 0, { scale: 100 });
    }
  }
  function showGrid(box) {
    const grid = { columns: 1, rows: 1, width: 160, height: 192, across: 160, down: 192 };
    const boards = new BoardGrid(box.appendChild(document.createElement('canvas')), Game, grid);
    everyFrame((now) => boards.draw(0, new Game(), now, {}));
  }
  Object.assign(window, { mount, showGrid, Game, box: document.querySelector('div') });`;

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
const corner = (page: Page) =>
  page
    .locator('canvas')
    .evaluate((canvas: HTMLCanvasElement) => canvas.getContext('2d').getImageData(9, 9, 1, 1).data.join());

describeInBrowser('an embedded game', (openPage) => {
  let script: string;
  beforeAll(async () => {
    const { outputFiles } = await build({
      stdin: { contents: GAME, resolveDir: resolve('.') },
      loader: { '.woff2': 'dataurl' },
      define: { 'import.meta.url': 'location.href' },
      bundle: true,
      write: false,
    });
    script = outputFiles[0].text;
  });

  async function open(code: string, options = DESKTOP) {
    const page = await openPage(options);
    onTestFinished(() => page.context().close());
    await page.route('http://localhost/**', (route) =>
      route.fulfill({ body: PAGE, contentType: 'text/html' }),
    );
    await page.goto('http://localhost/');
    await page.addScriptTag({ content: `${script};${code}` });
    return page;
  }

  it('labels its touch controls in its own language', async () => {
    const page = await open("mount(box, Game, { language: 'ja' })", PHONE);
    expect(await page.locator('.coinop-key').allInnerTexts()).toEqual(['とぶ']);
  });

  it('keeps clear of the touch controls when its element joins the page later', async () => {
    const page = await open('box.remove(); mount(box, Game); document.body.append(box)', PHONE);
    await expect.poll(() => corner(page)).toBe('255,0,0,255');
    const middleOf = async (selector: string) => {
      const { y, height } = await page.locator(selector).boundingBox();
      return y + height / 2;
    };
    expect(await middleOf('canvas')).toBeCloseTo(await middleOf('.screen'), 0);
  });

  it("names its keys as the player's layout does, once the browser has told it", async () => {
    const page = await open(
      "navigator.keyboard.getLayoutMap = async () => new Map([['KeyQ', 'a']]); mount(box, Game)",
    );
    await expect.poll(() => page.locator('dt').allInnerTexts()).toEqual(['A']);
  });

  it.each([
    ['an accent', [{ code: 'Quote', key: 'Dead' }, { key: 'á' }]],
    ['AltGr', [{ key: '@', modifierAltGraph: true }]],
  ])('does not name a key after what it types with %s', async (_, keys) => {
    const page = await open('window.mounted = mount(box, Game)');
    await page.locator('input').evaluate((input, typed) => {
      for (const fields of typed)
        input.dispatchEvent(new KeyboardEvent('keydown', { code: 'KeyQ', bubbles: true, ...fields }));
    }, keys);
    await page.evaluate('mounted.start(); mounted.pause()');
    expect(await page.locator('dt').allInnerTexts()).toEqual(['Q']);
  });

  it('is out of order again when the next run cannot be drawn either', async () => {
    const page = await open('mount(box, Game).start(); window.broken = true');
    const failures = () => page.problems.filter((problem) => problem.includes('No picture')).length;
    await button(page, 'Restart').click();
    await expect.poll(failures).toBe(2);
    await page.evaluate('broken = false');
    await button(page, 'Restart').click();
    await expect.poll(() => corner(page)).toBe('255,0,0,255');
    expect(failures()).toBe(2);
  });

  it.each([
    ['alone', 'mount(box, Game).start()'],
    ['in a grid', 'showGrid(box)'],
  ])('has its sprites again, %s, after the browser has wiped every canvas', async (_, show) => {
    const page = await open(`window.contexts = new Set();
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (...args) {
        const context = getContext.apply(this, args);
        contexts.add(context);
        return context;
      };
      ${show}`);
    await expect.poll(() => corner(page)).toBe('255,0,0,255');
    // What a reset of the graphics card does.
    await page.evaluate(`for (const context of contexts) context.reset();
      for (const { canvas } of [...contexts]) canvas.dispatchEvent(new Event('contextrestored'))`);
    await expect.poll(() => corner(page)).toBe('255,0,0,255');
  });
});
