// The renderer and its effects, judged by the pixels that they make.
import { createCanvas } from '@napi-rs/canvas';
import fc from 'fast-check';
import { describe, expect, it, vi } from 'vitest';
import type { Effect, Renderer } from '../engine/drawing.ts';
import { Picture, type PictureOptions } from './picture.ts';

const SQUARE = `data:image/svg+xml,<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 2 2"><rect width="100%" height="2" fill="%2300f"/></svg>`;
const LOOKS = { id: 'test', size: [40, 40], assets: { images: { square: SQUARE, broken: 'data:,no' } } };
const [BLACK, WHITE, RED, GREEN, BLUE] = ['000000', 'ffffff', 'ff0000', '00ff00', '0000ff'];
const FULL_FLASH: Effect = { type: 'flash', x: 0, y: 0, width: 40, height: 40, color: '#fff' };

async function draw(render: (r: Renderer) => void, options: PictureOptions = {}) {
  const picture = await Picture.open(LOOKS, { scale: 1, ...options });
  const game = { score: 0, over: false, events: [], update() {}, render };
  const { width, height } = picture.canvas;
  const frame = (now = 0, effects: Effect[] = [], view = {}) => {
    picture.addEffects(effects);
    picture.draw(game, now, view);
    const { data } = picture.canvas.getContext('2d').getImageData(0, 0, width, height);
    const pixels = (Buffer.from(data).toString('hex').match(/.{8}/g) ?? []).map((rgba) => rgba.slice(0, 6));
    return {
      pixels,
      colors: [...new Set(pixels)].sort(),
      at: (x: number, y: number) => pixels[y * width + x],
    };
  };
  return { ...frame(), frame };
}

describe('the renderer', () => {
  it.each([1, 1.37, 2.5, 3.71])('leaves no seam or blur between neighbours at scale %f', async (scale) => {
    const tile = { rows: ['gr', 'rg'], colors: { g: '#0f0', r: '#f00' } };
    const { colors } = await draw(
      (r) => {
        r.camera(0.3, 0.6);
        for (let cell = 0; cell < 21 * 21; cell++) {
          const [x, y] = [(cell % 21) * 2, Math.floor(cell / 21) * 2];
          if (cell % 2) r.rect(x, y, 2, 2, '#00f');
          else r.sprite(tile, x, y, { flipX: cell % 4 === 0 });
        }
      },
      { scale },
    );
    expect(colors).toEqual([BLUE, GREEN, RED]);
  });

  it('flips, turns, tints and centres sprites', async () => {
    const sprite = { rows: ['rg', '..'], colors: { r: '#f00', g: '#0f0' } };
    const { at } = await draw((r) => {
      r.sprite(sprite, 0, 0, { flipX: true });
      r.sprite(sprite, 4, 0, { angle: Math.PI / 2 });
      r.sprite(sprite, 9, 1, { tint: '#fff', centered: true });
    });
    expect([at(0, 0), at(5, 0), at(5, 1), at(8, 0), at(8, 1)]).toEqual([GREEN, RED, GREEN, WHITE, BLACK]);
  });

  it('keeps text within its cells, its width and its line', async () => {
    const { pixels } = await draw((r) => r.text('HHHHHHHH', 20, 8, { align: 'center', maxWidth: 32 }), {
      scale: 2,
    });
    const lit = pixels.flatMap((color, index) => (color === BLACK ? [] : [index]));
    const columns = lit.map((index) => index % 80);
    expect([Math.min(...columns), Math.max(...columns)]).toEqual([8, 70]);
    expect([lit[0], lit[lit.length - 1]].map((index) => Math.floor(index / 80))).toEqual([20, 26]);
  });

  it('writes an accented capital at full height, under its accent', async () => {
    const [plain, accented] = await Promise.all(['A', 'Á'].map((text) => draw((r) => r.text(text, 0, 8))));
    expect(accented.pixels.slice(8 * 40)).toEqual(plain.pixels.slice(8 * 40));
    expect(accented.pixels.slice(0, 8 * 40)).toContain(WHITE);
  });

  it("writes in the player's language, with a glyph for each Japanese character", async () => {
    const [one, other] = await Promise.all(['点', '爆'].map((ja) => draw((r) => r.text({ en: 'A', ja }))));
    expect(one.pixels).toEqual(other.pixels);
    expect(one.frame(0, [], { language: 'ja' }).pixels).not.toEqual(
      other.frame(0, [], { language: 'ja' }).pixels,
    );
  });

  it("draws an image, the game's own if a replacement fails, and an icon for one that is missing", async () => {
    const image = (name: string, options?: PictureOptions) =>
      draw((r) => r.image(name, 0, 0, 40, 40), options);
    expect((await image('square')).colors).toEqual([BLUE]);
    expect((await image('square', { imageUrl: () => 'data:,no' })).colors).toEqual([BLUE]);
    const unknown = await image('unknown');
    expect(unknown.colors).toContain(WHITE);
    expect((await image('broken')).pixels).toEqual(unknown.pixels);
  });

  it('blanks a board whose game throws, and reports it once', async () => {
    const onError = vi.fn();
    const render = (r: Renderer) => {
      r.clear('#f00');
      r.alpha(0.1);
      throw new Error('No picture.');
    };
    const { frame } = await draw(render, { onError });
    expect(frame(16).colors).toEqual([BLACK]);
    expect(onError).toHaveBeenCalledOnce();
  });
});

