import { readFileSync } from 'node:fs';
import type { Locator, Page, Request } from 'playwright-core';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { post } from '../src/testing/headless-player.ts';
import { type RunningArcade, startArcade } from './arcade.ts';
import { describeInBrowser } from './browser.ts';
import { withoutAudio } from './fixtures/audio-tap.ts';
import { box, forgive, panel, SMALL } from './guests.ts';
import { button, card, finish, playing, scorePoints, screenOf, startCue, wordsOf } from './tapper.ts';
import { SMALL_PHONE } from './touch.ts';

const ANN = '<img src=x>';
const BOB = "'; --";
const TINY = { ...SMALL, viewport: { width: 640, height: 400 } };
const FLAGS = ['--games', 'e2e/fixtures/daily'];
const NO_NETWORK = /ERR_FAILED|ERR_INTERNET_DISCONNECTED/;

/** Starts the server's clock at a moment, so that no test meets midnight by chance. */
function clockAt(moment: string) {
  const ahead = Date.parse(moment) - Date.now();
  return `--import=data:text/javascript,{const{now}=Date;Date.now=()=>now()+${ahead}}`;
}

function refuseStorage() {
  Object.defineProperty(window, 'localStorage', {
    get() {
      throw new DOMException('Refused.', 'SecurityError');
    },
  });
}

const link = (scope: Page | Locator, name: string) => scope.getByRole('link', { name });
const reads = (locator: Locator) => expect.poll(() => wordsOf(locator));
const over = (page: Page) => card(page, 'GAME OVER');
const ghost = (page: Page) => page.locator('aside[aria-label=Ghost]');

/** Gives a run its first input, which changes nothing in these games. */
async function begin(page: Page) {
  await startCue(page).waitFor();
  await page.keyboard.press('ArrowRight');
  await startCue(page).waitFor({ state: 'detached' });
}

async function start(page: Page) {
  await button(page, 'Start').click();
  await begin(page);
}

/** Restarts a game that ends by itself, and waits until that run has been sent. */
function playAgain(page: Page) {
  return Promise.all([page.waitForResponse('**/api/runs'), page.keyboard.press('r').then(() => begin(page))]);
}

async function giveName(page: Page, name: string) {
  await box(page, 'Name').fill(name);
  await page.keyboard.press('Enter');
  await button(page, 'Saved').waitFor();
}

