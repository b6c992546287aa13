// Takes the README's pictures from a real match, into docs/images/. Build first: `npm run build && npx tsx scripts/screenshots.ts`.
import { execFileSync } from 'node:child_process';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { startArcade } from '../e2e/arcade.ts';
import { DESKTOP, executablePath, PHONE } from '../e2e/browser.ts';
import type { Input } from '../src/engine/input.ts';
import type { ArcadeGame } from '../src/kinds/arcade/contract.ts';
import type { ArcadeMirror } from '../src/kinds/arcade/match/mirror.ts';
import { HeadlessPlayer } from '../src/testing/headless-player.ts';

const NAMES = ['Comet', 'Mochi', 'Turbo', 'Pepper', 'Biscuit', 'Nova'];
const BOT_LEVEL = 3;
/** Long enough for stacks, garbage and items to build up. */
const WARM_UP_MS = 19_000;
/** The seconds of the match that make the moving picture. */
const CLIP = ['--from', '12', '--to', '20', '--fps', '20'];

/** Lets the game's own bot play a person's seat. */
function handToBot(player: HeadlessPlayer): void {
  const bots = new WeakMap<ArcadeGame, (() => Input) | undefined>();
  player.policy.input = (board) => {
    const game = board as ArcadeGame;
    if (!bots.has(game)) bots.set(game, (player.state.match as ArcadeMirror).Game.bot?.(game, BOT_LEVEL));
    return bots.get(game)?.() ?? 0;
  };
}

/** A page that takes a player's seat over from them. */
async function sitAs(browser: Browser, player: HeadlessPlayer, screen: BrowserContextOptions): Promise<Page> {
  const { room, you } = player.state;
  const name = room?.members.find(({ id }) => id === you)?.name;
  const page = await browser.newPage({ locale: 'en-GB', ...screen });
  await page.addInitScript(
    (identity) => localStorage.setItem('coinop:player', identity),
    JSON.stringify({ token: player.token, name }),
  );
  await page.goto(`${player.server}#/room/${room?.code}`);
  await page.locator('canvas').first().waitFor();
  return page;
}

async function shoot(page: Page, name: string): Promise<void> {
  await page.evaluate(() => document.fonts.ready);
  await page.screenshot({ path: `docs/images/${name}.png` });
  await page.close();
}

const arcade = await startArcade();
const browser = await chromium.launch({
  executablePath,
  args: ['--disable-gpu'],
});
const players = await Promise.all(NAMES.map((name) => HeadlessPlayer.create(arcade.url, name)));
try {
  const [host, ...guests] = players;
  const code = await host.host();
  host.send({
    type: 'configure',
    settings: { kindSettings: { minutes: 1 }, options: { itemChance: 8, blackoutWeight: 0 } },
  });
  for (const guest of guests) await guest.join(code);
  host.send({ type: 'addBot', level: BOT_LEVEL });
  guests[0].send({ type: 'chat', text: 'one more before lunch?' });
  guests[1].send({ type: 'chat', text: 'no swapping my board this time' });
  await host.until(({ chat }) => chat.length === 2);

  players.forEach(handToBot);
  host.send({ type: 'start' });
  await new Promise((resolve) => setTimeout(resolve, WARM_UP_MS));

  const battle = await sitAs(browser, host, DESKTOP);
  await battle.keyboard.press('KeyC');
  await battle.keyboard.press('Digit3');
  await battle.waitForTimeout(1500);
  await shoot(battle, 'battle');

  const phone = await sitAs(browser, guests[0], { ...PHONE, deviceScaleFactor: 1.5 });
  await phone.waitForTimeout(1500);
  await shoot(phone, 'phone');

  const { room } = await guests[1].until((state) => state.room?.results?.replay, 60_000);
  const replay = join(arcade.data, 'match.json');
  await writeFile(replay, await (await fetch(`${arcade.url}api/runs/${room?.results?.replay}`)).text());
  execFileSync(process.execPath, ['dist/cli.js', 'video', replay, '-o', 'docs/images/battle.gif', ...CLIP]);
} finally {
  for (const player of players) player.close();
  await browser.close();
  await arcade.stop();
}
