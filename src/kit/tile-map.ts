// What importing a Tiled or LDtk file gives. It never changes, so keep it in a constant, not in a game's fields.
import type { Json } from '../index.ts';

/** What was typed into the editor's custom properties, or fields. */
export type Properties = { readonly [name: string]: Json };

/** One way in which a tile is used: the same tile flipped is another of these. */
export interface Tile {
  /** Its number in its tileset, or an IntGrid value. */
  readonly id: number;
  /** Its class in Tiled. In LDtk, an IntGrid value's name or a tile's first enum tag. Otherwise ''. */
  readonly type: string;
  readonly properties: Properties;
  /** A key of the map's `images`. An IntGrid value has a `color` instead. */
  readonly image?: string;
  readonly color?: string;
  /** The part of the image. */
  readonly from?: readonly number[];
  /** Where it is drawn, from the top left of its cell, before it is turned about its middle. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly flipX?: boolean;
  readonly flipY?: boolean;
  readonly angle?: number;
  readonly opacity?: number;
  /** An animated tile shows these in turn. */
  readonly frames?: readonly {
    readonly image: string;
    readonly from: readonly number[];
    readonly milliseconds: number;
  }[];
}

/** A grid of tiles. An image layer is a grid of one. */
export interface TileLayer {
  readonly name: string;
  /** The names of the groups that it is in, outermost first. */
  readonly groups: readonly string[];
  readonly properties: Properties;
  /** In cells. */
  readonly width: number;
  readonly height: number;
  readonly tileWidth: number;
  readonly tileHeight: number;
  /** Its offset, in pixels. */
  readonly x: number;
  readonly y: number;
  readonly visible: boolean;
  readonly opacity: number;
  /** How fast it scrolls across and down, where 1 is with the map. */
  readonly parallax: readonly number[];
  /** Whether it goes on for ever, across and down. */
  readonly repeat: readonly boolean[];
  /** How many pixels its tiles stick out of their cells, at most. */
  readonly overhang: number;
  /** Row by row, an index into the map's `tiles`, or 0 for an empty cell. */
  readonly cells: ArrayLike<number>;
}

/** An object of Tiled, or an entity of LDtk. */
export interface MapObject {
  readonly id: number | string;
  readonly name: string;
  /** Its class in Tiled, or its entity's name in LDtk. */
  readonly type: string;
  /** The name of its layer. */
  readonly layer: string;
  readonly properties: Properties;
  readonly shape: 'rectangle' | 'ellipse' | 'point' | 'polygon' | 'polyline' | 'text';
  /** Its top left corner in pixels, before it is turned clockwise about its middle by `angle` radians. */
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
  readonly angle: number;
  readonly visible: boolean;
  /** A polygon's or polyline's `[x0, y0, x1, y1, …]`, from `x, y`. */
  readonly points?: readonly number[];
  readonly text?: string;
  readonly tile?: Tile;
}

export interface TileMap {
  /** The file's name with no ending, or an LDtk level's. */
  readonly name: string;
  readonly properties: Properties;
  /** In cells. */
  readonly width: number;
  readonly height: number;
  readonly tileWidth: number;
  readonly tileHeight: number;
  /** Where an LDtk level lies in its world, in pixels. */
  readonly x: number;
  readonly y: number;
  readonly background?: string;
  /** From the back to the front. */
  readonly layers: readonly TileLayer[];
  readonly objects: readonly MapObject[];
  /** The first is null, for empty cells. */
  readonly tiles: readonly (Tile | null)[];
  /** Every image that it uses, for a game's `assets.images`. */
  readonly images: { readonly [name: string]: string };
}

/** An LDtk project. */
export interface TileWorld {
  readonly levels: readonly TileMap[];
  /** Every image that its levels use. */
  readonly images: { readonly [name: string]: string };
}

/** The first layer of that name. Throws if there is none. */
export function layerNamed(map: TileMap, name: string): TileLayer {
  const layer = map.layers.find((other) => other.name === name);
  if (layer) return layer;
  const names = [...new Set(map.layers.map((other) => `"${other.name}"`))].join(', ');
  throw new RangeError(`The map "${map.name}" has no tile layer "${name}". It has ${names || 'none'}.`);
}

/** The tile in a cell, unless that is empty or outside the layer. */
export function tileAt(map: TileMap, layer: TileLayer, column: number, row: number): Tile | undefined {
  if (column < 0 || row < 0 || column >= layer.width || row >= layer.height) return undefined;
  return map.tiles[layer.cells[row * layer.width + column]] ?? undefined;
}
