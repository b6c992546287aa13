import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { deflateSync, gzipSync } from 'node:zlib';
import { context } from 'esbuild';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished } from 'vitest';
import { gameBuildOptions } from '../bundling.ts';
import { folderWith, importFiles, importMap } from './fixtures/import-map.ts';
import { mapModule } from './map-module.ts';

const TILESET = {
  name: 'tiles',
  image: 'tiles.png',
  imagewidth: 32,
  imageheight: 16,
  tilewidth: 8,
  tileheight: 8,
};
const LAYER = { type: 'tilelayer', name: 'ground', data: [1, 0] };
const GRID = { orientation: 'orthogonal', width: 2, height: 1, tilewidth: 8, tileheight: 8 };
const tmj = (changes = {}, layer = {}) => ({
  ...GRID,
  tilesets: [{ firstgid: 1, ...TILESET }],
  layers: [{ ...LAYER, ...layer }],
  ...changes,
});
const TSX =
  '<tileset name="tiles" tilewidth="8" tileheight="8"><image source="../tiles.png"/><tile id="1" class="platform"/></tileset>';
const tmx = (inside: string, width = 2, height = 1) =>
  `<?xml version="1.0"?>\n<map orientation="orthogonal" width="${width}" height="${height}" tilewidth="8" tileheight="8"><tileset firstgid="1" source="sets/a.tsx"/>${inside}</map>`;

/** A frame of one raw block. */
function zstd(bytes: Buffer) {
  const header = Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 0x50, 0, 0, 0]);
  header.writeUIntLE((bytes.length << 3) | 1, 6, 3);
  return Buffer.concat([header, bytes]);
}
const PACKERS = { '': (bytes: Buffer) => bytes, zlib: deflateSync, gzip: gzipSync, zstd };

