import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { TAG_HEIGHT, TILE_GAP, tile } from './tiles.ts';

describe('tile', () => {
  it.each([
    [
      'one rival as high as the box',
      1,
      { width: 600, height: 420 },
      { width: 200, columns: 1, scrolls: false },
    ],
    ['three in a row', 3, { width: 316, height: 420 }, { width: 100, columns: 3, scrolls: false }],
    ['a crowd, scrolling down', 99, { width: 532, height: 570 }, { width: 52, columns: 9, scrolls: true }],
    [
      'a crowd in a strip, scrolling along',
      99,
      { width: 290, height: 140 },
      { width: 52, columns: 99, scrolls: true },
    ],
  ])('lays out %s', (_, count, box, tiling) => {
    expect(tile(count, 0.5, box)).toEqual(tiling);
  });

  it('keeps 1 to 99 boards wide enough to read, and inside the box unless they scroll', () => {
    const box = fc.record({
      width: fc.integer({ min: 60, max: 2000 }),
      height: fc.integer({ min: 140, max: 1200 }),
    });
    const shape = fc.constantFrom(0.48, 0.83, 1.5);
    const property = fc.property(fc.integer({ min: 1, max: 99 }), shape, box, (count, shape, box) => {
      const { width, columns, scrolls } = tile(count, shape, box);
      expect(width).toBeGreaterThanOrEqual(52);
      if (scrolls) return;
      expect(columns * (width + TILE_GAP) - TILE_GAP).toBeLessThanOrEqual(box.width);
      const height = Math.ceil(count / columns) * (width / shape + TAG_HEIGHT + TILE_GAP) - TILE_GAP;
      expect(height).toBeLessThanOrEqual(box.height + 0.001);
    });
    fc.assert(property, { seed: 1, numRuns: 500 });
  });
});
