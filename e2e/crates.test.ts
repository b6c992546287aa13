import type { Page } from 'playwright-core';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { type RunningArcade, startArcade } from './arcade.ts';
import { DESKTOP, describeInBrowser, PHONE } from './browser.ts';
import { fingersOn, middleOf } from './touch.ts';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

describeInBrowser('Crates', (openPage) => {
  let arcade: RunningArcade;
  beforeAll(async () => {
    arcade = await startArcade();
  });
  afterAll(() => arcade?.stop());

  /** Opens a collection and starts its first level, which two pushes to the right solve. */
  async function startHallway(options: Parameters<typeof openPage>[0], file: string) {
    const page = await openPage(options);
    onTestFinished(() => page.context().close());
    await page.goto(`${arcade.url}#/play/crates`);
    await page.locator('input[type=file]').setInputFiles(`src/games/crates/fixtures/${file}`);
    await page.getByRole('combobox', { name: 'Level' }).selectOption({ label: '1. Hallway' });
    await button(page, 'Start').click();
    await button(page, 'Pause').waitFor();
    return page;
  }

  /** Presses until the level is won, since presses during the countdown do nothing. */
  async function solutionAfter(page: Page, press: () => Promise<void>) {
    const card = page.getByRole('alertdialog', { name: 'YOU WIN!' });
    await expect.poll(() => press().then(() => card.isVisible())).toBe(true);
    return card.getByRole('textbox').inputValue();
  }

  it("plays a player's own level by keys, and gives its solution as LURD", async () => {
    const page = await startHallway(DESKTOP, 'rooms.slc');
    expect(await solutionAfter(page, () => page.keyboard.press('ArrowRight'))).toBe('RR');
    expect(page.problems).toEqual([]);
  });

  it('plays one by touch', async () => {
    const page = await startHallway(PHONE, 'run-length.sok');
    const fingers = await fingersOn(page);
    const right = await middleOf(page, 'Right');
    expect(await solutionAfter(page, () => fingers.tap(right))).toBe('RR');
    expect(page.problems).toEqual([]);
  });
});
