// The tray of tiles. Each cell holds a tile's number, and tile n belongs in cell n - 1.
import type { Rng } from 'coinop';
import { cellsWhere, DIRECTIONS, type Grid, NOWHERE, neighbour, stepsBetween } from 'coinop/kit';

export const TRAY: Grid = { width: 4, height: 4 };
export const GAP = 0;
export const TILE_COUNT = TRAY.width * TRAY.height - 1;
export const SOLVED: readonly number[] = cellsWhere(TRAY, () => true).map(
  (cell) => (cell + 1) % (TILE_COUNT + 1),
);

/** The cells whose tiles can slide into a gap. */
export function movesInto(gap: number): number[] {
  return DIRECTIONS.map((direction) => neighbour(TRAY, gap, direction)).filter((cell) => cell !== NOWHERE);
}

/** The tray after the tile in one of those cells has slid. */
export function slid(tiles: readonly number[], cell: number): number[] {
  return tiles.map((tile, other) => (other === cell ? GAP : tile === GAP ? tiles[cell] : tile));
}

export function tilesAtHome(tiles: readonly number[]): number {
  return tiles.filter((tile, cell) => tile === cell + 1).length;
}

/** The sum of every tile's steps from home. No solution is shorter. */
export function disorderOf(tiles: readonly number[]): number {
  return tiles.reduce((sum, tile, cell) => sum + (tile === GAP ? 0 : stepsBetween(TRAY, cell, tile - 1)), 0);
}

/** Slides tiles at random until the tray is this disordered. Only legal moves are made, so it can always be solved. */
export function scramble(rng: Rng, disorder: number): number[] {
  let tiles = [...SOLVED];
  let lastGap = NOWHERE;
  while (disorderOf(tiles) < disorder) {
    const gap = tiles.indexOf(GAP);
    tiles = slid(tiles, rng.pick(movesInto(gap).filter((cell) => cell !== lastGap)));
    lastGap = gap;
  }
  return tiles;
}
