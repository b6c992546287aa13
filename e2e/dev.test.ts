import { readFileSync } from 'node:fs';
import { get } from 'node:http';
import type { Locator, Page } from 'playwright-core';
import { expect, it, onTestFinished } from 'vitest';
import { DESKTOP, describeInBrowser } from './browser.ts';
import { makersFolder } from './makers-folder.ts';

const RULES = `export function worth(): number {
  return 1;
}
`;
const GAME = `import { A, type Renderer } from 'coinop';
import { worth } from './my rules.ts';

export default class Tally {
  static id = 'tally';
  static title = 'Tally';
  score = 0;
  over = false;
  events: string[] = [];
  outbox: object[] = [];
  pokes = 0;
  update(mask: number): void {
    if (!(mask & A)) return;
    this.score += worth();
    this.outbox.push({ to: 'rivals', type: 'poke' });
  }
  receive(): void {
    this.pokes++;
  }
  render(r: Renderer): void {
    r.clear(this.score > 0 ? '#f00' : '#00f');
  }
}
`;

const button = (within: Page | Locator, name: string) => within.getByRole('button', { name, exact: true });
const stateOf = (page: Page) => page.getByRole('region', { name: 'State' }).innerText();
const timerOf = (page: Page) => page.getByRole('timer').innerText();
const alertOf = (page: Page) => page.getByRole('alert').innerText();

/** The colour in the middle of each canvas of a seat's page. */
function colorsOf(page: Page, seat: string) {
  return page
    .getByRole('region', { name: seat })
    .locator('canvas')
    .evaluateAll((canvases: HTMLCanvasElement[]) =>
      canvases.map((canvas) => {
        const [red, , blue] = canvas
          .getContext('2d')
          .getImageData(canvas.width / 2, canvas.height / 2, 1, 1).data;
        return red > blue ? 'red' : blue > 200 ? 'blue' : 'blank';
      }),
    );
}

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

/** Plays one tick with the A button down. */
async function stepWithA(page: Page) {
  await page.keyboard.down('Space');
  await press(page, '.');
  await page.keyboard.up('Space');
}

