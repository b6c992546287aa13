import type { Locator, Page } from 'playwright-core';
import { expect, it, onTestFinished, vi } from 'vitest';
import { decodeFromPage } from '../src/kinds/arcade/match/messages.ts';
import { decodePacked } from '../src/room/wire.ts';
import { startLink } from './arcade.ts';
import { PHONE } from './browser.ts';
import {
  box,
  button,
  describeArcade,
  dropUntil,
  forgive,
  host,
  join,
  panel,
  pickGame,
  rivals,
  underWay,
  words,
} from './guests.ts';

/** Where Blocks draws its field: the picture's width, the field's top left corner, and the size of a cell. */
const WIDE = { width: 352, x: 98, y: 32, cell: 16 };
const UPRIGHT = { width: 220, x: 9, y: 16, cell: 16 };
const MINI = { width: 84, x: 4, y: 0, cell: 8 };
type Layout = typeof WIDE;

/** Reads a field off its canvas: 20 rows of '#' and '.'. It runs in the page. */
function readField(canvas: HTMLCanvasElement, layout: Layout) {
  if (canvas.width === 0) return [];
  const scale = canvas.width / layout.width;
  const { data } = (canvas.getContext('2d') as CanvasRenderingContext2D).getImageData(
    0,
    0,
    canvas.width,
    canvas.height,
  );
  const isBright = (column: number, row: number) => {
    const x = Math.floor((layout.x + (column + 0.5) * layout.cell) * scale);
    const y = Math.floor((layout.y + (row + 0.5) * layout.cell) * scale);
    const at = (y * canvas.width + x) * 4;
    return Math.max(data[at], data[at + 1], data[at + 2]) > 150;
  };
  return Array.from({ length: 20 }, (_, row) =>
    Array.from({ length: 10 }, (_, column) => (isBright(column, row) ? '#' : '.')).join(''),
  );
}

/** Whether a crowd's canvas is painted just inside two corners of a tile's board, and just outside. It runs in the page. */
function cornersPainted(tile: HTMLElement) {
  const canvas = tile.parentElement?.querySelector('canvas') as HTMLCanvasElement;
  const wall = canvas.getBoundingClientRect();
  const { left, top, right, bottom } = (tile.lastElementChild as Element).getBoundingClientRect();
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const painted = (x: number, y: number) =>
    context.getImageData(x - wall.left, y - wall.top, 1, 1).data[3] > 0;
  return [2, -2].flatMap((inset) => [
    painted(left + inset, top + inset),
    painted(right - inset, bottom - inset),
  ]);
}

const ownCanvas = (page: Page) => page.locator('main canvas').first();
const field = (page: Page, layout = WIDE) => ownCanvas(page).evaluate(readField, layout);
const floor = async (page: Page, layout = WIDE) => (await field(page, layout))[19];
const rows = (table: Locator) => table.locator('tbody tr').allInnerTexts();
const standings = async (page: Page) =>
  (await rows(panel(page, 'Final figures'))).map((row) => row.split('\t').map((cell) => cell.trim()));

/** Item icons have dark middles, which would read as empty cells. */
async function withoutItems(page: Page) {
  await words(panel(page, 'Match'), 'Items').first().click();
  await page.getByRole('checkbox', { name: 'Items' }).uncheck();
  await button(page, 'Reset to defaults').waitFor();
}

const TO_LEFT_WALL = [...Array(5).fill('ArrowLeft'), 'Space'];
const AT_LEFT_WALL = /^\.?#/;

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Makes a move until a floor shows it. A page that stalls for two seconds, as on a busy machine, loses its keys. */
async function moveUntil(move: () => Promise<void>, shown: () => Promise<string>, wanted: RegExp) {
  const attempt = async () => {
    await move();
    await expect.poll(shown, { timeout: 4000 }).toMatch(wanted);
  };
  await vi.waitFor(attempt, { timeout: 60_000 });
}

