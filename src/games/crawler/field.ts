// The grid, and where it stands on the screen.
import type { Area, Point } from 'coinop/kit';
import { HUD_HEIGHT } from 'coinop/kit';

export const CELL = 10;
export const COLUMNS = 21;
export const ROWS = 24;
/** The first row of the sand, which is as far up as the shrimp goes. */
export const SAND_ROW = ROWS - 6;
export const TOP = HUD_HEIGHT + 2;
export const WIDTH = COLUMNS * CELL;
export const HEIGHT = TOP + ROWS * CELL + 4;
export const SIZE = [WIDTH, HEIGHT];

/** Where the shrimp's middle may go. */
export const SAND: Area = {
  x: CELL / 2,
  y: TOP + (SAND_ROW + 0.5) * CELL,
  width: WIDTH - CELL,
  height: (ROWS - SAND_ROW - 1) * CELL,
};

export interface Cell {
  readonly column: number;
  readonly row: number;
}

export function middleOf({ column, row }: Cell): Point {
  return { x: (column + 0.5) * CELL, y: TOP + (row + 0.5) * CELL };
}

export function cellAt({ x, y }: Point): Cell {
  return { column: Math.floor(x / CELL), row: Math.floor((y - TOP) / CELL) };
}
