import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { accessibilityFaults } from './accessibility.ts';
import { button, describeArcade, dropUntil, host, join, panel, rivals, underWay, words } from './guests.ts';

describeArcade('Blocks, for a practised player', [], (open, arcade) => {
  it('has League in teams, with a handicap, aims that others see, and a chart', async () => {
    const [ann, bo] = [await open(), await open()];
    await join(bo, await host(ann, arcade().url, 'Ann'), 'Bo');
    await ann.getByLabel('Rule set').selectOption('league');
    await expect.poll(() => words(panel(bo, 'Match'), 'Items').count()).toBe(0);
    await ann.getByLabel('Teams', { exact: true }).selectOption('2');
    await ann.getByLabel('Bot level').selectOption('1');
    for (const name of ['Bot 1', 'Bot 2']) {
      await button(ann, 'Add bot').click();
      await words(panel(ann, 'Players'), name).waitFor();
    }
    await words(ann, 'Handicaps').click();
    await ann.getByRole('slider', { name: 'Bo', exact: true }).fill('2');
    await words(panel(bo, 'Match'), '+2').waitFor();

    await button(ann, 'Start').click();
    await Promise.all([ann, bo].map(underWay));
    const threat = rivals(bo)
      .getByRole('button', { name: /Ann/ })
      .getByRole('img', { name: 'Aiming at you' });
    await threat.waitFor();
    await ann.keyboard.press('4');
    await ann.getByRole('button', { name: 'Chosen', pressed: true }).waitFor();
    await threat.waitFor({ state: 'detached' });
    await ann.keyboard.press('t');
    await ann.getByRole('button', { name: 'Even', pressed: true }).waitFor();
    await button(ann, 'Even').click();
    await ann.getByRole('button', { name: 'Random', pressed: true }).waitFor();
    expect(await accessibilityFaults(ann, ['serious', 'critical'])).toEqual([]);

    await ann
      .getByRole('timer')
      .filter({ hasText: /9:(5[0-5]|[0-4])/ })
      .waitFor();
    await dropUntil(bo, words(bo, 'OUT').first());
    await dropUntil(ann, button(ann, 'End match'));
    await button(ann, 'End match').click();
    await ann.getByLabel('Figure on the chart').selectOption('Stack height');
    expect(
      await ann
        .getByRole('img', { name: /^Stack height over/ })
        .locator('polyline')
        .count(),
    ).toBe(4);
  });

  it('has a field to try handling on, and practice that asks for no ticket', async () => {
    const page = await open();
    await page.goto(`${arcade().url}#/play/blocks?mode=weightless`);
    const tickets: string[] = [];
    page.on('request', (request) => request.url().includes('ticket') && tickets.push(request.url()));
    await button(page, 'Options').click();
    await page.getByRole('dialog').getByLabel('Hard drop guard').check();
    const field = page.getByRole('application').locator('canvas');
    /** Whether a block lies on the floor, in a column that every new piece covers. */
    const hasLanded = () =>
      field.evaluate((canvas: HTMLCanvasElement) => {
        const scale = canvas.width / 352;
        const { data } = canvas.getContext('2d').getImageData(170 * scale, 344 * scale, 1, 1);
        return Math.max(...data.slice(0, 3)) > 150;
      });
    expect(await hasLanded()).toBe(false);
    await page.keyboard.press('Space');
    await expect.poll(hasLanded).toBe(true);
    await page.keyboard.press('f');
    await expect.poll(hasLanded).toBe(false);
    await page.keyboard.press('Escape');
    await button(page, 'Start').click();
    await button(page, 'Pause').click();
    expect(tickets).toEqual([]);
  });

  it('lets a viewer play on from a replay of the last release, and go back to it', async () => {
    const page = await open();
    await page.goto(`${arcade().url}#/replay`);
    const buffer = readFileSync('src/games/blocks/fixtures/battle.replay.json');
    await page
      .locator('input[type=file]')
      .setInputFiles({ name: 'old.replay.json', mimeType: 'application/json', buffer });
    await page.getByText('Gives its recorded result').waitFor();
    await button(page, 'Pause').click();
    await page.getByRole('slider').fill('300');
    await button(page, 'Play from here').click();
    await page.getByText('From 0:05').waitFor();
    await dropUntil(page, button(page, 'Back to the replay'));
    await button(page, 'Back to the replay').click();
    await expect.poll(() => page.getByRole('timer').innerText()).toMatch(/^0:05 /);
  });
});
