import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { COLORS } from '../src/games/delve/art.ts';
import { type RunningArcade, startArcade } from './arcade.ts';
import { DESKTOP, describeInBrowser, PHONE } from './browser.ts';
import { fingersOn, middleOf } from './touch.ts';

const SUNSET = '#e0825e';

/** The most of any one row of the screen that a colour fills, as a share of the game's width. */
function widestShare(page: Page, color: string) {
  return page.locator('canvas').evaluate(
    (canvas: HTMLCanvasElement, wanted) => {
      const { width, height } = canvas;
      const data = canvas.getContext('2d')?.getImageData(0, 0, width, height).data ?? [];
      const counts = new Array<number>(height).fill(0);
      for (let at = 0; at < data.length; at += 4) {
        if (((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]) === wanted)
          counts[Math.floor(at / 4 / width)]++;
      }
      return Math.max(...counts) / Math.min(width, (height * 240) / 288);
    },
    Number.parseInt(color.slice(1), 16),
  );
}

/** Only the tutorial's card has a bright edge right across the screen. */
const showsLesson = async (page: Page) => (await widestShare(page, COLORS.flame)) > 0.9;
const memoryOf = (page: Page) =>
  page.evaluate(() => JSON.parse(localStorage.getItem('coinop:memory:delve') ?? '{}'));
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function start(page: Page) {
  await page.getByRole('button', { name: /^Start/ }).click();
  await button(page, 'Pause').waitFor();
  await expect
    .poll(() => widestShare(page, COLORS.oil), { message: 'the lamp is drawn' })
    .toBeGreaterThan(0.2);
}

describeInBrowser("Delve's tutorial", (openPage) => {
  let arcade: RunningArcade;
  beforeAll(async () => {
    arcade = await startArcade();
  });
  afterAll(() => arcade?.stop());

  async function visit(options: Parameters<typeof openPage>[0]) {
    const page = await openPage(options);
    onTestFinished(() => page.context().close());
    await page.goto(`${arcade.url}#/play/delve`);
    await start(page);
    return page;
  }

  it('shows, can be skipped, and stays skipped after a reload in mid-run', async () => {
    const page = await visit(DESKTOP);
    expect(await showsLesson(page)).toBe(true);
    await page.keyboard.press('g');
    await expect.poll(() => showsLesson(page)).toBe(false);

    await page.reload();
    await start(page);
    expect(await showsLesson(page)).toBe(false);
    await page.keyboard.press('g');
    await expect.poll(() => showsLesson(page)).toBe(true);
    expect(page.problems).toEqual([]);
  });

  it('follows a thumb on the stick, and is skipped by a tap', async () => {
    const page = await visit(PHONE);
    expect(await widestShare(page, SUNSET)).toBeGreaterThan(0);
    const fingers = await fingersOn(page);
    const [x, y] = [80, (await middleOf(page, 'Use'))[1]];
    await fingers.down(1, [x, y]);
    await fingers.move(1, [x, y + 20], [x, y + 60]);
    await expect.poll(() => widestShare(page, SUNSET), { message: 'the sunset scrolls away' }).toBe(0);
    await fingers.up(1);
    await fingers.tap(await middleOf(page, 'Guide'));
    await expect.poll(() => showsLesson(page)).toBe(false);
    await button(page, 'Pause').tap();
    await expect
      .poll(() => memoryOf(page))
      .toEqual({ i: expect.toSatisfy((i: number) => i >= 2), off: true });
    expect(page.problems).toEqual([]);
  });
});
