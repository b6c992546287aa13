// How much a bot likes a stack, and the move that made it.

import { QUAD } from '../attack.ts';
import { FULL_ROW, heightOf, WIDTH } from '../field.ts';

/** What each feature of a stack costs. */
export interface Taste {
  /** Each row between the floor and the piece. */
  readonly landing: number;
  /** Each change between filled and empty along a row, and up a column. */
  readonly rowEdges: number;
  readonly columnEdges: number;
  readonly holes: number;
  readonly rowsWithHoles: number;
  /** Each block above a hole. */
  readonly cover: number;
  /** Shafts one cell wide, by the square of their depth. The deepest is free: it is where a quad goes. */
  readonly shafts: number;
  readonly bumps: number;
  /** Each step up on the way from the middle to a wall, which a fast piece cannot climb. */
  readonly climbs: number;
  /** The square of the height above `SAFE_HEIGHT`. */
  readonly danger: number;
  /** Each row, up to four, that lacks only the deepest shaft. A reward. */
  readonly ready: number;
  /** A clear of one to three lines, and the reward for four. */
  readonly burn: number;
  readonly quad: number;
}

const SAFE_HEIGHT = 9;
const WALL_HEIGHT = 99;
const BIT_COUNTS = Uint8Array.from(
  { length: 2 << WIDTH },
  (_, bits) => bits.toString(2).replaceAll('0', '').length,
);
const LOWEST_BITS = Uint8Array.from(
  { length: 1 << WIDTH },
  (_, bits) => (bits & -bits).toString(2).length - 1,
);

export class Judge {
  private readonly heights = new Int32Array(WIDTH);

  /** The worth of landing a piece at a height, and clearing some lines with it. */
  move(taste: Taste, landing: number, lines: number): number {
    const clear = lines === QUAD ? taste.quad : lines > 0 ? -taste.burn : 0;
    return clear - taste.landing * landing;
  }

  /** The worth of a stack that `pending` rows of garbage are about to lift. */
  stack(taste: Taste, rows: Uint16Array, pending: number): number {
    const height = heightOf(rows);
    const peril = Math.max(0, height + pending - SAFE_HEIGHT);
    return -this.inside(taste, rows, height) - this.surface(taste, rows) - taste.danger * peril * peril;
  }

  /** The cost of what lies under the surface. It also measures the columns. */
  private inside(taste: Taste, rows: Uint16Array, height: number): number {
    const { heights } = this;
    heights.fill(0);
    let cost = 0;
    let roofed = 0;
    let above = 0;
    for (let y = height - 1; y >= 0; y--) {
      const row = rows[y];
      for (let tops = row & ~roofed; tops !== 0; tops &= tops - 1) heights[LOWEST_BITS[tops]] = y + 1;
      const holes = roofed & ~row;
      if (holes !== 0) cost += taste.rowsWithHoles + taste.holes * BIT_COUNTS[holes];
      for (let buried = holes & above; buried !== 0; buried &= buried - 1) {
        cost += taste.cover * (heights[LOWEST_BITS[buried]] - y - 1);
      }
      cost += taste.rowEdges * (BIT_COUNTS[((row << 1) | 1) ^ (row | (1 << WIDTH))] - 2);
      cost += taste.columnEdges * BIT_COUNTS[holes & above];
      roofed |= row;
      above = row;
    }
    return cost;
  }

  private surface(taste: Taste, rows: Uint16Array): number {
    const { heights } = this;
    let well = WIDTH - 1;
    for (let x = WIDTH - 2; x >= 0; x--) if (heights[x] < heights[well]) well = x;

    let cost = 0;
    let last = heights[well === 0 ? 1 : 0];
    for (let x = 0; x < WIDTH; x++) {
      if (x === well) continue;
      const left = x === 0 ? WALL_HEIGHT : heights[x - 1];
      const right = x === WIDTH - 1 ? WALL_HEIGHT : heights[x + 1];
      const depth = Math.max(0, Math.min(left, right) - heights[x]);
      const rise = heights[x] - last;
      cost += taste.shafts * depth * depth + taste.bumps * Math.abs(rise);
      cost += taste.climbs * Math.max(0, x < WIDTH / 2 ? -rise : rise);
      last = heights[x];
    }

    let ready = 0;
    while (ready < QUAD && rows[heights[well] + ready] === FULL_ROW - (1 << well)) ready++;
    return cost - taste.ready * ready;
  }
}
