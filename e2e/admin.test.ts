import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { promisify } from 'node:util';
import { expect, it, onTestFinished } from 'vitest';
import { HeadlessPlayer, post } from '../src/testing/headless-player.ts';
import { accessibilityFaults } from './accessibility.ts';
import { startArcade } from './arcade.ts';
import { describeInBrowser, PHONE } from './browser.ts';

async function open(flags = [], env = {}) {
  const arcade = await startArcade(flags, env);
  onTestFinished(() => arcade.stop());
  const command = ['dist/cli.js', 'admin', 'link', '--data', arcade.data];
  return { ...arcade, link: (await promisify(execFile)(process.execPath, command)).stdout.trim() };
}

const button = (within, name) => within.getByRole('button', { name, exact: true });

describeInBrowser('the admin page', (openPage) => {
  it('is reached by its link through a password and a base path, and not in a frame', async () => {
    const { url, link } = await open(['--base-path', '/play/'], { ARCADE_PASSWORD: 'otter' });
    const page = await openPage();
    await page.goto(link);
    await page.getByLabel('Password').fill('otter');
    await page.keyboard.press('Enter');
    await button(page, 'Sign in').waitFor();
    await page.reload();
    await button(page, 'Sign in').dblclick();
    await page.getByRole('link', { name: 'Settings' }).click();
    expect(page.url()).toBe(`${url}#/admin?tab=settings`);
    const [download] = await Promise.all([page.waitForEvent('download'), button(page, 'Download').click()]);
    expect(readFileSync(await download.path(), 'latin1')).toMatch(/^SQLite format 3/);

    const framing = await page.context().newPage();
    await framing.goto(`${url}healthz`);
    await framing.setContent(`<iframe src="${url}#/admin"></iframe>`);
    await framing.frameLocator('iframe').getByText('only in a tab of its own').waitFor();

    await button(page, 'Sign out').click();
    await page.getByText('npx coinop admin link').waitFor();
    await page.goto(link);
    await button(page, 'Sign in').click();
    await page.getByText('This link has been used').waitFor();
  }, 60_000);

  it('hears of a report, limits the chat, posts a notice and closes the room', async () => {
    const { url, link } = await open([], { REFUSED_WORDS_FILE: 'e2e/fixtures/refused-words.txt' });
    const bo = await HeadlessPlayer.create(url, 'Bo');
    onTestFinished(() => bo.close());
    const code = await bo.host('snake');
    const [admin, ana] = [await openPage(), await openPage({ ...PHONE, locale: 'es' })];
    const scripts = [];
    ana.on('request', (request) => scripts.push(request.url()));
    await ana.goto(`${url}#/room/${code}`);
    for (const name of ['D4rn', 'Ana']) {
      await ana.getByLabel('Nombre', { exact: true }).fill(name);
      await ana.keyboard.press('Enter');
      if (name !== 'Ana') await ana.getByText('una palabra que aquí no se permite').waitFor();
    }
    bo.send({ type: 'chat', text: '<b>Slowcoach</b>' });
    await button(ana, 'Denunciar un mensaje').click();
    await button(ana, 'Denunciar').click();
    await button(ana, 'Denunciado').waitFor();
    await ana.keyboard.press('Escape');

    await admin.goto(link);
    await button(admin, 'Sign in').click();
    await admin.getByRole('link', { name: 'Reports 1' }).click();
    await admin.getByText('<b>Slowcoach</b>').waitFor();
    await admin.getByRole('link', { name: 'Settings' }).click();
    await button(admin, 'Set phrases').click();
    await admin.getByLabel('Shown to everyone').fill('Five minutes left');
    await button(admin, 'Post').click();
    await ana.getByRole('alert').getByText('Five minutes left').waitFor();
    await ana.getByLabel('Elige una frase').selectOption('¡Suerte!');
    await button(ana, 'Enviar').click();
    await bo.until(({ chat }) => chat.at(-1)?.phrase === 'goodLuck');
    await expect.poll(() => ana.getByRole('log').textContent()).toBe('Ana ¡Suerte!');

    expect(await accessibilityFaults(admin)).toEqual([]);
    await admin.getByRole('link', { name: 'Games' }).click();
    await admin.getByLabel('Featured: Quips').click();
    const tournament = await post(url, 'api/tournaments', { game: 'mines', format: 'league' }, bo.token);
    await admin.getByLabel('Shown: Foggy Bay').click();
    await admin.getByLabel('Featured: Foggy Bay').and(admin.locator(':disabled')).waitFor();
    const entrant = await openPage();
    await entrant.goto(`${url}#/tournament/${tournament.code}`);
    await entrant.getByText('Foggy Bay · League').waitFor();
    expect(await entrant.getByRole('link', { name: 'Foggy Bay' }).count()).toBe(0);
    await admin.getByRole('link', { name: 'Rooms' }).click();
    await button(admin.getByRole('listitem'), 'Close').click();
    await button(admin, 'SURE?').click();
    await ana.getByRole('heading', { name: 'Sala cerrada' }).waitFor();
    expect(scripts.filter((address) => /admin/i.test(address))).toEqual([]);
    await admin.goto(url);
    await expect.poll(() => admin.locator('li h3 a').first().getAttribute('href')).toBe('#/play/quips');
    expect(admin.problems).toEqual([]);
  }, 90_000);
});