describe('effects', () => {
  const spot = { x: 20, y: 20, color: '#fff' };
  const burst: Effect = { type: 'burst', ...spot };
  const shake: Effect = { type: 'shake', strength: 8 };
  const dot = (r: Renderer) => r.rect(2, 2, 4, 4, '#f00');

  it.each<Effect>([
    burst,
    shake,
    FULL_FLASH,
    { type: 'ring', radius: 9, ...spot },
    { type: 'text', text: '+1', ...spot },
  ])('shows a $type, and then it is gone', async (effect) => {
    const { pixels, frame } = await draw(dot);
    frame(0, [effect]);
    expect(frame(100).pixels).not.toEqual(pixels);
    expect(frame(1000).pixels).toEqual(pixels);
  });

  it('neither shakes, scatters nor flashes the screen under reduced motion', async () => {
    const { pixels, frame } = await draw(dot);
    frame(0, [burst, shake, FULL_FLASH], { reducedMotion: true });
    expect(frame(100, [], { reducedMotion: true }).pixels).toEqual(pixels);
  });

  it('flashes a large area at most three times a second, even in small pieces', async () => {
    const { frame } = await draw(() => {});
    const strips = Array.from({ length: 20 }, (_, row) => ({ ...FULL_FLASH, y: row * 2, height: 2 }));
    const greys = Array.from({ length: 60 }, (_, tick) => frame((tick * 1000) / 60, strips).at(5, 5));
    expect(greys.filter((grey, tick) => grey > (greys[tick - 1] ?? BLACK))).toHaveLength(3);
  });

  it('keeps only the newest of a flood', async () => {
    const { frame } = await draw(() => {});
    const flood = Array.from({ length: 1600 }, (_, at) => ({ ...burst, x: at % 40, y: at / 40, count: 1e9 }));
    const { at } = frame(0, flood);
    expect([at(5, 5), at(5, 39)]).toEqual([BLACK, WHITE]);
  });
});

describe('a sheet', () => {
  const sheet = createCanvas(8, 4).getContext('2d');
  for (const [color, ...place] of [
    ['#00f', 0, 0, 4, 4],
    ['#0f0', 1, 1, 2, 2],
    ['#f00', 4, 0, 1, 1],
    ['#0f0', 5, 0, 1, 1],
  ] as const) {
    sheet.fillStyle = color;
    sheet.fillRect(place[0], place[1], place[2], place[3]);
  }
  const imageUrl = () => sheet.canvas.toDataURL('image/png');
  const drawSheet = (render: (r: Renderer) => void, scale = 1) => draw(render, { imageUrl, scale });

  it('gives a cell that is flipped, turned or tinted', async () => {
    const from = [4, 0, 2, 2];
    const { at } = await drawSheet((r) => {
      for (const [index, style] of [
        {},
        { flipX: true },
        { flipY: true },
        { angle: Math.PI / 2 },
        { tint: '#fff' },
      ].entries())
        r.image('square', index * 2, 0, 2, 2, { from, ...style });
    });
    const row = (y: number) => Array.from({ length: 10 }, (_, x) => at(x, y));
    expect(row(0)).toEqual([RED, GREEN, GREEN, RED, BLACK, BLACK, BLACK, RED, WHITE, WHITE]);
    expect(row(1)).toEqual([BLACK, BLACK, BLACK, BLACK, RED, GREEN, BLACK, GREEN, BLACK, BLACK]);
  });

  it('has no seam and no bleeding at any scale, zoom or offset', async () => {
    const tenths = (min: number, max: number) => fc.integer({ min, max }).map((value) => value / 10);
    const property = fc.asyncProperty(
      tenths(2, 40),
      tenths(5, 30),
      tenths(0, 70),
      async (scale, zoom, offset) => {
        const { colors } = await drawSheet((r) => {
          r.camera(offset, offset / 2, zoom);
          for (let cell = 0; cell < 14 * 14; cell++) {
            const style = { from: [1, 1, 2, 2], flipY: cell % 3 === 0, angle: (cell * Math.PI) / 2 };
            r.image('square', (cell % 14) * 7.1 - offset, Math.floor(cell / 14) * 7.1, 7.1, 7.1, style);
          }
        }, scale);
        expect(colors).toEqual([GREEN]);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 60 });
  });
});
