import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { afterAll, beforeAll, describe, it } from 'vitest';

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = {
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: 2,
};

const MAC_CHROME = '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome';

export function findProgram(...names: string[]) {
  const folders = (process.env.PATH ?? '').split(delimiter);
  return names
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}

/** A suite that needs a system program. Without it, the suite is skipped by name, or fails under `CI=true`. */
export function describeWith(program: string, found: unknown, name: string, suite: () => void) {
  if (found) describe(name, suite);
  else if (process.env.CI === 'true') {
    it(name, () => {
      throw new Error(`${program} is not installed.`);
    });
  } else {
    console.warn(`Skipped "${name}": ${program} is not installed.`);
    describe.skip(name, suite);
  }
}

export const executablePath =
  process.env.CHROMIUM ??
  findProgram('chromium', 'chromium-browser', 'google-chrome') ??
  [MAC_CHROME].find((path) => existsSync(path));

/** Opens a page with storage of its own, as another person would. `problems` gathers its console's errors. */
export type OpenPage = (options?: BrowserContextOptions) => Promise<Page & { problems: string[] }>;

/** A suite that runs in the system's Chromium. */
export function describeInBrowser(name: string, suite: (openPage: OpenPage) => void) {
  describeWith('Chromium', executablePath, name, () => {
    let browser: Browser;
    beforeAll(async () => {
      browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
    });
    afterAll(() => browser?.close());
    suite(async (options = DESKTOP) => {
      const context = await browser.newContext({ locale: 'en-GB', ...options });
      const page = await context.newPage();
      const problems: string[] = [];
      page.on('pageerror', (error) => problems.push(error.message));
      page.on('console', (message) => message.type() === 'error' && problems.push(message.text()));
      return Object.assign(page, { problems });
    });
  });
}
