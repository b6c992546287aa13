// The parts of Tiled's JSON format that are read. Values that came from XML are still text.
import { z } from 'zod';
import type { Properties } from '../../kit/tile-map.ts';
import { checked, type MapFiles, parseJson } from './map-files.ts';
import { tiledFromXml } from './tiled-xml.ts';

const number = z.coerce.number();
const whole = number.int().nonnegative();
const side = number.int().positive();
const flag = z.union([z.boolean(), number.transform(Boolean)]);
const text = z.string().default('');
const point = z.object({ x: number.default(0), y: number.default(0) });

const properties = z
  .union([
    z
      .array(z.object({ name: z.string(), value: z.json() }))
      .transform((list) => Object.fromEntries(list.map(({ name, value }) => [name, value]))),
    // Before Tiled 1.2.
    z.record(z.string(), z.json()),
  ])
  .default({}) as z.ZodType<Properties>;

const picture = {
  image: z.string().optional(),
  imagewidth: whole.optional(),
  imageheight: whole.optional(),
  transparentcolor: z.string().optional(),
};

export const TiledTileset = z.object({
  ...picture,
  name: text,
  tilewidth: whole,
  tileheight: whole,
  margin: whole.default(0),
  spacing: whole.default(0),
  objectalignment: z.string().default('unspecified'),
  tilerendersize: text,
  fillmode: z.string().default('stretch'),
  tileoffset: point.default({ x: 0, y: 0 }),
  tiles: z
    .array(
      z.object({
        ...picture,
        id: whole,
        type: text,
        class: text,
        x: whole.default(0),
        y: whole.default(0),
        width: whole.optional(),
        height: whole.optional(),
        animation: z.array(z.object({ tileid: whole, duration: whole })).default([]),
        properties,
      }),
    )
    .default([]),
});

/** It is either a whole tileset, or the name of a file with one. */
const TilesetLink = z.looseObject({ firstgid: side, source: z.string().optional() });

export const TiledObject = z.object({
  id: whole.default(0),
  name: text,
  type: text,
  class: text,
  gid: whole.optional(),
  ...point.shape,
  width: number.default(0),
  height: number.default(0),
  rotation: number.default(0),
  visible: flag.default(true),
  ellipse: flag.optional(),
  point: flag.optional(),
  capsule: flag.optional(),
  polygon: z.array(point).optional(),
  polyline: z.array(point).optional(),
  text: z.object({ text }).optional(),
  properties,
});

const LooseObject = z.looseObject({ template: z.string().optional(), properties });

export const TiledTemplate = z.object({ tileset: TilesetLink.optional(), object: LooseObject });

export const TiledLayer = z.object({
  ...picture,
  type: z.enum(['tilelayer', 'objectgroup', 'imagelayer', 'group']),
  name: text,
  width: whole.optional(),
  height: whole.optional(),
  offsetx: number.default(0),
  offsety: number.default(0),
  parallaxx: number.default(1),
  parallaxy: number.default(1),
  repeatx: flag.default(false),
  repeaty: flag.default(false),
  opacity: number.default(1),
  visible: flag.default(true),
  tintcolor: z.string().optional(),
  mode: z.string().default('normal'),
  encoding: z.string().optional(),
  compression: text,
  data: z.union([z.string(), z.array(z.uint32())]).default([]),
  objects: z.array(LooseObject).default([]),
  layers: z.array(z.unknown()).default([]),
  properties,
});

export const TiledMap = z.object({
  orientation: z.string(),
  renderorder: z.string().default('right-down'),
  infinite: flag.default(false),
  width: whole,
  height: whole,
  tilewidth: side,
  tileheight: side,
  parallaxoriginx: number.default(0),
  parallaxoriginy: number.default(0),
  backgroundcolor: z.string().optional(),
  tilesets: z.array(TilesetLink).default([]),
  layers: z.array(z.unknown()),
  properties,
});

/** Reads any of Tiled's files, in XML or JSON, whatever its name ends in. */
export function readTiledFile<Schema extends z.ZodType>(
  files: MapFiles,
  path: string,
  schema: Schema,
): z.output<Schema> {
  const content = files.text(path).trim();
  return checked(schema, content.startsWith('<') ? tiledFromXml(content) : parseJson(content));
}
