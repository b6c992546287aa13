// Two friends play each board game against each other, by real clicks.
import type { Page } from 'playwright-core';
import { expect, it } from 'vitest';
import type { Contest } from '../src/games/kit/board/contest.ts';
import { SIZE } from '../src/games/kit/board/frame.ts';
import type { Move, Position } from '../src/games/kit/board/rules.ts';
import type { OpenPage } from './browser.ts';
import { button, describeArcade, host, join, panel, SMALL, words } from './guests.ts';

const OPENINGS = {
  reversi: [[19], [18]],
  draughts: [
    [42, 35],
    [21, 28],
    [35, 21],
  ],
};
/** Four pages draw at once, so each has few pixels. */
const TINY = { ...SMALL, deviceScaleFactor: 0.5 };

declare const ownGame: Contest<Position> | undefined;

/** Keeps hold of a seat's game as its page plays it. A string, because the test runner rewrites `import`. */
const overhear = (id: string, seat: number) => `(async () => {
  const list = await (await fetch('api/games')).json();
  const { bundle } = list.find((game) => game.id === '${id}');
  const Game = (await import(new URL('bundles/' + bundle + '.js', location.href))).default;
  const { update } = Game.prototype;
  globalThis.ownGame = undefined;
  Game.prototype.update = function (mask, axes) {
    update.call(this, mask, axes);
    // A page also plays its own seat as the server has confirmed it, which is further behind.
    if (this.team === ${seat} && this.ticks >= (ownGame?.ticks ?? 0)) ownGame = this;
  };
})()`;

const lastMove = (page: Page) => page.evaluate(() => String(ownGame?.last?.move));

/** Where on the page to click for a move: nowhere, unless it is this page's turn. */
const pointsOf = (page: Page, move: Move) =>
  page.evaluate(
    ([cells, [width, height]]) => {
      const box = document.querySelector('main canvas')?.getBoundingClientRect();
      if (!box || !ownGame?.isPlayersTurn) return [];
      const places = cells.map((cell) => ownGame.placeOf(cell));
      return places.map(({ x, y }) => [box.x + (x / width) * box.width, box.y + (y / height) * box.height]);
    },
    [move, SIZE],
  );

/** Clicks a move until the other page has it, since the clicks of a page that stalls are void. */
async function play(mover: Page, other: Page, move: Move) {
  const arrived = async () => {
    if ((await lastMove(other)) === String(move)) return true;
    for (const [x, y] of await pointsOf(mover, move)) await mover.mouse.click(x, y);
    return false;
  };
  await expect.poll(arrived, { message: `move ${move}`, interval: 100, timeout: 60_000 }).toBe(true);
}

/** Plays moves in turn in a new room, and gives the two pages, the first mover's first. */
async function playInRoom(open: OpenPage, url: string, id: string, moves: Move[]) {
  const [ann, bo] = await Promise.all([open(TINY), open(TINY)]);
  const link = await host(ann, url, 'Ann');
  await ann.getByRole('combobox', { name: 'Game' }).selectOption(id);
  await join(bo, link, 'Bo');
  await Promise.all([ann, bo].map((page, seat) => page.evaluate(overhear(id, seat))));
  await button(ann, 'Start').click();
  await Promise.all([ann, bo].map((page) => page.waitForFunction(() => ownGame !== undefined)));
  const pages = (await ann.evaluate(() => ownGame?.side)) === 1 ? [ann, bo] : [bo, ann];
  for (const [turn, move] of moves.entries()) await play(pages[turn % 2], pages[1 - (turn % 2)], move);
  const [first, second] = await Promise.all(pages.map((page) => page.evaluate(() => ownGame?.position)));
  expect(first).toEqual(second);
  return pages;
}

describeArcade('board games in a room of two', [], (open, arcade) => {
  it('exchange moves by clicks, and fours is played to a win', async () => {
    const exchange = async () => {
      for (const [id, moves] of Object.entries(OPENINGS)) {
        for (const page of await playInRoom(open, arcade().url, id, moves)) await page.close();
      }
    };
    const finish = async () => {
      const moves = [38, 39, 31, 32, 24, 25, 17].map((cell) => [cell]);
      const [winner, loser] = await playInRoom(open, arcade().url, 'fours', moves);
      await words(winner, 'YOU WIN!').first().waitFor();
      await panel(loser, 'Final figures').waitFor();
      expect(await words(loser, 'YOU WIN!').count()).toBe(0);
    };
    // Side by side, since most of the time goes on countdowns and letters.
    await Promise.all([exchange(), finish()]);
  });
});
