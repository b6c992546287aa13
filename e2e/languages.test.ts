// Builds a copy of the site that has one more catalog, and nothing else changed.
import { cpSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { build } from 'vite';
import { afterAll, beforeAll, expect, it } from 'vitest';
import { button, describeArcade, panel, SMALL, words } from './guests.ts';

/** Polish has plural forms that no built-in language has. The rest of this catalog stays Spanish. */
const POLISH = {
  "'Español'": "'Polski'",
  "'Juegos mostrados: {count}'":
    "{ by: 'count', one: '{count} gra', few: '{count} gry', many: '{count} gier', other: '{count} gry' }",
  "'Empezar'": "'Graj'",
};

describeArcade('a fourth language', [], (open, arcade) => {
  const folder = mkdtempSync(join(tmpdir(), 'coinop-'));
  const site = join(folder, 'site');

  beforeAll(async () => {
    cpSync('src', join(folder, 'src'), { recursive: true });
    for (const shared of ['node_modules', 'content']) symlinkSync(resolve(shared), join(folder, shared));
    const catalog = Object.entries(POLISH).reduce(
      (text, [spanish, polish]) => text.replaceAll(spanish, polish),
      readFileSync('src/web/text/catalogs/es.ts', 'utf8'),
    );
    writeFileSync(join(folder, 'src/web/text/catalogs/pl.ts'), catalog);
    const root = join(folder, 'src/web');
    await build({ configFile: 'vite.config.ts', root, logLevel: 'warn', build: { outDir: site } });
  });
  afterAll(() => rmSync(folder, { recursive: true, force: true }));

  it('is offered, has its own plurals on the home page and words on the others, and leaves games in English', async () => {
    const { url } = arcade();
    const page = await open({ ...SMALL, locale: 'pl-PL' });
    await page.route(
      ({ href }) => href === url || href.startsWith(`${url}static/`),
      (route) => route.fulfill({ path: join(site, route.request().url().slice(url.length) || 'index.html') }),
    );
    await page.goto(url);
    const language = page.getByRole('combobox', { name: 'Idioma' });
    await language.waitFor();
    expect(await language.getByRole('option').allTextContents()).toEqual([
      'English',
      'Español',
      '日本語',
      'Polski',
    ]);
    expect(await language.inputValue()).toBe('pl');

    await page.getByRole('searchbox').fill('skirmish');
    await words(page, '1 gra').waitFor();
    await panel(page, 'Elige un juego').getByRole('link', { name: 'Skirmish' }).waitFor();
    await page.getByRole('searchbox').fill('zzz');
    await words(page, '0 gier').waitFor();

    await page.goto(`${url}#/play/snake`);
    await button(page, 'Graj').waitFor();
    await page.getByRole('heading', { name: 'Snake' }).first().waitFor();
    expect(await page.locator('html').getAttribute('lang')).toBe('pl');
  });
});
