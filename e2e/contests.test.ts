import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { DOWN } from '../src/index.ts';
import { HeadlessPlayer, post } from '../src/testing/headless-player.ts';
import { accessibilityFaults } from './accessibility.ts';
import { startArcade } from './arcade.ts';
import { DESKTOP, describeInBrowser, PHONE } from './browser.ts';
import { pickGame, unfoldFriends } from './guests.ts';

describeInBrowser('contests', (openPage) => {
  let arcade: Awaited<ReturnType<typeof startArcade>>;
  beforeAll(async () => {
    arcade = await startArcade(['--games', 'e2e/cluster/games']);
  });
  afterAll(() => arcade.stop());

  async function open(address, options = DESKTOP) {
    const page = await openPage(options);
    onTestFinished(() => page.close());
    await page.goto(arcade.url + address);
    return page;
  }

  /** A player who loses a duel at once. */
  async function loser(name) {
    const player = await HeadlessPlayer.create(arcade.url, name);
    onTestFinished(() => player.close());
    player.policy.input = () => DOWN;
    return player;
  }

  const click = (page, name) => page.getByRole('button', { name, exact: true }).click();
  const fitsWidth = (page) => page.evaluate('document.documentElement.scrollWidth <= innerWidth');

  it('takes a phone from a link to its match, a rating and the podium', async () => {
    const boss = await open('#/tournament');
    await pickGame(boss, 'Duel');
    await boss.getByLabel('Title').fill('<b>Friday</b>');
    await boss.getByLabel('Name', { exact: true }).fill('Boss');
    expect(await accessibilityFaults(boss)).toEqual([]);
    await boss.getByRole('button', { name: 'Create tournament' }).dblclick();
    await boss.getByRole('heading', { name: '<b>Friday</b>' }).waitFor();
    const code = boss.url().slice(-6);

    // A tournament's code works where a room's does.
    const ann = await open(`#/room/${code}`, PHONE);
    await ann.getByLabel('Name', { exact: true }).fill('Ann');
    await ann.keyboard.press('Enter');
    await ann.getByRole('heading', { name: '<b>Friday</b>' }).waitFor();
    await ann.getByRole('button', { name: 'Join', exact: true }).tap();
    await ann.getByText('You are in.').waitFor();
    const screen = await open(`#/screen/${code}`);
    await screen.getByRole('heading', { name: '<b>Friday</b>' }).waitFor();
    const bo = await loser('Bo');
    await post(arcade.url, `api/tournaments/${code}/join`, {}, bo.token);
    await boss.getByRole('link', { name: 'Bo', exact: true }).waitFor();
    await click(boss, 'Start');
    await click(boss, 'SURE?');

    await ann.getByText('Waiting for your opponent').waitFor();
    await ann.goBack();
    await ann.getByRole('link', { name: 'Go to your match' }).tap();
    await boss.getByRole('link', { name: 'Watch', exact: true }).waitFor();
    expect(await accessibilityFaults(boss)).toEqual([]);
    await ann.getByText('Waiting for your opponent').waitFor();
    await screen.goto(`${arcade.url}#/screen/${ann.url().slice(-6)}`);
    await screen.getByRole('list', { name: 'Players' }).getByText('Ann').waitFor();
    await bo.join(ann.url().slice(-6));
    await ann.getByRole('cell', { name: '1658 +158' }).waitFor();
    for (const page of [ann, screen]) await page.getByText('Ann is the champion!').waitFor();
    await screen.close();
    expect(await fitsWidth(ann)).toBe(true);

    await click(boss, 'Correct');
    await click(boss, 'Bo won');
    await boss.getByText('Bo is the champion!').waitFor();
    const [download] = await Promise.all([
      boss.waitForEvent('download'),
      boss.getByRole('link', { name: 'Download CSV' }).click(),
    ]);
    expect(download.suggestedFilename()).toBe(`tournament-${code}.csv`);

    await ann.goto(`${arcade.url}#/ratings/duel`);
    await ann.getByRole('link', { name: 'Bo', exact: true }).waitFor();
    expect(await accessibilityFaults(ann)).toEqual([]);
    await ann.getByRole('link', { name: 'Bo', exact: true }).tap();
    await ann.getByRole('img', { name: 'From 1500 to 1342 in 1 match.' }).waitFor();
    expect(await ann.getByRole('definition').allInnerTexts()).toEqual(['1', '0', '0']);
    expect(await accessibilityFaults(ann)).toEqual([]);
    expect(boss.problems).toEqual([]);
  }, 90_000);

  /** Makes a tournament that Bo runs and has entered, and has Ann enter it with a double tap. */
  async function entered(format) {
    const bo = await loser('Bo');
    const { code } = await post(arcade.url, 'api/tournaments', { game: 'duel', format }, bo.token);
    const call = (path, body = {}, by = bo) =>
      post(arcade.url, `api/tournaments/${code}/${path}`, body, by.token);
    await call('join');
    const ann = await open('', PHONE);
    await ann.goto(`${arcade.url}#/tournament/${code}`);
    await ann.getByLabel('Name', { exact: true }).fill('Ann');
    // The second tap lands on Withdraw as soon as that is there.
    await ann.evaluate(() =>
      new MutationObserver((_, observer) => {
        const button = [...document.querySelectorAll('button')].find(
          (each) => each.textContent === 'Withdraw',
        );
        if (!button) return;
        observer.disconnect();
        const { x, y, width, height } = button.getBoundingClientRect();
        Object.assign(window, {
          withdrew: button.contains(document.elementFromPoint(x + width / 2, y + height / 2)),
        });
      }).observe(document.body, { childList: true, subtree: true }),
    );
    await click(ann, 'Join');
    await ann.getByText('You are in.').waitFor();
    expect(await ann.evaluate('withdrew')).toBe(false);
    await expect.poll(() => ann.locator(':focus').textContent()).toContain('You are in.');
    await ann.getByText(format === 'arena' ? '30 minutes' : '7 days').waitFor();
    return { ann, call };
  }

  it('lets an entrant go from a room to the arena, and stay there', async () => {
    const { ann, call } = await entered('arena');
    await call('start');
    await ann.getByRole('link', { name: 'To the tournament' }).tap();
    await ann.getByText('Your match with Bo is ready.').waitFor();
    await click(ann, 'Take a break');
    await ann.getByRole('link', { name: 'Go to your match' }).tap();
    await click(ann, 'Leave');
    await click(ann, 'Come back in');
    await ann.getByRole('button', { name: 'Take a break' }).waitFor();
    await call('end');
    await ann.getByText('This tournament is over.').waitFor();
    expect(ann.problems).toEqual([]);
  });

  it("leaves no steps of Back behind a tournament's rooms", async () => {
    const { ann, call } = await entered('arena');
    await call('start');
    await ann.getByRole('link', { name: 'To the tournament' }).tap();
    await ann.getByRole('link', { name: 'Go to your match' }).tap();
    await click(ann, 'Leave');
    await ann.getByRole('button', { name: 'Take a break' }).waitFor();
    await ann.goBack();
    expect(ann.url()).toBe(arcade.url);
  });

  it('stays at the tournament after two taps on the way back to it', async () => {
    const { ann, call } = await entered('arena');
    await call('start');
    await ann.getByRole('link', { name: 'To the tournament' }).evaluate((link) => {
      link.click();
      link.click();
    });
    await ann.getByRole('link', { name: 'Go to your match' }).tap();
    await ann.getByText('Waiting for your opponent').waitFor();
  });

  it('offers no league match with someone who is in another', async () => {
    const { ann, call } = await entered('league');
    await call('start');
    const { me } = await call('join', {}, await loser('Cy'));
    await ann.getByRole('button', { name: 'Play Cy', disabled: false }).waitFor();
    await call('pairings', { opponent: me.entrant });
    await ann.getByRole('button', { name: 'Play Cy', disabled: true }).waitFor();
  });

  it('plays a cup from the lobby to the podium, and a party night in one click', async () => {
    const bo = await loser('Bo');
    const ann = await open('', PHONE);
    await unfoldFriends(ann);
    await ann.getByLabel('Name', { exact: true }).fill('Ann');
    await ann.keyboard.press('Enter');
    await ann.waitForURL(/room/);
    const code = ann.url().slice(-6);
    await bo.join(code);
    const screen = await open(`#/screen/${code}`);
    await click(ann, 'Own cup');
    await click(ann, 'Host’s list');
    await pickGame(ann, 'Duel', 'Add a game…');
    await click(ann, 'Start cup');
    await screen.getByRole('heading', { name: 'Game 1 of 1' }).waitFor();
    await ann.getByRole('list', { name: 'Controls' }).waitFor();
    await screen.getByText('Your controls are on your own screen.').waitFor();
    expect(await screen.getByRole('list', { name: 'Controls' }).count()).toBe(0);
    bo.send({ type: 'ready' });
    await click(ann, 'I’m ready');
    for (const page of [ann, screen]) await page.getByRole('heading', { name: 'The cup is over' }).waitFor();
    expect(await ann.getByRole('list', { name: 'Podium' }).getByRole('strong').allInnerTexts()).toEqual([
      'Ann',
      'Bo',
    ]);
    expect((await (await fetch(`${arcade.url}api/rooms/${code}/cup`)).json()).standings).toEqual([
      { place: 1, name: 'Ann', points: 2 },
      { place: 2, name: 'Bo', points: 1 },
    ]);
    expect(await accessibilityFaults(ann)).toEqual([]);

    await click(ann, 'Back to the lobby');
    await ann.getByRole('button', { name: 'Party night' }).dblclick();
    await ann.getByRole('heading', { name: 'Game 1 of 5' }).waitFor();
    await ann.reload();
    await ann.getByRole('timer').waitFor();
    expect([await fitsWidth(ann), ann.problems]).toEqual([true, []]);
  }, 90_000);
});
