import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { patchesOf, tile } from './tiles.ts';

describe('tile', () => {
  it.each([
    ['one rival as high as the box', 1, 600, 420, { width: 200, columns: 1, scrolls: false }],
    ['three in a row', 3, 316, 420, { width: 100, columns: 3, scrolls: false }],
    ['all of a crowd on a laptop', 99, 720, 580, { width: 37, columns: 17, scrolls: false }],
    ['a crowd on a phone, scrolling down', 99, 112, 480, { width: 53, columns: 2, scrolls: true }],
    ['a crowd in a strip, scrolling along', 99, 290, 140, { width: 52, columns: 99, scrolls: true }],
  ])('lays out %s', (_, count, width, height, tiling) => {
    expect(tile(count, 0.5, { width, height })).toMatchObject(tiling);
  });

  it('keeps 1 to 99 boards wide enough to tap, and inside the box unless they scroll', () => {
    const box = fc.record({
      width: fc.integer({ min: 60, max: 2000 }),
      height: fc.integer({ min: 140, max: 1200 }),
    });
    const shape = fc.constantFrom(0.48, 0.83, 1.5);
    const property = fc.property(fc.integer({ min: 1, max: 99 }), shape, box, (count, shape, box) => {
      const { width, columns, scrolls, gap, tag } = tile(count, shape, box);
      expect(width).toBeGreaterThanOrEqual(scrolls ? 52 : 28);
      if (scrolls) return;
      expect(columns * (width + gap) - gap).toBeLessThanOrEqual(box.width);
      const height = Math.ceil(count / columns) * (Math.round(width / shape) + tag + gap) - gap;
      expect(height).toBeLessThanOrEqual(box.height);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});

describe('patchesOf', () => {
  it('puts every board of any tiling in its own place, on a few canvases', () => {
    const upTo100 = fc.integer({ min: 1, max: 100 });
    const property = fc.property(upTo100, upTo100, (count, columns) => {
      const patches = patchesOf(count, columns);
      const places = patches.flatMap(({ first, end, columns: wide }) =>
        Array.from({ length: end - first }, (_, at) => first + Math.floor(at / wide) * columns + (at % wide)),
      );
      expect(places).toEqual(Array.from({ length: count }, (_, place) => place));
      expect(patches.every((patch) => (patch.first % columns) + patch.columns <= columns)).toBe(true);
      expect(patches.length).toBeLessThanOrEqual(10);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });
});