describeInBrowser(
  'the daily arcade',
  (openPage) => {
    const env = { SCHEDULE_FILE: 'e2e/fixtures/schedule.txt', NODE_OPTIONS: clockAt('2031-05-06T12:00Z') };
    let arcade: RunningArcade;
    beforeAll(async () => {
      arcade = await startArcade(FLAGS, env);
    });
    afterAll(() => arcade?.stop());

    async function visit(
      address: string,
      options: Parameters<typeof openPage>[0] & { hears?: boolean } = TINY,
      before?: () => void,
    ) {
      const page = await openPage(options);
      onTestFinished(async () => {
        await page.context().close();
        expect(page.problems).toEqual([]);
      });
      if (!options.hears) await withoutAudio(page);
      if (before) await page.addInitScript(before);
      await page.goto(new URL(address, arcade.url).href);
      return page;
    }

    const call = (path: string, body: object, token?: string) =>
      post<Record<string, string>>(arcade.url, path, body, token);

    it("ranks today's Snake, and lets a friend on a phone race its ghost and open its replay", async () => {
      const ann = await visit('#/', { ...SMALL, timezoneId: 'Pacific/Kiritimati' });
      await reads(panel(ann, 'Today’s challenge')).toMatch(/Snake Ends in 11:5\d:\d\d.*Be the first/i);
      await link(ann, 'Take it on').click();
      await start(ann);
      await reads(over(ann)).toMatch(/Verified Rank 1 of 1 Daily challenge · Your best here · Day streak 1/);
      await giveName(ann, ANN);

      await button(ann, 'Share').click();
      await button(ann, 'Make a challenge link').click();
      const challenge = await box(ann, 'Challenge link').inputValue();
      const text = await box(ann, 'Your result as text').inputValue();
      expect(text).toMatch(/^Snake · Daily challenge · May 6, 2031 Score \d+ · Rank 1 of 1/);
      expect(text).toContain(challenge);
      // The button that had the focus is gone.
      await ann.keyboard.press('Escape');
      await ann.getByRole('dialog').waitFor({ state: 'detached' });
      await button(ann, 'Share').click();
      const [saved] = await Promise.all([ann.waitForEvent('download'), link(ann, 'Save picture').click()]);
      const picture = readFileSync(await saved.path());
      expect([`${picture.subarray(1, 4)}`, picture.readUInt32BE(16)]).toEqual(['PNG', 1200]);

      const bob = await visit(challenge, SMALL_PHONE, refuseStorage);
      await reads(panel(bob, 'Challenge')).toContain(`To beat: ${ANN}`);
      await start(bob);
      await reads(ghost(bob)).toContain(ANN);
      // Neither of them steers, so on one seed they must end alike.
      await reads(over(bob)).toMatch(/A tie with .<img src=x>.*Rank 2 of 2/);
      await giveName(bob, BOB);
      await link(bob, 'Board').click();
      await bob.getByRole('heading', { name: 'Snake boards' }).waitFor();
      await bob.reload();
      await reads(bob.getByRole('table')).toMatch(/1 <img src=x> \d+ Watch.* 2 '; -- \(you\)/);
      await link(bob, `Watch ${ANN}`).click();
      await bob.getByRole('slider').waitFor();
      expect(bob.url()).toContain(`#/replay/${challenge.split('ghost=')[1]}`);

      await ann.goto(arcade.url);
      await reads(panel(ann, 'Today’s challenge')).toMatch(/Day streak 1 ✓.*<img src=x> \(you\).*'; --/);
      for (const page of [ann, bob]) expect(await page.locator('img[src=x]').count()).toBe(0);
      await link(ann, 'Whole board').click();
      await link(ann, `Watch ${ANN}`).waitFor();
      expect(await link(ann, `Watch ${BOB}`).count()).toBe(0);
    });

    it('keeps a run that began with a ticket until it can be sent, and calls others practice', async () => {
      const page = await visit('#/play/tapper?board=daily&mode=sevens');
      await start(page);
      await scorePoints(page, 1);
      await page.route('**/api/{runs,tickets}', (route) => route.abort());
      await finish(page);
      await reads(over(page)).toContain('This run is kept in your browser');
      await page.keyboard.press('r');
      await scorePoints(page, 2);
      expect(await finish(page)).toMatch(/Score 14 This run was practice.*cannot be reached/);

      await page.reload();
      await page.getByText('A run of Tapper is waiting to be sent.').waitFor();
      await page.unrouteAll();
      await page.context().setOffline(true);
      await page.context().setOffline(false);
      await page.getByText('Your run of Tapper has been sent and verified.').waitFor();
      await reads(panel(page, 'Board')).toContain('1 Anonymous (you) 7');
      expect(await page.evaluate(() => localStorage.getItem('coinop:outbox@/'))).toBe(null);
      forgive(page, NO_NETWORK);
    });

    it('restarts with no wait for the network, ends at the limit, and spends no try unasked', async () => {
      const page = await visit('#/play/once');
      const answers: Request[] = [];
      page.on('requestfinished', (request) => request.url().endsWith('/tickets') && answers.push(request));
      await start(page);
      await reads(over(page)).toMatch(/Verified Finish the race.*Time 0:01.50/);
      await expect.poll(() => answers.length).toBe(2);
      await page.route('**/api/tickets', () => {});
      await playAgain(page);
      await reads(over(page)).toContain('Verified');
      await page.unrouteAll({ behavior: 'ignoreErrors' });

      await button(page, 'Menu').click();
      await button(page, 'Daily challenge').click();
      await button(page, 'Dash').click();
      await page.getByText('Ranked tries: 1.').waitFor();
      await start(page);
      await reads(card(page, 'YOU WIN!')).toMatch(/Time 0:00.50 .*Rank 1 of 1.*Tries left: 0/);
      expect(answers.filter((request) => request.postDataJSON().board === 'daily')).toHaveLength(1);
      await playAgain(page);
      await reads(card(page, 'YOU WIN!')).toContain('you have used today’s ranked tries');
    });

    it("plays on the ticket's rules, where the page has loaded others", async () => {
      const page = await visit('healthz');
      const games: { id: string; bundle: string }[] = await (await fetch(`${arcade.url}api/games`)).json();
      const stale = readFileSync('e2e/fixtures/solo/tapper.js', 'utf8').replace('+= this.worth', '+= 1');
      await page.route('**/bundles/0.js', (route) =>
        route.fulfill({ body: stale, contentType: 'text/javascript' }),
      );
      await page.route('**/api/games', (route) =>
        route.fulfill({ json: games.map((game) => ({ ...game, bundle: '0' })) }),
      );
      await page.goto(`${arcade.url}#/play/tapper?mode=sevens`);
      page.problems.length = 0;
      await start(page);
      await scorePoints(page, 1);
      await finish(page);
      await reads(over(page)).toMatch(/Score 7 .*Verified/);
    });

    it("races a player's best, charts them, pages a board, and carries them to another device", async () => {
      const others = Array.from({ length: 26 }, async (_, number) => {
        const { token } = await call('api/players', { name: `P${number}` });
        return { token, ...(await call('api/tickets', { game: 'tapper', board: 'daily' }, token)) };
      });
      const tickets = await Promise.all(others);
      const page = await visit('#/play/tapper?board=daily');
      await page.getByRole('checkbox', { name: 'Race the ghost of my best' }).check();
      await start(page);
      await scorePoints(page, 1);
      const spare = page.waitForResponse(
        async (answer) => answer.url().endsWith('/tickets') && 'ghost' in (await answer.json()),
      );
      await finish(page);
      await spare;
      await page.keyboard.press('r');
      await playing(page);
      await reads(ghost(page)).toBe('Your best Finished: 10 -10');
      expect(await screenOf(ghost(page))).toMatchObject({ mask: 32 });
      await scorePoints(page, 2);
      await reads(ghost(page)).toContain('+10');
      expect(await finish(page)).toMatch(/You beat .?your best.*Ghost: 10 /);
      await reads(over(page)).toContain('Rank 1 of 1');

      const masks = [16, 0, 16, 0, 48].map((mask) => [mask, 1]);
      await Promise.all(tickets.map(({ ticket, token }) => call('api/runs', { ticket, masks }, token)));
      await link(page, 'Board').click();
      await reads(page.getByRole('row').last()).toContain('27 Anonymous (you) 20');
      await link(page, 'Find me').click();
      await reads(page.getByRole('main')).toContain('Page 2 of 2');
      expect(await page.getByRole('rowheader').count()).toBe(2);

      await link(page, 'Your page').click();
      await page.getByRole('img', { name: '2 runs, from 10 to 20. Best: 20.' }).waitFor();
      await reads(panel(page, 'Bests')).toMatch(/Tapper · Tens .*Rank 27 of 27 20/);
      await giveName(page, 'Cleo');
      await button(page, 'Make a recovery code').click();
      const code = await box(page, 'Your recovery code').inputValue();

      const other = await visit('#/me');
      await box(other, 'A code from another device').fill(` ${code.toLowerCase()} `);
      await other.keyboard.press('Enter');
      await panel(other, 'Recent runs').waitFor();
      expect(await box(other, 'Name').inputValue()).toBe('Cleo');
      const [saved] = await Promise.all([
        other.waitForEvent('download'),
        button(other, 'Download my data').click(),
      ]);
      expect(JSON.parse(readFileSync(await saved.path(), 'utf8')).runs).toHaveLength(2);
      await button(other, 'Delete my data').click();
      await button(other, 'Delete for good').click();
      await reads(other.getByRole('main')).toMatch(/has been deleted.*Play a game/);
      expect(await (await fetch(`${arcade.url}api/boards/tapper/daily`)).json()).toMatchObject({ total: 26 });
    });

    it('shows no rank beside a best of 0', async () => {
      const page = await visit('#/play/tapper?board=daily');
      await start(page);
      await finish(page);
      await reads(over(page)).toContain('Verified');
      await page.goto(`${arcade.url}#/me`);
      await reads(panel(page, 'Bests')).toMatch(/· Whole board 0/);
      await link(page, 'Your public page').click();
      await link(page, 'Your public page').waitFor({ state: 'detached' });
      await reads(page.getByRole('main')).toMatch(/Whole board 0/);
    });

    it('counts a run across midnight for its own day, which can then be practised', async () => {
      const page = await visit('#/play/head-start?board=daily');
      await page.route('**/api/runs', (route) => route.abort());
      await start(page);
      await button(page, 'Send now').waitFor();
      env.NODE_OPTIONS = clockAt('2031-05-07T00:05Z');
      await arcade.restart('SIGTERM');
      await page.unrouteAll();
      await page.reload();
      await page.getByText('has been sent and verified').waitFor();
      await panel(page, 'Board').getByText('Be the first').waitFor();

      await page.goto(`${arcade.url}#/`);
      await reads(panel(page, 'Today’s challenge')).toMatch(/Tapper.*Day streak 1 \(play to keep it\)/i);
      await link(page, 'Past days').click();
      await reads(page.getByRole('listitem')).toMatch(/Snake May 6, 2031 · Rank \d of \d/);
      await link(page, 'Practise').click();
      await start(page);
      await reads(over(page)).toContain('Verified Practice: that day is over.');

      forgive(page, NO_NETWORK);

      const listener = await visit('#/play/tapper?board=daily', { ...SMALL, hears: true });
      await start(listener);
      await listener.getByText('♪ Lucky Ticket').waitFor();
    });

    it('says that a run came too late to rank, on its card, on a later visit and on the player’s page', async () => {
      const pages = [await visit('#/play/snake?board=daily'), await visit('#/play/snake?board=daily')];
      for (const page of pages) {
        await page.route('**/api/runs', (route) => route.abort());
        await start(page);
        await button(page, 'Send now').waitFor();
      }
      env.NODE_OPTIONS = clockAt('2031-05-08T00:30Z');
      await arcade.restart('SIGTERM');
      const [stayed, returned] = pages;
      await stayed.unrouteAll();
      await stayed.evaluate(() => dispatchEvent(new Event('online')));
      await reads(over(stayed)).toMatch(/Verified It came too late to rank.*Day streak 1/);
      await returned.goto('about:blank');
      await returned.unrouteAll();
      await returned.goto(`${arcade.url}#/`);
      await returned.getByText('verified. It came too late to rank').waitFor();
      await link(returned, 'Your page').click();
      await reads(panel(returned, 'Recent runs')).toContain('Too late to rank');
      for (const page of pages) forgive(page, NO_NETWORK);
    });
  },
  { sound: true },
);
