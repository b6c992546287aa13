// One player across tabs, devices, arcades and a server's bad days.
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import type { Locator, Page } from 'playwright-core';
import { expect, it, onTestFinished } from 'vitest';
import { openArcade, scratchFolder } from '../src/server/fixtures/arcade.ts';
import { freePort } from '../src/server/fixtures/programs.ts';
import { startArcade } from './arcade.ts';
import { describeInBrowser, describeWith } from './browser.ts';
import { nginx, nginxProcess } from './cluster/servers.ts';
import { box, host, panel, SMALL, words } from './guests.ts';
import { button, card, finish, scorePoints, wordsOf } from './tapper.ts';

const games = 'e2e/fixtures/daily';
const UNAVAILABLE = { status: 503, json: { error: { code: 'unavailable', message: 'Away.' } } };

const reads = (locator: Locator) => expect.poll(() => wordsOf(locator));
const over = (page: Page) => card(page, 'GAME OVER');
const nameOn = (page: Page) => expect.poll(() => box(page, 'Name').inputValue());

/** Loads the page anew, which a change of hash alone would not. */
async function load(page: Page, address: string) {
  await page.goto('about:blank');
  await page.goto(address);
}

async function begin(page: Page, url: string, points: number) {
  await page.goto(`${url}#/play/tapper`);
  await button(page, 'Start').click();
  await scorePoints(page, points);
}

/** A ranked run, at ten for each point. Gives what its card says. */
async function play(page: Page, url: string, points: number) {
  await begin(page, url, points);
  await finish(page);
  await reads(over(page)).toContain('Verified');
  return wordsOf(over(page));
}

async function saveName(page: Page, name: string) {
  await box(page, 'Name').fill(name);
  await page.keyboard.press('Enter');
  await button(page, 'Saved').waitFor();
}

async function makeCode(page: Page, url: string) {
  await page.goto(`${url}#/me`);
  await button(page, 'Make a recovery code').click();
  return box(page, 'Your recovery code').inputValue();
}

async function enterCode(page: Page, url: string, code: string) {
  await page.goto(`${url}#/me`);
  await box(page, 'A code from another device').fill(code);
  await page.keyboard.press('Enter');
  await page.getByText('Welcome back').waitFor();
}

/** A process holds only one arcade, so a second needs its own. */
async function secondArcade(flags: string[], env = {}) {
  const arcade = await startArcade(flags, env);
  onTestFinished(() => arcade.stop());
  return arcade;
}

async function board(url: string) {
  const { entries } = await (await fetch(`${url}api/boards/tapper/open`)).json();
  return entries.map(({ name, score }) => `${name} ${score}`);
}

