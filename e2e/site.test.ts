import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join as joinPath } from 'node:path';
import { gzipSync } from 'node:zlib';
import type { Page, Response } from 'playwright-core';
import { expect, it, onTestFinished } from 'vitest';
import { accessibilityFaults } from './accessibility.ts';
import { startArcade } from './arcade.ts';
import {
  box,
  button,
  describeArcade,
  dropUntil,
  forgive,
  host,
  panel,
  SMALL,
  say,
  underWay,
  words,
} from './guests.ts';

const HOME_SCRIPT_BYTES = 100_000;

const seriousFaults = (page: Page) => accessibilityFaults(page, ['serious', 'critical']);

/** In a small window the cabinets are below the fold, and run only once they are in view. */
async function seeCabinet(page: Page) {
  await panel(page, 'Pick a game').getByRole('listitem').first().scrollIntoViewIfNeeded();
  await page.locator('canvas').first().waitFor();
}

function requestsOf(page: Page) {
  const urls: string[] = [];
  page.on('request', (request) => urls.push(request.url()));
  page.on('websocket', (socket) => urls.push(socket.url().replace('ws', 'http')));
  return urls;
}

describeArcade('the site, under /arcade/', ['--base-path', '/arcade/'], (open, arcade) => {
  it('adds the slash, keeps every request under its prefix, and has no serious accessibility fault', async () => {
    const { url } = arcade();
    const page = await open();
    await page.goto(url.slice(0, -1));
    expect(page.url()).toBe(url);
    const requests = requestsOf(page);
    await page.reload();
    await seeCabinet(page);
    expect(await seriousFaults(page)).toEqual([]);

    expect(await host(page, url, 'Ann')).toMatch(/\/arcade\/\?invite=blocks#\/room\/\w{6}$/);
    await button(page, 'Add bot').click();
    await button(page, 'Add bot').click();
    await say(page, 'hello');
    await button(page, 'Change keys').waitFor();
    expect(await seriousFaults(page)).toEqual([]);
    await button(page, 'Start').click();
    await underWay(page);
    expect(await seriousFaults(page)).toEqual([]);
    await dropUntil(page, button(page, 'End match'));
    await button(page, 'End match').click();
    await panel(page, 'Final figures').waitFor();
    expect(await seriousFaults(page)).toEqual([]);
    await button(page, 'Back to the lobby').click();
    await panel(page, 'Last match').getByRole('row', { name: '3 Ann' }).waitFor();

    expect(requests.length).toBeGreaterThan(10);
    expect(requests.filter((request) => !request.startsWith(url) && !request.startsWith('data:'))).toEqual(
      [],
    );
  });

  it('adds the slash by itself, where a plain file server does not', async () => {
    const page = await open();
    const bare = arcade().url.slice(0, -1);
    await page.route(bare, async (route) =>
      route.fulfill({ response: await route.fetch({ url: arcade().url }) }),
    );
    await page.goto(`${bare}#/room/ABCDEF`, { waitUntil: 'commit' });
    await page.getByText('You are invited').waitFor();
    expect(page.url()).toBe(`${bare}/#/room/ABCDEF`);
    // The browser may have begun on the page's files before it ran the script.
    forgive(page, /status of 404|MIME type/);
  });

  it('opens its home page on little JavaScript, with no room code and no Japanese font', async () => {
    const page = await open();
    const responses: Response[] = [];
    page.on('response', (response) => responses.push(response));
    await page.goto(arcade().url);
    await seeCabinet(page);
    // Games' bundles are not counted: each is fetched only as its cabinet comes into view.
    const scripts = () => responses.filter((response) => /\/static\/.*\.js$/.test(response.url()));
    const read = () => Promise.all(scripts().map((script) => script.body()));
    const bodies = await read();
    expect(bodies.some((body) => body.includes('コインはいらない'))).toBe(false);
    for (const script of responses.filter((response) => /\/(static|bundles)\/.*\.js$/.test(response.url()))) {
      expect(script.headers()).toMatchObject({
        'cache-control': expect.stringContaining('immutable'),
        'content-encoding': expect.stringMatching(/^(br|gzip)$/),
      });
    }
    expect(bodies.some((body) => body.includes('consumeSeatReservation'))).toBe(false);
    expect(responses.filter((response) => response.url().includes('dotgothic'))).toEqual([]);

    // Japanese has the largest file of words, which comes on top of all that English needs.
    await page.getByRole('combobox', { name: 'Language' }).selectOption('ja');
    await words(page, 'コインはいらない').waitFor();
    const bytes = (await read()).reduce((sum, body) => sum + gzipSync(body).length, 0);
    expect(bytes).toBeLessThan(HOME_SCRIPT_BYTES);
  });

  it('says so when a page’s script does not arrive, and recovers once the connection is back', async () => {
    const page = await open();
    await page.goto(`${arcade().url}#/nowhere`);
    await words(page, 'Nothing here').waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);

    await page.context().setOffline(true);
    await page.getByRole('link', { name: 'Your page' }).click();
    await page.getByText('Part of this page did not arrive.').waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
    await button(page, 'Try again').click();
    await page.getByText('There is still no connection.').waitFor();

    await page.context().setOffline(false);
    await button(page, 'Try again').click();
    await box(page, 'Name').waitFor();
    forgive(page, /ERR_INTERNET_DISCONNECTED|imported module|preload CSS/);
  });

  it('keeps a seat through a reload when the browser refuses storage', async () => {
    const page = await open();
    await page.addInitScript(() => {
      for (const name of ['localStorage', 'sessionStorage']) {
        Object.defineProperty(window, name, {
          get() {
            throw new DOMException('Access is denied.', 'SecurityError');
          },
        });
      }
    });
    await host(page, arcade().url, 'Ann');
    await page.reload();
    await words(page, 'you · host').waitFor();
    await words(page, '1/8').waitFor();
  });

  it('makes a new player where the server does not know the stored token', async () => {
    const page = await open();
    await page.addInitScript(() =>
      localStorage.setItem('coinop:player', '{"token":"forgotten","name":"Ann"}'),
    );
    await page.goto(arcade().url);
    await expect.poll(() => box(page, 'Name').inputValue()).toBe('Ann');
    await button(page, 'Create room').click();
    await words(panel(page, 'Players'), 'Ann').waitFor();
  });

  it('speaks the browser’s language, and remembers a switch to another', async () => {
    const page = await open({ ...SMALL, locale: 'es-MX' });
    const requests = requestsOf(page);
    await page.goto(arcade().url);
    await box(page, 'Nombre').fill('Íñigo');
    await button(page, 'Crear sala').click();
    await button(page, 'Añadir bot').waitFor();
    expect(await page.locator('html').getAttribute('lang')).toBe('es');

    await page.getByRole('combobox', { name: 'Idioma' }).selectOption('ja');
    await page.reload();
    await button(page, 'ボットを追加').waitFor();
    expect(await page.locator('html').getAttribute('lang')).toBe('ja');
    await expect.poll(() => requests.some((request) => /dotgothic.*woff2/.test(request))).toBe(true);
  });

  it('wears a host’s theme, logo and icons, and a fall-back for an icon that is broken', async () => {
    const assets = mkdtempSync(joinPath(tmpdir(), 'coinop-assets-'));
    const svg = (size: number) =>
      `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}"/>`;
    mkdirSync(joinPath(assets, 'icons/blocks'), { recursive: true });
    writeFileSync(joinPath(assets, 'theme.css'), ':root { --color-primary: rgb(1, 200, 3); }');
    writeFileSync(joinPath(assets, 'logo.svg'), svg(77));
    writeFileSync(joinPath(assets, 'icons/blocks/nuke.svg'), svg(55));
    writeFileSync(joinPath(assets, 'icons/blocks/quake.svg'), 'not a picture');
    const themed = await startArcade(['--assets', assets]);
    onTestFinished(() => themed.stop().then(() => rmSync(assets, { recursive: true })));

    const page = await open();
    await host(page, themed.url, 'Ann');
    const width = (image: HTMLImageElement) => image.naturalWidth;
    const icon = (name: string) => page.getByRole('listitem').filter({ hasText: name }).locator('img');
    expect(await button(page, 'Start').evaluate((start) => getComputedStyle(start).backgroundColor)).toBe(
      'rgb(1, 200, 3)',
    );
    await expect.poll(() => page.getByRole('img', { name: 'Home' }).evaluate(width)).toBe(77);
    await expect.poll(() => icon('Nuke').evaluate(width)).toBe(55);
    await expect.poll(() => icon('Quake').getAttribute('src')).toMatch(/unknown\.svg$/);
  });
});
