// What the readers of both editors share: their files, their faults, and the list of tiles in use.
import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { basename, dirname, extname, relative, resolve } from 'node:path';
import type { z } from 'zod';
import { fileText } from '../../engine/file-text.ts';
import { LARGEST_MAP_SIDE } from '../../engine/map.ts';
import { messageOf } from '../../engine/message-of.ts';
import type { Tile, TileLayer } from '../../kit/tile-map.ts';

const LARGEST_FILE_MEGABYTES = 200;
const IMAGE_ENDINGS = ['.png', '.jpg', '.jpeg', '.gif', '.webp', '.svg'];
const MOST_TILES = 0xffff;

export const PLAIN_LAYER = {
  groups: [],
  properties: {},
  x: 0,
  y: 0,
  visible: true,
  opacity: 1,
  parallax: [1, 1],
  repeat: [false, false],
} as const;

export function unsupported(what: string, instead: string): Error {
  return new Error(`${what} is not supported. ${instead}`);
}

/** Says where a fault was, if `read` throws. */
export function within<Value>(place: string, read: () => Value): Value {
  try {
    return read();
  } catch (error) {
    throw new Error(`${place}: ${messageOf(error)}`);
  }
}

export function checked<Schema extends z.ZodType>(schema: Schema, value: unknown): z.output<Schema> {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const [{ path, message }] = error.issues;
  throw new Error(
    `${path.length > 0 ? `"${path.join('.')}"` : 'It'} is not as the editor saves it. ${message}.`,
  );
}

export function parseJson(text: string): unknown {
  if (text.trim() === '') throw new Error('The file is empty.');
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new Error(`It is not valid JSON. ${messageOf(error).replace(/\s+/g, ' ')}`);
  }
}

export function checkSize(width: number, height: number): void {
  if (Math.max(width, height) <= LARGEST_MAP_SIDE) return;
  throw new Error(`It is ${width} by ${height} cells, and a map may be at most ${LARGEST_MAP_SIDE} a side.`);
}

export function isImage(path: string): boolean {
  return IMAGE_ENDINGS.includes(extname(path));
}

/** The files that one import reads. */
export class MapFiles {
  /** Each that was asked for, found or not, so that they can be watched. */
  readonly paths = new Set<string>();
  private readonly folder: string;
  private readonly imageNames = new Map<string, string>();

  constructor(main: string) {
    this.folder = dirname(main);
  }

  /** The file that `link` means, as written in the file `from`. */
  beside(from: string, link: string): string {
    return resolve(dirname(from), link.replaceAll('\\', '/'));
  }

  bytes(path: string): Buffer {
    this.paths.add(path);
    const found = statSync(path, { throwIfNoEntry: false });
    const name = relative(this.folder, path);
    if (!found?.isFile()) throw new Error(`There is no file ${name}.`);
    if (found.size > LARGEST_FILE_MEGABYTES * 1e6)
      throw new Error(`${name} is over ${LARGEST_FILE_MEGABYTES} MB.`);
    return readFileSync(path);
  }

  text(path: string): string {
    return fileText(this.bytes(path));
  }

  /** An image's name in a game. Its content is part of that, so two tilesets called "tiles" do not collide. */
  imageName(path: string): string {
    const known = this.imageNames.get(path);
    if (known) return known;
    if (!isImage(path)) {
      throw unsupported(`The image ${basename(path)}`, `Use one that ends in ${IMAGE_ENDINGS.join(', ')}.`);
    }
    const hash = createHash('sha256').update(this.bytes(path)).digest('hex').slice(0, 6);
    const name = `${basename(path, extname(path))}-${hash}`;
    this.imageNames.set(path, name);
    return name;
  }

  /** For files that do not say how large their image is. */
  imageSize(path: string): [number, number] {
    const bytes = this.bytes(path);
    if (bytes.length >= 24 && bytes.toString('latin1', 12, 16) === 'IHDR') {
      return [bytes.readUInt32BE(16), bytes.readUInt32BE(20)];
    }
    throw new Error(`The size of ${basename(path)} is not given. Save the map again, or use a PNG.`);
  }
}

/** The tiles and images that one map uses. */
export class Palette {
  readonly tiles: (Tile | null)[] = [null];
  /** Paths, by name. */
  readonly images: Record<string, string> = {};
  private readonly files: MapFiles;
  private readonly indexes = new Map<string | number, number>();

  constructor(files: MapFiles) {
    this.files = files;
  }

  image(path: string): string {
    const name = this.files.imageName(path);
    this.images[name] = path;
    return name;
  }

  /** The index of a tile, which is made the first time that its `key` is seen. */
  indexOf(key: string | number, make: () => Tile): number {
    const known = this.indexes.get(key);
    if (known) return known;
    if (this.tiles.length > MOST_TILES)
      throw new Error(`A map may use at most ${MOST_TILES} different tiles.`);
    const index = this.tiles.push(make()) - 1;
    this.indexes.set(key, index);
    return index;
  }

  /** Completes a layer by measuring how far its tiles stick out. */
  layer(layer: Omit<TileLayer, 'overhang' | 'cells'> & { cells: Uint16Array }): TileLayer {
    let overhang = 0;
    for (const index of new Set(layer.cells)) {
      const tile = this.tiles[index];
      if (!tile) continue;
      const inset = tile.angle ? (tile.width - tile.height) / 2 : 0;
      const right = tile.x + tile.width - inset - layer.tileWidth;
      const bottom = tile.y + tile.height + inset - layer.tileHeight;
      overhang = Math.max(overhang, -tile.x - inset, inset - tile.y, right, bottom);
    }
    return { ...layer, overhang };
  }

  /** The grid of a layer that is one picture. */
  picture(path: string, from: number[], width: number, height: number): PictureGrid {
    const tile = {
      id: 0,
      type: '',
      properties: {},
      image: this.image(path),
      from,
      x: 0,
      y: 0,
      width,
      height,
    };
    const cells = Uint16Array.of(this.indexOf(`${path} ${from} ${width} ${height}`, () => tile));
    return { width: 1, height: 1, tileWidth: width, tileHeight: height, overhang: 0, cells };
  }
}

type PictureGrid = Pick<TileLayer, 'width' | 'height' | 'tileWidth' | 'tileHeight' | 'overhang' | 'cells'>;
