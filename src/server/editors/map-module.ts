// Turns an editor's file into the module that a game gets by importing it.
import { basename, dirname, relative } from 'node:path';
import { messageOf } from '../../engine/message-of.ts';
import type { TileMap } from '../../kit/tile-map.ts';
import { readLdtk } from './ldtk.ts';
import { MapFiles } from './map-files.ts';
import { readTiled } from './tiled.ts';

/** In a packed layer, a negative number repeats the cell before it. Most of a large map is such runs. */
const UNPACK = `function unpack({ cells: packed, ...layer }) {
  const cells = new Uint16Array(layer.width * layer.height);
  let at = 0;
  for (const value of packed) {
    if (value < 0) cells.fill(cells[at - 1], at, (at -= value));
    else cells[at++] = value;
  }
  return { ...layer, cells };
}
function open(json, images) {
  const map = JSON.parse(json);
  return { ...map, layers: map.layers.map(unpack), images };
}`;

function pack(cells: ArrayLike<number>): number[] {
  const packed: number[] = [];
  for (let at = 0; at < cells.length; at++) {
    if (cells[at] !== cells[at - 1]) packed.push(cells[at]);
    else if (packed[packed.length - 1] < 0) packed[packed.length - 1]--;
    else packed.push(-1);
  }
  return packed;
}

/** Images are imported like any other, so that maps which share a tileset share its bytes. */
function codeOf(path: string, maps: readonly TileMap[], isWorld: boolean): string {
  const images = new Map(maps.flatMap((map) => Object.entries(map.images)));
  const names = [...images.keys()];
  const imports = [...images.values()].map((image, index) => {
    const link = `./${relative(dirname(path), image).replaceAll('\\', '/')}`;
    return `import image${index} from ${JSON.stringify(link)};`;
  });
  const listOf = (used: string[]): string =>
    `{ ${used.map((name) => `${JSON.stringify(name)}: image${names.indexOf(name)}`).join(', ')} }`;
  const levels = maps.map(({ images: used, ...map }) => {
    const layers = map.layers.map((layer) => ({ ...layer, cells: pack(layer.cells) }));
    return `open(${JSON.stringify(JSON.stringify({ ...map, layers }))}, ${listOf(Object.keys(used))})`;
  });
  const value = isWorld ? `{ levels: [${levels.join(', ')}], images: ${listOf(names)} }` : levels[0];
  return [...imports, UNPACK, `export default ${value};`].join('\n');
}

export interface MapModule {
  /** Undefined when there is a `problem`. */
  readonly code?: string;
  readonly problem?: string;
  /** Every file that it was, or would be, made from. */
  readonly paths: string[];
}

export function mapModule(path: string): MapModule {
  const files = new MapFiles(path);
  const isWorld = path.endsWith('.ldtk');
  try {
    const maps = isWorld ? readLdtk(files, path) : [readTiled(files, path)];
    return { code: codeOf(path, maps, isWorld), paths: [...files.paths] };
  } catch (error) {
    return { problem: `${basename(path)}: ${messageOf(error)}`, paths: [...files.paths] };
  }
}
