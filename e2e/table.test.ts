import type { Locator, Page } from 'playwright-core';
import { expect, it } from 'vitest';
import { accessibilityFaults } from './accessibility.ts';
import { PHONE } from './browser.ts';
import { cards, choosable, deal, felt, gather, playOn, promptBar, promptId, zone } from './cards.ts';
import { button, describeArcade, follow, forgive, panel, SMALL, say, words } from './guests.ts';

const LONG = { timeout: 300_000 };
const UPRIGHT = { ...PHONE, deviceScaleFactor: 1, reducedMotion: 'reduce' } as const;
const SIDEWAYS = { ...UPRIGHT, viewport: { width: 844, height: 390 } };
const WIDE = { ...SMALL, viewport: { width: 1000, height: 640 } };
const FACE_DOWN = 'Face-down card';

const names = (page: Page, name: string) =>
  cards(zone(page, name)).evaluateAll((all) =>
    all.map(({ firstElementChild }) => firstElementChild?.ariaLabel),
  );
const verdict = (page: Page) =>
  page
    .getByRole('alert')
    .getByText(/WIN|DRAW/)
    .textContent();
/** All that a page shows of a position. */
const position = async (page: Page) => [await felt(page).ariaSnapshot(), await promptId(page)];

async function whoseTurn<Guest extends Page>(pages: Guest[]) {
  await expect.poll(async () => (await Promise.all(pages.map(promptId))).some(Boolean)).toBe(true);
  const turn = (await Promise.all(pages.map(promptId))).findIndex(Boolean);
  return [...pages.slice(turn), ...pages.slice(0, turn)];
}

