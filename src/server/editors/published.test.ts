// These read outside data, maps that the editors saved and Tiled's own pictures of them, from ../shared/data/maps.
import { existsSync, readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { describe, expect, it } from 'vitest';
import type { Renderer } from '../../engine/drawing.ts';
import { drawMap } from '../../kit/draw-map.ts';
import type { TileWorld } from '../../kit/tile-map.ts';
import { Picture } from '../picture.ts';
import { importMap } from './fixtures/import-map.ts';

const FOLDER = fileURLToPath(new URL('../../../../shared/data/maps/', import.meta.url));
const PICTURED = ['desert', 'rpg/island', 'perspective_walls', 'orthogonal-outside', 'flips', 'tall-flips'];

/** How many colour values are not as Tiled drew them. */
async function compare(name: string) {
  const map = await importMap(`${FOLDER}tiled/${name}.tmx`);
  const [width, height] = [map.width * map.tileWidth, map.height * map.tileHeight];
  const picture = await Picture.open({ id: 'map', size: [width, height], assets: map }, { scale: 1 });
  const render = (r: Renderer) => drawMap(r, map, { x: 0, y: 0, width, height });
  picture.draw({ score: 0, over: false, events: [], update() {}, render }, 0);
  const theirs = createCanvas(width, height).getContext('2d');
  theirs.fillRect(0, 0, width, height);
  theirs.drawImage(await loadImage(`${FOLDER}tiled/${name}.drawn.png`), 0, 0);
  const [a, b] = [picture.canvas.getContext('2d'), theirs].map(
    (one) => one.getImageData(0, 0, width, height).data,
  );
  let wrong = 0;
  for (let at = 0; at < a.length; at++) if (Math.abs(a[at] - b[at]) > 2) wrong++;
  return wrong;
}

describe.skipIf(!existsSync(FOLDER))('published maps (outside data)', () => {
  it.each(PICTURED)('%s is drawn as Tiled draws it', async (name) => {
    expect(await compare(name)).toBe(0);
  });

  it.each([...PICTURED, 'sticker-knight/map/sandbox', 'sticker-knight/map/sandbox2'])(
    '%s is the same in XML and in JSON',
    async (name) => {
      const [xml, json] = await Promise.all(
        ['tmx', 'tmj'].map((end) => importMap(`${FOLDER}tiled/${name}.${end}`)),
      );
      expect(xml.layers.length + xml.objects.length).toBeGreaterThan(0);
      expect(json).toEqual(xml);
    },
  );

  it.each(['xml', 'b64raw', 'b64zlib', 'b64gzip'])(
    'a level saved as %s is the one saved as CSV',
    async (form) => {
      const [csv, other] = await Promise.all(
        ['csv', form].map((end) => importMap(`${FOLDER}tmx-parser/lemming-level3-${end}.tmx`)),
      );
      expect({ ...other, name: csv.name }).toEqual(csv);
    },
  );

  it("an excerpt of an LDtk project has its tiles where the editor's own numbers say", async () => {
    const path = `${FOLDER}ldtk/my_project.abridged.ldtk`;
    const [map] = (await importMap<TileWorld>(path)).levels;
    const [, { gridTiles }] = JSON.parse(readFileSync(path, 'utf8')).levels[0].layerInstances;
    expect(gridTiles.map(({ d }) => map.tiles[map.layers[0].cells[d[0]]]?.id)).toEqual(
      gridTiles.map(({ t }) => t),
    );
    expect(map.objects).toMatchObject([{ x: 128, y: 112, width: 64, tile: { from: [160, 192, 32, 32] } }]);
  });

  it.each([
    ['hexagonal-mini', 'The hexagonal orientation is not supported'],
    ['isometric_grass_and_water', 'The isometric orientation is not supported'],
    ['isometric_staggered_grass_and_water', 'The staggered orientation is not supported'],
    ['sewers', 'The transparent colour of sewer_tileset.png is not supported'],
  ])('%s is refused by name', async (name, message) => {
    await expect(importMap(`${FOLDER}tiled/${name}.tmx`)).rejects.toThrow(message);
  });
});
