// Works every button of every arcade game, with real keys and with real fingers.
// For one game, with pictures of it: SCREENSHOTS=/tmp npx vitest run e2e/every-game.test.ts -t snake
import { join } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { loadArcadeGames } from '../scripts/load-game.ts';
import { buttonsOf } from '../src/client/input/buttons.ts';
import { translate } from '../src/engine/text.ts';
import { GAME_IDS } from '../src/games/index.ts';
import type { GameInfo } from '../src/room/protocol.ts';
import { type RunningArcade, startArcade } from './arcade.ts';
import { DESKTOP, describeInBrowser } from './browser.ts';
import { type Hands, keysOn, settle, thumbsOn } from './hands.ts';
import { SMALL_PHONE } from './touch.ts';

const PICTURE_TICKS = 400;
/** Most of what a page costs is its pixels, which keys have no use for. */
const TINY = { viewport: { width: 320, height: 300 } };
const games = await loadArcadeGames(GAME_IDS);

interface Overheard {
  /** Every bit that the rules have been handed. */
  mask: number;
  ticks: number;
  /** Lets the game's bot play on, for a picture of mid-play. */
  skip(ticks: number): void;
}
declare const overheard: Overheard;

/** Listens in on the page's own copy of a game's rules. A string, because the test runner rewrites `import`. */
const overhear = (bundle: string) => `(async () => {
  const Game = (await import(new URL('bundles/${bundle}.js', location.href))).default;
  const { update } = Game.prototype;
  const heard = (globalThis.overheard = { mask: 0, ticks: 0 });
  Game.prototype.update = function (mask, axes) {
    heard.mask |= mask;
    heard.ticks++;
    heard.skip = (ticks) => {
      const bot = Game.bot(this, 4);
      while (ticks-- > 0 && !this.over) {
        const input = bot();
        this.events.length = 0;
        if (this.effects) this.effects.length = 0;
        update.call(this, input.mask ?? input, input.axes ?? axes);
      }
    };
    return update.call(this, mask, axes);
  };
})()`;

/** Runs in the page, where waiting for a button costs far less than it does from outside. */
async function startGame() {
  async function shown(find: (button: HTMLButtonElement) => boolean) {
    for (;;) {
      const button = [...document.querySelectorAll('button')].find(find);
      if (button?.checkVisibility({ visibilityProperty: true })) return button;
      await new Promise((resolve) => setTimeout(resolve, 10));
    }
  }
  (await shown(({ firstChild }) => firstChild?.textContent === 'Start')).click();
  await shown(({ ariaLabel }) => ariaLabel === 'Pause');
}

describeInBrowser('every arcade game', (openPage) => {
  let arcade: RunningArcade;
  let bundles: Map<string, string>;
  beforeAll(async () => {
    arcade = await startArcade();
    const listed: GameInfo[] = await (await fetch(`${arcade.url}api/games`)).json();
    bundles = new Map(listed.map(({ id, bundle }) => [id, bundle]));
  });
  afterAll(() => arcade?.stop());

  describe.each([
    { device: 'keys', screen: process.env.SCREENSHOTS ? DESKTOP : TINY, handsOn: keysOn },
    { device: 'touch', screen: SMALL_PHONE, handsOn: thumbsOn },
  ])('by $device', ({ device, screen, handsOn }) => {
    let page: Awaited<ReturnType<typeof openPage>>;
    let work: Hands;
    beforeAll(async () => {
      // Reduced motion stills the title screen's preview.
      page = await openPage({ ...screen, reducedMotion: process.env.SCREENSHOTS ? null : 'reduce' });
      work = await handsOn(page);
    });
    afterAll(() => page?.context().close());

    it.each(games.map((Game) => [Game.id, Game] as const))('%s', async (id, Game) => {
      const { controls = {} } = Game;
      page.problems.length = 0;
      await page.goto(`${arcade.url}#/play/${id}`);
      await page.evaluate(startGame);
      await page.evaluate(overhear(bundles.get(id)));

      for (const wanted of buttonsOf(controls)) {
        const isHeard = async () => {
          if (await page.locator('[role=alertdialog]').count()) await page.keyboard.press('r');
          return !(await work(controls, wanted)) || settle(page, wanted.bit);
        };
        await expect.poll(isHeard, { message: translate(wanted.label, 'en') }).toBe(true);
      }

      if (process.env.SCREENSHOTS) {
        await page.evaluate((ticks) => overheard.skip(ticks), PICTURE_TICKS);
        await settle(page, 0);
        await page.screenshot({ path: join(process.env.SCREENSHOTS, `${id}-${device}.png`), scale: 'css' });
      }
      expect(page.problems).toEqual([]);
    });
  });
});
