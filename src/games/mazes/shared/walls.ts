// Walls that join up with their neighbours, painted from one rule instead of drawn tile by tile.
import type { GameMap, Renderer, Sprite } from 'coinop';
import type { Area } from 'coinop/kit';
import { cellAt, lengthOf } from 'coinop/kit';

/** One pixel of a wall's tile. */
interface WallPixel {
  readonly x: number;
  readonly y: number;
  /** How far it is inside the wall. Below 0 at a rounded corner. */
  readonly depth: number;
  /** Whether the nearest floor is straight below it, so that it is part of the wall's front. */
  readonly front: boolean;
}

export interface WallStyle {
  readonly tile: number;
  /** The radius of outer corners, up to half a tile. */
  readonly rounding: number;
  readonly colors: Sprite['colors'];
  /** A pixel's character in `colors`. */
  paint(pixel: WallPixel): string;
}

/** A sprite for each way that floor can lie round a wall. */
export type WallTiles = ReadonlyMap<number, Sprite>;

/** Clockwise from up, so that the odd ones are corners. A shape has a bit for each that is floor. */
const AROUND_X = [0, 1, 1, 1, 0, -1, -1, -1];
const AROUND_Y = [-1, -1, 0, 1, 1, 1, 0, -1];
const SIDES = 0b01010101;

/** A corner makes no difference beside an open side, which leaves 47 shapes of the 256. */
function simplest(shape: number): number {
  const sides = shape & SIDES;
  return shape & ~((sides << 1) | (sides >> 1) | (sides << 7));
}

function pixelOf(shape: number, x: number, y: number, { tile, rounding }: WallStyle): WallPixel {
  const right = x >= tile / 2;
  const lower = y >= tile / 2;
  const across = right ? tile - x - 0.5 : x + 0.5;
  const down = lower ? tile - y - 0.5 : y + 0.5;
  const isFloor = (bit: number): boolean => (shape & (1 << bit)) !== 0;
  const toSide = isFloor(right ? 2 : 6) ? across : tile;
  const toEnd = isFloor(lower ? 4 : 0) ? down : tile;
  const corner = lower ? (right ? 3 : 5) : right ? 1 : 7;
  let depth = isFloor(corner) ? lengthOf(across, down) : Math.min(toSide, toEnd);
  if (Math.max(toSide, toEnd) < rounding) depth = rounding - lengthOf(rounding - across, rounding - down);
  return { x, y, depth, front: lower && toEnd < tile && toEnd <= toSide };
}

/** Keep the result in a constant, as with any sprite. */
export function wallTiles(style: WallStyle): WallTiles {
  const pixels = Array.from({ length: style.tile }, (_, index) => index);
  const shapes = new Set(Array.from({ length: 256 }, (_, shape) => simplest(shape)));
  const rowsOf = (shape: number): string[] =>
    pixels.map((y) => pixels.map((x) => style.paint(pixelOf(shape, x, y, style))).join(''));
  return new Map([...shapes].map((shape) => [shape, { rows: rowsOf(shape), colors: style.colors }]));
}

/** Draws a map's `x` cells, or only those in the part that is `seen`. */
export function drawWalls(r: Renderer, map: GameMap, tiles: WallTiles, tile: number, seen?: Area): void {
  const area = seen ?? { x: 0, y: 0, width: map.width * tile, height: map.height * tile };
  for (let y = Math.floor(area.y / tile); y * tile < area.y + area.height; y++) {
    for (let x = Math.floor(area.x / tile); x * tile < area.x + area.width; x++) {
      if (map.cells[cellAt(map, x, y)] !== 'x') continue;
      let shape = 0;
      for (let bit = 0; bit < AROUND_X.length; bit++) {
        const beside = map.cells[cellAt(map, x + AROUND_X[bit], y + AROUND_Y[bit])] ?? 'x';
        if (beside !== 'x') shape |= 1 << bit;
      }
      const sprite = tiles.get(simplest(shape));
      if (sprite) r.sprite(sprite, x * tile, y * tile);
    }
  }
}
