// Chess and Fleet, played in rooms by finger, mouse and keys.
import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { accessibilityFaults } from './accessibility.ts';
import { PHONE } from './browser.ts';
import { deal, gather, promptBar } from './cards.ts';
import { button, describeArcade, panel, SMALL } from './guests.ts';

const UPRIGHT = { ...PHONE, deviceScaleFactor: 1, reducedMotion: 'reduce' } as const;

const spot = (page: Page, id: string) => page.locator(`[data-spot="${id}"]`);
const label = (page: Page, id: string) => spot(page, id).getAttribute('aria-label');
const offered = (page: Page, id: string) => spot(page, id).and(page.locator('[aria-disabled=false]'));

async function middleOf(place: ReturnType<typeof spot>): Promise<[number, number]> {
  const { x, y, width, height } = (await place.boundingBox()) ?? { x: 0, y: 0, width: 0, height: 0 };
  return [x + width / 2, y + height / 2];
}

async function tap(page: Page, ...ids: string[]) {
  for (const id of ids) await page.touchscreen.tap(...(await middleOf(offered(page, id))));
}

async function drag(page: Page, from: string, to: string) {
  await page.mouse.move(...(await middleOf(offered(page, from))));
  await page.mouse.down();
  await page.mouse.move(...(await middleOf(offered(page, to))), { steps: 4 });
  await page.mouse.up();
}

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

describeArcade('board games at a table', [], (open, arcade) => {
  it('plays chess to a mate by tap, drag and keys, with a promotion, and downloads it', async () => {
    const [white, black] = await Promise.all([open(UPRIGHT), open(SMALL)]);
    await gather(arcade().url, 'chess', { Ann: white, Bo: black });
    await deal([white, black]);

    await tap(white, 'e2', 'e4');
    await drag(black, 'f7', 'f5');
    await tap(white, 'e4', 'f5');
    // Black's board is turned, so its pawns go up too.
    await offered(black, 'g7').focus();
    await press(black, 'Enter', 'ArrowUp', 'Enter');
    await tap(white, 'f5', 'g6');
    await offered(black, 'h7').waitFor();
    await press(black, 'ArrowLeft', 'ArrowDown', 'Space', 'ArrowUp', 'Space');
    await tap(white, 'g6', 'g7');
    await drag(black, 'a7', 'a6');
    await tap(white, 'g7', 'h8');
    expect(await label(white, 'n')).toBe('Promote to knight');
    expect(await accessibilityFaults(white)).toEqual([]);
    await tap(white, 'n');
    await expect.poll(() => label(black, 'h8')).toBe('h8, white knight');
    await drag(black, 'a6', 'a5');
    await tap(white, 'd1', 'h5');

    await white.getByRole('alert').getByText('YOU WIN!').waitFor();
    await black.getByRole('alert').getByText('Ann WINS').waitFor();
    expect(await panel(black, 'Moves').textContent()).toContain('gxh8=N a5Qh5#');
    await button(black, 'Menu').click();
    const [file] = await Promise.all([black.waitForEvent('download'), button(black, 'Download PGN').click()]);
    expect(await readFile(await file.path(), 'utf8')).toContain(
      '[White "Ann"]\n[Black "Bo"]\n[Result "1-0"]\n\n1. e4 f5 2. exf5 g6 3. fxg6 h6 4. g7 a6 5. gxh8=N a5 6. Qh5# 1-0\n',
    );
  });

  it('places fleets by tap, drag and button, and sinks a ship', async () => {
    const [ann, bo] = await Promise.all([open(UPRIGHT), open(SMALL)]);
    await gather(arcade().url, 'fleet', { Ann: ann, Bo: bo });
    await deal([ann, bo]);

    await tap(ann, '0:A1', '0:A5');
    await promptBar(ann).getByText('cruiser').waitFor();
    await button(ann, 'At random').tap();
    // By key, since the page takes a second tap so soon for half of a double tap.
    await button(ann, 'Set sail').press('Enter');
    for (const [row, end] of [...'EDCCB'].entries()) await drag(bo, `1:A${row + 1}`, `1:${end}${row + 1}`);
    await button(bo, 'Set sail').click();

    await tap(ann, '1:A5');
    expect((await spot(ann, '1:A5').boundingBox())?.width).toBeGreaterThan(30);
    await offered(bo, '0:A1').press('Enter');
    await tap(ann, '1:B5');
    await expect.poll(() => label(ann, '1:B5')).toBe("B5, cutter, sunk, Bo's sea");
    expect([await label(ann, '0:A1'), await label(bo, '0:A1'), await label(bo, '0:A2')]).toEqual([
      'A1, flagship, hit, your sea',
      "A1, hit, Ann's sea",
      "A2, Ann's sea",
    ]);
  });
});
