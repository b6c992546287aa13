import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { accessibilityFaults } from './accessibility.ts';
import { PHONE } from './browser.ts';
import { player } from './cluster/players.ts';
import { button, describeArcade, forgive, host, join, panel, underWay, words } from './guests.ts';
import { fingersOn } from './touch.ts';

const clickable = (page: Page) =>
  page.locator('main, header').locator('a, button, input').filter({ visible: true });

describeArcade('the big screen', ['--games', 'e2e/fixtures/screen'], (open, arcade) => {
  /** A nameless screen, and a room that a headless player hosts. */
  async function showing(game: string) {
    const ann = await player(arcade().url, 'Ann');
    const code = await ann.host(game);
    const tv = await open();
    await tv.addInitScript(() => {
      const request = async () => Object.assign(window, { awake: true }) && { release() {} };
      Object.defineProperty(navigator, 'wakeLock', { value: { request } });
    });
    await tv.goto(`${arcade().url}#/screen/${code}`);
    await words(tv, 'Ann starts the match.').waitFor();
    return { ann, code, tv };
  }

  it("opens from the lobby in a second tab, and leaves the player's seat alone", async () => {
    const ann = await open();
    await host(ann, arcade().url, 'Ann');
    const opening = ann.context().waitForEvent('page');
    await ann.getByRole('link', { name: 'Show on a big screen' }).click();
    const tv = await opening;
    await ann.getByText('1 connected').waitFor();
    await expect.poll(() => tv.getByRole('listitem').allInnerTexts()).toEqual(['Ann']);
    expect(await accessibilityFaults(tv, ['serious', 'critical'])).toEqual([]);
    await button(ann, 'Start').click();
    await underWay(tv);
    await underWay(ann);
    expect(
      await clickable(tv)
        .filter({ hasText: /Leave|Send/ })
        .count(),
    ).toBe(0);
  });

  it('stays awake, outlasts a restart, shows the results and returns to the code', async () => {
    const { ann, code, tv } = await showing('eights');
    expect([await tv.evaluate('awake'), await clickable(tv).count()]).toEqual([true, 0]);
    const bo = await player(arcade().url, 'Bo');
    await bo.join(code);
    await words(tv, 'Bo').waitFor();
    ann.close();
    bo.close();
    await arcade().restart('SIGTERM');
    await words(tv, 'Nobody is in the room just now.').waitFor();
    await ann.join(code);
    await bo.join(code);
    await words(tv, 'Ann starts the match.').waitFor();
    ann.send({ type: 'start' });
    await bo.until(({ match }) => match);
    // The discard pile is a button too, and must still be seen.
    await tv.locator('main button[aria-haspopup]').filter({ visible: true }).first().waitFor();
    bo.send({ type: 'leave' });
    await panel(tv, 'Final figures').waitFor();
    expect(
      await clickable(tv)
        .filter({ hasText: /menu|lobby|replay|table/i })
        .count(),
    ).toBe(0);
    await words(tv, 'Ann starts the match.').waitFor();
    await words(tv, 'Ann WINS').waitFor();
    ann.send({ type: 'leave' });
    await words(tv, 'No such room').waitFor();
    forgive(tv, /Failed to load resource|WebSocket/);
  });

  it('gives a pad larger buttons than a picture leaves room for', async () => {
    const { ann, code } = await showing('trails');
    const bo = await open(PHONE);
    await join(bo, `${arcade().url}#/room/${code}`, 'Bo');
    ann.send({ type: 'start' });
    const height = async () => (await bo.locator('.coinop-key').first().boundingBox()).height;
    const usual = await height();
    await button(bo, 'Pad only').tap();
    await underWay(bo);
    expect(await height()).toBeGreaterThan(usual * 2);
  });

  it('lets a phone be only a pad, whose surface is the field', async () => {
    const { ann, code, tv } = await showing('aim');
    const bo = await open(PHONE);
    await join(bo, `${arcade().url}#/room/${code}`, 'Bo');
    ann.send({ type: 'watch', watching: true });
    ann.send({ type: 'start' });
    await button(bo, 'Pad only').tap();
    await bo.reload();
    await button(bo, 'Picture').tap();
    await bo.locator('main canvas').waitFor();
    await button(bo, 'Pad only').tap();
    await underWay(bo);
    expect([await bo.locator('main canvas').count(), await tv.locator('main canvas').count()]).toEqual([
      0, 1,
    ]);
    const { x, y, width, height } = await bo.getByText('This is the field.').boundingBox();
    expect(width / height).toBeCloseTo(1.5, 1);
    await (await fingersOn(bo)).tap([x + width * 0.75, y + height * 0.25]);
    await panel(tv, 'Final figures').getByRole('cell', { name: '72' }).waitFor();
  });
});
