import { type Body, standStill } from './motion.ts';
import { layerNamed, type Tile, type TileMap, tileAt } from './tile-map.ts';

/** A `'platform'` stops only what falls onto it from above. */
export type Obstacle = 'solid' | 'platform' | undefined;

/** What stands in each cell of a grid. `at` is also asked about cells outside any map. */
export interface Terrain {
  readonly tileWidth: number;
  readonly tileHeight: number;
  /** Where the top left of the first cell is. Default 0. */
  readonly x?: number;
  readonly y?: number;
  at(column: number, row: number): Obstacle;
}

/** A body with a size. As for any body, `x` and `y` are its middle. */
export type Mover = Body & { readonly width: number; readonly height: number };

/** Which sides of a box were stopped. */
export interface Contacts {
  left: boolean;
  right: boolean;
  ceiling: boolean;
  floor: boolean;
}

/** A box that rests against a wall may be inside it by a rounding error, which is not a touch. */
const SKIN = 1e-6;
/** In cells a tick. No map is nearly this long, and a longer move would take too long to follow. */
const FASTEST = 100_000;

/** A layer of a map as terrain. By default a tile whose `type` is "platform" is one, and every other is solid. */
export function terrainOf(
  map: TileMap,
  layerName: string,
  obstacleOf: (tile: Tile) => Obstacle = ({ type }) =>
    type.toLowerCase() === 'platform' ? 'platform' : 'solid',
): Terrain {
  const layer = layerNamed(map, layerName);
  const { tileWidth, tileHeight, x, y } = layer;
  const at = (column: number, row: number): Obstacle => {
    const tile = tileAt(map, layer, column, row);
    return tile && obstacleOf(tile);
  };
  return { tileWidth, tileHeight, x, y, at };
}

/** The line of cells that a box's leading edge enters in a step of less than a cell, if it enters one. */
function lineEntered(start: number, length: number, step: number, side: number): number | undefined {
  if (step > 0) {
    const line = Math.ceil((start + length - SKIN) / side);
    return start + length + step > line * side ? line : undefined;
  }
  const line = Math.floor((start + SKIN) / side);
  return start + step < line * side ? line - 1 : undefined;
}

function anyAlong(start: number, length: number, side: number, stops: (cell: number) => boolean): boolean {
  for (let cell = Math.floor((start + SKIN) / side); cell * side < start + length - SKIN; cell++) {
    if (stops(cell)) return true;
  }
  return false;
}

/**
 * Moves a box by its speed. It slides along whatever stops it, loses its speed that way, and passes through
 * nothing however fast it goes. With `dropping`, it falls through platforms.
 */
export function moveBox(box: Mover, terrain: Terrain, dropping: boolean = false): Contacts {
  const { tileWidth, tileHeight } = terrain;
  // Where the box's middle is when its corner is on the terrain's.
  const left = (terrain.x ?? 0) + box.width / 2;
  const top = (terrain.y ?? 0) + box.height / 2;
  const cells = Math.max(Math.abs(box.vx) / tileWidth, Math.abs(box.vy) / tileHeight);
  if (!(cells <= FASTEST)) throw new RangeError(`A box cannot move by ${box.vx}, ${box.vy} in one tick.`);
  if (!(box.width > 0 && box.height > 0)) throw new RangeError('A box needs a width and a height above 0.');
  standStill(box);
  const contacts = { left: false, right: false, ceiling: false, floor: false };
  // Steps of half a cell keep a slanting move to its line.
  const steps = Math.ceil(cells * 2);
  for (let step = 0; step < steps && (box.vx !== 0 || box.vy !== 0); step++) {
    const dx = box.vx / steps;
    const column = dx ? lineEntered(box.x - left, box.width, dx, tileWidth) : undefined;
    if (
      column !== undefined &&
      anyAlong(box.y - top, box.height, tileHeight, (row) => terrain.at(column, row) === 'solid')
    ) {
      box.x = left + (dx > 0 ? column * tileWidth - box.width : (column + 1) * tileWidth);
      box.vx = 0;
      contacts[dx > 0 ? 'right' : 'left'] = true;
    } else box.x += dx;

    const dy = box.vy / steps;
    const row = dy ? lineEntered(box.y - top, box.height, dy, tileHeight) : undefined;
    const stops = (obstacle: Obstacle): boolean =>
      obstacle === 'solid' || (obstacle === 'platform' && dy > 0 && !dropping);
    if (
      row !== undefined &&
      anyAlong(box.x - left, box.width, tileWidth, (at) => stops(terrain.at(at, row)))
    ) {
      box.y = top + (dy > 0 ? row * tileHeight - box.height : (row + 1) * tileHeight);
      box.vy = 0;
      contacts[dy > 0 ? 'floor' : 'ceiling'] = true;
    } else box.y += dy;
  }
  return contacts;
}
