import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, it } from 'vitest';
import { decodeOpening } from '../src/kinds/arcade/match/messages.ts';
import { PROTOCOL_VERSION } from '../src/room/protocol.ts';
import { decodeServerMessage } from '../src/room/wire.ts';
import {
  box,
  button,
  describeArcade,
  follow,
  forgive,
  host,
  join,
  panel,
  SMALL,
  say,
  words,
} from './guests.ts';

const REFUSED = /status of 4\d\d/;

describeArcade('a lobby', [], (open, arcade) => {
  it('refuses a bad name, a bad code and a wrong code, waits out a busy server, and says why', async () => {
    const page = await open();
    const alert = (text: string) => page.getByRole('alert').getByText(text).waitFor();
    await page.goto(arcade().url);
    await box(page, 'Name').fill(' \u200b ');
    await button(page, 'Create room').click();
    await alert('Type a name first.');
    await box(page, 'Name').fill('Seventeen letters');
    await button(page, 'Create room').click();
    await alert('at most 16 characters');

    await box(page, 'Name').fill('Ann');
    await box(page, 'Room code').fill('ABC');
    await button(page, 'Join').click();
    await alert('6 letters and digits');
    await box(page, 'Room code').fill('ZZZZZZ');
    const error = { code: 'too-many', message: 'Too many joins.' };
    await page.route('**/join', (route) => route.fulfill({ status: 429, json: { error } }));
    await button(page, 'Join').click();
    await alert('too busy just now');
    await page.unroute('**/join');
    await alert('No room has that code.');
    await page.getByRole('link', { name: 'Back to the arcade' }).click();
    expect(await box(page, 'Name').inputValue()).toBe('Ann');
    forgive(page, REFUSED);
  });

  it("drops a name that the arcade's host strikes, from the room and from its owner's box", async () => {
    const page = await open();
    await host(page, arcade().url, 'Rude');
    const rename = ['admin', 'rename', 'Rude', 'Polite', '--data', arcade().data];
    await promisify(execFile)(process.execPath, ['dist/cli.js', ...rename]);
    await words(panel(page, 'Players'), 'Polite').waitFor();
    // The page offers its stored name at the door, and takes the answer.
    await page.reload();
    await words(panel(page, 'Players'), 'Polite').waitFor();
    await page.goto(`${arcade().url}#/`);
    await expect.poll(() => box(page, 'Name').inputValue()).toBe('Polite');
  });

  it('offers to watch when it is full, and is listed once it is public', async () => {
    const [ann, bo] = await Promise.all([open(), open()]);
    const link = await host(ann, arcade().url, 'Ann');
    await ann.getByRole('slider', { name: 'Seats' }).fill('2');
    await button(ann, 'Add bot').click();
    await words(ann, '2/2').waitFor();

    await follow(bo, link, 'Bo');
    await bo.getByRole('heading', { name: 'Room full' }).waitFor();
    await button(bo, 'Watch instead').click();
    await words(panel(ann, 'Players'), 'watching').waitFor();
    expect(await panel(bo, 'Match').locator('input, select').count()).toBe(0);
    expect(await button(bo, 'Start').count()).toBe(0);

    await button(ann, 'Remove Bot 1').click();
    await ann.getByRole('checkbox', { name: 'Public room' }).check();
    await button(bo, 'Leave').click();
    await bo
      .getByRole('listitem')
      .filter({ hasText: 'Host: Ann' })
      .getByRole('link', { name: 'Play' })
      .click();
    await words(bo, '2/2').waitFor();
    forgive(bo, REFUSED);
  });

  it('keeps markup as text, and lets people be muted and removed', async () => {
    const markup = '<img src=x>';
    const [ann, bo] = await Promise.all([open(), open()]);
    await join(bo, await host(ann, arcade().url, 'Ann'), markup);
    await say(bo, markup);
    const log = ann.getByRole('log');
    await words(log, `${markup} ${markup}`).waitFor();
    await words(panel(ann, 'Players'), markup).waitFor();
    expect(await ann.locator('img[src="x"]').count()).toBe(0);

    await say(bo, 'x'.repeat(301));
    await bo.getByText('at most 300 characters').waitFor();
    expect(await box(bo, 'Message').inputValue()).toHaveLength(301);

    await say(ann, 'hello');
    await words(bo.getByRole('log'), 'hello').waitFor();
    await button(bo, 'Mute Ann for me').click();
    await words(bo.getByRole('log'), 'hello').waitFor({ state: 'hidden' });
    await words(log, 'hello').waitFor();

    await button(ann, `Mute ${markup} for everyone`).click();
    await bo.getByPlaceholder('The host has muted you.').waitFor();
    await button(ann, `Remove ${markup}`).click();
    await button(ann, 'SURE?').click();
    await bo.getByText('The host removed you').waitFor();
  });

  it.each([
    ['es', 'Añadir bot', 'Peso de los objetos'],
    ['ja', 'ボットを追加', 'アイテムの出やすさ'],
  ])('keeps within its panels on narrow phones, in %s', async (language, addBot, lastGroup) => {
    const page = await open();
    await host(page, arcade().url, 'Ann');
    await page.getByRole('combobox', { name: 'Language' }).selectOption(language);
    await button(page, addBot).waitFor();
    await page.getByText(lastGroup).waitFor();
    for (const width of [360, 320]) {
      await page.setViewportSize({ width, height: 640 });
      const overruns = await page.evaluate(async () => {
        for (const group of document.querySelectorAll('details')) group.open = true;
        await document.fonts.ready;
        return [...document.querySelectorAll('main section')].flatMap((section) => {
          const edge =
            section.getBoundingClientRect().right - Number.parseFloat(getComputedStyle(section).paddingRight);
          const spills = (part) => part.matches('p') && part.scrollWidth > part.clientWidth;
          return [...section.querySelectorAll('button, select, input, p')]
            .filter((part) => part.getBoundingClientRect().right > edge || spills(part))
            .map(({ outerHTML }) => outerHTML.slice(0, 100));
        });
      });
      expect({ width, overruns }).toEqual({ width, overruns: [] });
    }
  });

  it('moves a seat to another tab, and back on request', async () => {
    const first = await open();
    const link = await host(first, arcade().url, 'Ann');
    const second = await first.context().newPage();
    await second.goto(link);
    await words(second, 'you · host').waitFor();
    await button(first, 'Play here').click();
    await words(first, 'you · host').waitFor();
    await second.getByRole('heading', { name: 'Open in another tab' }).waitFor();
  });

  it('reloads a tab of another protocol version once, and lets it rejoin', async () => {
    const page = await open();
    await host(page, arcade().url, 'Ann');
    let loads = 0;
    let staleLoads = 1;
    page.on('load', () => loads++);
    await page.route('**/join', (route) => {
      const protocol = loads <= staleLoads ? PROTOCOL_VERSION + 1 : PROTOCOL_VERSION;
      return route.continue({ postData: { ...route.request().postDataJSON(), protocol } });
    });
    await page.reload();
    await words(page, 'you · host').waitFor();
    expect(loads).toBe(2);
    await words(page, '1/8').waitFor();

    // A page that a cache keeps stale must not reload for ever.
    staleLoads = Infinity;
    await page.reload();
    await page.getByRole('heading', { name: 'New version' }).waitFor();
    forgive(page, REFUSED);
  });

  it('copies the invite link, even where there is no clipboard API', async () => {
    const page = await open({ ...SMALL, permissions: ['clipboard-read', 'clipboard-write'] });
    const link = await host(page, arcade().url, 'Ann');
    expect(link).toBe(page.url().replace('#', '?invite=blocks#'));
    const clipboard = await page.evaluateHandle(() => {
      const { clipboard } = navigator;
      // As on plain http, anywhere but on loopback.
      Object.defineProperty(navigator, 'clipboard', { value: undefined });
      return clipboard;
    });
    await button(page, 'Copy').click();
    await button(page, 'Copied!').waitFor();
    expect(await clipboard.evaluate((real) => real.readText())).toBe(link);
  });

  it('plays with the handling that a player saved, less whatever is out of range', async () => {
    const page = await open();
    const seats: unknown[] = [];
    page.on('websocket', (socket) =>
      socket.on('framereceived', ({ payload }) => {
        const bytes = Buffer.from(payload);
        const notice = bytes.includes('"maxTicks"') ? decodeServerMessage(bytes.subarray(1)) : undefined;
        if (notice?.type === 'matchStart') seats.push(...decodeOpening(notice.bytes).setup.seats);
      }),
    );
    await page.goto(arcade().url);
    await page.evaluate(() => localStorage.setItem('coinop:options:blocks', '{"das":-5,"arr":0,"gone":1}'));
    await host(page, arcade().url, 'Ann');
    await page.getByRole('slider', { name: 'Soft drop speed' }).fill('10');
    await page.reload();
    await page.getByRole('slider', { name: 'Soft drop speed' }).waitFor();
    await button(page, 'Start').click();
    await expect.poll(() => seats).toMatchObject([{ opts: { das: 167, arr: 0, softDrop: 10 } }]);
  });
});
