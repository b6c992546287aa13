// Puts a game in play on a phone's page, for phone.ts to measure.
import { setTimeout as sleep } from 'node:timers/promises';
import { build } from 'esbuild';
import type { Page } from 'playwright-core';
import { felt } from '../e2e/cards.ts';
import { fingersOn } from '../e2e/touch.ts';
import type { GameInfo } from '../src/room/protocol.ts';
import type { HeadlessPlayer } from '../src/testing/headless-player.ts';
import { hostBots } from './bot-room.ts';

/** A game's first seconds are its emptiest, so they are passed over. */
const SKIPPED_SECONDS = 10;
const RECORDED_SECONDS = 15;
const SLIDE_PX = 40;
const TOUCH_MS = 100;
const BETWEEN_TAPS_MS = 300;
const PATIENCE_MS = 15_000;

/**
 * Hands the page's next run to the game's bot. The bot plays a copy beforehand, so that its thinking is not measured.
 * It starts early enough for the recording to fit in its run.
 */
async function handToBot(page: Page, { bundle, tickRate = 60 }: GameInfo): Promise<void> {
  const contents = `
    import { cloneState } from './src/engine/state.ts';
    import { toFrame } from './src/engine/input.ts';
    globalThis.handed = import(new URL('bundles/${bundle}.js', location.href)).then(({ default: Game }) => {
      const { update } = Game.prototype;
      const play = (game, { mask, axes }, resting) => update.call(game, mask, axes ?? resting);
      const frames = [];
      Game.prototype.update = function replay(_, resting) {
        if (!globalThis.botPlays) {
          // Some bots try moves out.
          Game.prototype.update = update;
          const copy = cloneState(this);
          const bot = Game.bot(copy, 5);
          while (!copy.over && frames.length < ${(SKIPPED_SECONDS + RECORDED_SECONDS) * tickRate}) {
            frames.push(toFrame(bot() ?? 0));
            play(copy, frames.at(-1), resting);
          }
          for (const frame of frames.splice(0, frames.length - ${RECORDED_SECONDS * tickRate})) play(this, frame, resting);
          for (const output of [this.events, this.effects]) output?.splice(0);
          Game.prototype.update = replay;
          globalThis.botPlays = true;
        }
        play(this, frames.shift() ?? { mask: 0 }, resting);
      };
    });`;
  const { outputFiles } = await build({ stdin: { contents, resolveDir: '.' }, bundle: true, write: false });
  await page.evaluate(outputFiles[0].text);
  await page.evaluate('handed');
}

/** Slides a thumb over each of a game's controls in turn, or over its picture, for as long as `goesOn` holds. */
async function thumbControls(page: Page, goesOn: () => Promise<boolean>): Promise<void> {
  const fingers = await fingersOn(page);
  const controls = await page.locator('.coinop-stick:visible, .coinop-key:visible').all();
  const boxes = await Promise.all(
    [...controls, page.locator('canvas:visible').first()].map((control) => control.boundingBox()),
  );
  const spots = boxes.flatMap((box) => (box ? [[box.x + box.width / 2, box.y + box.height / 2]] : []));
  for (let touch = 0; await goesOn(); touch++) {
    const [x, y] = spots[touch % spots.length];
    await fingers.down(1, [x, y]);
    await fingers.move(1, [x + (touch % 3) * SLIDE_PX - SLIDE_PX, y]);
    await sleep(TOUCH_MS);
    await fingers.up(1);
    await sleep(TOUCH_MS);
  }
}

/** Runs in the page. The middle of each card, spot or button that a table offers, or of its field for words. */
function findOffers(): { x: number; y: number; isField: boolean }[] {
  const offered = document.querySelectorAll(
    '[data-selectable], [data-spot][aria-disabled=false], [data-prompt] :is(button, input):enabled',
  );
  return [...offered].map((offer) => {
    const { x, y, width, height } = offer.getBoundingClientRect();
    return { x: x + width / 2, y: y + height / 2, isField: offer.matches('input') };
  });
}

/** Taps a table's offers in turn. It uses no locators, whose work in the page would be measured too. */
async function answerPrompts(page: Page): Promise<void> {
  for (let taps = 0; ; taps++) {
    const offers = await page.evaluate(findOffers);
    const offer = offers.at(taps % offers.length);
    if (offer) await page.touchscreen.tap(offer.x, offer.y);
    if (offer?.isField) await page.keyboard.type('ha');
    await sleep(BETWEEN_TAPS_MS);
  }
}

/** An arcade game, alone. */
export async function playAlone(page: Page, url: string, game: GameInfo): Promise<void> {
  await page.goto(`${url}#/play/${game.id}`);
  await page.getByRole('button', { name: 'Start' }).first().tap();
  await page.locator('[data-cue=start]').waitFor();
  await handToBot(page, game);
  const deadline = performance.now() + PATIENCE_MS;
  await thumbControls(page, async () => {
    if (performance.now() > deadline) throw new Error(`No touch began a run of ${game.id}.`);
    return page.evaluate('!globalThis.botPlays');
  });
}

/** A room of `host`'s, filled with bots. The page takes the host's seat, and plays until it is closed. */
export async function playInRoom(
  page: Page,
  host: HeadlessPlayer,
  game: GameInfo,
  seats: number,
): Promise<void> {
  const code = await hostBots(host, game.id, seats);

  const identity = JSON.stringify({ token: host.token, name: 'Host' });
  await page.addInitScript((saved) => localStorage.setItem('coinop:player', saved), identity);
  await page.goto(`${host.server}#/room/${code}`);
  await page.getByRole('button', { name: 'Start', exact: true }).tap();
  const takesTurns = game.tickRate === undefined;
  await (takesTurns ? felt(page) : page.getByRole('timer').filter({ hasNotText: ':00' })).waitFor();
  const playing = takesTurns ? answerPrompts(page) : thumbControls(page, async () => true);
  playing.catch((error) => {
    if (!page.isClosed()) console.error(`${game.id}: ${error}`);
  });
}