describeInBrowser('coinop dev', (openPage) => {
  async function open(files: Record<string, string>) {
    const folder = makersFolder(files);
    const dev = await folder.dev();
    const page = await openPage({ ...DESKTOP, reducedMotion: 'reduce' });
    onTestFinished(() => page.close());
    await page.goto(dev.url);
    return { folder, dev, page };
  }

  it("steps, rewinds, replays on each save, and shows errors at the maker's own line", async () => {
    const { folder, dev, page } = await open({ 'game.ts': GAME, 'my rules.ts': RULES });
    await expect.poll(() => colorsOf(page, 'P1')).toEqual(['blue']);
    for (let twice = 0; twice < 2; twice++) {
      await press(page, '.');
      await stepWithA(page);
    }
    expect(await timerOf(page)).toBe('Tick 4 / 4');
    expect(await stateOf(page)).toContain('score 2');
    await button(page, 'Rewind').click();
    await expect.poll(() => colorsOf(page, 'P1')).toEqual(['blue']);
    await page.getByLabel('Timeline').fill('4');
    await expect.poll(() => colorsOf(page, 'P1')).toEqual(['red']);

    folder.edit('my rules.ts', 'return 1', 'return 10');
    await expect.poll(() => stateOf(page)).toContain('score 20');

    folder.edit('my rules.ts', 'return 10', 'return 10 +');
    await expect.poll(() => alertOf(page)).toMatch(/Unexpected ";".*my rules\.ts:2:14.*return 10 \+;/s);
    expect(await stateOf(page)).toContain('score 20');

    folder.edit('my rules.ts', 'return 10 +', "\n  throw new Error('<b>Oops</b>')");
    await expect
      .poll(() => alertOf(page))
      .toMatch(/<b>Oops<\/b>.*my rules\.ts:3:9.*called from game\.ts:14:19/s);
    expect(await page.locator('mark').innerText()).toContain('throw new Error');
    expect(await timerOf(page)).toBe('Tick 1 / 4');
    await expect.poll(dev.output).toContain('at my rules.ts:3:9');

    folder.write('my rules.ts', RULES.replace('return 1;', 'for (;;);'));
    await expect.poll(() => alertOf(page)).toMatch(/This loop ran for over 1 s.*my rules\.ts:2:/s);

    folder.write('my rules.ts', RULES);
    folder.edit('game.ts', 'r.clear(', 'r.wipe(');
    await expect.poll(() => alertOf(page)).toMatch(/Drawing threw.*game\.ts:21:7/s);
    folder.edit('game.ts', 'r.wipe(', 'r.clear(');
    await page.getByRole('alert').waitFor({ state: 'detached' });
    expect(await timerOf(page)).toBe('Tick 4 / 4');

    await button(page, 'Play').click();
    await expect.poll(async () => Number(/\d+/.exec(await timerOf(page)))).toBeGreaterThan(6);
    await button(page, 'Pause').click();
    expect(page.problems).toEqual([]);
    dev.stop();
    await page.getByText('Not connected').waitFor();
  });

  it('plays seats side by side, where lag delays what each sees of the others', async () => {
    const { page } = await open({ 'game.ts': GAME, 'my rules.ts': RULES });
    await page.getByRole('slider', { name: 'Seats' }).press('ArrowRight');
    await page.locator('canvas').first().click();
    await stepWithA(page);
    await press(page, 'Shift+Period', 'Shift+Period', 'Shift+Period');
    await expect.poll(() => colorsOf(page, 'P1')).toEqual(['red', 'blue']);
    await expect.poll(() => colorsOf(page, 'P2')).toEqual(['blue', 'red']);
    await button(page, 'P2').click();
    expect(await stateOf(page)).toContain('pokes 1');

    await page.getByRole('region', { name: 'P2' }).getByLabel('Lag').press('End');
    await expect.poll(() => colorsOf(page, 'P2')).toEqual(['blue', 'blue']);
    expect(await stateOf(page)).toContain('pokes 0');
    expect(await timerOf(page)).toBe('Tick 31 / 31');
    expect(page.problems).toEqual([]);
  });

  it("shows a world on each seat's page: one's own press at once, and a rival's after both links", async () => {
    const { page } = await open({ 'game.ts': readFileSync('e2e/fixtures/world/tally.ts', 'utf8') });
    await page.getByRole('region', { name: 'P2' }).getByRole('slider', { name: 'Lag' }).fill('400');

    await page.getByRole('heading', { name: 'State' }).click();
    await press(page, ...Array(10).fill('.'));
    const seen = async () => [...(await colorsOf(page, 'P1')), ...(await colorsOf(page, 'P2'))];
    await expect.poll(seen).toEqual(['blue', 'blue']);
    await stepWithA(page);
    await expect.poll(seen).toEqual(['red', 'blue']);
    // The two one-way trips take 250 ms, which is between seven and eight ticks.
    await press(page, ...Array(7).fill('.'));
    await expect.poll(() => timerOf(page)).toContain('18');
    expect(await seen()).toEqual(['red', 'blue']);
    await press(page, '.', '.');
    await expect.poll(seen).toEqual(['red', 'red']);
    expect(page.problems).toEqual([]);
  });

  it("shows each seat's own view of a table game, and replays its moves on new rules", async () => {
    const { folder, page } = await open({ 'game.ts': readFileSync('templates/table/index.ts', 'utf8') });
    const [first, second] = ['P1', 'P2'].map((name) => page.getByRole('region', { name, exact: true }));
    await button(page, 'Pause').click();
    await button(second, 'You').click();
    await button(page, 'Rewind').click();
    await first.getByRole('button', { name: /Bid 7/ }).click();
    // P2 has a Bid 7 of their own, and cannot see P1's.
    expect(await second.getByRole('button', { name: /Bid 7/ }).count()).toBe(1);
    await second.getByRole('button', { name: /Bid 2/ }).click();
    await expect.poll(() => second.getByRole('button', { name: /Bid 7/ }).count()).toBe(2);

    folder.edit('game.ts', 'winner.counters.points += points', 'winner.counters.points += 4321');
    await expect.poll(() => second.innerText()).toContain('4321');
    folder.edit('game.ts', 'table.move(pot.cards, taken)', 'table.move(pot.cards, table.zones.lost)');
    await expect.poll(() => alertOf(page)).toMatch(/where a zone belongs.*game\.ts:\d+/s);
    expect(await page.locator('mark').innerText()).toContain('zones.lost');
    folder.edit('game.ts', 'cards: player.zones.hand.cards', 'cards: player.zones.hand.cards.slice(0, 1)');
    await expect.poll(() => alertOf(page)).toContain('Move 1 does not fit');
    expect(await timerOf(page)).toBe('Move 0 / 2');
    expect(page.problems).toEqual([]);
  });

  it("shows where a board's scene or drawing throws", async () => {
    const { folder, page } = await open({ 'game.ts': readFileSync('templates/board/index.ts', 'utf8') });
    await button(page, 'Pause').waitFor();
    folder.edit('game.ts', 'r.rect(column', 'r.fillRect(column');
    await expect.poll(() => alertOf(page)).toMatch(/fillRect is not a function.*game\.ts:\d+/s);
    folder.edit('game.ts', 'r.fillRect(', 'r.rect(');
    await expect.poll(() => page.getByRole('alert').count()).toBe(0);
    folder.edit('game.ts', '=> table.state', '=> table.lost.state');
    await expect.poll(() => alertOf(page)).toMatch(/reading 'state'.*game\.ts:\d+/s);
  });

  it('opens on a game that does not load yet, and answers to no other name than its own', async () => {
    const { folder, dev, page } = await open({ 'game.ts': `${GAME}\nmissing();`, 'my rules.ts': RULES });
    await expect.poll(() => alertOf(page)).toMatch(/missing is not defined.*game\.ts:25:1/s);
    folder.write('game.ts', GAME.replace('score = 0;', 'static controls = { buttons: 3 };'));
    await expect.poll(() => alertOf(page)).toMatch(/cannot be shown/);
    folder.write('game.ts', GAME);
    await button(page, 'Play').waitFor();

    const asked = new Promise((resolve) => get(dev.url, { headers: { host: 'arcade.test' } }, resolve));
    expect(await asked).toMatchObject({ statusCode: 403 });
    const taken = folder.coinop('dev', '--port', new URL(dev.url).port);
    expect([taken.status, taken.stderr]).toEqual([1, expect.stringContaining('is in use')]);
  });
});
