import type { Shape } from './shapes.ts';

export const WIDTH = 10;
export const VISIBLE_ROWS = 20;
/** The visible rows and the hidden ones above them. */
export const ROWS = 40;
export const FULL_ROW = (1 << WIDTH) - 1;

/** A cell is 0 when empty. Otherwise its low four bits are its paint, and the high four its item. */
const ITEM_SHIFT = 4;
const PAINT_BITS = 15;
/** A piece's paint is its kind plus one. This is the paint that is left. */
export const GARBAGE = 15;

export function cellOf(paint: number, item: number): number {
  return paint | (item << ITEM_SHIFT);
}

export function paintOf(cell: number): number {
  return cell & PAINT_BITS;
}

/** An item's number, or 0 for a plain block. */
export function itemOf(cell: number): number {
  return cell >> ITEM_SHIFT;
}

/** Whether a shape whose square is at `x, y` lies inside the field and on no block. */
export function fits(rows: Uint16Array, shape: Shape, x: number, y: number): boolean {
  const left = x + shape.left;
  const bottom = y + shape.bottom;
  const inside =
    left >= 0 && left + shape.width <= WIDTH && bottom >= 0 && bottom + shape.rows.length <= ROWS;
  return inside && !overlaps(rows, shape.rows, left, bottom);
}

/** Whether a shape's rows, placed inside the field, lie on a block. */
export function overlaps(rows: Uint16Array, shapeRows: Shape['rows'], left: number, bottom: number): boolean {
  for (let row = 0; row < shapeRows.length; row++) {
    if (rows[bottom + row] & (shapeRows[row] << left)) return true;
  }
  return false;
}

/** How many rows there are up to the highest block. */
export function heightOf(rows: Uint16Array): number {
  let height = ROWS;
  while (height > 0 && rows[height - 1] === 0) height--;
  return height;
}

/** The locked blocks. */
export class Field {
  /** Row after row, from the floor up. */
  readonly cells = new Uint8Array(WIDTH * ROWS);
  /** A bit for each filled cell of each row, which is all that collisions need. */
  readonly rows = new Uint16Array(ROWS);

  get height(): number {
    return heightOf(this.rows);
  }

  get(x: number, y: number): number {
    return this.cells[y * WIDTH + x];
  }

  set(x: number, y: number, cell: number): void {
    this.cells[y * WIDTH + x] = cell;
    if (cell === 0) this.rows[y] &= ~(1 << x);
    else this.rows[y] |= 1 << x;
  }

  /** The walls and the floor count as filled. */
  isFilled(x: number, y: number): boolean {
    return x < 0 || x >= WIDTH || y < 0 || (y < ROWS && this.get(x, y) !== 0);
  }

  /** The lowest complete row, or -1. */
  firstFullRow(): number {
    return this.rows.indexOf(FULL_ROW);
  }

  removeRow(y: number): void {
    this.cells.copyWithin(y * WIDTH, (y + 1) * WIDTH).fill(0, (ROWS - 1) * WIDTH);
    this.rows.copyWithin(y, y + 1).fill(0, ROWS - 1);
  }

  /** Adds a garbage row at the bottom. False when that pushed blocks out of the top. */
  raise(hole: number): boolean {
    const hadRoom = this.rows[ROWS - 1] === 0;
    this.cells.copyWithin(WIDTH, 0).fill(GARBAGE, 0, WIDTH);
    this.rows.copyWithin(1, 0).fill(FULL_ROW, 0, 1);
    this.set(hole, 0, 0);
    return hadRoom;
  }

  empty(): void {
    this.cells.fill(0);
    this.rows.fill(0);
  }

  /** The cells up to the highest block. */
  save(): number[] {
    return Array.from(this.cells.subarray(0, this.height * WIDTH));
  }

  load(cells: readonly number[]): void {
    this.empty();
    for (const [index, cell] of cells.entries()) this.set(index % WIDTH, Math.floor(index / WIDTH), cell);
  }
}
