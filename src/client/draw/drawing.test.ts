import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { VisualEffects } from './effects.ts';
import type { ImageCache } from './image-cache.ts';
import { cellsOf, fittedSize, wrapLines } from './lines.ts';
import { CanvasRenderer } from './renderer.ts';
import type { Context } from './surface.ts';
import { Viewport } from './viewport.ts';

describe('wrapping text', () => {
  it.each([
    ['one two three', 7, ['one two', 'three']],
    ['a\n\nb', 7, ['a', '', 'b']],
    ['unbreakable word', 5, ['unbreakable', 'word']],
    ['あいうえ。おか', 4, ['あいう', 'え。おか']],
  ])('breaks %j at %i', (text, columns, lines) => {
    expect(wrapLines(text, columns)).toEqual(lines);
  });

  it('loses nothing, and keeps within its width', () => {
    const words = fc.array(fc.constantFrom('a ', 'más ', 'word ', '日', '本。', '\n'));
    const fits = fc.property(words, fc.integer({ min: 4, max: 20 }), (parts, columns) => {
      const lines = wrapLines(parts.join(''), columns);
      expect(lines.join('').replace(/\s/g, '')).toBe(parts.join('').replace(/\s/g, ''));
      for (const line of lines) expect(cellsOf(line)).toBeLessThanOrEqual(columns);
    });
    fc.assert(fits, { seed: 1 });
  });
});

describe('fitting text', () => {
  it.each([
    ['SCORE', 6, 48, 6],
    ['SCORE', 6, 20, 4],
    ['スコア', 6, 48, 8],
    ['スコア', 6, 21, 7],
    ['スコア', 3, 48, 4],
    ['スコア', 12, 48, 12],
    ['スコア', 6, Number.POSITIVE_INFINITY, 6],
  ])('draws %s, of size %i in a width of %d, at %i', (line, size, maxWidth, fitted) => {
    expect(fittedSize(line, size, maxWidth)).toBe(fitted);
  });
});

describe('floating text', () => {
  it.each([
    { x: 50, cameraX: 0, language: 'en', left: 68 },
    { x: 2, cameraX: 0, language: 'en', left: 0 },
    { x: 98, cameraX: 0, language: 'en', left: 136 },
    { x: 98, cameraX: 0, language: 'es', left: 104 },
    { x: 350, cameraX: 300, language: 'en', left: 68 },
    { x: 398, cameraX: 300, language: 'en', left: 136 },
  ])('stays on a screen 100 wide, drawn at twice that: %j', ({ x, cameraX, language, left }) => {
    const lefts: number[] = [];
    const context = {
      canvas: { width: 200, height: 200 },
      resetTransform() {},
      fillRect() {},
      fillText: (_: string, at: number) => lefts.push(at),
    };
    const r = new CanvasRenderer(context as unknown as Context, {} as ImageCache);
    const effects = new VisualEffects(100 * 100);
    effects.add([{ type: 'text', x, y: 50, color: '#fff', text: { en: 'GOLD', es: 'TESORO' } }]);
    effects.advance(0, false);
    r.begin({ x: 0, y: 0, scale: 2 }, language, () => effects.draw(r));
    r.camera(cameraX, 0);
    r.effects();
    expect(lefts.at(-1)).toBe(left);
  });
});

describe('the viewport', () => {
  it('keeps the point under the fingers still', () => {
    const viewport = new Viewport();
    viewport.magnify(2, 0.25, 0.75);
    viewport.magnify(1.5, 0.25, 0.75);
    expect(viewport.zoom).toBe(3);
    expect(viewport.toScreen(0.25, 0.75)).toEqual([expect.closeTo(0.25), expect.closeTo(0.75)]);
  });

  it('never looks past the edges', () => {
    const viewport = new Viewport();
    viewport.magnify(2, 0.5, 0.5);
    viewport.pan(-9, 9);
    expect(viewport.toScreen(1, 0)).toEqual([1, 0]);
    viewport.magnify(0.01, 0.9, 0.9);
    expect(viewport).toMatchObject({ zoom: 1, left: 0, top: 0 });
  });
});
