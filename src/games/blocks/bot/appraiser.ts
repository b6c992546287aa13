import { QUAD } from '../attack.ts';
import { WIDTH } from '../field.ts';
import { cellsIn, fullRows, heightOf, removeRows } from './columns.ts';
import type { Weights } from './weights.ts';

const SAFE_HEIGHT = 10;
/** Blocks over a hole count up to this many. */
const DEEPEST_COVER = 6;
const WALL = 32;

/** Says what a stack is worth to a bot that spins. */
export class Appraiser {
  /** Whether pieces fall too fast to climb towards a wall. */
  isHeavy = false;
  private readonly weights: Weights;
  private readonly wells: readonly number[];
  private readonly columns = new Int32Array(WIDTH);
  private readonly heights = new Int32Array(WIDTH);

  constructor(weights: Weights) {
    const half = [
      weights.wellAtWall,
      weights.wellOneIn,
      weights.wellTwoIn,
      weights.wellInMiddle,
      weights.wellInMiddle,
    ];
    this.weights = weights;
    this.wells = [...half, ...half.toReversed()];
  }

  /** `slot` is what `slotIn` gives, and `pending` the garbage that is about to lift the stack. */
  worthOf(stack: Int32Array, slot: number, pending: number): number {
    const { columns, weights } = this;
    let all = 0;
    for (let x = 0; x < WIDTH; x++) {
      columns[x] = stack[x];
      all |= stack[x];
    }
    const height = heightOf(all);
    const peril = Math.max(0, height + pending - SAFE_HEIGHT);
    const promise = slot < 0 ? 0 : this.useSlot(slot % WIDTH, Math.floor(slot / WIDTH));
    return (
      promise - this.inside() - this.surface() - weights.height * height - weights.danger * peril * peril
    );
  }

  /** Makes the spin if it would clear two lines. Otherwise it only fills the cell under the roof, which is no hole. */
  private useSlot(x: number, y: number): number {
    const { columns, weights } = this;
    const [open, roofed] = heightOf(columns[x - 1]) === y ? [x - 1, x + 1] : [x + 1, x - 1];
    const stem = 3 << (y - 1);
    columns[roofed] |= 1 << y;
    columns[open] |= 1 << y;
    columns[x] |= stem;
    const full = fullRows(columns);
    if (full === stem) {
      removeRows(columns, full);
      return weights.readySlot;
    }
    columns[open] ^= 1 << y;
    columns[x] ^= stem;
    return full === 0 ? weights.bareSlot : weights.halfSlot;
  }

  /** The cost of holes and of ragged rows. It also measures the columns. */
  private inside(): number {
    const { columns, heights, weights } = this;
    let holes = 0;
    let holedRows = 0;
    let cover = 0;
    let edges = 0;
    let all = 0;
    for (let x = 0; x < WIDTH; x++) {
      const column = columns[x];
      const height = heightOf(column);
      const empty = ~column & ((1 << height) - 1);
      heights[x] = height;
      all |= column;
      if (x > 0) edges += cellsIn(column ^ columns[x - 1]);
      if (empty === 0) continue;
      holes += cellsIn(empty & (column >> 1));
      holedRows |= empty;
      cover += Math.min(DEEPEST_COVER, height - heightOf(empty));
    }
    edges += cellsIn(all ^ columns[0]) + cellsIn(all ^ columns[WIDTH - 1]);
    return (
      weights.holes * holes +
      weights.holedRows * cellsIn(holedRows) +
      weights.cover * cover +
      weights.edges * edges
    );
  }

  /** The cost of an uneven top. Its lowest column is the well, which is left out. */
  private surface(): number {
    const { columns, heights, weights } = this;
    let well = 0;
    for (let x = 1; x < WIDTH; x++) if (heights[x] < heights[well]) well = x;
    let bumps = 0;
    let cliffs = 0;
    let shafts = 0;
    let climbs = 0;
    let beside = -1;
    let last = heights[well === 0 ? 1 : 0];
    for (let x = 0; x < WIDTH; x++) {
      if (x === well) continue;
      const rise = heights[x] - last;
      const depth =
        Math.min(x === 0 ? WALL : heights[x - 1], x === WIDTH - 1 ? WALL : heights[x + 1]) - heights[x];
      bumps += Math.abs(rise);
      cliffs += rise * rise;
      if (depth > 1) shafts += depth;
      if (this.isHeavy) climbs += Math.max(0, x < WIDTH / 2 ? -rise : rise);
      beside &= columns[x];
      last = heights[x];
    }
    const above = beside >> heights[well];
    const ready = Math.min(QUAD, heightOf(~above & (above + 1)) - 1);
    const roughness =
      weights.bumps * bumps + weights.cliffs * cliffs + weights.shafts * shafts + weights.climbs * climbs;
    return roughness - weights.ready * ready - (ready > 0 ? this.wells[well] : 0);
  }
}
