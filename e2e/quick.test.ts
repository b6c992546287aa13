import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { PHONE } from './browser.ts';
import { cards, felt, zone } from './cards.ts';
import { box, button, describeArcade, panel, rivals, words } from './guests.ts';

async function askForMatch(page: Page, name: string) {
  await button(page, 'Quick match').click();
  await box(page.getByRole('dialog'), 'Name').fill(name);
  await page.keyboard.press('Enter');
  await page.waitForURL(/#\/room\//);
}

describeArcade('quick match', [], (open, arcade) => {
  it('brings two strangers together and starts by itself, and a third finds it to watch', async () => {
    const [ann, bo, cy] = await Promise.all([open(), open(PHONE), open()]);
    await Promise.all([ann.goto(arcade().url), bo.goto(`${arcade().url}#/play/eights`)]);
    await ann.getByRole('combobox', { name: 'What to play' }).selectOption('eights');
    await askForMatch(ann, 'Ann');
    await words(ann, 'Looking for players…').waitFor();
    await askForMatch(bo, 'Bo');
    expect(bo.url()).toBe(ann.url());

    await cy.goto(`${arcade().url}#/play/skirmish`);
    await panel(cy, 'Public rooms').getByText('None just now.').waitFor();
    await Promise.all([felt(ann).waitFor(), felt(bo).waitFor()]);
    await cy.goto(`${arcade().url}#/play/eights`);
    const listing = panel(cy, 'Public rooms').getByRole('listitem');
    expect(await listing.innerText()).toMatch(/Playing\s+Host: Ann\s+2 of 6 seats/);
    await listing.getByRole('link', { name: 'Watch' }).click();
    await box(cy, 'Name').fill('Cy');
    await button(cy, 'Join').click();
    await words(cy, 'SPECTATING').waitFor();
    expect(await cards(zone(bo, 'Hand: Bo')).count()).toBe(7);
  });

  it('offers a bot after a wait alone, in an arcade game too', async () => {
    const page = await open();
    await page.clock.install();
    await page.goto(`${arcade().url}#/play/snake`);
    await askForMatch(page, 'Di');
    await words(page, 'Looking for players…').waitFor();
    await page.clock.fastForward(8000);
    await button(page, 'Play a bot').dblclick();
    await rivals(page).getByText('Bot 1').waitFor();
    expect(await rivals(page).getByText('Bot 2').count()).toBe(0);
  });
});
