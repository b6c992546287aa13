import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { build, type Rolldown } from 'vite';
import { afterAll, afterEach, beforeAll, describe, expect, it } from 'vitest';
import { PREACT_ALIASES } from '../scripts/preact-aliases.ts';
import { A, B, type ControlsSpec, DOWN, LEFT, RIGHT, UP } from '../src/index.ts';
import { cursorControls } from '../src/kit/index.ts';
import { DESKTOP, describeInBrowser, PHONE } from './browser.ts';
import { fingersOn, middleOf } from './touch.ts';

const HTML = `<!doctype html><html lang="en"><meta charset="utf-8"><title>Input</title>
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="stylesheet" href="input-page.css"><body><script src="input-page.js"></script>`;

const LANDSCAPE = { ...PHONE, viewport: { width: 844, height: 390 } };
const ACTIONS = [
  { bit: A, label: 'Dig' },
  { bit: B, label: 'Flag' },
];

type Tick = { mask: number; axes?: number[] };

/** The inputs of the ticks since the last look. */
async function ticks(page: Page): Promise<Tick[]> {
  const inputs = await page.evaluate<(number | Tick)[]>('probe.ticks()');
  return inputs.map((input) => (typeof input === 'number' ? { mask: input } : input));
}

async function held(page: Page) {
  return (await ticks(page)).at(-1);
}

/** The ticks since the last look on which a button went down. */
async function presses(page: Page) {
  return (await ticks(page)).filter(({ mask }, tick, all) => mask & ~(all[tick - 1]?.mask ?? 0));
}

async function pressedMasks(page: Page) {
  return (await presses(page)).map(({ mask }) => mask);
}

function heard(page: Page) {
  return page.evaluate<[string, ...number[]][]>('probe.heard.splice(0)');
}

