// What people type is kept, whatever they type it with.
import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { accessibilityFaults } from './accessibility.ts';
import { PHONE } from './browser.ts';
import { box, button, describeArcade, forgive, host, words } from './guests.ts';

const STARTER = readFileSync('src/games/skirmish/decks/gale-tinkers.txt', 'utf8');

const hasFocus = (page: Page, name: string) => box(page, name).evaluate((field) => field.matches(':focus'));

/** Starts a conversion and cancels it with Escape. Safari ends the composition before it sends the key. */
async function cancelConversion(page: Page, order: 'Chrome' | 'Safari') {
  const session = await page.context().newCDPSession(page);
  const compose = (text: string) =>
    session.send('Input.imeSetComposition', { text, selectionStart: text.length, selectionEnd: text.length });
  await compose('にほん');
  if (order === 'Safari') await compose('');
  const key = { key: 'Escape', code: 'Escape', windowsVirtualKeyCode: 229 };
  await session.send('Input.dispatchKeyEvent', { type: 'rawKeyDown', ...key });
  if (order === 'Chrome') await compose('');
  await session.send('Input.dispatchKeyEvent', { type: 'keyUp', ...key });
}

describeArcade('typing', [], (open, arcade) => {
  it.each(['Chrome', 'Safari'] as const)(
    'stays in the chat when Escape cancels a conversion as in %s',
    async (order) => {
      const page = await open();
      await host(page, arcade().url, 'Ann');
      await box(page, 'Message').fill('hi ');
      await cancelConversion(page, order);
      expect([await hasFocus(page, 'Message'), await box(page, 'Message').inputValue()]).toEqual([
        true,
        'hi ',
      ]);
      await page.keyboard.press('Escape');
      expect(await hasFocus(page, 'Message')).toBe(false);
    },
  );

  it('keeps a deck list through a tap beside its dialog, Escape and a reload, and leaves out its sideboard', async () => {
    const page = await open(PHONE);
    const dialog = page.getByRole('dialog');
    await page.goto(`${arcade().url}#/decks/skirmish`);
    await button(page, 'Import').tap();
    await page.touchscreen.tap(3, 3);
    await dialog.waitFor({ state: 'detached' });

    const list = `${STARTER}\nSideboard:\n1 Rewind`;
    await button(page, 'Import').tap();
    await box(page, 'Deck list').fill(list);
    await page.touchscreen.tap(3, 3);
    await words(dialog, 'Left out, because the list sets them aside: Rewind').waitFor();
    await words(dialog, 'Legal').waitFor();
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.keyboard.press('Escape');
    await dialog.waitFor({ state: 'detached' });
    await page.reload();
    await button(page, 'Import').tap();
    expect(await box(page, 'Deck list').inputValue()).toBe(list);
    await button(page, 'Save deck (32)').tap();
    await button(page, 'Import').tap();
    expect(await box(page, 'Deck list').inputValue()).toBe('');
  });

  it("keeps a name through a tap beside quick match's dialog", async () => {
    const page = await open(PHONE);
    await page.goto(`${arcade().url}#/play/skirmish`);
    await button(page, 'Quick match').tap();
    await box(page, 'Name').fill('Ann');
    await page.touchscreen.tap(3, 3);
    expect(await box(page, 'Name').inputValue()).toBe('Ann');
  });

  it('works in a browser with no Intl.Segmenter, where the server counts the characters', async () => {
    const page = await open();
    await page.addInitScript(() => Reflect.deleteProperty(Intl, 'Segmenter'));
    await page.goto(arcade().url);
    await box(page, 'Name').fill('n'.repeat(17));
    await button(page, 'Create room').click();
    await page.getByRole('alert').getByText('16').waitFor();
    forgive(page, /status of 4\d\d/);
    const name = '🇯🇵'.repeat(16);
    await box(page, 'Name').fill(name);
    await button(page, 'Create room').click();
    await box(page, 'Message').fill('hello');
    await page.keyboard.press('Enter');
    await page.getByRole('log').getByText(name).waitFor();
  });
});
