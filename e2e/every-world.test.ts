// Plays every world game in a room with bots, working each of its controls with real keys and with real fingers.
// For one game, with pictures of it: SCREENSHOTS=/tmp npx vitest run e2e/every-world.test.ts -t puck
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { loadWorldGames } from '../scripts/load-game.ts';
import { buttonsOf } from '../src/client/input/buttons.ts';
import { translate } from '../src/engine/text.ts';
import { GAME_IDS } from '../src/games/index.ts';
import { sizeOf } from '../src/kinds/arcade/contract.ts';
import type { GameInfo } from '../src/room/protocol.ts';
import { DESKTOP } from './browser.ts';
import { gather } from './cards.ts';
import { button, describeArcade, SMALL, underWay } from './guests.ts';
import { centreOf, keysOn, settle, thumbsOn } from './hands.ts';
import { SMALL_PHONE } from './touch.ts';

const BOTS = 2;
const PICTURE_SECONDS = 6;
const games = await loadWorldGames(GAME_IDS);

declare const overheard: { axes: number[]; botsPlay: boolean };

/** Listens in on the page's own copy of the rules, for the first seat. A string, because the test runner rewrites `import`. */
const overhear = (bundle: string) => `(async () => {
  const Game = (await import(new URL('bundles/${bundle}.js', location.href))).default;
  const { update } = Game.prototype;
  const heard = (globalThis.overheard = { mask: 0, ticks: 0, botsPlay: false });
  Game.prototype.update = function (inputs) {
    const [own, ...bots] = inputs;
    heard.mask |= own.mask;
    heard.axes = own.axes;
    heard.ticks++;
    heard.botsPlay ||= bots.some(({ mask, axes }) => mask !== 0 || axes.some((axis) => axis > 0));
    return update.call(this, inputs);
  };
})()`;

describeArcade('every world game', [], (open, arcade) => {
  describe.each([
    { device: 'keys', screen: process.env.SCREENSHOTS ? DESKTOP : SMALL, handsOn: keysOn },
    { device: 'touch', screen: SMALL_PHONE, handsOn: thumbsOn },
  ])('by $device', ({ device, screen, handsOn }) => {
    it.each(games.map((Game) => [Game.id, Game] as const))('%s', async (id, Game) => {
      const { controls = {} } = Game;
      const listed: GameInfo[] = await (await fetch(`${arcade().url}api/games`)).json();
      const page = await open(screen);
      const work = await handsOn(page);
      await gather(arcade().url, id, { Ann: page });
      await page.evaluate(overhear(listed.find((game) => game.id === id).bundle));
      await button(page, 'Add bot').click({ clickCount: BOTS });
      await page.getByText(`Bot ${BOTS}`).first().waitFor();
      await button(page, 'Start').click();
      await underWay(page);

      for (const wanted of buttonsOf(controls)) {
        const isHeard = async () => !(await work(controls, wanted)) || settle(page, wanted.bit);
        await expect.poll(isHeard, { message: translate(wanted.label, 'en') }).toBe(true);
      }
      if (controls.axes === 'pointer') {
        const [x, y] = await centreOf(page, 'canvas');
        await (device === 'touch' ? page.touchscreen.tap(x, y) : page.mouse.move(x, y));
        const middle = sizeOf(Game).map((length) => expect.closeTo(length / 2, -0.7));
        await expect.poll(() => page.evaluate(() => overheard.axes)).toEqual(middle);
      }
      await page.waitForFunction(() => overheard.botsPlay);

      if (process.env.SCREENSHOTS) {
        await page.waitForTimeout(PICTURE_SECONDS * 1000);
        await page.screenshot({ path: join(process.env.SCREENSHOTS, `${id}-${device}.png`), scale: 'css' });
      }
    });
  });
});
