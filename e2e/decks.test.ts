import { readFileSync } from 'node:fs';
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { DESKTOP, PHONE } from './browser.ts';
import { felt, playOn, promptBar, promptId, zone } from './cards.ts';
import { box, button, describeArcade, panel, words } from './guests.ts';

const STARTER = readFileSync('src/games/skirmish/decks/gale-tinkers.txt', 'utf8');
/** A legal deck that no starter is like: Gale's cards over the Wardens' base. */
const OWN = STARTER.replace('Windmill Works', 'Last Lighthouse');
/** The bot pauses before each move, so a whole guided game takes a minute or two. */
const GUIDED_TO_THE_END = process.env.WHOLE_GUIDED_GAME !== undefined;

const deckSelect = (page: Page) => page.getByRole('combobox', { name: 'Deck' });
const dialog = (page: Page, name: string) => page.getByRole('dialog', { name });
const holds = (page: Page, name: string, card: string) =>
  zone(page, name).getByRole('button', { name: card }).waitFor();

async function importList(page: Page, list: string) {
  await button(page, 'Import').click();
  await box(page, 'Deck list').fill(list);
  await button(page, 'Save deck').click();
}

describeArcade('decks', [], (open, arcade) => {
  it('are built from a starter, checked as they change, and kept', async () => {
    const page = await open(DESKTOP);
    await page.goto(arcade().url);
    await page.getByRole('link', { name: 'Skirmish' }).click();
    await page.getByRole('link', { name: 'Deck builder' }).click();
    const [catalogue, deck] = [panel(page, 'Cards'), panel(page, 'Deck')];
    await page.getByRole('combobox', { name: 'Sign' }).selectOption('▲');
    await page.getByRole('combobox', { name: 'Cost' }).selectOption('1');
    await page.getByRole('searchbox').fill('FURY');
    await expect
      .poll(() => catalogue.getByRole('listitem').allInnerTexts())
      .toEqual([expect.stringContaining('Spark Imp')]);

    await catalogue.getByRole('button', { name: 'Add Spark Imp' }).dblclick();
    await deck.getByText('at most 3 of “Spark Imp”, and this has 4').waitFor();
    await deck.getByRole('button', { name: 'Spark Imp', exact: true }).click();
    await dialog(page, 'Spark Imp').getByRole('button', { name: 'Remove' }).click();
    await page.keyboard.press('Escape');
    await words(deck, 'Legal').waitFor();
    await box(page, 'Deck name').fill('<b>Imps</b>');

    await page.reload();
    await words(deck, 'Cards: 33').waitFor();
    expect(await box(page, 'Deck name').inputValue()).toBe('<b>Imps</b>');
    await button(page, 'Delete').click();
    await button(page, 'SURE?').click();
    await words(deck, 'Cards: 32').waitFor();
    expect(await deckSelect(page).locator('option').count()).toBe(4);
  });

  it('are imported with every problem by line, exported, and played against a bot with no name asked', async () => {
    const page = await open();
    await page.goto(`${arcade().url}#/decks/skirmish`);
    await button(page, 'Import').click();
    const importing = dialog(page, 'Import a deck');
    await box(page, 'Deck list').fill('Ember Captain\nSmelter Rock\nspark imp x4\n2 Soot Kit');
    await expect
      .poll(() => importing.getByRole('listitem').allInnerTexts())
      .toEqual([
        'Line 3: A deck can have at most 3 of “Spark Imp”, and this has 4.',
        'Line 4: There is no card called “Soot Kit”. Did you mean “Soot Kite”?',
        'A deck needs 30 or more cards besides its leader and base, and this has 4.',
      ]);
    const openFile = (name: string, buffer: Buffer) =>
      page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer });
    await openFile('film.txt', Buffer.alloc(5_000_001));
    await importing.getByText('“film.txt” is larger than the limit of 5 MB.').waitFor();
    await openFile('Lit gale.txt', Buffer.from(`\ufeff${OWN.replaceAll('\n', '\r\n')}`, 'utf16le'));
    await words(importing, 'Legal').waitFor();
    await button(page, 'Save deck (32)').click();

    await button(page, 'Export').click();
    expect(await box(page, 'Deck list').inputValue()).toContain('1 Last Lighthouse\n');
    await button(page, 'JSON').click();
    const [download] = await Promise.all([
      page.waitForEvent('download'),
      page.getByRole('link', { name: 'Save as a file' }).click(),
    ]);
    expect(download.suggestedFilename()).toBe('Lit gale.json');
    expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toMatchObject({
      format: 1,
      cards: { 'clockwork-pilot': 1, 'last-lighthouse': 1 },
    });
    await page.keyboard.press('Escape');

    await page.getByRole('link', { name: 'Play Skirmish' }).click();
    await button(page, 'Play a bot').click();
    await felt(page).waitFor();
    await page.reload();
    await holds(page, 'Leader: P1', 'Clockwork Pilot');
    await holds(page, 'Base: P1', 'Last Lighthouse');
  });

  it('are built and chosen in a lobby where nothing can be stored, and an illegal one is stood in for', async () => {
    const page = await open(PHONE);
    await page.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException('Refused', 'QuotaExceededError');
      };
    });
    await page.goto(`${arcade().url}#/play/skirmish`);
    await button(page, 'Play with friends').tap();
    await box(page, 'Name').fill('Ann');
    await button(page, 'Join').tap();
    await deckSelect(page).selectOption({ label: 'Bramble Kin' });
    await button(page, 'Deck builder').tap();
    await button(page, 'Export').tap();
    await page.keyboard.press('Escape');
    await importList(page, '3 Spark Imp');
    await page.getByText('This browser is not saving your decks.').waitFor();
    await button(page, 'Close').tap();
    await words(page, 'Until it is legal, you play with Cinder Corsairs.').waitFor();
    await button(page, 'Add bot').tap();
    await button(page, 'Start').tap();
    await holds(page, 'Leader: Ann', 'Ember Captain');
  });

  it('guide a first game, from one tap on a small phone, with no lesson covering a card', async () => {
    const page = await open({
      ...PHONE,
      viewport: { width: 360, height: 640 },
      deviceScaleFactor: 1,
      reducedMotion: 'reduce',
    });
    await page.goto(`${arcade().url}#/play/skirmish`);
    await button(page, 'Learn to play').tap();
    const pointedAt = page.locator('[aria-current=step]');
    const lessons = [
      'Choose to start',
      'You can draw again once',
      ...Array(3).fill('pick two'),
      'one action each',
    ];
    for (const lesson of lessons) {
      await promptBar(page).getByText(lesson).waitFor();
      const [base, bar] = await Promise.all(
        [zone(page, 'Base: P1'), promptBar(page)].map((part) =>
          part.evaluate((e) => e.getBoundingClientRect()),
        ),
      );
      expect(base.bottom).toBeLessThanOrEqual(bar.top);
      const asked = await promptId(page);
      await pointedAt.tap();
      await expect.poll(() => promptId(page)).not.toBe(asked);
    }
    await felt(page)
      .getByRole('group', { name: /(Ground|Sky): P1/ })
      .locator('[data-card]')
      .waitFor();
    if (!GUIDED_TO_THE_END) return;
    await playOn(page, { touch: true });
    await button(page, 'Play again').waitFor();
  });
});
