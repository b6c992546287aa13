import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { accessibilityFaults } from './accessibility.ts';
import { box, button, describeArcade, host, join, panel, pickGame, words } from './guests.ts';

const PROMPT = 'Why is {prompt} <i>here</i>?';
const MARKUP = '<img src=x onerror=alert(1)> {p0}';

const table = (page: Page) => panel(page, 'Table');
const notes = (page: Page) => table(page).getByRole('listitem');
const list = (page: Page) => box(page, 'Your own prompts');
const field = (page: Page) => box(page, 'Your answer');
const pick = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();

async function answer(page: Page, text: string) {
  await field(page).fill(text);
  await field(page).press('Enter');
}

describeArcade('Quips', [], (open, arcade) => {
  async function gather() {
    const [ann, bo, cy] = [await open(), await open(), await open()];
    const link = await host(ann, arcade().url, 'Ann');
    await pickGame(ann, 'Quips');
    await ann.getByRole('slider', { name: 'Rounds' }).press('Home');
    await join(bo, link, 'Bo');
    await join(cy, link, 'Cy');
    return { ann, bo, cy, code: link.split('/').at(-1) };
  }

  it('is played by three and a big screen, on a pasted list and with a strike-out', async () => {
    const { ann, bo, cy, code } = await gather();
    const tv = await open();
    await tv.goto(`${arcade().url}#/screen/${code}`);

    await list(ann).fill('1. One\r\n\r\n2. Two\r\n3. two');
    await words(bo, 'Lines: 2').waitFor();
    expect(await list(bo).count()).toBe(0);
    const tooLong = 'x'.repeat(5003);
    await list(ann).fill(tooLong);
    await ann.getByRole('alert').filter({ hasText: 'Take out 3 or more' }).waitFor();
    await ann.getByRole('slider', { name: 'Time to vote' }).press('End');
    await words(bo, '120 s').waitFor();
    expect([await list(ann).inputValue(), await words(bo, 'Lines: 2').count()]).toEqual([tooLong, 1]);
    await button(ann, 'Reset to defaults').click();
    expect(await list(ann).inputValue()).toBe('');
    await ann.getByRole('slider', { name: 'Rounds' }).press('Home');
    await list(ann).fill(`\ufeff• ${PROMPT}\n`);
    await button(ann, 'Start').click();
    for (const page of [ann, bo, cy, tv]) await words(table(page), PROMPT).waitFor();

    const session = await cy.context().newCDPSession(cy);
    await field(cy).focus();
    await session.send('Input.imeSetComposition', { text: 'ねこ', selectionStart: 2, selectionEnd: 2 });
    await session.send('Input.dispatchKeyEvent', {
      type: 'keyDown',
      key: 'Enter',
      windowsVirtualKeyCode: 229,
    });
    await session.send('Input.insertText', { text: '猫' });
    await cy.keyboard.insertText('です');
    await cy.keyboard.press('Enter');
    await answer(ann, MARKUP);
    await answer(bo, 'Rude');

    await expect
      .poll(async () => (await notes(tv).allInnerTexts()).sort())
      .toEqual([MARKUP, 'Rude', '猫です']);
    expect(await notes(tv).locator('img').count()).toBe(0);
    await button(bo, '猫です').waitFor();
    expect(await notes(bo).getByRole('button').count()).toBe(2);
    expect(await accessibilityFaults(ann, ['serious', 'critical'])).toEqual([]);
    await pick(cy, 'Rude');
    await notes(cy).filter({ hasText: 'Rude' }).getByText('Your pick').waitFor();
    await button(ann, 'Strike out “Rude”').click();
    await button(ann, 'Sure?').click();
    await words(tv, 'Struck out by the host').waitFor();
    await pick(ann, '猫です');
    await pick(bo, '猫です');

    await expect
      .poll(() => notes(tv).allTextContents())
      .toEqual(['猫ですCy +2 · votes: Ann, Bo', `${MARKUP}Ann`]);
    for (const page of [ann, bo, cy]) await button(page, 'Ready').click();
    await words(table(tv), 'Cy wins with 2!').waitFor();
    for (const page of [ann, bo, cy, tv]) expect(await page.content()).not.toContain('Rude');
  });

  it('sends what is typed as the time runs out', async () => {
    const { ann, bo, cy } = await gather();
    await ann.getByRole('slider', { name: 'Time to write' }).press('End');
    await bo.clock.install();
    await button(ann, 'Start').click();
    await field(bo).fill('Half a thou');
    await answer(ann, 'One');
    await answer(cy, 'Two');
    // On this page alone, so the answer can have come no other way.
    await bo.clock.fastForward(180_000);
    await button(cy, 'Half a thou').waitFor();
    expect(await notes(cy).count()).toBe(3);
  });
});
