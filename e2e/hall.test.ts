import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { accessibilityFaults } from './accessibility.ts';
import { PHONE } from './browser.ts';
import { box, button, describeArcade, dropUntil, host, panel } from './guests.ts';
import { card, finish, holdFor, scorePoints, wordsOf } from './tapper.ts';

const STILL_PHONE = { ...PHONE, reducedMotion: 'reduce' } as const;

const titles = (page: Page) => panel(page, 'Pick a game').locator('h3').allTextContents();

/** The titles and blurbs that are shown, but not whole. */
function cutOff(page: Page) {
  return panel(page, 'Pick a game')
    .locator('li :is(h3, p)')
    .evaluateAll((all) =>
      all
        .filter(
          (each) => each.scrollHeight > each.clientHeight + 1 || each.scrollWidth > each.clientWidth + 1,
        )
        .map((each) => each.textContent),
    );
}

describeArcade('the hall', ['--games', 'e2e/fixtures/medals'], (open, arcade) => {
  it('puts games first on a phone, and finds them by other names and by who plays', async () => {
    const page = await open(STILL_PHONE);
    await page.goto(arcade().url);
    await page.getByRole('link', { name: 'Take it on' }).waitFor();
    const third = await panel(page, 'Pick a game').getByRole('listitem').nth(2).boundingBox();
    expect(third.y + third.height).toBeLessThan(PHONE.viewport.height);
    expect(await page.evaluate(() => document.body.scrollHeight)).toBeLessThan(5.5 * PHONE.viewport.height);
    expect(await cutOff(page)).toEqual([]);
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.setViewportSize({ width: 844, height: 340 });
    const first = await panel(page, 'Pick a game').getByRole('listitem').first().boundingBox();
    expect(first.y + first.height * 0.75).toBeLessThan(340);
    await button(page, 'Play with friends').tap();
    await expect.poll(async () => (await button(page, 'Create room').boundingBox()).y).toBeLessThan(340 - 44);
    await button(page, 'Play with friends').tap();
    await page.setViewportSize(PHONE.viewport);
    await button(page, 'Show descriptions').click();
    await page.getByText('Fill rows to clear them').waitFor();
    expect(await cutOff(page)).toEqual([]);

    for (const [query, title] of [
      ['sokoban', 'Crates'],
      ['2048', 'Star Forge'],
      ['Connect Four', 'Windfall'],
      ['battleship', 'Fleet'],
      ['platformer', 'Acorn Trail'],
      ['buscaminas', 'Foggy Bay'],
      ['おせろ', 'Sun and Moon'],
    ]) {
      await page.getByRole('searchbox').fill(query);
      await expect.poll(async () => (await titles(page))[0]).toBe(title);
      expect((await wordsOf(panel(page, 'Pick a game'))).toLowerCase()).not.toContain(query.toLowerCase());
    }

    await button(page, 'All').click();
    await page.getByLabel('Together or against').selectOption('together');
    await expect.poll(() => titles(page)).toContain('Squadron');
    expect(await titles(page)).not.toContain('Blocks');
    await page.getByLabel('How many can play').selectOption('16');
    await button(page, 'Show all games').click();
    await expect.poll(() => titles(page)).toContain('Blocks');

    await button(page, 'Room code').click();
    await page.keyboard.type('ABC');
    expect(await box(page, 'Room code').inputValue()).toBe('ABC');
    await page.setViewportSize({ width: 1280, height: 800 });
    expect(await cutOff(page)).toEqual([]);
  });

  it('keeps Start in reach on a phone, and a result out of reach of a thumb that is still tapping', async () => {
    const page = await open(STILL_PHONE);
    await page.goto(`${arcade().url}#/play/blocks?board=daily`);
    await page.getByText('Ends in').waitFor();
    for (const size of [
      { width: 844, height: 340 },
      { width: 375, height: 550 },
    ]) {
      await page.setViewportSize(size);
      const { y, height } = await button(page, 'Start').boundingBox();
      expect(y + height).toBeLessThan(size.height);
    }

    // Read as the card appears, since the guard is soon over.
    const first = await page.evaluateHandle(() => {
      const seen = { takesTaps: undefined };
      new MutationObserver(() => {
        const result = document.querySelector('[role=alertdialog]');
        if (result) seen.takesTaps ??= getComputedStyle(result).pointerEvents !== 'none';
      }).observe(document.body, { childList: true, subtree: true });
      return seen;
    });
    await button(page, 'Start').tap();
    await button(page, 'Hard drop').tap();
    await dropUntil(page, card(page, 'GAME OVER'));
    expect(await first.jsonValue()).toEqual({ takesTaps: false });
    await button(page, 'Menu').tap();
    await button(page, 'Start').waitFor();
  });

  it('lends its cabinets to the lobby, by keyboard', async () => {
    const page = await open();
    await host(page, arcade().url, 'Ann');
    await button(page, 'Change game').press('Enter');
    await page.keyboard.type('minesweeper');
    expect(await accessibilityFaults(page)).toEqual([]);
    await page.keyboard.press('Enter');
    await page.getByRole('heading', { level: 1, name: 'Foggy Bay' }).waitFor();
    expect(await page.locator(':focus').textContent()).toBe('Change game');
  });

  it('gives a run a medal to chase, and shows it on a device that never saw the run', async () => {
    const page = await open();
    await page.goto(`${arcade().url}#/play/prizes`);
    const targets = () => wordsOf(page.getByRole('list', { name: 'Medals' }));
    expect(await targets()).toBe('Bronze 10 Silver 350 Gold 1,000');
    await button(page, 'Start').click();
    expect(await finish(page)).toContain('10 short of bronze');
    await page.getByText('No points this time.').waitFor();
    expect(await wordsOf(card(page, 'GAME OVER'))).not.toMatch(/Rank|best/i);

    for (const news of [/Bronze medal won! 340 short of silver/, /Your best 10 340 short of silver/]) {
      await button(page, 'Play again').click();
      await scorePoints(page, 1);
      expect(await finish(page)).toMatch(news);
      await page.getByText('Rank 1 of 1').waitFor();
    }

    const other = await open();
    const identity = await page.evaluate(() =>
      Object.entries(localStorage).filter(([key]) => !key.includes('best')),
    );
    await other.addInitScript((stored) => Object.assign(localStorage, Object.fromEntries(stored)), identity);
    await other.goto(arcade().url);
    await other.getByRole('listitem').filter({ hasText: 'Prizes' }).getByLabel('Bronze: won').waitFor();
    await other.getByRole('link', { name: 'Your page' }).click();
    await panel(other, 'Medals').getByRole('link', { name: 'Prizes · Tens Bronze' }).click();

    await button(other, 'Race').first().click();
    await button(other, 'Start').click();
    expect(await finish(other)).toContain('Bronze: finish in 10:00.00');
    await button(other, 'Play again').click();
    expect(await holdFor(other, 'w', card(other, 'YOU WIN!'))).toMatch(/won! 0:\d\d\.\d\d short of silver/);
  });
});
