import { execFile } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join as joinPath } from 'node:path';
import { promisify } from 'node:util';
import type { Page } from 'playwright-core';
import { expect, it, onTestFinished } from 'vitest';
import { HeadlessPlayer } from '../src/testing/headless-player.ts';
import { accessibilityFaults } from './accessibility.ts';
import { startLink } from './arcade.ts';
import { PHONE } from './browser.ts';
import { box, button, describeArcade, follow, forgive, join, panel, underWay, words } from './guests.ts';

const GAMES = 'e2e/fixtures/world';

const coinop = (...args: string[]) => promisify(execFile)(process.execPath, ['dist/cli.js', ...args]);
const exactly = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

/** The place, name and score of each seat, best first. */
async function standings(page: Page) {
  await panel(page, 'Final figures').waitFor();
  const rows = await panel(page, 'Final figures').locator('tbody tr').allInnerTexts();
  return rows.map((row) => row.replace(/[^\w]+/g, ' ').trim());
}

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key, { delay: 40 });
}

/** Holds a button of one of two pads for long enough to be polled. */
async function pressPad(page: Page, pad: number, number: number) {
  for (const down of [number, -1]) {
    await page.evaluate(`navigator.getGamepads = () => [0, 1].map((index) => ({
      index, axes: [0, 0], buttons: Array.from({ length: 16 }, (_, n) => ({ pressed: index === ${pad} && n === ${down} })) }))`);
    await page.waitForTimeout(300);
  }
}

function isRed(page: Page) {
  return page
    .locator('main canvas')
    .evaluate(
      (canvas: HTMLCanvasElement) => canvas.getContext('2d').getImageData(60, 60, 1, 1).data[0] > 200,
    );
}

async function hostTally(page: Page, url: string) {
  await page.goto(url);
  await box(page, 'Name').fill('Ann');
  await box(page, 'Name').blur();
  await page.goto(`${url}#/play/tally`);
  await button(page, 'Play with friends').click();
  return box(page, 'Invite link').inputValue();
}