describeArcade('the card table', ['--games', 'e2e/fixtures/table'], (open, arcade) => {
  it(
    'plays Skirmish to its end by mouse and by touch while a third watches, then replays it',
    LONG,
    async () => {
      const [ann, bo, cy] = await Promise.all([open(WIDE), open(UPRIGHT), open(SIDEWAYS)]);
      const link = await gather(arcade().url, 'skirmish', { Ann: ann, Bo: bo });
      await deal([ann, bo]);
      await follow(cy, `${link}?watch`, 'Cy');
      await words(cy, 'SPECTATING').waitFor();

      const [first] = await whoseTurn([ann, bo]);
      await playOn(first, { most: 1 });
      await expect.poll(() => names(cy, 'Hand: Ann')).toEqual(Array(6).fill(FACE_DOWN));
      await expect.poll(() => names(cy, 'Hand: Bo')).toEqual(Array(6).fill(FACE_DOWN));
      await expect.poll(() => names(ann, 'Hand: Bo')).toEqual(Array(6).fill(FACE_DOWN));
      const hand = await names(ann, 'Hand: Ann');
      expect(hand.filter((name) => /, Cost \d/.test(name ?? ''))).toHaveLength(6);

      await cards(zone(ann, 'Hand: Ann')).last().hover();
      expect(hand[5]).toContain(
        await ann.locator('[data-zoom] span:text-matches("^[A-Z]")').first().textContent(),
      );
      const { x, y } = (await cards(zone(bo, 'Leader: Ann')).boundingBox()) ?? { x: 0, y: 0 };
      const finger = await bo.context().newCDPSession(bo);
      await finger.send('Input.dispatchTouchEvent', {
        type: 'touchStart',
        touchPoints: [{ x: x + 20, y: y + 20 }],
      });
      await bo
        .getByRole('dialog')
        .getByText(/leader/i)
        .first()
        .waitFor();
      await finger.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
      await button(bo, 'Close').tap();

      const clicks = await Promise.all([playOn(ann), playOn(bo, { touch: true })]);
      expect(Math.min(...clicks)).toBeGreaterThan(15);
      const verdicts = await Promise.all([ann, bo, cy].map(verdict));
      expect([
        ['YOU WIN!', 'Ann WINS', 'Ann WINS'],
        ['Bo WINS', 'YOU WIN!', 'Bo WINS'],
        ['DRAW', 'DRAW', 'DRAW'],
      ]).toContainEqual(verdicts);

      const address = await cy.getByRole('link', { name: 'Watch replay' }).getAttribute('href');
      await cy.goto(`${arcade().url}${address}`);
      await cy.getByRole('slider', { name: 'Position' }).fill('1');
      expect(await names(cy, 'Hand: Ann')).toEqual(hand);
      await cy.getByRole('combobox', { name: 'Seen by' }).selectOption('Bo');
      expect(await names(cy, 'Hand: Ann')).toEqual(Array(6).fill(FACE_DOWN));
      await cy.getByRole('slider', { name: 'Position' }).press('End');
      await cy
        .getByRole('button', { name: /Health 0, Damage/ })
        .first()
        .waitFor();
    },
  );

  it('seats four at Eights, who play to its end and then again', LONG, async () => {
    const pages = await Promise.all([
      open(),
      open(UPRIGHT),
      open(SIDEWAYS),
      open({ viewport: SMALL.viewport }),
    ]);
    const [Ann, Bo, Cy, Di] = pages;
    await gather(arcade().url, 'eights', { Ann, Bo, Cy, Di });
    await deal(pages);
    const flight = Di.waitForFunction(() => document.querySelector('[data-flight]'), null, { polling: 10 });
    // One flight is proof enough, and drawing the rest is costly.
    const stilled = flight.then(() => Di.emulateMedia({ reducedMotion: 'reduce' }));
    await Promise.all([stilled, ...pages.map((page) => playOn(page))]);
    expect(await panel(Ann, 'Final figures').getByRole('rowheader').count()).toBe(4);
    await button(Ann, 'Play again').click();
    await expect.poll(() => names(Di, 'Hand: Ann')).toEqual(Array(5).fill(FACE_DOWN));
  });

  it(
    'draws a card once its flight has ended, or been called off, and keeps the focus on the table',
    LONG,
    async () => {
      const pages = await Promise.all([open(), open()]);
      await gather(arcade().url, 'eights', { Ann: pages[0], Bo: pages[1] });
      await deal(pages);
      const drawn = (page: Page) =>
        page.evaluate(() => ({
          faces: [...document.querySelectorAll('[data-zone^=hand] [data-card]')].filter(
            (card) => card.textContent && card.checkVisibility({ opacityProperty: true }),
          ).length,
          flights: document.querySelectorAll('[data-flight]').length,
        }));

      for (const ending of ['landed', 'called off']) {
        const [mover] = await whoseTurn(pages);
        await mover.emulateMedia({ reducedMotion: 'no-preference' });
        const { faces } = await drawn(mover);
        const clock = await mover.context().newCDPSession(mover);
        await clock.send('Animation.setPlaybackRate', { playbackRate: 0 });
        await button(mover, 'Draw').click();
        await expect.poll(() => drawn(mover)).toEqual({ faces, flights: 1 });
        expect(await promptBar(mover).evaluate((bar) => bar === document.activeElement)).toBe(true);

        if (ending === 'landed') await clock.send('Animation.setPlaybackRate', { playbackRate: 1 });
        else await mover.emulateMedia({ reducedMotion: 'reduce' });
        await button(mover, 'Pass').click();
        await expect.poll(() => promptId(mover)).toBe('');
        await expect.poll(() => drawn(mover)).toEqual({ faces: faces + 1, flights: 0 });
      }
    },
  );

  it("shows a pile's last card while the next is in the air", LONG, async () => {
    const pages = await Promise.all([open(), open()]);
    await gather(arcade().url, 'eights', { Ann: pages[0], Bo: pages[1] });
    await deal(pages);
    let [mover] = await whoseTurn(pages);
    const playable = () => choosable(mover.locator('[data-zone^=hand]'));
    while ((await playable().count()) === 0) {
      const asked = await promptId(mover);
      await promptBar(mover).getByRole('button').press('Enter');
      await expect.poll(() => promptId(mover)).not.toBe(asked);
      [mover] = await whoseTurn(pages);
    }
    const shown = () =>
      zone(mover, 'Discards')
        .locator('[data-zone] > * > *')
        .evaluateAll((all) => all.map(({ textContent }) => textContent).filter(Boolean));
    const before = await shown();
    expect(before).toHaveLength(1);

    await mover.emulateMedia({ reducedMotion: 'no-preference' });
    const clock = await mover.context().newCDPSession(mover);
    await clock.send('Animation.setPlaybackRate', { playbackRate: 0 });
    const played = playable().first();
    const face = await played.textContent();
    await played.press('Enter');
    await mover.locator('[data-flight]').waitFor({ state: 'attached' });
    expect(await shown()).toEqual(before);
    await clock.send('Animation.setPlaybackRate', { playbackRate: 1 });
    await expect.poll(shown).toEqual([face]);
  });

  it('brings both players back to the same position after SIGKILL', LONG, async () => {
    const pages = await Promise.all([open(), open(UPRIGHT)]);
    await gather(arcade().url, 'eights', { Ann: pages[0], Bo: pages[1] });
    await deal(pages);
    const [mover] = await whoseTurn(pages);
    await button(mover, 'Draw').click();
    // The move is acknowledged by its being shown.
    await button(mover, 'Pass').waitFor();
    const restarted = arcade().restart('SIGKILL');
    await words(mover, 'Reconnecting… Your seat is kept.').waitFor();
    const before = await position(mover);
    const name = mover === pages[0] ? 'Ann' : 'Bo';
    await restarted;

    // Reloaded, so that nothing on a page is left from before.
    await Promise.all(pages.map((page) => page.reload()));
    await expect.poll(() => position(mover), { timeout: 60_000 }).toEqual(before);
    const [, other] = await whoseTurn(pages);
    await expect
      .poll(() => names(other, `Hand: ${name}`), { timeout: 60_000 })
      .toEqual(Array(8).fill(FACE_DOWN));
    expect(await names(other, 'Discards')).toEqual(await names(mover, 'Discards'));
    await button(mover, 'Pass').click();
    await button(other, 'Draw').waitFor();
    for (const page of pages) forgive(page, /ERR_|WebSocket|status of 503/);
  });

  it('has clocks, chat, undo by consent and conceding, and works by keyboard', LONG, async () => {
    const pages = await Promise.all([open(WIDE), open(WIDE)]);
    await gather(arcade().url, 'eights', { Ann: pages[0], Bo: pages[1] });
    await pages[0].getByRole('checkbox', { name: /clocks/i }).check();
    await deal(pages);
    const [mover, other] = await whoseTurn(pages);
    await other
      .getByRole('timer')
      .getByText(/^1?\d \+/)
      .waitFor();
    expect(await accessibilityFaults(mover)).toEqual([]);

    await promptBar(mover).focus();
    const stock = choosable(zone(mover, 'Stock'));
    await mover.keyboard.press('Shift+Tab');
    await mover.keyboard.press('ArrowRight');
    expect(await zone(mover, 'Discards').locator(':focus').count()).toBe(1);
    await mover.keyboard.press('ArrowLeft');
    expect(await stock.evaluate((card) => card === document.activeElement)).toBe(true);
    await mover.keyboard.press('Enter');
    await panel(other, 'Log').getByText('draws a card').waitFor();

    await button(mover, 'Ask to undo').click();
    await promptBar(mover).getByText('to allow your undo').waitFor();
    await button(other, 'Yes').click();
    await panel(mover, 'Log').getByText('takes back a move').waitFor();
    await zone(mover, 'Stock').getByText('37').waitFor();

    await say(other, '<b>well played</b>');
    await words(mover, '<b>well played</b>').waitFor();
    await button(mover, 'Discards').click();
    expect(await cards(mover.getByRole('dialog')).count()).toBe(1);
    await mover.keyboard.press('Escape');

    for (const name of ['Menu', 'Concede', 'SURE?']) await button(mover, name).click();
    expect(await verdict(other)).toBe('YOU WIN!');
    expect(await panel(other, 'Final figures').getByRole('rowheader').last().textContent()).toMatch(
      / conceded$/,
    );
  });

  it('answers every kind of prompt on a phone, for a game that it has never met', LONG, async () => {
    const page = await open(UPRIGHT);
    await gather(arcade().url, 'toy', { Ann: page });
    await button(page, 'Add bot').click();
    await deal([page]);
    const hand = cards(zone(page, 'Hand: Ann'));
    const [a, b, c] = (await names(page, 'Hand: Ann')).map((name) => name?.toLowerCase());
    async function answer(...targets: (string | Locator)[]) {
      for (const target of targets) {
        const before = await promptId(page);
        await (typeof target === 'string' ? button(page, target) : target).click();
        await page.locator(`[data-prompt="${before}"]`).waitFor({ state: 'detached' });
      }
    }

    await answer(hand.nth(2), hand.nth(0), 'Done');
    await answer(hand.nth(0), 'Start again', hand.nth(1), hand.nth(1), hand.nth(2));
    // With all of it shared out no card can be chosen, and yet two are.
    expect(await choosable(felt(page)).count()).toBe(0);
    expect(await felt(page).getByRole('button', { pressed: true }).count()).toBe(2);
    await answer('Done', 'Blue');
    await answer('Red', 'Grey', 'Green');
    await page.getByRole('spinbutton').fill('6');
    expect(await button(page, 'Done').isDisabled()).toBe(true);
    await button(page, 'One less').click();
    await answer('Done', 'Yes', 'Right');
    const looked = cards(promptBar(page)).first();
    const seen = (await looked.getByRole('img').getAttribute('aria-label'))?.toLowerCase();
    await answer(looked);
    await answer('Done', hand.nth(1));
    await button(page, 'Log and chat').click();
    expect(await panel(page, 'Log').getByRole('listitem').first().textContent()).toBe(
      `${c},${a} | ${b}2,${c}1 | 2,0,3,1 | 1 | 5 | true | right | ${seen} | ${b}`,
    );
  });
});
