import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { terrainOf } from '../../kit/tile-collisions.ts';
import type { TileWorld } from '../../kit/tile-map.ts';
import { importFiles } from './fixtures/import-map.ts';

const TILESET = {
  uid: 9,
  identifier: 'Tiles',
  relPath: 'tiles.png',
  __cWid: 4,
  tileGridSize: 8,
  spacing: 0,
  padding: 0,
  enumTags: [{ enumValueId: 'Ice', tileIds: [5] }],
};
const VALUES = [
  { value: 1, identifier: 'wall', color: '#111111' },
  { value: 2, identifier: 'Platform', color: '#222222' },
];
const layer = (__type: string, changes = {}) => ({
  __identifier: __type,
  __type,
  __cWid: 3,
  __cHei: 1,
  __gridSize: 8,
  __opacity: 1,
  __pxTotalOffsetX: 0,
  __pxTotalOffsetY: 0,
  __tilesetDefUid: 9,
  layerDefUid: 1,
  ...changes,
});
const level = (layerInstances: unknown, changes = {}) => ({
  identifier: 'Cave',
  worldX: 0,
  worldY: 0,
  pxWid: 24,
  pxHei: 8,
  layerInstances,
  ...changes,
});
const project = (levels: unknown[], changes = {}, tileset = {}) => ({
  jsonVersion: '1.5.3',
  defaultGridSize: 16,
  defs: { layers: [{ uid: 1, intGridValues: VALUES }], tilesets: [{ ...TILESET, ...tileset }] },
  levels,
  ...changes,
});
const TILE = { px: [8, 0], src: [8, 8], f: 1 };

describe('an LDtk project', () => {
  it('has levels, some in files of their own, with values, tiles and entities', async () => {
    const entity = {
      __identifier: 'Hero',
      __pivot: [0.5, 1],
      iid: 'h',
      px: [12, 8],
      width: 8,
      height: 6,
      fieldInstances: [{ __identifier: 'lives', __value: 3 }],
    };
    const layers = [
      layer('Entities', { entityInstances: [entity], __pxTotalOffsetX: 2 }),
      layer('IntGrid', { intGridCsv: [0, 1, 2], autoLayerTiles: [TILE] }),
      layer('Tiles', { gridTiles: [{ ...TILE, f: 2, a: 0.5 }] }),
    ];
    const { levels, images } = await importFiles<TileWorld>({
      'w.ldtk': project([level(layers)], {
        worlds: [{ levels: [level(null, { externalRelPath: 'w/Far.ldtkl' })] }],
      }),
      'w/Far.ldtkl': level([layer('IntGrid', { intGridCsv: [1, 0, 0] })], { identifier: 'Far', worldX: 24 }),
    });
    const [cave, far] = levels;
    expect(cave).toMatchObject({ name: 'Cave', width: 3, height: 1, tileWidth: 8, images });
    expect(cave.layers.map(({ name, visible }) => `${name} ${visible}`)).toEqual([
      'Tiles true',
      'IntGrid false',
      'IntGrid true',
    ]);
    expect(cave.tiles[cave.layers[0].cells[1]]).toMatchObject({
      id: 5,
      type: 'Ice',
      from: [8, 8, 8, 8],
      flipY: true,
      opacity: 0.5,
    });
    expect([0, 1, 2].map((column) => terrainOf(cave, 'IntGrid').at(column, 0))).toEqual([
      undefined,
      'solid',
      'platform',
    ]);
    expect(cave.objects).toMatchObject([{ type: 'Hero', x: 10, y: 2, properties: { lives: 3 } }]);
    expect(far).toMatchObject({
      name: 'Far',
      x: 24,
      layers: [{ visible: true }],
      tiles: [null, { color: '#111111' }],
    });
  });

  it('keeps the place of every tile, and the order of those on one spot', async () => {
    const tile = fc.record({
      px: fc.constantFrom(-8, 0, 3, 8, 16, 24).map((x) => [x, 0]),
      src: fc.constantFrom([0, 0], [8, 0], [16, 8]),
      f: fc.nat(3),
    });
    const property = fc.asyncProperty(fc.array(tile), async (autoLayerTiles) => {
      const [map] = (
        await importFiles<TileWorld>({ 'w.ldtk': project([level([layer('AutoLayer', { autoLayerTiles })])]) })
      ).levels;
      const drawn = map.layers.flatMap(({ cells }) =>
        Array.from(cells).flatMap((cell, column) => {
          const one = map.tiles[cell];
          return one
            ? {
                px: [column * 8 + one.x, one.y],
                src: one.from?.slice(0, 2),
                f: Number(!!one.flipX) + 2 * Number(!!one.flipY),
              }
            : [];
        }),
      );
      const byPlace = (a, b) => a.px[0] - b.px[0];
      expect(drawn.toSorted(byPlace)).toEqual(autoLayerTiles.toSorted(byPlace));
    });
    await fc.assert(property, { seed: 1, numRuns: 25 });
  });

  it.each([
    [project([], { jsonVersion: '0.9.3' }), 'w.ldtk: LDtk 0.9.3 is not supported'],
    [project([level(null, { externalRelPath: 'gone.ldtkl' })]), 'level "Cave": There is no file gone.ldtkl'],
    [project([level([layer('IntGrid', { intGridCsv: [1] })])]), 'It has 1 values for 3 by 1 cells'],
    [project([level([layer('Tiles', { __cWid: 1001 })])]), 'at most 1000 a side'],
    [
      project([level([layer('Tiles', { gridTiles: [TILE] })])], {}, { relPath: 'a.aseprite' }),
      'The image a.aseprite is not supported',
    ],
    [{}, '"jsonVersion" is not as the editor saves it'],
  ])('is refused with the cause (%#)', async (file, message) => {
    await expect(importFiles({ 'w.ldtk': file })).rejects.toThrow(message);
  });
});
