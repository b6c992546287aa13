// Playing Tapper, the game of fixtures/solo, and reading what it shows.
import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';

export const A = 16;

/** What Tapper's screen says. */
export function screenOf(scope: Page | Locator) {
  return scope
    .locator('canvas')
    .last()
    .evaluate((canvas: HTMLCanvasElement) => {
      const [mask, ticks, keyLetters] = canvas.getContext('2d')?.getImageData(0, 0, 1, 1).data ?? [];
      return { mask, ticks, keyLetters };
    });
}

export const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });
export const card = (page: Page, name: string) => page.getByRole('alertdialog', { name });
export const wordsOf = async (locator: Locator) => (await locator.innerText()).replace(/\s+/g, ' ');

export async function isMoving(page: Page, scope: Page | Locator = page) {
  const { ticks } = await screenOf(scope);
  await page.evaluate(async () => {
    for (let frame = 0; frame < 8; frame++) await new Promise(requestAnimationFrame);
  });
  return (await screenOf(scope)).ticks !== ticks;
}

/** Stops a page's frames, as a busy machine does, until the function that it returns is called. */
export async function holdFrames(page: Page) {
  const release = await page.evaluateHandle(async () => {
    const nextFrame = requestAnimationFrame;
    const held: FrameRequestCallback[] = [];
    window.requestAnimationFrame = (callback) => -held.push(callback);
    await new Promise(nextFrame);
    return () => {
      window.requestAnimationFrame = nextFrame;
      for (const callback of held) nextFrame(callback);
    };
  });
  return () => release.evaluate((letGo) => letGo());
}

/** What a run shows while it waits for its first input. */
export const startCue = (scope: Page | Locator) => scope.locator('[data-cue=start]');

/** Waits until ticks are being played, and gives a run that waits an input that does nothing else. */
export const playing = (page: Page, scope: Page | Locator = page) =>
  expect
    .poll(async () => {
      if (await startCue(scope).count()) await page.keyboard.press('ArrowRight');
      return (await isMoving(page, scope)) && (await startCue(scope).count()) === 0;
    })
    .toBe(true);
export const hears = (page: Page, mask: number) => expect.poll(() => screenOf(page)).toMatchObject({ mask });

export async function scorePoints(page: Page, count: number) {
  await playing(page);
  for (let point = 0; point < count; point++) {
    await page.keyboard.down('Space');
    await hears(page, A);
    await page.keyboard.up('Space');
    await hears(page, 0);
  }
}

/** Holds a key until something shows, and reads it. */
export async function holdFor(page: Page, key: string, result: Locator) {
  await playing(page);
  await page.keyboard.down(key);
  await result.waitFor();
  await page.keyboard.up(key);
  return wordsOf(result);
}

export const finish = (page: Page) => holdFor(page, 'x', card(page, 'GAME OVER'));
