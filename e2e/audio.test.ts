import { build } from 'esbuild';
import { beforeAll, expect, it, onTestFinished } from 'vitest';
import { RECIPES } from '../src/client/audio/recipes.ts';
import { SONGS } from '../src/client/audio/songs.ts';
import { FILE_LOADERS } from '../src/server/bundling.ts';
import { describeInBrowser } from './browser.ts';
import type * as Lab from './fixtures/audio-lab.ts';
import { tapAudio, wav } from './fixtures/audio-tap.ts';

declare global {
  var lab: typeof Lab;
  var sound: Lab.Sound;
  var log: string[];
}

const EVENTS = [...RECIPES.keys()];
/** Every request is answered by the test, so nothing need listen here. */
const ORIGIN = 'http://localhost';

describeInBrowser(
  'audio',
  (openPage) => {
    let script: string;
    beforeAll(async () => {
      const entryPoints = ['e2e/fixtures/audio-lab.ts'];
      const built = await build({
        entryPoints,
        bundle: true,
        write: false,
        globalName: 'lab',
        loader: FILE_LOADERS,
      });
      script = built.outputFiles[0].text;
    });

    /** A page with a `Sound`, given a host's files. One that is null is listed, but missing. */
    async function openLab(files: Record<string, Buffer | string | null> = {}) {
      const page = await openPage();
      onTestFinished(() => page.context().close());
      const requested: string[] = [];
      await page.route('**/*', (route) => {
        const path = new URL(route.request().url()).pathname.slice(1);
        if (path === '') return route.fulfill({ contentType: 'text/html', body: '<title>Lab</title>' });
        requested.push(path);
        const body = files[path];
        return route.fulfill(body ? { body } : { status: 404 });
      });
      await tapAudio(page);
      await page.goto(ORIGIN);
      await page.addScriptTag({ content: script });
      await page.evaluate((paths) => {
        globalThis.log = [];
        const files = Object.fromEntries(paths.map((path) => [path, `/${path}`]));
        globalThis.sound = new lab.Sound({ files, log: (line) => log.push(line) });
      }, Object.keys(files));
      const until = (condition: () => unknown) => page.waitForFunction(condition);
      const touch = async () => {
        await page.mouse.click(5, 5);
        await page.evaluate(() => sound.load());
        await until(() => tap.contexts.at(-1)?.state === 'running');
      };
      return { page, requested, until, touch };
    }

    it('renders every effect neither silent nor clipped, and ending in silence', async () => {
      const { page } = await openLab();
      for (const event of [...EVENTS, 'quad:11']) {
        const { peak, end } = await page.evaluate((name) => lab.renderEffect(name), event);
        expect(peak, event).toBeGreaterThan(0.05);
        expect(peak, event).toBeLessThan(0.8);
        expect(end, event).toBe(0);
      }
    });

    it('limits a pile of effects that would clip', async () => {
      const { page } = await openLab();
      expect((await page.evaluate((all) => lab.renderPile(all, false), EVENTS)).peak).toBeGreaterThan(2);
      const { peak } = await page.evaluate((all) => lab.renderPile(all, true), EVENTS);
      expect(peak).toBeGreaterThan(0.3);
      expect(peak).toBeLessThan(0.98);
    });

    it.each(Object.keys(SONGS))(
      'renders %s neither silent nor clipped, with its voices in step',
      async (id) => {
        const { page } = await openLab();
        const { peak, rms, voices } = await page.evaluate((name) => lab.renderSong(name, 1.3), id);
        expect(rms).toBeGreaterThan(0.03);
        expect(peak).toBeLessThan(0.9);
        for (const { voice, shareHeard, drift } of voices) {
          // A drum that rings on hides the start of the next.
          expect(shareHeard, voice).toBeGreaterThan(voice === 'drums' ? 0.6 : 0.99);
          expect(drift, voice).toBeLessThan(0.002);
        }
      },
    );

    it('starts at the first tap, throttles each sound, and ignores unknown ones', async () => {
      const { page, touch } = await openLab();
      expect(await page.evaluate(() => tap.contexts.length)).toBe(0);
      await touch();
      await page.evaluate(() => {
        // Holds the clock, so that a busy machine cannot put 30 ms between two calls.
        let now = 100;
        Object.defineProperty(tap.contexts[0], 'currentTime', { get: () => now });
        for (const event of ['coin', 'coin', 'clear:2', 'moo', 'constructor']) sound.play(event);
        now += 0.029;
        sound.play('clear:3');
        now += 0.002;
        sound.play('clear:4');
      });
      expect(await page.evaluate(() => log)).toEqual(['[sound] coin', '[sound] clear:2', '[sound] clear:4']);
    });

    it.each(['suspend', 'close'] as const)(
      'comes back at the next tap after a %s, with no backlog',
      async (stop) => {
        const { page, touch, until } = await openLab();
        await touch();
        await page.evaluate((method) => tap.contexts[0][method](), stop);
        await page.evaluate((all) => all.map((event) => sound.play(event)), EVENTS);
        await touch();
        expect(await page.evaluate(() => [tap.tones, tap.loudness()])).toEqual([0, 0]);
        await page.evaluate(() => sound.startMusic());
        await until(() => tap.loudness() > 0.02);
      },
    );

    it('runs the playlist only while music is audible, and heeds the switches', async () => {
      const { page, touch, until } = await openLab();
      await touch();
      const lines = await page.evaluate(() => {
        for (const { id } of sound.state.tracks)
          sound.switchTrack(id, ['neon-alley', 'paper-kite'].includes(id));
        sound.toggle('music');
        sound.startMusic({ track: 'paper-kite' });
        log.push('unmute');
        sound.toggle('music');
        sound.switchTrack('paper-kite', false);
        return log;
      });
      expect(lines).toEqual([
        'unmute',
        '[music] play paper-kite',
        '[music] stop paper-kite',
        '[music] play neon-alley',
      ]);
      await until(() => tap.loudness() > 0.02);
      await page.evaluate(() => sound.stopMusic());
      await until(() => !sound.state.playing && tap.loudness() < 1e-4);
    });

    it("leads with a game's own music, moves on when it ends, and prefers the game's own sounds", async () => {
      const { page, touch, until } = await openLab({ 'sounds/coin.wav': wav(0.1) });
      await touch();
      const coin = `data:audio/wav;base64,${wav(0.2).toString('base64')}`;
      const Game = { assets: { sounds: { coin }, music: { jingle: 'tempo: 240\nloops: 1\nlead: c e g e' } } };
      await page.evaluate((Game) => sound.startMusic({ Game }), Game);
      await until(() => log.length >= 3);
      expect(await page.evaluate(() => log.slice(0, 2))).toEqual([
        '[music] play jingle',
        '[music] stop jingle',
      ]);
      const playCoin = (game: typeof Game) => {
        sound.play('coin', game);
        return tap.recordings[0];
      };
      await expect.poll(() => page.evaluate(playCoin, Game)).toBe(0.2);
    });

    it("plays a host's files, falls back to the synth where they fail, and asks for no others", async () => {
      const files = {
        'sounds/coin.mp3': 'not audio',
        'sounds/coin.wav': wav(0.1),
        'sounds/jump.ogg': null,
        'music/neon-alley.wav': wav(0.5),
        'music/paper-kite.mp3': 'not audio',
        'music/last-token.txt': 'lead: z',
        'music/house-band.txt': 'title: <b>Ours</b>\nloops: 99\nlead: c1',
        'music/lost.ogg': null,
      };
      const { page, requested, touch, until } = await openLab(files);
      await touch();
      const titles = await page.evaluate(() =>
        Object.fromEntries(sound.state.tracks.map((t) => [t.id, t.title])),
      );
      expect(titles).toMatchObject({
        'house-band': { en: '<b>Ours</b>' },
        'last-token': { en: 'Last Token' },
      });

      await page.evaluate(() => sound.play('jump'));
      await until(() => tap.tones === 1);
      await until(() => {
        sound.play('coin');
        return tap.recordings.includes(0.1);
      });

      await page.evaluate(() => sound.startMusic({ track: 'neon-alley' }));
      await until(() => tap.recordings.includes(0.5) && log.includes('[music] stop neon-alley'));
      for (const track of ['paper-kite', 'last-token', 'house-band']) {
        await page.evaluate((track) => {
          sound.stopMusic();
          tap.tones = 0;
          sound.startMusic({ track });
        }, track);
        await page.waitForFunction((id) => tap.tones > 0 && sound.state.playing?.id === id, track);
      }
      await page.evaluate(() => sound.startMusic({ track: 'lost' }));
      await until(() => log.includes('[music] stop lost') && sound.state.playing);
      expect(new Set(requested)).toEqual(new Set(Object.keys(files)));
    });
  },
  { sound: true, everyFrame: true },
);
