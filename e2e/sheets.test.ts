// Sprite sheets in a real browser, judged by pixels: no seams, and the same picture as in a video.
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { build } from 'esbuild';
import { expect, it } from 'vitest';
import { Picture } from '../src/server/picture.ts';
import { describeInBrowser } from './browser.ts';
import { SCENES, SIZE } from './fixtures/sheet-scenes.ts';

function png(width: number, height: number, colorAt: (x: number, y: number) => string) {
  const context = createCanvas(width, height).getContext('2d');
  for (let at = 0; at < width * height; at++) {
    const [x, y] = [at % width, Math.floor(at / width)];
    context.fillStyle = colorAt(x, y);
    context.fillRect(x, y, 1, 1);
  }
  return context.canvas.toDataURL('image/png');
}

const IMAGES = {
  green: png(16, 16, () => '#0f0'),
  sheet: png(64, 48, (x, y) => {
    if (x >= 48)
      return (x - 48) * y < 6 ? '#0000' : `rgb(${(x - 48) * 16}, ${y * 5}, ${(x ^ y) % 2 ? 255 : 0})`;
    return x >> 4 === 1 && y >> 4 === 1 ? '#0f0' : '#f00';
  }),
  vector: `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" width="16" height="8"><path d="M0 0h8v8H0z" fill="red"/><path d="M8 0h8v8H8z" fill="blue"/></svg>`,
};

describeInBrowser(
  'images',
  (openPage) => {
    async function openLab(deviceScaleFactor: number) {
      const { outputFiles } = await build({
        entryPoints: ['e2e/fixtures/sheet-lab.ts'],
        bundle: true,
        write: false,
      });
      const page = await openPage({ viewport: { width: 1000, height: 100 }, deviceScaleFactor });
      await page.setContent('<div><canvas></canvas></div>');
      await page.addScriptTag({ content: outputFiles[0].text });
      await page.evaluate(`openLab(${JSON.stringify(IMAGES)})`);
      // The first pictures ask for the images.
      await page.evaluate('picture(320)');
      await expect.poll(() => page.evaluate(`strays('row', 320)`)).toBe(0);
      await expect.poll(() => page.evaluate(`strays('sheet', 320)`)).toBe(0);
      return page;
    }

    it.each([
      [1, 1],
      [1.25, 13],
      [1.5, 17],
      [2.625, 33],
    ])('leave no seam in windows 900 to 999 wide, at a pixel ratio of %f', async (ratio, step) => {
      const page = await openLab(ratio);
      const seamed: number[] = [];
      for (let width = 900; width < 1000; width += step) {
        const scenes = width % 10 === 0 || step > 1 ? ['row', 'sheet'] : ['row'];
        for (const scene of scenes)
          if (await page.evaluate(`strays('${scene}', ${width})`)) seamed.push(width);
      }
      expect(seamed).toEqual([]);
      await page.close();
    });

    it.each([1, 3, 2.5])('look the same in a page and in a video, at scale %f', async (scale) => {
      const page = await openLab(1);
      const shown = await loadImage(await page.evaluate<string>(`picture(${SIZE[0] * scale})`));
      const video = await Picture.open({ id: 'lab', size: SIZE, assets: { images: IMAGES } }, { scale });
      video.draw({ score: 0, over: false, events: [], update() {}, render: SCENES.styles }, 0);
      const { width, height } = video.canvas;
      expect([shown.width, shown.height]).toEqual([width, height]);
      const copy = createCanvas(width, height).getContext('2d');
      copy.drawImage(shown, 0, 0);
      const [ours, theirs] = [video.canvas.getContext('2d'), copy].map(
        (context) => new Uint32Array(context.getImageData(0, 0, width, height).data.buffer),
      );
      expect(new Set(ours).size).toBeGreaterThan(300);
      // Each build of the canvas may soften the edge of the slanted picture in its own way.
      const isSlanted = (at: number) => Math.hypot((at % width) / scale - 136, at / width / scale - 104) < 31;
      const differing = [...ours.keys()].filter((at) => ours[at] !== theirs[at]);
      expect(differing.filter((at) => !isSlanted(at)).length).toBe(0);
      expect(differing.length).toBeLessThanOrEqual(2 * (32 + 48) * scale * 1.5);
      await page.close();
    });
  },
  { everyFrame: true },
);
