// Chromium, Firefox and WebKit, each through the library that can drive Debian's build of it.
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { chromium } from 'playwright-core';
import puppeteer from 'puppeteer-core';
import { Builder, Key } from 'selenium-webdriver';
import { vi } from 'vitest';
import { Daemon, findProgram, freePort } from '../../src/server/fixtures/programs.ts';
import { executablePath } from '../browser.ts';

const VIEWPORT = { width: 800, height: 600 };

/** The little that all three libraries can do. Clicks and keys are real input, and not events made in the page. */
export interface Driver {
  open(url: string): Promise<unknown>;
  reload(): Promise<unknown>;
  evaluate(expression: string): Promise<unknown>;
  click(x: number, y: number): Promise<unknown>;
  type(text: string): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<unknown>;
}

export const PROGRAMS = {
  Chromium: executablePath,
  Firefox: findProgram('firefox-esr', 'firefox'),
  WebKitWebDriver: findProgram('WebKitWebDriver'),
  Xvfb: findProgram('Xvfb'),
};

/** Playwright's pages and Puppeteer's have these in common. */
function driverOf(page, browser): Driver {
  return {
    open: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    type: (text) => page.keyboard.type(text),
    screenshot: () => page.screenshot(),
    close: () => browser.close(),
  };
}

async function startChromium() {
  const browser = await chromium.launch({ executablePath, args: ['--disable-gpu', '--disable-quic'] });
  return driverOf(await browser.newPage({ viewport: VIEWPORT, locale: 'en-GB' }), browser);
}

async function startFirefox() {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: PROGRAMS.Firefox,
    defaultViewport: VIEWPORT,
    timeout: 90_000,
  });
  return driverOf(await browser.newPage(), browser);
}

async function startWebKit(): Promise<Driver> {
  // It chooses a free display, and prints the number.
  const screen = new Daemon([PROGRAMS.Xvfb, '-displayfd', '1', '-screen', '0', '1024x768x24'], /^\d+$/m);
  await screen.start();
  const home = mkdtempSync(join(tmpdir(), 'coinop-'));
  const port = await freePort();
  // With no GPU, WebKit would composite through Mesa's software driver, which now and then crashes the page.
  const noGpu = { WEBKIT_DISABLE_COMPOSITING_MODE: '1', WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1' };
  const env = {
    ...process.env,
    ...noGpu,
    DISPLAY: `:${/^\d+$/m.exec(screen.output)[0]}`,
    HOME: home,
    LANG: 'C.UTF-8',
  };
  const server = new Daemon([PROGRAMS.WebKitWebDriver, `--port=${port}`], /^/, { env });
  const stop = async () => {
    await server.end('SIGTERM');
    await screen.end('SIGTERM');
    rmSync(home, { recursive: true, force: true, maxRetries: 3 });
  };
  try {
    // It prints nothing when it is ready.
    server.start().catch(() => {});
    const url = `http://127.0.0.1:${port}`;
    await vi.waitFor(() => fetch(`${url}/status`), 30_000);
    const session = await new Builder()
      .usingServer(url)
      .withCapabilities({ browserName: 'MiniBrowser' })
      .build();
    return {
      open: (address) => session.get(address),
      reload: () => session.navigate().refresh(),
      evaluate: (expression) => session.executeScript(`return ${expression}`),
      click: (x, y) =>
        session
          .actions()
          .move({ x: Math.round(x), y: Math.round(y), duration: 0 })
          .click()
          .perform(),
      type: (text) => session.actions().sendKeys(text.replaceAll(' ', Key.SPACE)).perform(),
      screenshot: async () => Buffer.from(await session.takeScreenshot(), 'base64'),
      close: () => session.quit().finally(stop),
    };
  } catch (error) {
    await stop();
    throw error;
  }
}

export const BROWSERS = { Chromium: startChromium, Firefox: startFirefox, WebKit: startWebKit };
