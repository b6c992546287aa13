import type { Renderer } from '../index.ts';
import type { Area } from './camera.ts';
import { layerNamed, type MapObject, type Tile, type TileLayer, type TileMap } from './tile-map.ts';

export interface MapStyle {
  /** Draws only the layers of these names, hidden or not. Default: all that are visible. */
  readonly layers?: readonly string[];
  /** The time, for animated tiles. Default 0. */
  readonly seconds?: number;
}

function pictureAt(tile: Tile, seconds: number): Pick<Tile, 'image' | 'from'> {
  if (!tile.frames) return tile;
  let left = (seconds * 1000) % tile.frames.reduce((sum, frame) => sum + frame.milliseconds, 0);
  for (const frame of tile.frames) {
    left -= frame.milliseconds;
    if (left < 0) return frame;
  }
  return tile;
}

function drawTile(r: Renderer, tile: Tile, box: Area, angle: number | undefined, seconds: number): void {
  const { image, from } = pictureAt(tile, seconds);
  const { x, y, width, height } = box;
  if (image) r.image(image, x, y, width, height, { from, flipX: tile.flipX, flipY: tile.flipY, angle });
  else if (tile.color) r.rect(x, y, width, height, tile.color);
}

/** Along one axis: where a layer starts, the first of its cells in view, and the one after the last. */
function span(layer: TileLayer, axis: 0 | 1, start: number, length: number): number[] {
  const [offset, side, count] =
    axis === 0 ? [layer.x, layer.tileWidth, layer.width] : [layer.y, layer.tileHeight, layer.height];
  // As in Tiled, parallax is reckoned from the middle of the view.
  const origin = offset + (1 - layer.parallax[axis]) * (start + length / 2);
  const first = Math.floor((start - origin - layer.overhang) / side);
  const end = Math.ceil((start + length - origin + layer.overhang) / side);
  return layer.repeat[axis] ? [origin, first, end] : [origin, Math.max(0, first), Math.min(count, end)];
}

function drawLayer(r: Renderer, map: TileMap, layer: TileLayer, seen: Area, seconds: number): void {
  const [left, firstColumn, endColumn] = span(layer, 0, seen.x, seen.width);
  const [top, firstRow, endRow] = span(layer, 1, seen.y, seen.height);
  const wrap = (index: number, count: number): number => ((index % count) + count) % count;
  for (let row = firstRow; row < endRow; row++) {
    for (let column = firstColumn; column < endColumn; column++) {
      const tile = map.tiles[layer.cells[wrap(row, layer.height) * layer.width + wrap(column, layer.width)]];
      if (!tile) continue;
      const x = left + column * layer.tileWidth + tile.x;
      const y = top + row * layer.tileHeight + tile.y;
      const opacity = layer.opacity * (tile.opacity ?? 1);
      if (opacity < 1) r.alpha(opacity);
      drawTile(r, tile, { x, y, width: tile.width, height: tile.height }, tile.angle, seconds);
      if (opacity < 1) r.alpha();
    }
  }
}

/** Draws the tiles that lie in `seen`, a part of the map in pixels such as `followCamera` returns. */
export function drawMap(r: Renderer, map: TileMap, seen: Area, style: MapStyle = {}): void {
  const { layers, seconds = 0 } = style;
  for (const name of layers ?? []) layerNamed(map, name);
  for (const layer of map.layers) {
    // An IntGrid shares its name with the tiles that stand for it, and stays hidden behind them.
    const isCovered = (): boolean => map.layers.some((other) => other.name === layer.name && other.visible);
    const wanted = layers ? layers.includes(layer.name) && (layer.visible || !isCovered()) : layer.visible;
    if (wanted) drawLayer(r, map, layer, seen, seconds);
  }
}

/** Draws an object's tile, if it has one. `drawMap` leaves objects to the game, which may move or remove them. */
export function drawMapObject(r: Renderer, object: MapObject, seconds: number = 0): void {
  if (object.tile) drawTile(r, object.tile, object, object.angle + (object.tile.angle ?? 0), seconds);
}
