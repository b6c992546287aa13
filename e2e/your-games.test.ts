import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { accessibilityFaults } from './accessibility.ts';
import { answer, player } from './cluster/players.ts';
import { button, describeArcade, join, panel } from './guests.ts';

function setHidden(page: Page, hidden: boolean) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, hidden);
}

const entries = (page: Page) => panel(page, 'Your games').getByRole('link');
const turns = (page: Page) => entries(page).locator('strong').allInnerTexts();

describeArcade('Your games', ['--games', 'e2e/cluster/games'], (open, arcade) => {
  it('keep their seats when left for later, and say whose turn it is, in a hidden tab too', async () => {
    const { url } = arcade();
    const [bo, cy, ann] = [await player(url, 'Bo'), await player(url, 'Cy'), await open()];
    await join(ann, `${url}#/room/${await bo.host('relay')}`, 'Ann');
    bo.send({ type: 'start' });
    await button(ann, 'Menu').click();
    await ann.getByRole('link', { name: 'Finish later' }).click();
    await expect.poll(() => turns(ann)).toEqual(['Waiting for Bo']);

    const code = await cy.host('relay');
    await ann.goto(`${url}#/room/${code}`);
    await panel(ann, 'Players').waitFor();
    cy.send({ type: 'start' });
    await button(ann, 'Menu').waitFor();
    await cy.until(({ match }) => match);
    await setHidden(ann, true);
    expect(await ann.title()).toMatch(/^Room/);
    answer(cy);
    await expect.poll(() => ann.title()).toMatch(`● Your turn · Room ${code}`);
    await setHidden(ann, false);
    await expect.poll(() => ann.title()).toMatch(/^Room/);

    await ann.goBack();
    await expect.poll(() => turns(ann)).toEqual(['Your turn', 'Waiting for Bo']);
    expect(await entries(ann).first().innerText()).toMatch(/Relay.*With Cy/s);
    expect(await accessibilityFaults(ann, ['serious', 'critical'])).toEqual([]);
    answer(bo);
    await bo.until(({ yourTurn }) => !yourTurn);
    await setHidden(ann, false);
    await expect.poll(() => turns(ann)).toEqual(['Your turn', 'Your turn']);
    await setHidden(ann, true);
    await expect.poll(() => ann.title()).toMatch(/^\(2\) Your turn/);
    await setHidden(ann, false);

    await entries(ann).first().click();
    await button(ann, 'Menu').waitFor();
    await cy.until(({ room }) => room.phase === 'playing' && room.members[1].connected);
  });
});
