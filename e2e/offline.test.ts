import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import fastifyStatic from '@fastify/static';
import Fastify from 'fastify';
import { expect, it, onTestFinished } from 'vitest';
import { makeInstallable } from '../scripts/installable.ts';
import { scratchFolder } from '../src/server/fixtures/arcade.ts';
import { startArcade } from './arcade.ts';
import { describeInBrowser, PHONE } from './browser.ts';

describeInBrowser('the installed site', (openPage) => {
  async function open(url) {
    const page = await openPage({ ...PHONE, serviceWorkers: 'allow' });
    onTestFinished(() => page.close());
    await page.goto(url);
    await page.waitForFunction(() => navigator.serviceWorker.controller);
    return page;
  }
  const hasCached = (page, path) =>
    page.evaluate(async (address) => Boolean(await caches.match(address)), path);

  it('can be installed under a base path, and with no server plays a game that it has seen', async () => {
    const arcade = await startArcade(['--base-path', '/arcade/']);
    onTestFinished(() => arcade.stop());
    const page = await open(`${arcade.url}#/play/snake`);
    const session = await page.context().newCDPSession(page);
    const { errors, data, url } = await session.send('Page.getAppManifest');
    const { display, start_url, icons } = JSON.parse(data);
    expect([errors, display, new URL(start_url, url).href]).toEqual([[], 'fullscreen', arcade.url]);
    for (const { src } of icons)
      expect((await fetch(new URL(src, url))).headers.get('content-type')).toBe('image/png');
    const { bundle } = (await (await fetch(`${arcade.url}api/games`)).json()).find(
      ({ id }) => id === 'snake',
    );
    for (const path of ['./', 'config.js', 'api/games', `bundles/${bundle}.js`])
      await expect.poll(() => hasCached(page, path), { timeout: 10_000 }).toBe(true);

    await arcade.stop();
    await session.send('Network.clearBrowserCache');
    await page.goto('about:blank');
    await page.goto(arcade.url);
    await page.getByText('The challenge needs a connection.').waitFor();
    expect(await page.getByText('That did not work').count()).toBe(0);
    await page.goto(`${arcade.url}?play=snake#/play/snake`);
    await page.getByRole('button', { name: 'Start', exact: true }).tap();
    await expect
      .poll(
        () =>
          page.keyboard
            .press('ArrowUp')
            .then(() => page.getByRole('heading', { name: /game over/i }).count()),
        { timeout: 20_000 },
      )
      .toBe(1);
  }, 60_000);

  it('keeps nothing of a closed arcade once it is turned away', async () => {
    const arcade = await startArcade([], { ARCADE_PASSWORD: 'otter', ONLY_GAMES: 'quips' });
    onTestFinished(() => arcade.stop());
    const page = await openPage({ ...PHONE, serviceWorkers: 'allow' });
    onTestFinished(() => page.close());
    await page.goto(arcade.url);
    await page.getByLabel('Password').fill('otter');
    await page.keyboard.press('Enter');
    await page.getByRole('link', { name: 'Quips' }).waitFor();
    // No game here has a daily challenge.
    expect(await page.getByText('Today’s challenge').count()).toBe(0);
    const kept = () => Promise.all(['./', 'config.js', 'api/games'].map((path) => hasCached(page, path)));
    await expect.poll(kept, { timeout: 10_000 }).toEqual([true, true, true]);

    await page.context().clearCookies();
    await page.reload();
    await page.getByLabel('Password').waitFor();
    expect(await kept()).toEqual([false, false, false]);
  }, 60_000);

  it('gives a new page the upgrade at once, and an old page its own scripts', async () => {
    const site = scratchFolder();
    cpSync('dist/site', site, { recursive: true });
    writeFileSync(join(site, 'config.js'), 'window.COINOP = { games: [] };');
    const app = Fastify({ forceCloseConnections: true });
    await app.register(fastifyStatic, { root: site });
    onTestFinished(() => app.close());
    const url = `${await app.listen({ host: '127.0.0.1', port: 0 })}/`;
    const old = await open(url);

    for (const name of readdirSync(join(site, 'static'))) rmSync(join(site, 'static', name));
    writeFileSync(join(site, 'static/new.js'), readFileSync(join(site, 'config.js')));
    writeFileSync(
      join(site, 'index.html'),
      "<h1>Upgraded</h1><script>navigator.serviceWorker.register('service-worker.js').then((it) => it.update())</script>",
    );
    await makeInstallable(site);
    await old.evaluate(() =>
      navigator.serviceWorker.addEventListener('controllerchange', () =>
        Object.assign(window, { changed: true }),
      ),
    );
    const fresh = await old.context().newPage();
    await fresh.goto(url);
    await fresh.getByRole('heading', { name: 'Upgraded' }).waitFor();
    await old.waitForFunction('window.changed');

    await old.bringToFront();
    await old.evaluate("location.hash = '#/replay'");
    await old.locator('input[type=file]').waitFor({ state: 'attached' });
  }, 60_000);
});
