import { existsSync } from 'node:fs';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { afterAll, beforeAll } from 'vitest';
import { describeWith, findProgram } from '../src/server/fixtures/programs.ts';

export { describeWith, findProgram };

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
};

const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

/** The headless shell is the same browser without its windows, for about a quarter of the CPU time. */
export const executablePath =
  process.env.CHROMIUM ??
  findProgram('chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome') ??
  [MAC_CHROME].find((path) => existsSync(path));

/** Opens a page with storage of its own, as another person would. `problems` gathers its console's errors. */
export type OpenPage = (options?: BrowserContextOptions) => Promise<Page & { problems: string[] }>;

/** Runs in a page. */
function drawTwentyFramesASecond() {
  const nextFrame = requestAnimationFrame;
  const waiting = new Map<number, FrameRequestCallback>();
  let last = 0;
  let asked = false;
  const run = (now: number) => {
    asked = false;
    for (const id of [...waiting.keys()]) {
      try {
        waiting.get(id)?.(now);
      } catch (error) {
        reportError(error);
      }
      waiting.delete(id);
    }
  };
  window.cancelAnimationFrame = (id) => void waiting.delete(id);
  window.requestAnimationFrame = (callback) => {
    if (!asked) setTimeout(() => nextFrame(run), 40);
    asked = true;
    waiting.set(++last, callback);
    return last;
  };
}

/** Drawing with no GPU and synthesising music are most of what a page costs, so a suite asks for them in full. */
export interface Needs {
  readonly everyFrame?: boolean;
  readonly sound?: boolean;
}

/** A suite that runs in the system's Chromium. */
export function describeInBrowser(name: string, suite: (openPage: OpenPage) => void, needs: Needs = {}) {
  describeWith('Chromium', executablePath, name, () => {
    let browser: Browser;
    beforeAll(async () => {
      browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
    });
    afterAll(() => browser?.close());
    suite(async (options = DESKTOP) => {
      // A service worker would hide a page's requests from the tests that hold them up or count them.
      const context = await browser.newContext({ locale: 'en-GB', serviceWorkers: 'block', ...options });
      if (!needs.everyFrame) await context.addInitScript(drawTwentyFramesASecond);
      if (!needs.sound) await context.addInitScript(() => Reflect.deleteProperty(window, 'AudioContext'));
      const page = await context.newPage();
      const problems: string[] = [];
      page.on('pageerror', (error) => problems.push(error.message));
      page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
      return Object.assign(page, { problems });
    });
  });
}
