// Two friends play the duel of each solo board game: by mouse, by touch and by keys.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join as joinPath } from 'node:path';
import type { Page } from 'playwright-core';
import { afterAll, expect, it } from 'vitest';
import { accessibilityFaults } from './accessibility.ts';
import type { OpenPage } from './browser.ts';
import { box, button, describeArcade, forgive, host, join, pickGame, SMALL, words } from './guests.ts';
import { fingersOn, type Point, SMALL_PHONE } from './touch.ts';

const spot = (page: Page, id: string) => page.locator(`[data-spot="${id}"]`);
const canPick = (page: Page, id: string) =>
  page.locator(`[data-spot="${id}"][aria-disabled="false"]`).waitFor();
const shows = (page: Page, label: string) => page.getByRole('button', { name: label, exact: true }).waitFor();

/** The middle of a spot, once it can be picked. */
async function pointOf(page: Page, id: string): Promise<Point> {
  await canPick(page, id);
  const { x, y, width, height } = await spot(page, id).boundingBox();
  return [x + width / 2, y + height / 2];
}

const click = async (page: Page, id: string) => page.mouse.click(...(await pointOf(page, id)));
const tap = async (page: Page, id: string) => page.touchscreen.tap(...(await pointOf(page, id)));

/** Starts a duel from its solo game's page, and gives Ann's page, which moves first, and Bo's, which is a phone. */
async function startDuel(open: OpenPage, url: string, solo: string) {
  const [ann, bo] = await Promise.all([open(SMALL), open(SMALL_PHONE)]);
  await ann.goto(`${url}#/play/${solo}`);
  await button(ann, 'Play with friends').click();
  await box(ann, 'Name').fill('Ann');
  await button(ann, 'Join').click();
  await join(bo, await box(ann, 'Invite link').inputValue(), 'Bo');
  await button(ann, 'Start').click();
  return [ann, bo];
}

const folder = mkdtempSync(joinPath(tmpdir(), 'coinop-'));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

/** Installs a game of a second. Its seats score only by the letters that they send each other, if it has any. */
function installPost(hasLetters: boolean) {
  const source = `export default class Post {
    static id = 'post';
    static title = 'Post';
    static bot = () => () => 0;
    score = 0; over = false; events = []; outbox = []; ticks = 0;
    update() {
      if (${hasLetters} && this.ticks === 0) this.outbox.push({ to: 'rivals', type: 'move' });
      this.over = ++this.ticks === 30;
    }
    ${hasLetters ? 'receive() { this.score += 7; }' : ''}
    render(r) { r.text(this.score); }
  }`;
  writeFileSync(joinPath(folder, 'post.js'), source);
}
installPost(true);

describeArcade('board duels', ['--games', folder], (open, arcade) => {
  it("are a link away from their solo games' pages, and back", async () => {
    const page = await open();
    await page.goto(`${arcade().url}#/play/reversi`);
    await page.getByRole('link', { name: 'Play face to face' }).click();
    await page.getByRole('heading', { name: 'Sun and Moon Duel' }).waitFor();
    await page.getByRole('link', { name: 'Play Sun and Moon alone' }).click();
    await page.getByRole('heading', { name: 'Sun and Moon', exact: true }).waitFor();
    await page.goto(`${arcade().url}#/play/snake`);
    await page.getByRole('heading', { name: 'Snake', exact: true }).waitFor();
    expect(await page.getByRole('link', { name: 'Play face to face' }).count()).toBe(0);
  });

  it('play fours to a win by clicks and taps, and a kill takes back no move', async () => {
    const [ann, bo] = await startDuel(open, arcade().url, 'fours');
    for (let round = 0; round < 3; round++) {
      await click(ann, 'd');
      await tap(bo, 'e');
    }
    await shows(ann, 'Column e, from the bottom, pear, pear, pear');
    await arcade().restart('SIGKILL');
    // A page that has been reloaded can only know what the server kept.
    for (const page of [ann, bo]) {
      await page.reload();
      await shows(page, 'Column d, from the bottom, apple, apple, apple');
      await shows(page, 'Column e, from the bottom, pear, pear, pear');
    }
    await click(ann, 'd');
    await words(ann, 'YOU WIN!').first().waitFor();
    await button(bo, 'Rematch').waitFor();
    expect(await words(bo, 'YOU WIN!').count()).toBe(0);
    for (const page of [ann, bo]) forgive(page, /WebSocket|ERR_CONNECTION|ERR_EMPTY_RESPONSE/);
  });

  it('play reversi by keys', async () => {
    const [ann, bo] = await startDuel(open, arcade().url, 'reversi');
    await canPick(ann, 'd3');
    await spot(ann, 'c4').focus();
    for (const key of ['ArrowUp', 'ArrowRight', 'Enter']) await ann.keyboard.press(key);
    await shows(bo, 'd4, sun');
    await tap(bo, 'c3');
    await shows(ann, 'd4, moon');
    expect(await accessibilityFaults(ann)).toEqual([]);
  });

  it('play draughts by dragging, on a board that faces each player', async () => {
    const [ann, bo] = await startDuel(open, arcade().url, 'draughts');
    await ann.mouse.move(...(await pointOf(ann, 'c3')));
    await ann.mouse.down();
    await ann.mouse.move(...(await pointOf(ann, 'd4')), { steps: 3 });
    await ann.mouse.up();

    const fingers = await fingersOn(bo);
    const from = await pointOf(bo, 'f6');
    await fingers.down(1, from);
    const to = await pointOf(bo, 'e5');
    expect(to[1]).toBeLessThan(from[1]);
    await fingers.move(1, to);
    await fingers.up(1);

    await words(ann, 'You must leap.').first().waitFor();
    await click(ann, 'd4');
    await click(ann, 'f6');
    await shows(bo, 'f6, yellow frog');
    await shows(bo, 'e5, empty');
  });

  it('that were played by letter still replay, once their game has no letters', async () => {
    const page = await open();
    await host(page, arcade().url, 'Ann');
    await pickGame(page, 'Post');
    await button(page, 'Add bot').click();
    await button(page, 'Start').click();
    const address = await page.getByRole('link', { name: 'Watch replay' }).getAttribute('href');
    await page.goto('about:blank');
    installPost(false);
    await arcade().restart('SIGTERM');

    const later = await open();
    await later.goto(arcade().url + address);
    await words(later, '✓ Gives its recorded result').waitFor({ state: 'attached' });
    await later.keyboard.press('End');
    await words(later, 'Final score 7').waitFor();
  });
});
