// Takes the docs' pictures from real matches, into docs/images/. Build first: `npm run build && npx tsx scripts/screenshots.ts`.
// The sheet of games, games.png, is drawn by picture.ts.
import { execFileSync } from 'node:child_process';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { startArcade } from '../e2e/arcade.ts';
import { DESKTOP, executablePath, PHONE } from '../e2e/browser.ts';
import type { Input } from '../src/engine/input.ts';
import type { ArcadeGame } from '../src/kinds/arcade/contract.ts';
import type { ArcadeMirror } from '../src/kinds/arcade/match/mirror.ts';
import type { WorldGame } from '../src/kinds/world/contract.ts';
import type { WorldMirror } from '../src/kinds/world/match/mirror.ts';
import { HeadlessPlayer } from '../src/testing/headless-player.ts';

const NAMES = ['Comet', 'Mochi', 'Turbo', 'Pepper', 'Biscuit', 'Nova'];
const BOT_LEVEL = 3;
/** Long enough for stacks, garbage and items to build up. */
const WARM_UP_MS = 15_000;
/** A seat is idle while its page loads, and must outlast that. */
const GENTLE = {
  itemChance: 8,
  garbageCap: 1,
  addLineWeight: 1,
  blackoutWeight: 0,
  swapWeight: 0,
  transformWeight: 0,
};
/** The seconds of the match that make the moving picture. */
const CLIP = ['--from', '12', '--to', '20', '--fps', '20'];
const WORLD_WARM_UP_MS = 12_000;
const OPENING = 'e2-e4 e7-e5 g1-f3 b8-c6 f1-c4 f8-c5 c2-c3 g8-f6 d2-d3 d7-d6 e1-g1 c8-g4'.split(' ');
const SMALL_PHONE = { ...PHONE, viewport: { width: 390, height: 680 }, deviceScaleFactor: 1 };
const FONT = 'node_modules/@fontsource/press-start-2p/files/press-start-2p-latin-400-normal.woff2';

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

async function shoot(page: Page): Promise<Buffer> {
  await page.waitForTimeout(1500);
  await page.evaluate(() => document.fonts.ready);
  const picture = await page.screenshot();
  await page.close();
  return picture;
}

/** Opens a room of a game, with the first player as its host. */
async function gather(game: string, [host, ...guests]: HeadlessPlayer[]): Promise<void> {
  const code = await host.host(game);
  for (const guest of guests) await guest.join(code);
}

/** Writes the desktop's picture and the moving one, and gives a phone's. */
async function shootBattle(browser: Browser, players: HeadlessPlayer[], folder: string): Promise<Buffer> {
  const [host, ...guests] = players;
  await gather('blocks', players);
  host.send({
    type: 'configure',
    settings: { kindSettings: { minutes: 1 }, options: GENTLE },
  });
  host.send({ type: 'addBot', level: BOT_LEVEL });
  guests[0].send({ type: 'chat', text: 'one more before lunch?' });
  guests[1].send({ type: 'chat', text: 'no swapping my board this time' });
  await host.until(({ chat }) => chat.length === 2);

  players.forEach(handToBot);
  host.send({ type: 'start' });
  await sleep(WARM_UP_MS);

  const phone = await shoot(await sitAs(browser, guests[0], SMALL_PHONE));
  const desktop = await sitAs(browser, host, DESKTOP);
  await desktop.keyboard.press('KeyC');
  await desktop.keyboard.press('Digit3');
  await writeFile('docs/images/battle.png', await shoot(desktop));

  const { room } = await guests[1].until((state) => state.room?.results?.replay, 60_000);
  const replay = join(folder, 'match.json');
  await writeFile(replay, await (await fetch(`${host.server}api/runs/${room?.results?.replay}`)).text());
  execFileSync(process.execPath, ['dist/cli.js', 'video', replay, '-o', 'docs/images/battle.gif', ...CLIP]);
  return phone;
}

async function shootWorld(browser: Browser, players: HeadlessPlayer[]): Promise<Buffer> {
  await gather('arena', players);
  for (const player of players) {
    // A rollback replaces the game that a bot reads, so each tick has a new bot.
    player.policy.input = (game, seat) =>
      (player.state.match as WorldMirror).Game.bot?.(game as WorldGame, seat, 5)() ?? 0;
  }
  players[0].send({ type: 'start' });
  await sleep(WORLD_WARM_UP_MS);
  return shoot(await sitAs(browser, players[0], SMALL_PHONE));
}

async function shootTable(browser: Browser, players: HeadlessPlayer[]): Promise<Buffer> {
  const rivals = players.slice(0, 2);
  const moves = [...OPENING];
  await gather('chess', rivals);
  for (const player of rivals) {
    player.policy.choose = () => {
      if (moves.length <= rivals.length) player.policy.choose = undefined;
      return moves.shift()?.split('-');
    };
  }
  rivals[0].send({ type: 'start' });
  await rivals[0].until(() => moves.length === 0);
  return shoot(await sitAs(browser, rivals[0], SMALL_PHONE));
}

/** Lays pictures side by side, each under its caption. */
async function sideBySide(browser: Browser, pictures: Record<string, Buffer>): Promise<Buffer> {
  const figures = Object.entries(pictures).map(
    ([caption, picture]) =>
      `<div><p>${caption}</p><img src="data:image/png;base64,${picture.toString('base64')}"></div>`,
  );
  const page = await browser.newPage({ viewport: { width: 1400, height: 800 } });
  await page.setContent(`<style>
    @font-face { font-family: Pixel; src: url(data:font/woff2;base64,${await readFile(FONT, 'base64')}) }
    main { display: flex; gap: 24px; width: max-content; padding: 24px; background: #07060f }
    p { margin: 0 0 16px; font: 16px/1 Pixel; color: #ffd23f; text-align: center }
    img { display: block; border: 3px solid #37306a; border-radius: 16px }
  </style><main>${figures.join('')}</main>`);
  await page.evaluate(() => document.fonts.ready);
  return page.locator('main').screenshot();
}

const arcade = await startArcade();
const browser = await chromium.launch({ executablePath, args: ['--disable-gpu'] });

/** Lends some new players for one picture. */
async function withPlayers(take: (players: HeadlessPlayer[]) => Promise<Buffer>): Promise<Buffer> {
  const players = await Promise.all(NAMES.map((name) => HeadlessPlayer.create(arcade.url, name)));
  try {
    return await take(players);
  } finally {
    for (const player of players) player.close();
  }
}

try {
  const kinds = await sideBySide(browser, {
    'Each on their own board': await withPlayers((players) => shootBattle(browser, players, arcade.data)),
    'One shared world': await withPlayers((players) => shootWorld(browser, players)),
    'A table': await withPlayers((players) => shootTable(browser, players)),
  });
  await writeFile('docs/images/kinds.png', kinds);
} finally {
  await browser.close();
  await arcade.stop();
}
