import type { Point } from 'coinop/kit';

/** Half the width of a trail. */
export const TRAIL_RADIUS = 1.5;
/** What `at` gives where there is no trail, and outside the walls. Elsewhere it gives the trail's seat. */
export const FREE = -1;
export const WALL = -2;

/** The square that is ridden in, with a cell for each pixel. It decides crashes, and is never drawn. */
export class Field {
  readonly side: number;
  /** How far the walls have closed in. */
  inset = 0;
  /** A seat plus 1, or 0. */
  private readonly cells: Uint8Array;

  constructor(side: number) {
    this.side = side;
    this.cells = new Uint8Array(side * side);
  }

  at(x: number, y: number): number {
    const { side, inset } = this;
    if (x < inset || y < inset || x >= side - inset || y >= side - inset) return WALL;
    return this.cells[Math.floor(y) * side + Math.floor(x)] - 1;
  }

  /** Lays a dot of a seat's trail. */
  mark({ x, y }: Point, seat: number): void {
    const { side, cells } = this;
    const first = (middle: number): number => Math.max(0, Math.floor(middle - TRAIL_RADIUS));
    for (let row = first(y); row < Math.min(side, y + TRAIL_RADIUS); row++) {
      for (let column = first(x); column < Math.min(side, x + TRAIL_RADIUS); column++) {
        const across = column + 0.5 - x;
        const down = row + 0.5 - y;
        if (across * across + down * down <= TRAIL_RADIUS * TRAIL_RADIUS)
          cells[row * side + column] = seat + 1;
      }
    }
  }

  wipe(): void {
    this.cells.fill(0);
  }
}
