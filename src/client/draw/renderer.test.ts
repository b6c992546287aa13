import { createCanvas } from '@napi-rs/canvas';
import { expect, it } from 'vitest';
import { ImageCache } from './image-cache.ts';
import { CanvasRenderer } from './renderer.ts';

const SIDE = 64;
const FLAG = { rows: ['rg.', 'b..'], colors: { r: '#f00', g: '#0f0', b: '#00f' } };

function screenAt(scale: number) {
  const made = [];
  const createContext = (width: number, height: number) => {
    made.push([width, height]);
    return createCanvas(width, height).getContext('2d') as never;
  };
  const context = createCanvas(SIDE, SIDE).getContext('2d');
  const images = new ImageCache({ createContext, loadImage: () => Promise.reject() }, () => []);
  const renderer = new CanvasRenderer(context as never, images);
  const frame = (draw: (r: CanvasRenderer) => void) => {
    renderer.begin({ x: 0, y: 0, scale }, 'en', () => {});
    renderer.clear();
    draw(renderer);
    return Buffer.from(context.getImageData(0, 0, SIDE, SIDE).data).toString('base64');
  };
  return { made, frame };
}

it.each([2, 3.4])('draws a kept sprite as it drew the stretched one, at %d times', (scale) => {
  const { made, frame } = screenAt(scale);
  const flips = [{}, { flipX: true }, { flipY: true }, { flipX: true, flipY: true }];
  const drawAll = () => flips.map((flip) => frame((r) => r.sprite(FLAG, 5, 5, flip)));
  const stretched = drawAll();
  expect(new Set(stretched).size).toBe(flips.length);
  for (let again = 0; again < 20; again++) expect(drawAll()).toEqual(stretched);
  expect(made).toHaveLength(1 + flips.length);
});

it('keeps no copy of a sprite that is growing, or is very large', () => {
  const { made, frame } = screenAt(2);
  for (let scale = 1; scale < 30; scale++) {
    frame((r) => r.sprite(FLAG, 0, 0, { scale }));
    frame((r) => r.sprite(FLAG, 0, 0, { scale: 100 }));
  }
  expect(made).toEqual([[3, 2]]);
});
