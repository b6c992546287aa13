import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Page } from 'playwright-core';
import { afterAll, expect, it } from 'vitest';
import { makeReplayFile } from '../src/engine/replay-file.ts';
import { recordReplay } from '../src/kinds/arcade/fixtures/recording.ts';
import { loadBundle } from '../src/server/game-files.ts';
import { post } from '../src/testing/headless-player.ts';
import { accessibilityFaults } from './accessibility.ts';
import { tapAudio, withoutAudio } from './fixtures/audio-tap.ts';
import {
  button,
  describeArcade,
  dropUntil,
  forgive,
  host,
  panel,
  rivals,
  underWay,
  words,
} from './guests.ts';
import { SMALL_PHONE } from './touch.ts';

const folder = mkdtempSync(join(tmpdir(), 'coinop-'));
afterAll(() => rmSync(folder, { recursive: true, force: true }));

/** Installs a game that is over in ten ticks, each worth as much as its version. */
function installCounter(version: number) {
  const source = `export default class Counter {
    static id = 'counter';
    static title = 'Counter';
    static version = ${version};
    score = 0; over = false; events = []; ticks = 0;
    update() { this.score += ${version}; this.over = ++this.ticks === 10; }
    render(r) { r.text(this.score); }
  }`;
  writeFileSync(join(folder, 'counter.js'), source);
}
installCounter(1);

const { Game: Snake, info } = await loadBundle(readFileSync('dist/games/snake.js', 'utf8'));
const recordSnake = (ticks: number) => recordReplay(Snake, { ticks });
const SNAKE = { ...recordSnake(1500).replay, bundle: info.bundle };
const withSeat = (change: object) => ({ ...SNAKE, seats: [{ ...SNAKE.seats[0], ...change }] });

const seekBar = (page: Page) => page.getByRole('slider', { name: 'Position' });
/** A phone has no room to show these words. */
const checked = (page: Page) => words(page, '✓ Gives its recorded result').waitFor({ state: 'attached' });
const screen = (page: Page) => page.getByRole('img').locator('canvas');

async function drop(page: Page, content: string | object) {
  const text = typeof content === 'string' ? content : JSON.stringify(content);
  const isTaken = (text: string) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'dropped.json'));
    return !document.body.dispatchEvent(
      new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }),
    );
  };
  await expect.poll(() => page.evaluate(isTaken, text)).toBe(true);
}

async function openDropped(page: Page, url: string, content: object) {
  await page.goto(`${url}#/replay`);
  await button(page, 'Choose a file').waitFor();
  await drop(page, content);
  await checked(page);
}

/** Waits for the paused viewer to show a tick with the state that Snake has there in Node. */
function showsSnakeAt(page: Page, tick: number) {
  const hash = recordSnake(tick).hashes[0].toString(16).padStart(8, '0');
  return words(page, `Tick and hash: ${tick} · ${hash}`).waitFor();
}

async function download(page: Page, control: ReturnType<Page['locator']>) {
  const [saved] = await Promise.all([page.waitForEvent('download'), control.click()]);
  return { name: saved.suggestedFilename(), path: await saved.path() };
}

/** Decodes a GIF in the page: its frames, and how much of its first and last differs from the viewer's canvas. */
async function compareGif(canvas: HTMLCanvasElement, base64: string) {
  const decoder = new ImageDecoder({
    data: Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)),
    type: 'image/gif',
  });
  await decoder.tracks.ready;
  await decoder.completed;
  const frames = decoder.tracks.selectedTrack.frameCount;
  const pixelsOf = (source: CanvasImageSource) => {
    const context = new OffscreenCanvas(160, 192).getContext('2d');
    context.imageSmoothingEnabled = false;
    context.drawImage(source, 0, 0, 160, 192);
    return context.getImageData(0, 0, 160, 192).data;
  };
  const shown = pixelsOf(canvas);
  const unlike = async (frameIndex: number) => {
    const { image } = await decoder.decode({ frameIndex });
    return pixelsOf(image).filter((value, at) => Math.abs(value - shown[at]) > 40).length / shown.length;
  };
  return { frames, first: await unlike(0), last: await unlike(frames - 1) };
}

