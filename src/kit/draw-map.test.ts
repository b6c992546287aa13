import { describe, expect, it } from 'vitest';
import type { Renderer } from '../index.ts';
import { drawMap, type MapStyle } from './draw-map.ts';
import type { TileMap } from './tile-map.ts';

const GRID = { width: 1000, height: 1000, tileWidth: 10, tileHeight: 10, x: 0, y: 0, properties: {} };
const LAYER = {
  ...GRID,
  name: 'ground',
  groups: [],
  visible: true,
  opacity: 1,
  parallax: [1, 1],
  repeat: [false, false],
  overhang: 0,
  cells: new Uint16Array(1e6).fill(1),
};
const frames = ['a', 'b'].map((image) => ({ image, from: [0, 0, 10, 10], milliseconds: 100 }));
const TILE = { id: 0, type: '', properties: {}, image: 'a', x: 0, y: 0, width: 10, height: 10, frames };

function drawn(layer: object, x: number, style?: MapStyle) {
  const map: TileMap = {
    ...GRID,
    name: 'wide',
    layers: [{ ...LAYER, ...layer }],
    objects: [],
    tiles: [null, TILE],
    images: {},
  };
  const calls: string[] = [];
  const r = { image: (name, left, top) => void calls.push(`${name}${left},${top}`) } as Renderer;
  drawMap(r, map, { x, y: 0, width: 20, height: 10 }, style);
  return calls.join(' ');
}

describe('drawing a map', () => {
  it.each([
    ['only what is in view', {}, 5005, {}, 'a5000,0 a5010,0 a5020,0'],
    ['nothing past its edge', {}, -15, {}, 'a0,0'],
    ['tiles that may stick into view', { overhang: 1, height: 1 }, 10, {}, 'a0,0 a10,0 a20,0 a30,0'],
    [
      'a far layer that repeats',
      { width: 1, parallax: [0.5, 1], repeat: [true, false] },
      100,
      {},
      'a95,0 a105,0 a115,0',
    ],
    ['the frame of the moment', {}, 0, { seconds: 0.35 }, 'b0,0 b10,0'],
    ['no hidden layer', { visible: false }, 0, {}, ''],
    ['a hidden layer that is asked for', { visible: false }, 0, { layers: ['ground'] }, 'a0,0 a10,0'],
  ])('draws %s', (_, layer, x, style, calls) => {
    expect(drawn(layer, x, style)).toBe(calls);
  });

  it('names the layers that there are', () => {
    expect(() => drawn({}, 0, { layers: ['sky'] })).toThrow('has no tile layer "sky". It has "ground"');
  });
});
