// Reads a map that Tiled saved.
import { basename, extname } from 'node:path';
import { gunzipSync, inflateSync } from 'node:zlib';
import { Decompress } from 'fzstd';
import type { z } from 'zod';
import { cos, sin } from '../../engine/maths.ts';
import type { MapObject, TileLayer, TileMap } from '../../kit/tile-map.ts';
import { checked, checkSize, type MapFiles, Palette, PLAIN_LAYER, unsupported, within } from './map-files.ts';
import { readTiledFile, TiledLayer, TiledMap, TiledObject, TiledTemplate } from './tiled-schema.ts';
import { findImage, readTileset, type Tileset, tileOf, tilesetOf } from './tiled-tilesets.ts';

type Layer = z.output<typeof TiledLayer>;
/** What a layer takes from the groups that it is in. */
type Inherited = Pick<TileLayer, 'groups' | 'x' | 'y' | 'visible' | 'opacity' | 'parallax'>;

const GID_BYTES = 4;
const SHAPES = ['ellipse', 'point', 'polygon', 'polyline', 'text'] as const;

function unzstd(packed: Buffer, { maxOutputLength }: { maxOutputLength: number }): Buffer {
  const chunks: Buffer[] = [];
  let length = 0;
  new Decompress((chunk) => {
    length += chunk.length;
    if (length > maxOutputLength) throw new Error('It holds more tiles than the layer has cells.');
    chunks.push(Buffer.from(chunk));
  }).push(packed, true);
  return Buffer.concat(chunks);
}

const UNPACKERS = new Map<string, typeof unzstd>([
  ['', (bytes) => bytes],
  ['zlib', inflateSync],
  ['gzip', gunzipSync],
  ['zstd', unzstd],
]);

function gidsOf({ data, encoding, compression }: Layer, count: number): number[] {
  if (typeof data !== 'string') return data;
  const unpack = UNPACKERS.get(compression);
  if (encoding !== 'base64') throw unsupported(`The encoding "${encoding}"`, 'Choose CSV or Base64.');
  if (!unpack) throw unsupported(`The compression "${compression}"`, 'Choose zlib, gzip or Zstandard.');
  const bytes = within('its data is damaged', () =>
    unpack(Buffer.from(data, 'base64'), { maxOutputLength: count * GID_BYTES + 1 }),
  );
  return Array.from({ length: bytes.length / GID_BYTES }, (_, index) =>
    bytes.readUInt32LE(index * GID_BYTES),
  );
}