describeArcade(
  'the replay viewer',
  ['--games', folder],
  (openWithAudio, arcade) => {
    const call = (path: string, body: object, token?: string) =>
      post<Record<string, string>>(arcade().url, `api/${path}`, body, token);

    const open: typeof openWithAudio = async (options) => {
      const page = await openWithAudio(options);
      await withoutAudio(page);
      return page;
    };

    async function playCounter(board: string) {
      const { token } = await call('players', { name: 'Ada' });
      const { ticket } = await call('tickets', { game: 'counter', board }, token);
      // A run is refused until it could have been played, and sending it again is harmless.
      const send = () => call('runs', { ticket, masks: [[0, 10]] }, token);
      await expect.poll(send).toMatchObject({ score: 10 });
      return { token, id: (await send()).id };
    }

    it('opens a dropped file, seeks back and forth, and ends on the same score and hash', async () => {
      const page = await openWithAudio();
      await tapAudio(page);
      await page.goto(arcade().url);
      // Scrolling down to it would start cabinets on the way.
      await page.getByRole('link', { name: 'Open a replay file' }).dispatchEvent('click');
      await page.keyboard.press('Shift');
      await button(page, 'Choose a file').waitFor();
      await drop(page, withSeat({ name: '<img src=x>' }));
      await words(page, '<img src=x>').waitFor();
      await expect.poll(() => page.evaluate('tap.tones')).toBeGreaterThan(0);
      await checked(page);

      await button(page, 'Pause').click();
      for (const tick of [1200, 45, 901, 600]) {
        await seekBar(page).fill(`${tick}`);
        await showsSnakeAt(page, tick);
      }
      for (const [key, tick] of [
        [',', 599],
        ['ArrowLeft', 449],
        ['.', 450],
        ['End', 1500],
        ['Home', 0],
        ['ArrowRight', 150],
      ]) {
        await page.keyboard.press(key);
        await showsSnakeAt(page, tick);
      }

      const { masks, result } = SNAKE.seats[0];
      const turn = masks.findIndex(([mask]) => mask === 1);
      await seekBar(page).fill(`${masks.slice(0, turn).reduce((sum, [, ticks]) => sum + ticks, 1)}`);
      await expect.poll(() => page.locator('li[aria-current=true]').allInnerTexts()).toEqual(['Up']);

      await seekBar(page).fill('1400');
      for (const key of ['ArrowUp', 'ArrowUp', 'Space']) await page.keyboard.press(key);
      expect(await page.getByRole('combobox', { name: 'Speed' }).inputValue()).toBe('4');
      await showsSnakeAt(page, 1500);
      await words(page, `Final score ${result.score}`).waitFor();
      await button(page, 'Watch again').waitFor();
      expect(await accessibilityFaults(page)).toEqual([]);
    });

    it('saves the file, and a GIF that shows the game', async () => {
      // At this size the game is drawn at twice its own, as it is in the GIF.
      const page = await open({ viewport: { width: 900, height: 480 } });
      await openDropped(page, arcade().url, SNAKE);
      const file = await download(page, button(page, 'Download'));
      expect(file.name).toBe(`snake-${SNAKE.seats[0].result.score}.replay.json`);
      expect(readFileSync(file.path, 'utf8')).toBe(makeReplayFile(SNAKE));

      await page.keyboard.press('End');
      await button(page, 'GIF clip').click();
      const gif = await download(page, page.getByRole('link', { name: 'Save GIF' }));
      const { frames, first, last } = await screen(page).evaluate(
        compareGif,
        readFileSync(gif.path, 'base64'),
      );
      // Five seconds, and a second and a half of the last picture.
      expect(frames).toBe(195);
      expect(last).toBeLessThan(0.001);
      expect(first).toBeGreaterThan(0.005);
    });

    it('keeps a dropped replay open when the clip’s script is lost on the way', async () => {
      const page = await open();
      await openDropped(page, arcade().url, SNAKE);
      await page.route('**/ClipMaker-*.js', (route) => route.abort());
      await button(page, 'GIF clip').click();
      await page.getByRole('dialog').getByRole('button', { name: 'Try again' }).waitFor();
      await page.keyboard.press('Escape');
      await page.getByRole('dialog').waitFor({ state: 'detached' });
      await page.keyboard.press('End');
      await showsSnakeAt(page, 1500);
      forgive(page, /ERR_FAILED|dynamically imported module/);
    });

    it('shows a whole match from a room’s results, following any seat', async () => {
      const page = await open();
      await host(page, arcade().url, 'Ada');
      await button(page, 'Add bot').click();
      await button(page, 'Start').click();
      await underWay(page);
      const link = page.getByRole('link', { name: 'Watch replay' });
      await dropUntil(page, link);
      const rows = await panel(page, 'Final figures').locator('tbody tr').allInnerTexts();
      const [winner, loser] = rows.map((row) => row.split('\t').map((cell) => cell.trim()));
      const address = arcade().url + (await link.getAttribute('href'));
      await page.goto('about:blank');

      const phone = await open(SMALL_PHONE);
      await phone.goto(address);
      await checked(phone);
      await phone.keyboard.press('End');
      await words(phone, `${winner[1]}#1`).waitFor();
      await words(phone, `Final score ${winner[2]}`).waitFor();
      await rivals(phone).getByRole('button', { name: 'Ada' }).tap();
      await words(phone, 'Ada#2').waitFor();
      await words(phone, `Final score ${loser[2]}`).waitFor();
      expect(await phone.getByRole('link', { name: 'Race this run' }).count()).toBe(0);
      expect(await accessibilityFaults(phone)).toEqual([]);
    });

    it('says why a replay cannot be shown, or cannot be believed', async () => {
      const page = await open();
      const says = (text: string) => page.getByRole('alert').filter({ hasText: text }).waitFor();
      const { id, token } = await playCounter('daily');
      await page.goto(`${arcade().url}#/replay/${id}`);
      await says('This replay is private');
      await page.goto(`${arcade().url}#/replay/nothing`);
      await says('No such replay');

      await page.getByRole('link', { name: 'Open a replay file' }).click();
      await button(page, 'Choose a file').waitFor();
      for (const [content, text] of [
        ['Dear diary', 'This file is not a replay'],
        [withSeat({ masks: [[0, 1e9]] }), 'longer than any can be'],
        [{ ...SNAKE, game: 'lost', bundle: 'abc' }, 'the game “lost”'],
        [{ ...SNAKE, version: 99, bundle: 'abc' }, 'needs version 99 of Snake'],
        [
          { ...withSeat({ result: { score: 9999, over: true, ticks: 99 } }), bundle: 'abc' },
          'does not give the result',
        ],
      ]) {
        await drop(page, content);
        await says(text);
      }

      await page.evaluate((token) => localStorage.setItem('coinop:player', JSON.stringify({ token })), token);
      await page.goto(`${arcade().url}#/replay/${id}`);
      await page.reload();
      await words(page, 'Final score 10').waitFor();
      forgive(page, /status of 40[34]/);
    });

    it('offers a race, and still plays and verifies on the stored bundle once the rules change', async () => {
      const { id } = await playCounter('open');
      const page = await open();
      await page.goto(`${arcade().url}#/replay/${id}`);
      await page.getByRole('link', { name: 'Race this run' }).click();
      await panel(page, 'Challenge').filter({ hasText: 'To beat: Ada' }).waitFor();
      expect(page.url()).toBe(`${arcade().url}#/play/counter?ghost=${id}`);

      await page.goto('about:blank');
      installCounter(2);
      await arcade().restart('SIGTERM');
      const games = await (await fetch(`${arcade().url}api/games`)).json();
      expect(games.find((game) => game.id === 'counter').version).toBe(2);
      // Someone who has no copy of the old bundle in a cache.
      const later = await open();
      await later.goto(`${arcade().url}#/replay/${id}`);
      await words(later, 'Final score 10').waitFor();
      await checked(later);

      const { path } = await download(later, button(later, 'Download'));
      const verify = (...flags: string[]) =>
        spawnSync(process.execPath, ['dist/cli.js', 'verify', path, '--games', folder, ...flags], {
          encoding: 'utf8',
        });
      expect(verify('--data', arcade().data)).toMatchObject({
        status: 0,
        stdout: expect.stringContaining('Ada: score 10'),
      });
      expect(verify()).toMatchObject({
        status: 1,
        stderr: expect.stringContaining('version 1 of the game "counter"'),
      });
    });
  },
  { sound: true },
);
