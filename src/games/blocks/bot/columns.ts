// A stack as ten numbers, with a bit for each cell of a column. The search needs heights, which rows are slow to give.

import { WIDTH } from '../field.ts';
import { BAG_KINDS, SHAPES, type Shape } from '../shapes.ts';

/** A shape by its columns, from the left. */
export interface Stamp {
  /** Each column's cells, with bit 0 at the shape's bottom. */
  readonly cells: readonly number[];
  /** Each column's lowest cell. */
  readonly lowest: readonly number[];
  readonly height: number;
}

function stampOf({ blocks, left, width, bottom, rows }: Shape): Stamp {
  const cells = Array.from({ length: width }, () => 0);
  for (const { x, y } of blocks) cells[x - left] |= 1 << (y - bottom);
  return { cells, lowest: cells.map((column) => heightOf(column & -column) - 1), height: rows.length };
}

/** By kind, then by rotation. */
export const STAMPS = SHAPES.slice(0, BAG_KINDS).map((shapes) => shapes.map(stampOf));

/** By kind: one for each look that it has. */
export const DISTINCT_STAMPS = STAMPS.map((stamps) =>
  stamps.filter(
    ({ cells }, index) => stamps.findIndex((other) => other.cells.join() === cells.join()) === index,
  ),
);

export function heightOf(column: number): number {
  return 32 - Math.clz32(column);
}

/** How many cells a column has. */
export function cellsIn(column: number): number {
  const pairs = column - ((column >>> 1) & 0x55555555);
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** Takes some rows, given as bits, out of a stack. */
export function removeRows(columns: Int32Array, rows: number): void {
  for (let left = rows; left !== 0; ) {
    const below = (1 << (heightOf(left) - 1)) - 1;
    for (let x = 0; x < WIDTH; x++) columns[x] = (columns[x] & below) | ((columns[x] >> 1) & ~below);
    left &= below;
  }
}

/** The complete rows, as bits. */
export function fullRows(columns: Int32Array): number {
  let full = -1;
  for (let x = 0; x < WIDTH; x++) full &= columns[x];
  return full;
}

/**
 * The lowest slot for a T that points down, as `y * WIDTH + x` of its middle, or -1. A slot is open above on one side, where
 * an upright T can drop in, and roofed on the other, so that turning there is a spin.
 */
export function slotIn(columns: Int32Array): number {
  let slot = -1;
  for (let side = 0; side < WIDTH; side++) {
    const column = columns[side];
    // The empty cells that have a block right above and right below.
    const roofed = ~column & (column >> 1) & (column << 1);
    if (roofed === 0) continue;
    for (let way = -1; way <= 1; way += 2) {
      const open = side + 2 * way;
      if (open < 0 || open >= WIDTH) continue;
      const y = heightOf(columns[open]);
      const found = y * WIDTH + side + way;
      if ((roofed >> y) & 1 && heightOf(columns[side + way]) < y && (slot < 0 || found < slot)) slot = found;
    }
  }
  return slot;
}