describeArcade('a world game', ['--games', GAMES], (open, arcade) => {
  it('is played over a slow link, through a reload and a kill, to one result that verifies', async () => {
    const link = await startLink(arcade().url, 150);
    onTestFinished(() => link.stop());
    const [ann, bo, cy] = [await open(), await open(PHONE), await open()];
    const invite = await hostTally(ann, arcade().url);
    await join(bo, invite.replace(arcade().url, link.url), 'Bo');
    await exactly(ann, 'Start').click();
    await Promise.all([underWay(ann), underWay(bo)]);
    await follow(cy, invite, 'Cy');
    await words(cy, 'SPECTATING').waitFor();
    expect(await accessibilityFaults(bo)).toEqual([]);

    await exactly(bo, 'A').tap();
    for (const page of [bo, ann, cy]) await expect.poll(() => isRed(page)).toBe(true);
    await ann.reload();
    await expect.poll(() => isRed(ann)).toBe(true);
    await press(ann, 'Space', 'Space');
    // The journal is stored within a second.
    await ann.waitForTimeout(1500);
    await arcade().restart('SIGKILL');
    for (const page of [ann, bo]) await words(page, 'GO!').waitFor({ timeout: 30_000 });
    await press(ann, 'Space', 'x');
    for (const page of [ann, bo, cy]) {
      expect(await standings(page)).toEqual(['1 Ann 3', '2 Bo 1']);
      forgive(page, /WebSocket|Failed to load/);
    }

    const watch = cy.getByRole('link', { name: /replay/ });
    const id = (await watch.getAttribute('href')).split('/').at(-1);
    const file = joinPath(arcade().data, 'tally.replay.json');
    writeFileSync(file, await (await fetch(`${arcade().url}api/runs/${id}`)).text());
    expect((await coinop('verify', file, '--games', GAMES)).stdout).toMatch(/Ann: place 1 with score 3/);
    await coinop('video', file, '--games', GAMES, '--output', `${file}.gif`);
    expect(readFileSync(`${file}.gif`, 'latin1')).toMatch(/^GIF89a/);
    await cy.goto(`${arcade().url}${await watch.getAttribute('href')}`);
    const position = cy.getByRole('slider').first();
    await position.press('End');
    await expect.poll(() => isRed(cy)).toBe(true);
    await position.press('Home');
    await expect.poll(() => isRed(cy)).toBe(false);
  });

  it('seats the people at one screen in a room, in teams, and remembers their keys through a reload', async () => {
    const ann = await open();
    await hostTally(ann, arcade().url);
    const people = panel(ann, 'At one screen').getByRole('listitem');
    await panel(ann, 'At one screen').click({ position: { x: 4, y: 4 } });
    await press(ann, 'f', 'f', '.');
    await pressPad(ann, 1, 0);
    await expect
      .poll(() => people.allInnerTexts())
      .toEqual([
        expect.stringMatching(/^Ann\sW/),
        expect.stringMatching(/^P2\sUP/),
        expect.stringMatching(/^P3\sPad 2/),
      ]);
    await ann.getByRole('combobox', { name: 'Teams' }).selectOption('2');
    await button(ann, 'Shuffle teams').waitFor();
    expect(await accessibilityFaults(ann)).toEqual([]);
    await exactly(ann, 'Start').click();
    await underWay(ann);
    await ann.reload();
    await underWay(ann);
    await press(ann, 'f', '.', '.', '.', 'Space');
    for (const pad of [1, 0, 1, 1, 1]) await pressPad(ann, pad, 0);
    await press(ann, '/');
    expect(await standings(ann)).toEqual(['1 Ann 1', '1 P3 4', '2 P2 3']);
    await words(ann, 'YOUR TEAM WINS!').waitFor();
  });

  it.each([
    ['arena', 8],
    ['trails', 16],
  ])('shows every seat of %s on a phone, however long the names', async (game, seats) => {
    const others = await Promise.all(
      Array.from({ length: seats - 1 }, (_, index) =>
        HeadlessPlayer.create(arcade().url, `WWWWWWWWWWWWW ${index}`),
      ),
    );
    onTestFinished(() => others.forEach((other) => void other.close()));
    const code = await others[0].host(game);
    await Promise.all(others.slice(1).map((other) => other.join(code)));
    const page = await open(PHONE);
    await join(page, `${arcade().url}#/room/${code}`, 'MMMMMMMMMMMMMMMM');
    others[0].send({ type: 'start' });
    const roster = page.locator('ul[aria-label=Players]', { hasText: '#' });
    for (const size of [PHONE.viewport, { width: 320, height: 568 }]) {
      await page.setViewportSize(size);
      const inSight = await roster.evaluate((list) => {
        const { right, bottom } = list.getBoundingClientRect();
        const boxes = [...list.children].map((seat) => seat.getBoundingClientRect());
        return boxes.filter((seat) => seat.right <= right + 1 && seat.bottom <= bottom + 1).length;
      });
      expect(inSight).toBe(seats);
    }
  });

  it('ends only its own match when its rules throw, and says so', async () => {
    const ann = await open();
    await hostTally(ann, arcade().url);
    await button(ann, 'Add bot').click();
    await exactly(ann, 'Start').click();
    await underWay(ann);
    await press(ann, 'ArrowDown');
    await words(ann, 'THE GAME FAILED').waitFor();
    await button(ann, 'Play again').click();
    await underWay(ann);
    expect(arcade().output()).toContain('a broken rule');
  });

  it('is played on its own page by two people and bots, with a pause and a second go', async () => {
    const page = await open();
    await page.goto(`${arcade().url}#/play/tally`);
    await panel(page, 'At one screen').waitFor();
    await press(page, 'h', 'f', '.');
    await button(page, 'Remove P2').click();
    await page.getByRole('combobox', { name: 'Seats' }).selectOption('3');
    expect(await accessibilityFaults(page)).toEqual([]);
    await exactly(page, 'Start').click();
    await page.locator('main canvas').waitFor();
    await press(page, 'h', 'f', '.', 'p', '.', 'p', '.', 'u');
    expect(await standings(page)).toEqual(['1 P2 2', '2 P1 1', '3 Bot 1 0']);
    await press(page, 'r', 'h', 'u');
    await page.getByRole('heading', { name: 'P1 WINS' }).waitFor();
  });

  it("is mounted in a page of one's own", async () => {
    const page = await open();
    const { bundle } = (await (await fetch(`${arcade().url}api/games`)).json()).find(
      ({ id }) => id === 'tally',
    );
    await page.route('**/own/**', (route) => {
      const name = route.request().url().split('/own/')[1];
      const body = '<!doctype html><html lang="en"><div id="game" style="width: 400px"></div>';
      return route.fulfill(name ? { path: `dist/${name}` } : { body, contentType: 'text/html' });
    });
    await page.goto(`${arcade().url}own/`);
    await page.addScriptTag({
      type: 'module',
      content: `import { mount } from './client.js';
        import Tally from '../bundles/${bundle}.js';
        mount(document.getElementById('game'), Tally, { seats: 3, onEnd: (ended) => Object.assign(window, { ended }) });`,
    });
    await button(page, 'Start').waitFor();
    await press(page, 'f', '.');
    await button(page, 'Play alone').waitFor();
    await press(page, 'Enter', '.', 'f', '.', 'g');
    await page.getByText('1. P2: 2').waitFor();
    expect(await page.evaluate('ended')).toEqual({ scores: [1, 2, 0], places: [2, 1, 3] });
  });
});