describeArcade('a battle', [], (open, arcade) => {
  it('is played to its end by three pages, watched by a fourth, survives a reload, and is played again', async () => {
    const [ann, bo, cy, dee] = await Promise.all([open(), open(), open(), open()]);
    const link = await host(ann, arcade().url, 'Ann');
    await withoutItems(ann);
    await join(bo, link, 'Bo');
    await cy.goto(arcade().url);
    await box(cy, 'Name').fill('Cy');
    await box(cy, 'Room code').fill(` ${link.slice(-6, -3)}-${link.slice(-3)}`.toLowerCase());
    await button(cy, 'Join').click();
    await words(panel(ann, 'Players'), 'Cy').waitFor();
    await dee.goto(link);
    await box(dee, 'Name').fill('Dee');
    await button(ann, 'Start').click();

    await Promise.all([ann, bo, cy].map(underWay));
    expect(await rivals(bo).getByRole('button').allTextContents()).toEqual([
      expect.stringMatching(/^2 Ann \d+$/),
      expect.stringMatching(/^3 Cy \d+$/),
    ]);
    await bo.getByText(/^#\d · (tied|\d+ (ahead|behind))$/).waitFor();
    await button(dee, 'Join').click();
    await words(dee, 'SPECTATING').waitFor();
    const watched = rivals(dee).locator('canvas');
    expect(await watched.count()).toBe(3);
    await Promise.all(
      [ann, bo, cy].map((page, seat) => {
        const seenByDee = async () => (await watched.nth(seat).evaluate(readField, MINI))[19];
        return moveUntil(() => press(page, ...TO_LEFT_WALL), seenByDee, AT_LEFT_WALL);
      }),
    );

    await bo.reload();
    await button(bo, '1 YOU').waitFor();
    await expect.poll(() => floor(bo)).toMatch(AT_LEFT_WALL);

    await press(ann, 'Digit3');
    await rivals(ann).getByRole('button', { name: '3 Cy', pressed: true }).waitFor();
    await dropUntil(cy, words(cy, 'OUT'));
    await words(rivals(dee), '#3').waitFor();
    await ann.getByRole('button', { name: '1 YOU', pressed: true }).waitFor();
    await dropUntil(bo, words(bo, '#2'));

    await ann.getByRole('alert').getByText('YOU WIN!').waitFor();
    for (const page of [bo, cy, dee]) await words(page, 'Ann WINS').waitFor();
    const table = await standings(dee);
    expect(table.map(([place, name]) => `${place} ${name}`)).toEqual(['1 Ann', '2 Bo', '3 Cy']);
    // Only a drop scores here, so the server had each player's keys.
    for (const [, , score] of table) expect(Number(score)).toBeGreaterThan(0);

    await button(ann, 'Play again').or(button(ann, 'Start')).click();
    await button(dee, '1 YOU').waitFor();
    expect(await rivals(dee).getByRole('button').allTextContents()).toEqual(
      ['2 Ann', '3 Bo', '4 Cy'].map((tag) => expect.stringMatching(`^${tag} \\d+$`)),
    );
  });

  it('shows a crowd on a few canvases, each board in its own tile, to be picked by click or key', async () => {
    const page = await open();
    await host(page, arcade().url, 'Ann');
    await page.getByRole('slider', { name: 'Seats' }).fill('16');
    await words(page, '1/16').waitFor();
    await button(page, 'Add bot').click({ clickCount: 15 });
    await words(page, '16/16').waitFor();
    await button(page, 'Start').click();

    const last = rivals(page).getByRole('button', { name: '16 Bot 15' });
    await last.click();
    await page.getByRole('button', { name: '16 Bot 15', pressed: true }).waitFor();
    await press(page, 'KeyE');
    await page.getByRole('button', { name: '1 YOU', pressed: true }).waitFor();
    expect(await rivals(page).locator('canvas').count()).toBe(1);
    await expect.poll(() => last.evaluate(cornersPainted)).toEqual([true, true, false, false]);
  });

  it('is played by touch on a phone, with targeting and a Leave that asks twice', async () => {
    const page = await open(PHONE);
    const targets = new Set<number>();
    page.on('websocket', (socket) =>
      socket.on('framesent', ({ payload }) => {
        // The transport puts two bytes of its own in front.
        const command = payload.length > 2 ? decodePacked(Buffer.from(payload).subarray(2)) : undefined;
        const sent = command?.type === 'match' ? decodeFromPage(command.bytes) : undefined;
        for (const span of sent && 'inputs' in sent ? sent.inputs : []) targets.add(span.target);
      }),
    );
    await host(page, arcade().url, 'Ann');
    await withoutItems(page);
    await button(page, 'Add bot').tap();
    await button(page, 'Add bot').tap();
    await button(page, 'Start').tap();
    await underWay(page);

    const tapToLeftWall = async () => {
      for (let taps = 0; taps < 4; taps++) await button(page, 'Move left').tap();
      await button(page, 'Hard drop').tap();
    };
    await moveUntil(tapToLeftWall, () => floor(page, UPRIGHT), AT_LEFT_WALL);

    // The chat's switch must not keep the focus, or Space would press it.
    await button(page, 'Chat').dblclick();
    expect(await page.evaluate(() => document.activeElement?.tagName)).toBe('BODY');

    await button(page, '3 Bot 2').tap();
    await page.getByRole('button', { name: '3 Bot 2', pressed: true }).waitFor();
    await expect.poll(() => targets).toContain(2);
    await button(page, 'Next target').tap();
    await page.getByRole('button', { name: '1 YOU', pressed: true }).waitFor();

    const { width, height } = PHONE.viewport;
    for (const part of [ownCanvas(page), rivals(page), button(page, 'Hard drop'), button(page, 'Use item')]) {
      const edges = await part.evaluate((element) => element.getBoundingClientRect().toJSON());
      expect(edges.left >= 0 && edges.top >= 0 && edges.right <= width && edges.bottom <= height).toBe(true);
    }

    await page.goBack();
    await page.getByRole('link', { name: 'Back to your match' }).tap();
    await page.getByRole('button', { name: '1 YOU' }).waitFor();

    // A double tap is no answer.
    await button(page, 'Leave').dblclick();
    await button(page, 'SURE?').waitFor();
    await button(page, 'Leave').tap();
    await button(page, 'SURE?').tap();
    await button(page, 'Play with friends').waitFor();
    expect(await page.getByRole('link', { name: 'Back to your match' }).count()).toBe(0);
  });

  it('can be a race of Snake, in a series', async () => {
    const [ann, bo] = await Promise.all([open(), open()]);
    await join(bo, await host(ann, arcade().url, 'Ann'), 'Bo');
    await pickGame(ann, 'Snake');
    await bo.getByRole('heading', { level: 1, name: 'Snake' }).waitFor();
    await ann.getByRole('slider', { name: 'First to' }).fill('3');
    await words(panel(bo, 'Match'), '3').waitFor();
    await button(ann, 'Start').click();

    await Promise.all([ann, bo].map(underWay));
    await words(rivals(ann), 'Bo').waitFor();
    await press(ann, 'ArrowUp');
    await press(bo, 'ArrowDown');
    const tables = await Promise.all(
      [ann, bo].map(async (page) => {
        await panel(page, 'Final figures').waitFor({ timeout: 60_000 });
        return standings(page);
      }),
    );
    expect(tables[0].map(([, name]) => name).sort()).toEqual(['Ann', 'Bo']);
    expect(tables[1]).toEqual(tables[0]);

    // The next match of the series needs nobody's click.
    await bo.getByRole('timer').waitFor();
    await words(bo, 'First to 3').waitFor();
  });
});

describeArcade(
  'a battle over a slow link',
  [],
  (open, arcade) => {
    it('moves the own piece within two frames of a key, with 300 ms of round trip, and plays on through a dropout', async () => {
      const slow = await startLink(arcade().url, 300);
      onTestFinished(() => slow.stop());
      const page = await open();
      await host(page, slow.url, 'Ann');
      await withoutItems(page);
      await button(page, 'Start').click();
      await underWay(page);
      const roundTrip = await page.evaluate(async () => {
        const sent = performance.now();
        await fetch('healthz');
        return performance.now() - sent;
      });
      expect(roundTrip).toBeGreaterThan(290);

      const read = await page.evaluateHandle<typeof readField>(`(${readField})`);
      const counts = await ownCanvas(page).evaluateHandle(
        (canvas: HTMLCanvasElement, { read, layout }) => {
          const counts: number[] = [];
          // Gravity changes the piece's rows, and only a key changes its columns.
          const leftmost = () => Math.min(...read(canvas, layout).map((row) => `${row}#`.indexOf('#')));
          addEventListener('keydown', async () => {
            const before = leftmost();
            let frames = 0;
            do {
              await new Promise(requestAnimationFrame);
              frames++;
            } while (leftmost() === before && frames < 60);
            counts.push(frames);
          });
          return counts;
        },
        { read, layout: WIDE },
      );
      for (let presses = 1; presses <= 8; presses++) {
        await press(page, presses % 2 ? 'ArrowLeft' : 'ArrowRight');
        await expect.poll(() => counts.jsonValue()).toHaveLength(presses);
      }
      expect((await counts.jsonValue()).filter((frames) => frames > 2)).toEqual([]);

      slow.cut();
      await page.getByText('Reconnecting…').waitFor();
      const plug = page.getByText('Reconnecting…').locator('img');
      await expect
        .poll(() => plug.evaluate((icon: HTMLImageElement) => icon.naturalWidth))
        .toBeGreaterThan(0);
      await press(page, 'Space');
      await expect.poll(() => floor(page)).toContain('#');
      slow.mend();
      await page.getByText('Reconnecting…').waitFor({ state: 'hidden' });
      await dropUntil(page, panel(page, 'Final figures'));
      expect(Number((await standings(page))[0][2])).toBeGreaterThan(0);
      forgive(page, /Failed to load resource|WebSocket connection/);
    });
  },
  { everyFrame: true },
);