describeInBrowser(
  'input',
  (openPage) => {
    let server: Server;
    let page: Awaited<ReturnType<typeof openPage>>;

    beforeAll(async () => {
      const built = await build({
        configFile: false,
        logLevel: 'warn',
        resolve: { alias: PREACT_ALIASES },
        oxc: { jsx: { development: false } },
        build: {
          write: false,
          lib: {
            entry: 'e2e/fixtures/input-page.tsx',
            formats: ['iife'],
            name: 'page',
            fileName: () => 'input-page.js',
            cssFileName: 'input-page',
          },
          rolldownOptions: { external: /^@fontsource\// },
        },
      });
      const { output } = (built as Rolldown.RolldownOutput[])[0];
      server = createServer(({ url = '' }, response) => {
        const file = output.find(({ fileName }) => url === `/${fileName}`);
        const type = file ? (url.endsWith('.css') ? 'css' : 'javascript') : 'html';
        response.writeHead(200, {
          'content-type': `text/${type}`,
          'content-security-policy': "default-src 'self'",
        });
        response.end(file ? (file.type === 'chunk' ? file.code : file.source) : HTML);
      });
      await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
    });
    afterAll(() => void server.close());
    afterEach(async () => {
      await page.context().close();
      expect(page.problems).toEqual([]);
    });

    async function open(device: BrowserContextOptions, script: string) {
      page = await openPage(device);
      await page.goto(`http://127.0.0.1:${(server.address() as AddressInfo).port}/`);
      await page.evaluate(script);
      return fingersOn(page);
    }

    /** Opens a game that is being played. */
    function play(device: BrowserContextOptions, spec: ControlsSpec = {}, forms = false) {
      return open(device, `show(${JSON.stringify(spec)}, ${forms}).then(() => probe.ticks())`);
    }

    describe('by keyboard', () => {
      it('is neutral after a blur or a hidden page', async () => {
        await play(DESKTOP);
        await page.keyboard.down('ArrowLeft');
        expect(await held(page)).toEqual({ mask: LEFT });
        await page.evaluate("dispatchEvent(new Event('blur'))");
        await page.keyboard.down('ArrowLeft');
        expect(await pressedMasks(page)).toEqual([]);

        await page.keyboard.down('d');
        await page.evaluate(`Object.defineProperty(document, 'hidden', { value: true });
        document.dispatchEvent(new Event('visibilitychange'))`);
        expect(await pressedMasks(page)).toEqual([]);
        expect(await page.locator('.coinop-touch').count()).toBe(0);
      });

      it('goes by the times of events that a stall delivers together', async () => {
        await play(DESKTOP);
        const session = await page.context().newCDPSession(page);
        const [start, epoch] = await page.evaluate<number[]>('[performance.now(), Date.now()]');
        await page.waitForFunction((until) => performance.now() > until, start + 300);
        const send = (type: 'keyDown' | 'keyUp', after: number) =>
          session.send('Input.dispatchKeyEvent', {
            type,
            code: 'ArrowLeft',
            timestamp: (epoch + after) / 1000,
          });
        await Promise.all([send('keyDown', 60), send('keyUp', 100)]);
        expect([2, 3]).toContain((await ticks(page)).filter(({ mask }) => mask === LEFT).length);
      });

      it('matches keys by place, and names them by layout', async () => {
        await play(DESKTOP, { buttons: [{ bit: UP, label: 'Jump', keys: ['KeyW'] }] }, true);
        const session = await page.context().newCDPSession(page);
        await session.send('Input.dispatchKeyEvent', { type: 'keyDown', code: 'KeyW', key: 'z' });
        expect(await pressedMasks(page)).toEqual([UP]);
        expect(await page.evaluate(`probe.keyName(${UP})`)).toBe('Z');
        await expect.poll(() => page.getByRole('list', { name: 'Controls' }).textContent()).toBe('JumpZ');
      });

      it('leaves typing and shortcuts alone, and selects targets', async () => {
        await play(DESKTOP, { targets: true }, true);
        for (const key of ['Control+ArrowLeft', 'Alt+3', '2', 'e', 'Shift+4']) await page.keyboard.press(key);
        await page.getByLabel('Chat').pressSequentially('a 5e');
        expect(await page.getByLabel('Chat').inputValue()).toBe('a 5e');
        expect(await pressedMasks(page)).toEqual([B]);
        expect((await heard(page)).map(([, slot]) => slot)).toEqual([2, 'next', 4]);
      });

      it("leaves an input method's keys alone", async () => {
        await play(DESKTOP);
        const session = await page.context().newCDPSession(page);
        const key = { type: 'rawKeyDown', code: 'KeyZ', key: 'Process', windowsVirtualKeyCode: 229 } as const;
        await session.send('Input.dispatchKeyEvent', key);
        await page.keyboard.press('x');
        expect(await pressedMasks(page)).toEqual([B]);
      });

      it('gives Space to a focused button before play, and to the game during it', async () => {
        await open(
          DESKTOP,
          "show({}, true); addEventListener('keydown', () => window.playing && probe.ticks(), true)",
        );
        await page.getByRole('button', { name: 'Leave' }).press('Space');
        expect(await page.evaluate('probe.clicks')).toBe(1);
        await page.evaluate('window.playing = true');
        await page.keyboard.press('Space');
        expect([await page.evaluate('probe.clicks'), await pressedMasks(page)]).toEqual([1, [A]]);
      });

      it('is rebound with the keyboard alone, at once and for good', async () => {
        await play(DESKTOP, { buttons: ACTIONS }, true);
        const status = () => page.getByRole('status').textContent();
        await page.getByRole('button', { name: 'Add a key or gamepad button for Dig' }).press('Enter');
        await page.keyboard.press('m');
        await expect.poll(status).toMatch(/^M already has a job/);
        await page.keyboard.press('x');
        await expect.poll(status).toBe('X is now Dig, and no longer Flag.');
        await page.getByRole('button', { name: 'Remove key Z from Dig' }).press('Enter');
        for (const key of ['x', 'z']) await page.keyboard.press(key);
        expect(await pressedMasks(page)).toEqual([A]);

        await page.reload();
        await page.evaluate(`show(${JSON.stringify({ buttons: ACTIONS })}, true)`);
        expect(await page.evaluate(`probe.keyName(${A})`)).toBe('X');
        await page.getByRole('button', { name: 'Reset to defaults' }).click();
        await expect.poll(() => page.evaluate(`probe.keyName(${A})`)).toBe('SPACE');
      });
    });

    it('follows a pad that is plugged in and pulled out during play', async () => {
      await play(DESKTOP, { axes: 'stick' });
      await page.evaluate(`navigator.getGamepads = () => [null, {
      axes: [-1, 0], buttons: Array.from({ length: 16 }, (_, n) => ({ pressed: n === 0 })) }]`);
      await expect.poll(() => held(page)).toEqual({ mask: LEFT | A, axes: [-16, 0] });
      await expect.poll(() => page.evaluate(`probe.keyName(${A})`)).toBe('A');
      await page.evaluate('navigator.getGamepads = () => [null, null]');
      await expect.poll(() => held(page)).toEqual({ mask: 0, axes: [0, 0] });
    });

    it('takes no button of an unknown pad for the d-pad, nor a pedal for a stick, and lets them be bound', async () => {
      await play(DESKTOP, {}, true);
      const hold = (pressed: number[], axes: number[]) =>
        page.evaluate(`navigator.getGamepads = () => [{ index: 0, mapping: '', axes: [${axes}],
          buttons: Array.from({ length: 16 }, (_, n) => ({ pressed: [${pressed}].includes(n) })) }]`);
      await hold([0, 14], [0, -1]);
      await expect.poll(() => held(page)).toEqual({ mask: A });
      await hold([1], [0, 0]);
      await expect.poll(() => held(page)).toEqual({ mask: B });
      await hold([], [1, 0]);
      await expect.poll(() => held(page)).toEqual({ mask: RIGHT });

      // On a standard pad this is Start, which cannot be bound.
      await page.getByRole('button', { name: 'Add a key or gamepad button for Up' }).click();
      await hold([9], [0, 0]);
      await expect.poll(() => page.evaluate(`probe.keyName(${UP})`)).toBe('#9');
    });

    it('takes each press of a button that another key, a pad or the mouse already holds', async () => {
      await play(DESKTOP, { press: A });
      await page.keyboard.down('Space');
      await page.keyboard.down('Space');
      expect(await pressedMasks(page)).toEqual([A]);
      const changes = async () =>
        (await ticks(page))
          .map(({ mask }) => mask)
          .filter((mask, tick, all) => mask !== (all[tick - 1] ?? A));
      await page.keyboard.press('z');
      await page.keyboard.press('j');
      expect(await changes()).toEqual([0, A, 0, A]);
      await page.mouse.click(640, 400);
      expect(await changes()).toEqual([0, A]);
      await page.evaluate('navigator.getGamepads = () => [{ axes: [], buttons: [{ pressed: true }] }]');
      const seen = [];
      await expect.poll(async () => seen.push(...(await changes())) && seen).toEqual([0, A]);
    });

    it('follows a mouse and its two buttons', async () => {
      await play(DESKTOP, { axes: 'pointer', press: A, altPress: B });
      expect(await held(page)).toEqual({ mask: 0, axes: [-1, -1] });
      await page.mouse.click(101, 61);
      await page.mouse.click(200, 80, { button: 'right' });
      await page.mouse.move(300, 300);
      expect(await presses(page)).toEqual([
        { mask: A, axes: [50, 30] },
        { mask: B, axes: [100, 40] },
      ]);
      await expect.poll(() => held(page)).toEqual({ mask: 0, axes: [150, 150] });
    });

    it.each([
      ['a cursor game', cursorControls('Dig'), [-1, -1]],
      ['a game that aims while it steers', { axes: 'pointer', press: A } as const, [50, 30]],
    ])('follows a resting mouse through an arrow key and a click, in %s', async (_, spec, steered) => {
      await play(DESKTOP, spec);
      await page.mouse.move(101, 61);
      await page.keyboard.press('ArrowLeft');
      await page.mouse.down();
      expect(await presses(page)).toEqual([
        { mask: LEFT, axes: steered },
        { mask: A, axes: [50, 30] },
      ]);
    });

    describe('by touch', () => {
      it.each([
        ['upright', PHONE],
        ['sideways', LANDSCAPE],
      ])('takes two thumbs that slide, %s', async (_, device) => {
        const fingers = await play(device);
        const [left, up, a, b] = await Promise.all(
          ['Left', 'Up', 'A', 'B'].map((name) => middleOf(page, name)),
        );
        await fingers.down(1, left);
        await fingers.down(2, a);
        expect(await held(page)).toEqual({ mask: LEFT | A });
        await fingers.move(1, [left[0], up[1]]);
        await fingers.move(2, b);
        expect(await held(page)).toEqual({ mask: LEFT | UP | B });
        await fingers.move(2, [b[0], b[1] - 150]);
        await fingers.up(1);
        expect(await held(page)).toEqual({ mask: B });
        await fingers.cancel();
        expect(await pressedMasks(page)).toEqual([]);
      });

      it('never slides from steering onto an action that uses a direction', async () => {
        const drop = { bit: UP, label: 'Drop', icon: '!' };
        const steering = [LEFT, RIGHT, DOWN].map((bit) => ({ bit, label: `Steer ${bit}` }));
        const fingers = await play(PHONE, { buttons: [drop, ...steering] });
        await fingers.down(1, await middleOf(page, `Steer ${RIGHT}`));
        await fingers.move(1, await middleOf(page, 'Drop'), await middleOf(page, `Steer ${DOWN}`));
        await fingers.up(1);
        await fingers.tap(await middleOf(page, 'Drop'));
        expect(await pressedMasks(page)).toEqual([RIGHT, DOWN, UP]);
      });

      it('counts a double tap as two presses, and neither zooms nor scrolls', async () => {
        const fingers = await play(PHONE, { touch: 'swipe', press: A, targets: true });
        const b = await middleOf(page, 'B');
        for (const point of [b, b, [200, 300], [200, 300]] as const) await fingers.tap(point);
        await fingers.down(1, [200, 100]);
        await fingers.move(1, [200, 200], [200, 400], [200, 600], [100, 600], [100, 400], [100, 100]);
        await fingers.up(1);
        await fingers.down(1, [180, 300]);
        await fingers.down(2, [220, 300]);
        await fingers.move(2, [280, 300], [380, 300]);
        await Promise.all([fingers.up(1), fingers.up(2)]);
        await fingers.tap(await middleOf(page, 'Next target'));
        expect(await pressedMasks(page)).toEqual([B, B, A, A, DOWN, LEFT, UP]);
        expect(await heard(page)).toEqual([['target', 'next']]);
        expect(await page.evaluate('[visualViewport.scale, scrollY]')).toEqual([1, 0]);
        expect(await page.evaluate('getComputedStyle(document.documentElement).overscrollBehaviorY')).toBe(
          'none',
        );
      });

      it('floats a stick under the thumb, and flicks it', async () => {
        const fingers = await play(PHONE, { axes: 'stick', flick: B, buttons: ACTIONS });
        await fingers.down(1, [60, 760]);
        await fingers.move(1, [82, 760]);
        expect(await held(page)).toEqual({ mask: RIGHT, axes: [8, 0] });
        await fingers.up(1);
        expect(await held(page)).toEqual({ mask: 0, axes: [0, 0] });
        await fingers.quickly(async () => {
          await fingers.down(1, [60, 780]);
          await fingers.move(1, [60, 740]);
        });
        await expect.poll(() => presses(page)).toContainEqual({ mask: UP | B, axes: [0, -16] });
      });

      it('tells taps from long presses, with no touch controls', async () => {
        const fingers = await play(PHONE, { axes: 'pointer', press: A, altPress: B });
        expect(await page.locator('.coinop-touch').count()).toBe(0);
        await fingers.quickly(() => fingers.tap([100, 200]));
        expect(await presses(page)).toEqual([{ mask: A, axes: [50, 100] }]);
        await fingers.down(1, [60, 60]);
        await expect.poll(() => presses(page)).toEqual([{ mask: B, axes: [30, 30] }]);
        await fingers.up(1);
        expect(await presses(page)).toEqual([]);
      });

      it('pans and pinches the view without pressing anything', async () => {
        const fingers = await play(PHONE, { axes: 'pointer', press: A, zoom: true, buttons: [] });
        await fingers.down(1, [100, 300]);
        await fingers.move(1, [100, 340]);
        await fingers.down(2, [200, 340]);
        await fingers.move(2, [300, 340]);
        await Promise.all([fingers.up(1), fingers.up(2)]);
        expect(await heard(page)).toEqual([
          ['pan', 0, 40],
          ['pan', 50, 0],
          ['zoom', 2, 200, 340],
        ]);
        expect(await presses(page)).toEqual([]);
      });

      it("drives a maker's own Controls and Gestures", async () => {
        const fingers = await open(PHONE, 'showKit()');
        const read = () =>
          page.evaluate(`controls.update();
          [controls.move.x, document.querySelectorAll('.held').length, controls.take('use'), controls.take('dash')]`);
        await fingers.down(1, [20, 100]);
        await fingers.down(2, [100, 300]);
        await fingers.tap([100, 500]);
        expect(await read()).toEqual([-0.5, 1, true, true]);
        await fingers.move(1, [200, 100]);
        await fingers.up(2);
        await page.evaluate('controls.options.clock = () => 0; controls.guard()');
        await fingers.tap([100, 500]);
        expect(await read()).toEqual([1, 0, false, false]);
        await fingers.up(1);
        expect(await page.evaluate('probe.clicks')).toBe(4);

        await fingers.tap([50, 650]);
        await fingers.down(1, [100, 700]);
        await fingers.move(1, [140, 700]);
        await fingers.down(2, [240, 700]);
        await fingers.move(2, [190, 700]);
        await fingers.cancel();
        await page.evaluate('stopGestures()');
        await fingers.tap([50, 650]);
        expect(await heard(page)).toEqual([
          ['tap', 50, 50],
          ['pan', 40, 0],
          ['pinch', 0.5, 165, 100, -25, 0],
        ]);
      });
    });
  },
  { everyFrame: true },
);
