// Turns Tiled's global tile ids, with their flips, into tiles.
import type { z } from 'zod';
import type { Tile } from '../../kit/tile-map.ts';
import { checked, type MapFiles, type Palette, unsupported, within } from './map-files.ts';
import { readTiledFile, TiledTileset } from './tiled-schema.ts';

const FLIPPED_ACROSS = 0x80000000;
const FLIPPED_DOWN = 0x40000000;
const FLIPPED_DIAGONALLY = 0x20000000;
const ID_BITS = 0x0fffffff;

export type Tileset = z.output<typeof TiledTileset> & {
  readonly firstgid: number;
  /** The file that holds it. */
  readonly path: string;
};

type Picture = Pick<Tileset, 'image' | 'imagewidth' | 'imageheight' | 'transparentcolor'>;

export function readTileset(
  files: MapFiles,
  owner: string,
  link: { firstgid: number; source?: string },
): Tileset {
  const { firstgid, source } = link;
  if (source === undefined)
    return within('a tileset', () => ({ ...checked(TiledTileset, link), firstgid, path: owner }));
  const path = files.beside(owner, source);
  return within(source, () => ({ ...readTiledFile(files, path, TiledTileset), firstgid, path }));
}

/** The file of an image that `owner` names, and its size. */
export function findImage(
  files: MapFiles,
  owner: string,
  picture: Picture,
): { path: string; size: number[] } {
  const { image, imagewidth, imageheight, transparentcolor } = picture;
  if (!image || image.startsWith('data:'))
    throw unsupported('An embedded image', 'Keep the image in a file.');
  if (transparentcolor) {
    throw unsupported(
      `The transparent colour of ${image}`,
      'Make those pixels clear in the image, and turn it off.',
    );
  }
  const path = files.beside(owner, image);
  files.imageName(path);
  return { path, size: imagewidth && imageheight ? [imagewidth, imageheight] : files.imageSize(path) };
}

export function tilesetOf(tilesets: readonly Tileset[], gid: number): Tileset {
  const [tileset] = tilesets
    .filter(({ firstgid }) => firstgid <= (gid & ID_BITS))
    .sort((a, b) => b.firstgid - a.firstgid);
  if (!tileset) throw new Error(`Tile ${gid & ID_BITS} is in no tileset.`);
  return tileset;
}

function pictureOf(
  files: MapFiles,
  palette: Palette,
  tileset: Tileset,
  id: number,
): { image: string; from: number[] } {
  const missing = (): Error => new Error(`The tileset "${tileset.name}" has no tile ${id}.`);
  if (tileset.image === undefined) {
    const own = tileset.tiles.find((tile) => tile.id === id);
    if (own?.image === undefined) throw missing();
    const { path, size } = findImage(files, tileset.path, own);
    return { image: palette.image(path), from: [own.x, own.y, own.width ?? size[0], own.height ?? size[1]] };
  }
  const { tilewidth, tileheight, margin, spacing } = tileset;
  const { path, size } = findImage(files, tileset.path, tileset);
  const columns = Math.floor((size[0] - margin + spacing) / (tilewidth + spacing));
  const x = margin + (id % columns) * (tilewidth + spacing);
  const y = margin + Math.floor(id / columns) * (tileheight + spacing);
  if (!(y + tileheight <= size[1] && x >= 0)) throw missing();
  return { image: palette.image(path), from: [x, y, tilewidth, tileheight] };
}

/** A tile as it stands in a cell of this size: on the cell's bottom left corner. */
export function tileOf(
  files: MapFiles,
  palette: Palette,
  tileset: Tileset,
  gid: number,
  cell: readonly number[],
): Tile {
  if (tileset.fillmode !== 'stretch')
    throw unsupported(`The fill mode "${tileset.fillmode}"`, 'Choose Stretch.');
  const id = (gid & ID_BITS) - tileset.firstgid;
  const own = tileset.tiles.find((tile) => tile.id === id);
  const picture = pictureOf(files, palette, tileset, id);
  const frames = own?.animation.map(({ tileid, duration }) => ({
    ...pictureOf(files, palette, tileset, tileid),
    milliseconds: duration,
  }));
  const [width, height] = tileset.tilerendersize === 'grid' ? cell : picture.from.slice(2);
  const [across, down, diagonal] = [FLIPPED_ACROSS, FLIPPED_DOWN, FLIPPED_DIAGONALLY].map(
    (bit) => (gid & bit) !== 0,
  );
  // A diagonal flip is a flip down and then a quarter turn, which also exchanges the other two flips.
  const [flipX, flipY] = diagonal ? [down, !across] : [across, down];
  const inset = diagonal ? (width - height) / 2 : 0;
  return {
    id,
    type: own?.type || own?.class || '',
    properties: own?.properties ?? {},
    ...picture,
    x: tileset.tileoffset.x - inset,
    y: tileset.tileoffset.y + cell[1] - height - inset,
    width,
    height,
    ...(flipX && { flipX }),
    ...(flipY && { flipY }),
    ...(diagonal && { angle: Math.PI / 2 }),
    ...(frames?.length ? { frames } : {}),
  };
}
