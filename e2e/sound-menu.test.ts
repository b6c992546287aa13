import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { BrowserContextOptions } from 'playwright-core';
import { afterAll, beforeAll, expect, it, onTestFinished } from 'vitest';
import { SONGS } from '../src/client/audio/songs.ts';
import { type RunningArcade, startArcade } from './arcade.ts';
import { describeInBrowser, PHONE } from './browser.ts';
import { tapAudio, wav } from './fixtures/audio-tap.ts';

describeInBrowser(
  'the sound menu',
  (openPage) => {
    let arcade: RunningArcade;
    let assets: string;
    beforeAll(async () => {
      assets = mkdtempSync(join(tmpdir(), 'coinop-assets-'));
      mkdirSync(join(assets, 'sounds'));
      mkdirSync(join(assets, 'music'));
      writeFileSync(join(assets, 'sounds/select.wav'), wav(0.1));
      writeFileSync(join(assets, 'music/house band.txt'), 'loops: 99\r\nlead: c e g e\r\n');
      arcade = await startArcade(['--assets', assets]);
    });
    afterAll(async () => {
      await arcade?.stop();
      rmSync(assets, { recursive: true });
    });

    async function openSite(options?: BrowserContextOptions) {
      const page = await openPage(options);
      onTestFinished(() => page.context().close());
      await tapAudio(page);
      await page.goto(arcade.url);
      const speaker = page.getByRole('button', { name: /^Sound/ });
      const mutes = page.getByRole('button', { name: /^(SFX|MUSIC)$/ });
      const audible = () => mutes.evaluateAll((all) => all.map((button) => button.ariaPressed === 'true'));
      const focusIsFree = () => page.evaluate(() => document.activeElement === document.body);
      return { page, speaker, mutes, audible, focusIsFree };
    }

    it('mutes by key and button, unmutes by slider, frees the keys, and remembers', async () => {
      const { page, speaker, mutes, audible, focusIsFree } = await openSite();
      await page.getByRole('textbox', { name: 'Name' }).pressSequentially('mb');
      await speaker.click();
      expect(await audible()).toEqual([true, true]);
      for (const [key, expected] of [
        ['b', [true, false]],
        ['m', [false, false]],
        ['M', [true, true]],
      ] as const) {
        await page.keyboard.press(key);
        await expect.poll(audible).toEqual(expected);
      }
      for (const button of await mutes.all()) await button.click();
      expect(await focusIsFree()).toBe(true);
      expect(await speaker.locator('img').getAttribute('src')).toMatch(/assets\/ui\/sound-off\.svg$/);

      const slider = page.getByRole('slider', { name: 'MUSIC volume' });
      await slider.click({ position: { x: 30, y: 16 } });
      expect(await focusIsFree()).toBe(true);
      const volume = await slider.inputValue();
      expect(Number(volume)).toBeLessThan(40);

      await page.reload();
      await speaker.click();
      expect([await audible(), await slider.inputValue()]).toEqual([[false, true], volume]);
      expect(page.problems).toEqual([]);
    });

    it('fits a phone, and closes by Escape, a tap outside or its button', async () => {
      const { page, speaker, mutes } = await openSite({ ...PHONE, viewport: { width: 320, height: 640 } });
      const closers = [
        () => page.keyboard.press('Escape'),
        () => page.touchscreen.tap(2, 300),
        () => speaker.tap(),
      ];
      for (const close of closers) {
        await speaker.tap();
        const box = await page.getByRole('complementary', { name: 'Sound' }).boundingBox();
        expect(box).toMatchObject({ x: 16, y: 16, width: 288 });
        expect(await mutes.count()).toBe(2);
        await close();
        await expect.poll(() => mutes.count()).toBe(0);
      }
    });

    it("plays a host's effect, and in a match only the tracks that the lobby left on", async () => {
      const { page, speaker } = await openSite();
      await speaker.click();
      const slider = page.getByRole('slider', { name: 'SFX volume' });
      const nudge = async () => {
        await slider.press('ArrowLeft');
        await slider.press('ArrowRight');
        return page.evaluate(() => tap.recordings);
      };
      await expect.poll(nudge).toContain(0.1);

      await page.getByRole('textbox', { name: 'Name' }).fill('Ada');
      await page.getByRole('button', { name: 'Create room' }).click();
      const tracks = page.getByRole('group', { name: 'Tracks' });
      await expect.poll(() => tracks.getByRole('checkbox').count()).toBe(Object.keys(SONGS).length + 1);
      for (const box of await tracks.getByRole('checkbox').all()) await box.uncheck();
      for (const name of ['House Band', 'Neon Alley']) await tracks.getByRole('checkbox', { name }).check();
      await page.getByRole('button', { name: 'Add bot' }).click();
      await page.getByRole('button', { name: 'Start', exact: true }).click();
      const playing = page.getByRole('button', { name: /^Now playing/ });
      const first = await playing.innerText();
      await page.keyboard.press('n');
      await expect.poll(() => playing.innerText()).not.toBe(first);
      expect([first, await playing.innerText()].sort()).toEqual(['♪ House Band', '♪ Neon Alley']);
      await page.waitForFunction(() => tap.loudness() > 0.02);
      await page.keyboard.press('b');
      await playing.waitFor({ state: 'detached' });
      expect(page.problems).toEqual([]);
    });
  },
  { sound: true },
);