describe('a Tiled map', () => {
  it('gives back any tiles and flips, in every encoding of both formats', async () => {
    const gid = fc
      .tuple(fc.integer({ min: 0, max: 8 }), fc.integer({ min: 0, max: 3 }))
      .map(([id, flips]) => id && id + flips * 2 ** 30);
    const forms = fc.constantFrom('csv', ...Object.keys(PACKERS));
    const property = fc.asyncProperty(
      fc.array(gid, { minLength: 12, maxLength: 12 }),
      forms,
      fc.boolean(),
      async (gids, form, isXml) => {
        const packed = PACKERS[form]?.(Buffer.from(Uint32Array.from(gids).buffer)).toString('base64');
        const data = packed
          ? `<data encoding="base64" compression="${form}">\n ${packed}\n</data>`
          : `<data encoding="csv">\n${gids.join(',\r\n')}\n</data>`;
        const layer = packed ? { encoding: 'base64', compression: form, data: packed } : { data: gids };
        const map = await importFiles(
          isXml
            ? { 'a.tmx': tmx(`<layer name="ground">${data}</layer>`, 4, 3), 'sets/a.tsx': TSX }
            : { 'a.tmj': tmj({ width: 4, height: 3 }, layer) },
        );
        const tiles = Array.from(map.layers[0].cells, (cell) => map.tiles[cell]);
        expect(
          tiles.map((tile) =>
            tile ? tile.id + 1 + (tile.flipX ? 2 ** 31 : 0) + (tile.flipY ? 2 ** 30 : 0) : 0,
          ),
        ).toEqual(gids);
        for (const tile of tiles)
          if (tile) expect(tile.from).toEqual([(tile.id % 4) * 8, (tile.id >> 2) * 8, 8, 8]);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 40 });
  });

  it('has groups, objects, templates, properties and images', async () => {
    const map = await importFiles({
      'cave.tmx':
        tmx(`<properties><property name="dark" type="bool" value="true"/><property name="sign">a &amp; b&#10;洞</property>
        <property name="wind" type="class"><properties><property name="x" type="float" value="1.5"/></properties></property></properties>
        <group name="far" offsetx="3" opacity="0.5" parallaxx="0.5">
          <imagelayer name="sky" offsetx="1" opacity="0.5" repeatx="1"><image source="tiles.png"/></imagelayer>
          <objectgroup name="things">
            <object id="1" template="sets/coin.tx" x="10" y="20"><properties><property name="worth" type="int" value="5"/></properties></object>
            <object id="2" type="path" x="1" y="2"><polyline points="0,0 4,-5"/></object>
            <object id="3" x="0" y="0" width="10" height="4" rotation="90"/>
          </objectgroup>
        </group>`),
      'sets/a.tsx': TSX,
      'sets/coin.tx': `<template><tileset firstgid="5" source="a.tsx"/><object name="coin" gid="6" width="8" height="8"><properties><property name="worth" type="int" value="1"/><property name="tag" value="007"/></properties></object></template>`,
    });
    expect(map.properties).toEqual({ dark: true, sign: 'a & b\n洞', wind: { x: 1.5 } });
    expect(map.layers).toMatchObject([
      {
        name: 'sky',
        groups: ['far'],
        x: 4,
        opacity: 0.25,
        parallax: [0.5, 1],
        repeat: [true, false],
        tileWidth: 32,
      },
    ]);
    expect(map.objects).toMatchObject([
      {
        name: 'coin',
        type: 'platform',
        layer: 'things',
        x: 13,
        y: 12,
        properties: { worth: 5, tag: '007' },
        tile: { id: 1 },
      },
      { type: 'path', shape: 'polyline', x: 4, y: 2, points: [0, 0, 4, -5] },
      { x: -4, y: 3, angle: Math.PI / 2 },
    ]);
    expect(Object.entries(map.images)).toEqual([
      [map.objects[0].tile?.image, expect.stringMatching(/^data:image\/png/)],
    ]);
  });

  it('may be 1,000 cells a side, and stays small', async () => {
    const data = Array.from({ length: 1e6 }, (_, cell) => (cell >= 999_000 ? 2 : 0));
    const path = join(folderWith({ 'a.tmj': tmj({ width: 1000, height: 1000 }, { data }) }), 'a.tmj');
    expect(mapModule(path).code?.length).toBeLessThan(2000);
    const { cells } = (await importMap(path)).layers[0];
    expect([cells.length, cells[998_999], cells[999_000], cells[999_999]]).toEqual([1e6, 0, 1, 1]);
  });

  it.each([
    [tmj({ orientation: 'isometric' }), 'a.tmj: The isometric orientation is not supported'],
    [tmj({ infinite: true }), 'An infinite map is not supported'],
    [tmj({ width: 1001 }), 'It is 1001 by 1 cells, and a map may be at most 1000 a side'],
    [tmj({ tilewidth: 'wide' }), '"tilewidth" is not as the editor saves it'],
    [tmj({}, { tintcolor: '#ff0000' }), 'layer "ground": A tint colour is not supported'],
    [tmj({}, { data: [1] }), 'It has 1 tiles for 2 by 1 cells'],
    [tmj({}, { data: [9, 0] }), 'The tileset "tiles" has no tile 8'],
    [
      tmj({}, { data: 'AAAA', encoding: 'base64', compression: 'lzma' }),
      'The compression "lzma" is not supported',
    ],
    [
      tmj(
        {},
        { data: gzipSync(Buffer.alloc(1e6)).toString('base64'), encoding: 'base64', compression: 'gzip' },
      ),
      'its data is damaged',
    ],
    [tmj({ tilesets: [{ firstgid: 1, source: 'gone.tsj' }] }), 'There is no file gone.tsj'],
    [tmj({ tilesets: [{ firstgid: 1, ...TILESET, image: 'a.bmp' }] }), 'The image a.bmp is not supported'],
    ['<map><layer></map>', 'Line 1 is not valid XML'],
    ['', 'a.tmj: The file is empty'],
    ['{\n"width": NaN\n}', 'a.tmj: It is not valid JSON'],
    ['<tmx/>', 'It was not saved by Tiled'],
  ])('is refused with the cause (%#)', async (file, message) => {
    await expect(importFiles({ 'a.tmj': file })).rejects.toThrow(message);
  });

  it('is built again when its tileset is mended or changed', async () => {
    const folder = folderWith({
      'a.tmj': tmj({ tilesets: [{ firstgid: 1, source: 'a.tsj' }] }),
      'a.tsj': '{',
    });
    const { plugins = [], ...options } = gameBuildOptions(join(folder, 'a.tmj'));
    let built = '';
    const taker = {
      name: 'taker',
      setup: ({ onEnd }) =>
        onEnd(({ errors, outputFiles }) => {
          built = errors[0]?.text ?? outputFiles[0].text;
        }),
    };
    const watcher = await context({ ...options, plugins: [...plugins, taker] });
    onTestFinished(() => watcher.dispose());
    await watcher.watch();
    await expect.poll(() => built).toContain('a.tmj: a.tsj: ');
    for (const type of ['ice', 'lava']) {
      writeFileSync(join(folder, 'a.tsj'), JSON.stringify({ ...TILESET, tiles: [{ id: 0, type }] }));
      await expect.poll(() => built).toContain(type);
    }
  });
});
