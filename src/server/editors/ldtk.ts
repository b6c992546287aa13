// Reads a project that LDtk saved.
import type { z } from 'zod';
import type { MapObject, Tile, TileLayer, TileMap } from '../../kit/tile-map.ts';
import { type LdtkLayer, LdtkLevel, LdtkProject, type LdtkTileset, LdtkVersion } from './ldtk-schema.ts';
import {
  checked,
  checkSize,
  isImage,
  type MapFiles,
  Palette,
  PLAIN_LAYER,
  parseJson,
  unsupported,
  within,
} from './map-files.ts';

type Project = z.output<typeof LdtkProject>;
type Level = z.output<typeof LdtkLevel>;
type Layer = z.output<typeof LdtkLayer>;
type Tileset = z.output<typeof LdtkTileset>;
type Definition = Project['defs']['layers'][number];

const FLIPPED_ACROSS = 1;
const FLIPPED_DOWN = 2;
/** Each tile on top of another in one cell takes a layer of its own. */
const DEEPEST_STACK = 64;

class LevelReader {
  private readonly files: MapFiles;
  private readonly path: string;
  private readonly project: Project;
  private readonly palette: Palette;
  private readonly layers: TileLayer[] = [];
  private readonly objects: MapObject[] = [];

  constructor(files: MapFiles, path: string, project: Project) {
    this.files = files;
    this.path = path;
    this.project = project;
    this.palette = new Palette(files);
  }

  read(level: Level): TileMap {
    const { layers, objects, palette } = this;
    const { layerInstances, pxWid, pxHei } = level;
    if (!layerInstances) throw new Error('It has no layers, and names no file that has them.');
    this.readBackground(level);
    // LDtk lists the front layer first.
    for (const layer of [...layerInstances].reverse()) {
      within(`layer "${layer.__identifier}"`, () => this.readLayer(layer));
    }
    const side =
      layerInstances.find(({ __type }) => __type === 'IntGrid')?.__gridSize ?? this.project.defaultGridSize;
    return {
      name: level.identifier,
      properties: level.fieldInstances,
      background: level.__bgColor,
      width: Math.ceil(pxWid / side),
      height: Math.ceil(pxHei / side),
      tileWidth: side,
      tileHeight: side,
      x: level.worldX,
      y: level.worldY,
      layers,
      objects,
      tiles: palette.tiles,
      images: palette.images,
    };
  }

  private readBackground({ bgRelPath, __bgPos, bgPos }: Level): void {
    if (!bgRelPath || !__bgPos) return;
    if (bgPos === 'Repeat')
      throw unsupported('A repeating background image', 'Choose another position for it.');
    const { topLeftPx, scale, cropRect } = __bgPos;
    const path = this.files.beside(this.path, bgRelPath);
    const grid = this.palette.picture(path, cropRect, cropRect[2] * scale[0], cropRect[3] * scale[1]);
    this.layers.push({ ...PLAIN_LAYER, ...grid, name: 'background', x: topLeftPx[0], y: topLeftPx[1] });
  }

  private readLayer(layer: Layer): void {
    const { __cWid: width, __cHei: height, __gridSize: side, __identifier: name } = layer;
    const definition = this.project.defs.layers.find(({ uid }) => uid === layer.layerDefUid);
    if (!definition) throw new Error('The project does not define it.');
    const { parallaxFactorX, parallaxFactorY, parallaxScaling } = definition;
    if (parallaxScaling && (parallaxFactorX || parallaxFactorY)) {
      throw unsupported('Parallax scaling', "Turn it off in the layer's settings.");
    }
    checkSize(width, height);
    const add = (cells: Uint16Array, visible: boolean): void => {
      const place = {
        x: layer.__pxTotalOffsetX,
        y: layer.__pxTotalOffsetY,
        parallax: [1 - parallaxFactorX, 1 - parallaxFactorY],
      };
      const grid = { width, height, tileWidth: side, tileHeight: side, cells };
      this.layers.push(
        this.palette.layer({ ...PLAIN_LAYER, ...place, ...grid, name, visible, opacity: layer.__opacity }),
      );
    };
    const stack = this.stackTiles(layer, definition);
    if (layer.__type === 'IntGrid')
      add(this.readValues(layer, definition), layer.visible && stack.length === 0);
    else if (layer.__type !== 'Entities' && stack.length === 0) stack.push(new Uint16Array(width * height));
    for (const cells of stack) add(cells, layer.visible);
    for (const entity of layer.entityInstances) this.objects.push(this.readEntity(entity, layer));
  }