describeInBrowser('a player', (openPage) => {
  /** A browser of its own. Refused requests are part of these tests, but a page may throw nothing. */
  async function device() {
    const page = await openPage(SMALL);
    const thrown: string[] = [];
    page.context().on('weberror', (error) => thrown.push(error.error().message));
    onTestFinished(async () => {
      await page.context().close();
      expect(thrown).toEqual([]);
    });
    return page;
  }

  /** Ada, with a run of 20, on her first device. */
  async function withAda(options = {}) {
    const arcade = await openArcade({ games, ...options });
    const page = await device();
    await play(page, arcade.url, 2);
    await saveName(page, 'Ada');
    return { arcade, url: arcade.url, page };
  }

  it('is the same in a tab that was opened before their first run', async () => {
    const { url } = await openArcade({ games });
    const first = await device();
    await first.goto(url);
    await box(first, 'Name').waitFor();
    await play(await first.context().newPage(), url, 1);
    await box(first, 'Name').fill('Ada');
    await button(first, 'Create room').click();
    await words(panel(first, 'Players'), 'Ada').waitFor();
    await load(first, `${url}#/me`);
    await panel(first, 'Recent runs').waitFor();
    expect(await board(url)).toEqual(['Ada 10']);
  });

  it('passes to a recovered player in every tab, and can switch back', async () => {
    const { url, page } = await withAda();
    const code = await makeCode(page, url);
    const first = await device();
    await play(first, url, 1);
    await saveName(first, 'Bo');
    await first.goto(`${url}#/me`);
    await nameOn(first).toBe('Bo');
    await enterCode(await first.context().newPage(), url, code);
    await nameOn(first).toBe('Ada');
    await saveName(first, 'Grace');
    expect(await board(url)).toEqual(['Grace 20', 'Bo 10']);

    await first.reload();
    await nameOn(first).toBe('Grace');
    await first.getByRole('button', { name: /Play as .?Bo/ }).click();
    await nameOn(first).toBe('Bo');
    await first.getByRole('button', { name: /Play as .?Grace/ }).waitFor();
  });

  it('is back, with a run that waited, when the right database is', async () => {
    const { arcade, url, page } = await withAda();
    const right = `${scratchFolder()}/right`;
    await page.keyboard.press('r');
    await scorePoints(page, 3);
    await arcade.restart(() => {
      renameSync(arcade.data, right);
      mkdirSync(arcade.data);
    });
    await finish(page);
    await button(page, 'Send now').waitFor();
    await load(page, url);
    expect(await play(page, url, 1)).toContain('New best!');
    await saveName(page, 'Bo');
    expect(await board(url)).toEqual(['Bo 10']);

    await arcade.restart(() => {
      rmSync(arcade.data, { recursive: true });
      renameSync(right, arcade.data);
    });
    await load(page, `${url}#/me`);
    await nameOn(page).toBe('Ada');
    await expect.poll(() => board(url)).toEqual(['Ada 30']);
  });

  it('outlasts the clearing of storage by a cookie, and the clearing of cookies by storage', async () => {
    const { url, page } = await withAda({ basePath: '/arcade/' });
    for (const clear of [
      () => page.context().clearCookies(),
      () => page.evaluate(() => localStorage.clear()),
    ]) {
      await clear();
      await load(page, `${url}#/play/tapper`);
      await reads(page.getByRole('main')).toMatch(/Your best 20.*Ada \(you\)/);
    }
    expect(await page.context().cookies()).toMatchObject([
      { path: '/arcade/api/players', httpOnly: true, sameSite: 'Strict' },
    ]);
  });

  it('outlasts the clearing of storage on a site of another origin than its server', async () => {
    const port = await freePort();
    const { url } = await openArcade({ games, allowedOrigins: [`http://127.0.0.1:${port}`] });
    const site = await secondArcade(['--port', `${port}`], { SERVER_URL: url });
    const page = await device();
    await host(page, site.url, 'Ada');
    await page.evaluate(() => localStorage.clear());
    await load(page, site.url);
    await nameOn(page).toBe('Ada');
  });

  it('keeps a name that was changed on another device, and sends no rename unasked', async () => {
    const { url, page } = await withAda();
    const second = await device();
    await enterCode(second, url, await makeCode(page, url));
    await page.goto(`${url}#/`);
    await nameOn(page).toBe('Ada');
    await saveName(second, 'Grace');

    const renames: string[] = [];
    await page.route('**/api/players/me', (route) => {
      if (route.request().method() !== 'PATCH') return route.continue();
      renames.push(route.request().postDataJSON().name);
      return route.fulfill(UNAVAILABLE);
    });
    await button(page, 'Create room').click();
    await words(panel(page, 'Players'), 'Grace').waitFor();
    await page.goto(`${url}#/me`);
    await box(page, 'Name').fill('Failed');
    await page.keyboard.press('Enter');
    await page.getByText('cannot do that just now').waitFor();
    await load(page, url);
    await box(page, 'Name').fill('Unsent');
    await box(page, 'Name').blur();
    await play(page, url, 1);
    await button(page, 'Menu').click();
    await button(page, 'Quick match').click();
    await page.waitForURL(/#\/room\//);
    expect([renames, await board(url)]).toEqual([['Failed'], ['Grace 20']]);
  });

  it('has their best on every device, and neither name nor best once they have deleted their data', async () => {
    const { url, page } = await withAda();
    const second = await device();
    await enterCode(second, url, await makeCode(page, url));
    expect(await play(second, url, 1)).toContain('Score 10 Your best 20');

    // A best that is set elsewhere during a run.
    await second.keyboard.press('r');
    await scorePoints(second, 3);
    expect(await play(page, url, 4)).toContain('New best!');
    await finish(second);
    await reads(over(second)).toMatch(/Score 30 Your best 40.*Verified/);

    await second.goto(`${url}#/me`);
    await button(second, 'Delete my data').click();
    await button(second, 'Delete for good').click();
    await second.getByText('has been deleted').waitFor();
    expect(await second.evaluate(() => JSON.stringify(localStorage))).not.toMatch(/Ada|score/);
    await button(page, 'Menu').click();
    await load(page, `${url}#/play/tapper`);
    await panel(page, 'Board').getByText('Be the first').waitFor();
    expect(await wordsOf(page.getByRole('main'))).not.toMatch(/Your best \d/);
    expect(await play(page, url, 1)).toContain('New best!');
    expect(await board(url)).toEqual(['null 10']);
  });

  it('has no best, ranked or from practice, from before the scoring changed', async () => {
    const folder = scratchFolder();
    const source = readFileSync('e2e/fixtures/solo/tapper.js', 'utf8');
    writeFileSync(`${folder}/tapper.js`, source);
    const { arcade, url, page } = await withAda({ games: folder });
    await load(page, `${url}#/play/tapper?board=none`);
    await button(page, 'Start').click();
    await scorePoints(page, 3);
    expect(await finish(page)).toContain('Score 30 New best!');
    await arcade.restart(() => writeFileSync(`${folder}/tapper.js`, source.replace('+= this.worth', '+= 1')));
    await load(page, url);
    expect(await play(page, url, 1)).toContain('Score 1 New best!');
  });

  it('keeps a run through a 503 and a recovery code, and sends it as the one who played it', async () => {
    const { url, page } = await withAda();
    const code = await makeCode(page, url);
    const second = await device();
    await second.route('**/api/runs', (route) => route.fulfill(UNAVAILABLE));
    await begin(second, url, 1);
    await finish(second);
    await button(second, 'Send now').waitFor();
    await enterCode(second, url, code);
    await second.unrouteAll();
    await second.reload();
    await second.getByText('has been sent and verified').waitFor();
    expect(await board(url)).toEqual(['Ada 20', 'null 10']);
  });

  it('keeps a waiting run through a reload where storage is refused', async () => {
    const { url } = await openArcade({ games });
    const page = await device();
    await page.addInitScript(() => Reflect.deleteProperty(window, 'localStorage'));
    await page.route('**/api/runs', (route) => route.fulfill(UNAVAILABLE));
    await begin(page, url, 1);
    await finish(page);
    await button(page, 'Send now').waitFor();
    await page.getByRole('link', { name: 'All games' }).click();
    await page.getByText('is waiting to be sent').waitFor();
    await page.context().clearCookies();
    await page.reload();
    await page.getByText('is waiting to be sent').waitFor();
    await page.unrouteAll();
    await page.reload();
    await reads(page.getByRole('main')).toContain('has been sent and verified');
    expect([await board(url), await page.evaluate(() => 'localStorage' in window)]).toEqual([
      ['null 10'],
      false,
    ]);
  });

  it('drops a run that is refused for itself', async () => {
    const { url } = await openArcade({ games });
    const page = await device();
    await page.route('**/api/runs', (route) =>
      route.continue({ postData: { ...route.request().postDataJSON(), score: 999 } }),
    );
    await begin(page, url, 1);
    await finish(page);
    await reads(over(page)).toContain('got another score');
    expect(await page.evaluate(() => localStorage.getItem('coinop:outbox@/'))).toBe(null);
  });

  it('comes from format 1 with their token and their waiting run', async () => {
    const arcade = await openArcade({ games });
    const { token } = await arcade.player('Ada');
    const asked = { game: 'tapper', board: 'open' };
    const { ticket } = (await arcade.request('POST', 'api/tickets', asked, token)).body;
    const page = await device();
    await page.goto(`${arcade.url}healthz`);
    await page.evaluate((stored) => void Object.assign(localStorage, stored), {
      'coinop:player': JSON.stringify({ token, name: 'Failed', told: 'Ada' }),
      'coinop:outbox': JSON.stringify([{ game: 'tapper', run: { ticket, masks: [[48, 1]] } }]),
    });
    await page.goto(arcade.url);
    await page.getByText('has been sent and verified').waitFor();
    await nameOn(page).toBe('Ada');
    expect(await board(arcade.url)).toEqual(['Ada 10']);
  });

  describeWith('nginx', nginx, 'on an origin with several arcades', () => {
    it('is another at each, and the same at one that has moved', async () => {
      const [a, b] = [await openArcade({ games }), await secondArcade(['--games', games])];
      const port = await freePort();
      const at = (path: string) => `http://127.0.0.1:${port}/${path}/`;
      const places = Object.entries({ a, b, moved: a }).map(
        ([path, { url }]) => `location /${path}/ { proxy_pass ${url}; }`,
      );
      const proxy = nginxProcess(scratchFolder(), `server { listen 127.0.0.1:${port}; ${places.join(' ')} }`);
      onTestFinished(async () => void (await proxy.end('SIGTERM')));
      await proxy.start();

      const page = await device();
      await play(page, at('a'), 2);
      await saveName(page, 'Ada');
      expect(await play(page, at('b'), 1)).toContain('New best!');
      await saveName(page, 'Bo');
      for (const [path, name] of Object.entries({ a: 'Ada', b: 'Bo', moved: 'Ada' })) {
        await page.goto(`${at(path)}#/me`);
        await nameOn(page).toBe(name);
      }
    });
  });
});
