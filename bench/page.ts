// What a frame costs a player's page in a room of 100, in the system's Chromium with no GPU.
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium, type Page } from 'playwright-core';
import { startArcade } from '../e2e/arcade.ts';
import { executablePath } from '../e2e/browser.ts';
import { LIMITS } from '../src/room/limits.ts';
import { HeadlessPlayer } from '../src/testing/headless-player.ts';
import { hostBots } from './bot-room.ts';

const SEATS = LIMITS.seats;
const WARM_UP_MS = 10_000;
const MEASURED_MS = 8000;
const SCREEN = { width: 1920, height: 1080 };

/** Ten changes of input a second. A board that stands still is not painted again, so an idle player would flatter the figures. */
const KEYS = [
  'ArrowLeft',
  'ArrowUp',
  'ArrowRight',
  'ArrowLeft',
  'ArrowLeft',
  'Space',
  'ArrowRight',
  'ArrowUp',
  'ArrowLeft',
  'ArrowRight',
  'ArrowRight',
  'Space',
];
const KEY_MS = 100;

async function play(page: Page, milliseconds: number): Promise<void> {
  const until = performance.now() + milliseconds;
  for (let presses = 0; performance.now() < until; presses++) {
    await page.keyboard.press(KEYS[presses % KEYS.length], { delay: KEY_MS });
    await sleep(KEY_MS);
  }
}

/** Runs in the page. */
function countFrames(milliseconds: number): Promise<number> {
  const until = performance.now() + milliseconds;
  return (async (): Promise<number> => {
    let frames = 0;
    while ((await new Promise(requestAnimationFrame)) < until) frames++;
    return frames;
  })();
}

export async function measurePage(): Promise<Record<string, number>> {
  const arcade = await startArcade();
  const browser = await chromium.launch({ executablePath, args: ['--disable-gpu'] });
  const host = await HeadlessPlayer.create(arcade.url, 'Host');
  try {
    const code = await hostBots(host, 'blocks', SEATS);

    const page = await browser.newPage({ locale: 'en-GB', viewport: SCREEN });
    const identity = JSON.stringify({ token: host.token, name: 'Host' });
    await page.addInitScript((saved) => localStorage.setItem('coinop:player', saved), identity);
    await page.goto(`${arcade.url}#/room/${code}`);
    await page.getByRole('button', { name: 'Start', exact: true }).click();
    await sleep(WARM_UP_MS);

    const session = await page.context().newCDPSession(page);
    await session.send('Performance.enable', { timeDomain: 'threadTicks' });
    const [frames] = await Promise.all([page.evaluate(countFrames, MEASURED_MS), play(page, MEASURED_MS)]);
    const { metrics } = await session.send('Performance.getMetrics');
    const perFrame = (metric: string): number =>
      ((metrics.find(({ name }) => name === metric)?.value ?? Number.NaN) * 1000) / frames;
    if (process.env.SCREENSHOTS) await page.screenshot({ path: `${process.env.SCREENSHOTS}/hundred.png` });
    return {
      pageFramesPerSecond: (frames * 1000) / MEASURED_MS,
      pageScriptMsPerFrame: perFrame('ScriptDuration'),
      // All else that the page's thread does: style, layout, and painting the canvases.
      pagePaintMsPerFrame: perFrame('TaskDuration') - perFrame('ScriptDuration'),
    };
  } finally {
    host.close();
    await browser.close();
    await arcade.stop();
  }
}