/** Tiled writes alpha first, and CSS last. */
function cssColor(color: string | undefined): string | undefined {
  return color?.replace(/^#(..)(.{6})$/, '#$2$1');
}

/** The point of a tile object that Tiled gives, as shares of its width and height. */
function anchorOf({ objectalignment }: Tileset): number[] {
  const name = objectalignment === 'unspecified' ? 'bottomleft' : objectalignment;
  const share = (low: string, high: string): number =>
    name.includes(low) ? 0 : name.includes(high) ? 1 : 0.5;
  return [share('left', 'right'), share('top', 'bottom')];
}

class TiledReader {
  private readonly files: MapFiles;
  private readonly path: string;
  private readonly map: z.output<typeof TiledMap>;
  private readonly palette: Palette;
  private readonly tilesets: Tileset[];
  private readonly layers: TileLayer[] = [];
  private readonly objects: MapObject[] = [];

  constructor(files: MapFiles, path: string) {
    this.files = files;
    this.path = path;
    this.map = readTiledFile(files, path, TiledMap);
    const { orientation, infinite, width, height, tilesets } = this.map;
    if (orientation !== 'orthogonal')
      throw unsupported(`The ${orientation} orientation`, 'Make an orthogonal map.');
    if (infinite) throw unsupported('An infinite map', 'Turn off Infinite in Map Properties.');
    checkSize(width, height);
    this.palette = new Palette(files);
    this.tilesets = tilesets.map((link) => readTileset(files, path, link));
  }

  read(): TileMap {
    const { map, path, layers, objects, palette } = this;
    const { width, height, properties } = map;
    this.readLayers(map.layers, PLAIN_LAYER);
    const grid = { width, height, tileWidth: map.tilewidth, tileHeight: map.tileheight, x: 0, y: 0 };
    const contents = { layers, objects, tiles: palette.tiles, images: palette.images };
    const name = basename(path, extname(path));
    return { name, properties, background: cssColor(map.backgroundcolor), ...grid, ...contents };
  }

  private readLayers(layers: readonly unknown[], outer: Inherited): void {
    for (const given of layers) {
      within(`layer "${Object(given).name}"`, () => this.readLayer(checked(TiledLayer, given), outer));
    }
  }

  private readLayer(layer: Layer, outer: Inherited): void {
    const { name, properties, tintcolor, mode } = layer;
    if (tintcolor && !/^#f+$/i.test(tintcolor))
      throw unsupported('A tint colour', 'Remove it from the layer.');
    if (mode !== 'normal') throw unsupported(`The blend mode "${mode}"`, 'Choose Normal.');
    const own: Inherited = {
      groups: outer.groups,
      x: outer.x + layer.offsetx,
      y: outer.y + layer.offsety,
      visible: outer.visible && layer.visible,
      opacity: outer.opacity * layer.opacity,
      parallax: [outer.parallax[0] * layer.parallaxx, outer.parallax[1] * layer.parallaxy],
    };
    const x = own.x - (1 - own.parallax[0]) * this.map.parallaxoriginx;
    const y = own.y - (1 - own.parallax[1]) * this.map.parallaxoriginy;
    const common = { ...own, x, y, name, properties, repeat: [layer.repeatx, layer.repeaty] };
    if (layer.type === 'group') this.readLayers(layer.layers, { ...own, groups: [...outer.groups, name] });
    if (layer.type === 'tilelayer') this.layers.push(this.readTiles(layer, common));
    if (layer.type === 'imagelayer' && layer.image) {
      const { path, size } = findImage(this.files, this.path, layer);
      this.layers.push({ ...common, ...this.palette.picture(path, [0, 0, ...size], size[0], size[1]) });
    }
    for (const object of layer.objects) {
      this.objects.push(within(`object ${object.id ?? ''}`, () => this.readObject(object, name, own)));
    }
  }

  private readTiles(
    layer: Layer,
    common: Inherited & Pick<TileLayer, 'name' | 'properties' | 'repeat'>,
  ): TileLayer {
    const { files, palette, map } = this;
    const { width = map.width, height = map.height } = layer;
    const { tilewidth: tileWidth, tileheight: tileHeight, renderorder } = map;
    checkSize(width, height);
    const gids = gidsOf(layer, width * height);
    if (gids.length !== width * height)
      throw new Error(`It has ${gids.length} tiles for ${width} by ${height} cells.`);
    const cells = Uint16Array.from(
      gids,
      (gid) =>
        gid &&
        palette.indexOf(gid, () =>
          tileOf(files, palette, tilesetOf(this.tilesets, gid), gid, [tileWidth, tileHeight]),
        ),
    );
    const read = palette.layer({ ...common, width, height, tileWidth, tileHeight, cells });
    if (read.overhang > 0 && renderorder !== 'right-down') {
      throw unsupported(`The render order "${renderorder}", with tiles that overlap,`, 'Choose Right Down.');
    }
    return read;
  }

  /** An object with whatever its template gives, and the tilesets that its tile is counted in. */
  private withTemplate(given: Layer['objects'][number]): [unknown, Tileset[]] {
    const { template: link } = given;
    if (!link) return [given, this.tilesets];
    const path = this.files.beside(this.path, link);
    const { object, tileset } = within(link, () => readTiledFile(this.files, path, TiledTemplate));
    const merged = { ...object, ...given, properties: { ...object.properties, ...given.properties } };
    return [merged, tileset && !given.gid ? [readTileset(this.files, path, tileset)] : this.tilesets];
  }

  private readObject(given: Layer['objects'][number], layer: string, outer: Inherited): MapObject {
    const [merged, tilesets] = this.withTemplate(given);
    const object = checked(TiledObject, merged);
    const { id, name, gid } = object;
    if (object.capsule) throw unsupported('A capsule', 'Use a rectangle or an ellipse.');
    const tileset = gid ? tilesetOf(tilesets, gid) : undefined;
    const cell = [this.map.tilewidth, this.map.tileheight];
    const tile = tileset && tileOf(this.files, this.palette, tileset, gid ?? 0, cell);
    const width = object.width || (tile?.width ?? 0);
    const height = object.height || (tile?.height ?? 0);
    const angle = (object.rotation * Math.PI) / 180;
    // Tiled turns an object about the point that it gives, and a game about its middle.
    const [anchorX, anchorY] = tileset ? anchorOf(tileset) : [0, 0];
    const across = (0.5 - anchorX) * width + (tile ? (tileset.tileoffset.x * width) / tile.width : 0);
    const down = (0.5 - anchorY) * height + (tile ? (tileset.tileoffset.y * height) / tile.height : 0);
    const tidy = (value: number): number => Math.round(value * 1e6) / 1e6;
    return {
      id,
      name,
      type: object.type || object.class || (tile?.type ?? ''),
      layer,
      properties: { ...tile?.properties, ...object.properties },
      shape: SHAPES.find((shape) => object[shape]) ?? 'rectangle',
      x: tidy(outer.x + object.x + across * cos(angle) - down * sin(angle) - width / 2),
      y: tidy(outer.y + object.y + across * sin(angle) + down * cos(angle) - height / 2),
      width,
      height,
      angle,
      visible: outer.visible && object.visible,
      points: (object.polygon ?? object.polyline)?.flatMap(({ x, y }) => [x, y]),
      text: object.text?.text,
      tile,
    };
  }
}

/** The map's `images` are paths. */
export function readTiled(files: MapFiles, path: string): TileMap {
  return new TiledReader(files, path).read();
}
