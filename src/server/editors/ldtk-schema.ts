// The parts of LDtk's format that are read.
import { z } from 'zod';

const pair = z.tuple([z.number(), z.number()]);
const whole = z.int().nonnegative();
const side = z.int().positive();

const fields = z
  .array(z.object({ __identifier: z.string(), __value: z.json() }))
  .default([])
  .transform((list) => Object.fromEntries(list.map((field) => [field.__identifier, field.__value])));

const tiles = z.array(z.object({ px: pair, src: pair, f: whole, a: z.number().default(1) })).default([]);

const Entity = z.object({
  __identifier: z.string(),
  __pivot: pair,
  __tile: z.object({ tilesetUid: whole, x: whole, y: whole, w: whole, h: whole }).nullish(),
  iid: z.string(),
  px: pair,
  width: z.number(),
  height: z.number(),
  fieldInstances: fields,
});

export const LdtkLayer = z.object({
  __identifier: z.string(),
  __type: z.enum(['IntGrid', 'Entities', 'Tiles', 'AutoLayer']),
  __cWid: side,
  __cHei: side,
  __gridSize: side,
  __opacity: z.number(),
  __pxTotalOffsetX: z.number(),
  __pxTotalOffsetY: z.number(),
  __tilesetDefUid: whole.nullish(),
  layerDefUid: whole,
  visible: z.boolean().default(true),
  intGridCsv: z.array(whole).default([]),
  autoLayerTiles: tiles,
  gridTiles: tiles,
  entityInstances: z.array(Entity).default([]),
});

export const LdtkLevel = z.object({
  identifier: z.string(),
  worldX: z.number(),
  worldY: z.number(),
  pxWid: side,
  pxHei: side,
  __bgColor: z.string().optional(),
  bgRelPath: z.string().nullish(),
  __bgPos: z.object({ topLeftPx: pair, scale: pair, cropRect: z.array(z.number()).length(4) }).nullish(),
  bgPos: z.string().nullish(),
  externalRelPath: z.string().nullish(),
  fieldInstances: fields,
  layerInstances: z.array(LdtkLayer).nullable(),
});

export const LdtkTileset = z.object({
  uid: whole,
  identifier: z.string(),
  relPath: z.string().nullish(),
  __cWid: whole,
  tileGridSize: side,
  spacing: whole,
  padding: whole,
  enumTags: z.array(z.object({ enumValueId: z.string(), tileIds: z.array(whole) })).default([]),
  customData: z.array(z.object({ tileId: whole, data: z.string() })).default([]),
});

const LayerDefinition = z.object({
  uid: whole,
  parallaxFactorX: z.number().default(0),
  parallaxFactorY: z.number().default(0),
  parallaxScaling: z.boolean().default(false),
  tilePivotX: z.number().default(0),
  tilePivotY: z.number().default(0),
  intGridValues: z
    .array(z.object({ value: whole, identifier: z.string().nullish(), color: z.string() }))
    .default([]),
});

export const LdtkVersion = z.object({ jsonVersion: z.string() });

export const LdtkProject = z.object({
  defaultGridSize: side,
  defs: z.object({ layers: z.array(LayerDefinition), tilesets: z.array(LdtkTileset) }),
  levels: z.array(LdtkLevel),
  worlds: z.array(z.object({ levels: z.array(LdtkLevel) })).default([]),
});
