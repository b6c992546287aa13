import { readFileSync } from 'node:fs';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { verifyRun } from '../src/kinds/arcade/verify.ts';
import { type RunningArcade, startArcade } from './arcade.ts';
import { describeInBrowser, PHONE } from './browser.ts';
import Tapper from './fixtures/solo/tapper.js';
import {
  A,
  button,
  card,
  finish,
  hears,
  holdFor,
  holdFrames,
  isMoving,
  playing,
  scorePoints,
  screenOf,
  startCue,
  wordsOf,
} from './tapper.ts';
import { fingersOn, middleOf } from './touch.ts';

const DEMO_OPENING_TICKS = 150;
const WINDOW = { viewport: { width: 640, height: 400 } };

describeInBrowser('playing alone', (openPage) => {
  let arcade: RunningArcade;
  beforeAll(async () => {
    arcade = await startArcade(['--games', 'e2e/fixtures/solo']);
  });
  afterAll(() => arcade?.stop());

  async function visit(hash: string, options: Parameters<typeof openPage>[0] = WINDOW, before?: () => void) {
    const page = await openPage(options);
    onTestFinished(() => page.context().close());
    if (before) await page.addInitScript(before);
    await page.goto(arcade.url + hash);
    return page;
  }

  it('plays by keys, restarts on one, and keeps bests and memory', async () => {
    const page = await visit('#/play/tapper');
    await page.getByText('Tap for points.').waitFor();
    expect(await wordsOf(page.getByRole('list', { name: 'Controls' }))).toMatch(/Point space/i);
    await page.keyboard.press('Enter');
    await button(page, 'Pause').waitFor();
    await scorePoints(page, 2);
    expect(await finish(page)).toMatch(/Score 20 New best!.* Runs 1/);
    expect(await card(page, 'GAME OVER').evaluate((element) => element.matches(':focus'))).toBe(true);

    await page.keyboard.press('r');
    await scorePoints(page, 1);
    expect(await finish(page)).toMatch(/Score 10 Your best 20.* Runs 2/);

    await page.reload();
    await page.getByText('Your best 20').waitFor();
    await button(page, 'Sevens').click();
    await page.keyboard.press('Enter');
    await button(page, 'Pause').waitFor();
    await scorePoints(page, 1);
    expect(await finish(page)).toMatch(/Score 7 New best!.* Runs 3/);

    await button(page, 'Play with friends').click();
    await page.waitForURL(/#\/room\/\w{6}$/);
    expect(page.problems).toEqual([]);
  });

  it("pauses for P, Escape, a stray R, its button, a pad's Start and a hidden tab", async () => {
    const page = await visit('#/play/tapper', WINDOW, () => {
      const pad = { axes: [], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
      navigator.getGamepads = () => [pad as unknown as Gamepad];
    });
    const hide = () => {
      Object.defineProperty(document, 'hidden', { value: true, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
      Object.defineProperty(document, 'hidden', { value: false });
    };
    const pressStart = () =>
      void Object.assign(navigator.getGamepads()[0]?.buttons[9] ?? {}, { pressed: true });
    await button(page, 'Start').click();
    for (const pause of [
      () => page.keyboard.press('p'),
      () => page.keyboard.press('Escape'),
      () => page.keyboard.press('r'),
      () => button(page, 'Pause').click(),
      () => page.evaluate(hide),
      () => page.evaluate(pressStart),
    ]) {
      await playing(page);
      await pause();
      await card(page, 'Paused').waitFor();
      await page.keyboard.press('Space');
      expect(await isMoving(page)).toBe(false);
      await page.keyboard.press('p');
    }
    expect(await finish(page)).toContain('Score 0');
    expect(page.problems).toEqual([]);
  });

  it('counts a tap that comes before a late first frame, on starting and on resuming', async () => {
    const page = await visit('#/play/tapper');
    for (const name of ['Start', 'Resume']) {
      await button(page, name).waitFor();
      const letFramesGo = await holdFrames(page);
      // Longer than any gap between two ticks of one stretch of play.
      await page.waitForTimeout(1100);
      await button(page, name).click();
      await button(page, 'Pause').waitFor();
      await page.keyboard.press('Space');
      await page.waitForTimeout(200);
      await letFramesGo();
      await playing(page);
      if (name === 'Start') await page.keyboard.press('p');
    }
    expect(await finish(page)).toContain('Score 20');
  });

  it('plays by touch, upright and on its side, with storage refused', async () => {
    const page = await visit('#/play/tapper', PHONE, () => {
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('Refused.', 'SecurityError');
        },
      });
    });
    const fingers = await fingersOn(page);
    await button(page, 'Start').tap();
    for (const [run, { width, height }] of [PHONE.viewport, { width: 844, height: 390 }].entries()) {
      await page.setViewportSize({ width, height });
      await startCue(page).getByText('Touch a control to begin').waitFor();
      expect(await isMoving(page)).toBe(false);
      const box = await page.locator('canvas').boundingBox();
      expect(Math.max((box?.width ?? 0) / width, (box?.height ?? 0) / height)).toSatisfy(
        (share: number) => share > 0.9 && share <= 1,
      );
      await fingers.down(1, await middleOf(page, 'Point'));
      await hears(page, A);
      await fingers.down(2, await middleOf(page, 'Finish'));
      expect(await wordsOf(card(page, 'GAME OVER'))).toContain(
        run ? 'Score 10 Your best 10' : 'Score 10 New best!',
      );
      await fingers.cancel();
      await button(page, 'Play again').tap();
    }
    expect(page.problems).toEqual([]);
  });

  it('takes fewer pixels on a phone that loses frames, in the same place', async () => {
    // This suite's pages draw 20 frames a second.
    const page = await visit('#/play/delve', { ...PHONE, deviceScaleFactor: 3 });
    await button(page, 'Start').tap();
    await startCue(page).waitFor();
    const canvas = page.locator('canvas');
    const pixelsAcross = () => canvas.evaluate(({ width }: HTMLCanvasElement) => width);
    await expect.poll(pixelsAcross).toBe(2 * 240);
    expect(await canvas.boundingBox()).toMatchObject({ x: 0, width: PHONE.viewport.width });
  });

  it("opens a player's own levels, names their problems, and copies a solution", async () => {
    const page = await visit('#/play/tapper', {
      ...WINDOW,
      permissions: ['clipboard-read', 'clipboard-write'],
    });
    const open = (name: string, buffer: Buffer) =>
      page.locator('input[type=file]').setInputFiles({ name, mimeType: 'text/plain', buffer });
    await open('mine.txt', Buffer.from('one\n<b>?\ntwo\nthree'));
    await page.getByText('Line 2: Bad <b>?').waitFor();
    await open('huge.txt', Buffer.alloc(5_000_001));
    await page.getByText('huge.txt is larger than the limit of 5 MB.').waitFor();
    const dataTransfer = await page.evaluateHandle(() => {
      const dropped = new DataTransfer();
      dropped.items.add(new File(['?'], 'bad.txt'));
      return dropped;
    });
    await page.dispatchEvent('body', 'drop', { dataTransfer });
    await page.getByText('bad.txt has no level that can be played.').waitFor();

    await page.getByRole('combobox', { name: 'Level' }).selectOption({ label: '2. Room two' });
    await button(page, 'Start').click();
    await holdFor(page, 'w', card(page, 'YOU WIN!'));
    await button(page, 'Next level').click();
    await holdFor(page, 'w', card(page, 'YOU WIN!'));
    await button(page, 'Copy').click();
    await button(page, 'Copied!').waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('solved three');
    expect(await button(page, 'Next level').count()).toBe(0);
    expect(page.problems).toEqual([]);
  });

  it('says when a game is unknown, lost on the way or throws, and can start it again', async () => {
    const page = await visit('#/play/nothing');
    await page.getByText('This arcade has no game called “nothing”.').waitFor();
    await page.route('**/bundles/*', (route) => route.abort(), { times: 1 });
    await page.goto(`${arcade.url}#/play/tapper`);
    await button(page, 'Try again').waitFor();
    expect(page.problems.splice(0)).toEqual([expect.stringContaining('ERR_FAILED')]);
    // It tries again by itself.
    await button(page, 'Start').click();
    for (const [key, cause] of Object.entries({ t: 'rules', y: 'picture' })) {
      expect(await holdFor(page, key, card(page, 'Out of order'))).toContain(`The ${cause} broke.`);
      await page.keyboard.press('r');
    }
    await scorePoints(page, 1);
    expect(page.problems).toEqual([expect.stringContaining('rules'), expect.stringContaining('picture')]);
  });

  it('loads and runs only the cabinets in view, and finds games again', async () => {
    const page = await visit('#/', { viewport: { width: 320, height: 300 } });
    const fetched = (part: string) =>
      page.evaluate(
        (part) => performance.getEntries().filter(({ name }) => name.includes(part)).length,
        part,
      );
    const cabinet = page.getByRole('listitem').filter({ hasText: 'Tapper' });
    const titles = () => page.getByRole('region', { name: 'Pick a game' }).locator('h3').allTextContents();
    const games: { id: string; bundle: string }[] = await (await fetch(`${arcade.url}api/games`)).json();
    await cabinet.waitFor();
    expect(await fetched(games.find(({ id }) => id === 'tapper')?.bundle ?? '')).toBe(0);
    await cabinet.scrollIntoViewIfNeeded();
    await expect.poll(() => isMoving(page, cabinet)).toBe(true);
    await button(page, 'Favourite: Tapper').click();
    await page.evaluate(() => scrollTo(0, 0));
    await expect.poll(() => isMoving(page, cabinet)).toBe(false);
    expect(await fetched('dotgothic')).toBe(0);

    await page.getByRole('searchbox').fill('たっぱー');
    await expect.poll(titles).toEqual(['Tapper']);
    await cabinet.click();
    await button(page, 'Start').click();
    await playing(page);
    await page.goBack();
    for (const shelf of ['Favourites', 'Recently played', 'tests']) {
      await button(page, shelf).click();
      await expect.poll(titles).toEqual(['Tapper']);
    }
    expect(page.problems).toEqual([]);
  });

  it('shows a still frame under reduced motion, which names the keys that the player binds', async () => {
    const page = await visit('#/play/tapper', { reducedMotion: 'reduce', locale: 'ja' });
    await page.getByRole('heading', { name: 'タッパー' }).waitFor();
    await expect.poll(() => screenOf(page).catch(() => ({}))).toMatchObject({ ticks: DEMO_OPENING_TICKS });
    expect(await isMoving(page)).toBe(false);
    expect(await screenOf(page)).toMatchObject({ keyLetters: 'スペース'.length });
    await button(page, 'キー設定').click();
    await button(page, '「Point」にキーかボタンを追加').click();
    await page.keyboard.press('g');
    await expect.poll(() => screenOf(page)).toMatchObject({ keyLetters: 1 });
  });

  it("mounts a game in a page of one's own, which keeps its keys", async () => {
    const page = await visit('healthz');
    const files: Record<string, string> = {
      '': '<!doctype html><html lang="en"><input aria-label="Notes"><div id="game" style="width: 400px"></div>',
      'tapper.js': readFileSync('e2e/fixtures/solo/tapper.js', 'utf8'),
    };
    await page.route('**/own/**', (route) => {
      const name = route.request().url().split('/own/')[1];
      const contentType = name ? 'text/javascript' : 'text/html';
      return route.fulfill(name in files ? { body: files[name], contentType } : { path: `dist/${name}` });
    });
    await page.goto(`${arcade.url}own/`);
    page.problems.length = 0;
    await page.addScriptTag({
      type: 'module',
      content: `import { mount } from './client.js';
        import Tapper from './tapper.js';
        const onEnd = (...ended) => Object.assign(window, { ended });
        window.mounted = mount(document.getElementById('game'), Tapper, { opts: { worth: 3 }, onEnd });`,
    });
    await button(page, 'Start').click();
    await scorePoints(page, 1);
    await page.getByLabel('Notes').pressSequentially('r x');
    await button(page, 'Resume').click();
    expect(await page.getByLabel('Notes').inputValue()).toBe('r x');
    await scorePoints(page, 1);
    await holdFor(page, 'x', page.getByText('Score 6'));

    const [result, inputs, setup] = await page.evaluate<[object, number[], object]>('ended');
    expect(verifyRun(Tapper, inputs, setup)).toEqual(result);
    const fonts = () => page.evaluate(() => [...document.fonts].map(({ status }) => status));
    await expect.poll(fonts).toEqual(['loaded', 'unloaded']);
    await page.evaluate('mounted.destroy()');
    expect(await page.locator('#game').innerHTML()).toBe('');
    expect(page.problems).toEqual([]);
  });
});