  private readValues(
    { intGridCsv, __cWid, __cHei, __gridSize: side }: Layer,
    definition: Definition,
  ): Uint16Array {
    if (intGridCsv.length !== __cWid * __cHei) {
      throw new Error(`It has ${intGridCsv.length} values for ${__cWid} by ${__cHei} cells.`);
    }
    const make = (id: number): Tile => {
      const { identifier, color } = definition.intGridValues.find(({ value }) => value === id) ?? {};
      return { id, type: identifier ?? '', properties: {}, color, x: 0, y: 0, width: side, height: side };
    };
    return Uint16Array.from(
      intGridCsv,
      (id) => id && this.palette.indexOf(`${definition.uid} ${id}`, () => make(id)),
    );
  }

  private stackTiles(layer: Layer, { tilePivotX, tilePivotY }: Definition): Uint16Array[] {
    const { __cWid: width, __cHei: height, __gridSize: side } = layer;
    const stack: Uint16Array[] = [];
    const tileset = this.project.defs.tilesets.find(({ uid }) => uid === layer.__tilesetDefUid);
    for (const { px, src, f, a } of [...layer.autoLayerTiles, ...layer.gridTiles]) {
      if (!tileset) throw new Error('It has tiles and no tileset.');
      const size = tileset.tileGridSize;
      const column = Math.max(0, Math.min(width - 1, Math.floor(px[0] / side)));
      const row = Math.max(0, Math.min(height - 1, Math.floor(px[1] / side)));
      const x = px[0] - column * side + (side - size) * tilePivotX;
      const y = px[1] - row * side + (side - size) * tilePivotY;
      const cell = row * width + column;
      const depth = stack.findLastIndex((cells) => cells[cell] !== 0) + 1;
      if (depth >= DEEPEST_STACK) throw new Error(`A cell may hold at most ${DEEPEST_STACK} tiles.`);
      stack[depth] ??= new Uint16Array(width * height);
      stack[depth][cell] = this.palette.indexOf([tileset.uid, src, f, a, x, y].join(), () => ({
        ...this.tileOf(tileset, [...src, size, size]),
        x,
        y,
        ...(f & FLIPPED_ACROSS ? { flipX: true } : {}),
        ...(f & FLIPPED_DOWN ? { flipY: true } : {}),
        ...(a < 1 && { opacity: a }),
      }));
    }
    return stack;
  }

  private tileOf(tileset: Tileset, from: number[]): Tile {
    const { identifier, relPath, tileGridSize, spacing, padding } = tileset;
    if (!relPath) throw unsupported(`The tileset "${identifier}", which has no image file,`, 'Give it one.');
    const [column, row] = from.map((place) => Math.floor((place - padding) / (tileGridSize + spacing)));
    const id = row * tileset.__cWid + column;
    const tags = tileset.enumTags.filter(({ tileIds }) => tileIds.includes(id)).map((tag) => tag.enumValueId);
    const data = tileset.customData.find(({ tileId }) => tileId === id)?.data;
    const properties = { ...(tags.length > 0 && { tags }), ...(data !== undefined && { data }) };
    const image = this.palette.image(this.files.beside(this.path, relPath));
    return { id, type: tags[0] ?? '', properties, image, from, x: 0, y: 0, width: from[2], height: from[3] };
  }

  private readEntity(entity: Layer['entityInstances'][number], layer: Layer): MapObject {
    const { __identifier: type, __pivot: pivot, __tile: icon, px, width, height } = entity;
    const tileset = this.project.defs.tilesets.find(({ uid }) => uid === icon?.tilesetUid);
    // An entity's picture is often one of the editor's own icons, which no game needs.
    const hasImage = icon && tileset?.relPath && isImage(tileset.relPath);
    return {
      id: entity.iid,
      name: type,
      type,
      layer: layer.__identifier,
      properties: entity.fieldInstances,
      shape: 'rectangle',
      x: layer.__pxTotalOffsetX + px[0] - pivot[0] * width,
      y: layer.__pxTotalOffsetY + px[1] - pivot[1] * height,
      width,
      height,
      angle: 0,
      visible: layer.visible,
      tile: hasImage ? this.tileOf(tileset, [icon.x, icon.y, icon.w, icon.h]) : undefined,
    };
  }
}

/** The levels of every world of a project. Their `images` are paths. */
export function readLdtk(files: MapFiles, path: string): TileMap[] {
  const json = parseJson(files.text(path));
  const { jsonVersion } = checked(LdtkVersion, json);
  if (jsonVersion.startsWith('0.'))
    throw unsupported(`LDtk ${jsonVersion}`, 'Save the project with 1.0 or later.');
  const project = checked(LdtkProject, json);
  return [...project.levels, ...project.worlds.flatMap(({ levels }) => levels)].map((level) =>
    within(`level "${level.identifier}"`, () => {
      const link = level.layerInstances ? undefined : level.externalRelPath;
      const whole = link ? checked(LdtkLevel, parseJson(files.text(files.beside(path, link)))) : level;
      return new LevelReader(files, path, project).read(whole);
    }),
  );
}
