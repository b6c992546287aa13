// A plot of desert, and the way that water takes through its pipes.
import { DOWN, LEFT, RIGHT, type Rng, UP } from 'coinop';
import {
  cellAt,
  cellsWhere,
  DIRECTIONS,
  type Grid,
  NOWHERE,
  neighbour,
  opposite,
  stepsBetween,
} from 'coinop/kit';

export const PLOT: Grid = { width: 7, height: 8 };

/** A pipe is the directions in which it is open. Water goes straight over a cross, once each way. */
export const CROSS = UP | DOWN | LEFT | RIGHT;
export const PIPES = [UP | DOWN, LEFT | RIGHT, UP | RIGHT, RIGHT | DOWN, DOWN | LEFT, LEFT | UP, CROSS];
export const NO_PIPE = 0;

/** No cactus grows within this many steps of the spring, which stands at least as far from the edge. */
const CLEARING = 2;

/** Water on its way into a cell. */
export interface Inlet {
  readonly cell: number;
  readonly heading: number;
}

/** Water on its way through a pipe. */
export interface Leg extends Inlet {
  readonly exit: number;
}

/** The way out of a pipe for water that arrives on a heading, or 0 if the pipe does not take it. */
export function exitOf(pipe: number, heading: number): number {
  const mouth = opposite(heading);
  if (!(pipe & mouth)) return 0;
  return pipe === CROSS ? heading : pipe & ~mouth;
}

export function beyond(cell: number, heading: number): Inlet {
  return { cell: neighbour(PLOT, cell, heading), heading };
}

export class Plot {
  readonly pipes = new Array<number>(PLOT.width * PLOT.height).fill(NO_PIPE);
  readonly spring: number;
  readonly spout: number;
  readonly cacti: number[];
  /** Cells that bloom when the water passes. */
  readonly buds: number[];

  constructor(rng: Rng, cacti: number, buds: number) {
    const inland = (size: number): number => rng.between(CLEARING, size - 1 - CLEARING);
    this.spring = cellAt(PLOT, inland(PLOT.width), inland(PLOT.height));
    this.spout = rng.pick(DIRECTIONS);
    const far = rng.shuffle(cellsWhere(PLOT, (cell) => stepsBetween(PLOT, cell, this.spring) > CLEARING));
    this.cacti = far.splice(0, cacti);
    // Water needs a way in and a way out.
    const isReachable = (cell: number): boolean =>
      DIRECTIONS.filter((direction) => this.isGround(neighbour(PLOT, cell, direction))).length >= 2;
    this.buds = far.filter(isReachable).slice(0, buds);
  }

  /** Whether a pipe can lie on a cell. */
  isGround(cell: number): boolean {
    return cell !== NOWHERE && cell !== this.spring && !this.cacti.includes(cell);
  }

  /** The pipes that are joined to the spring, in order, and where the water would spill out of them. */
  route(): { legs: Leg[]; end: Inlet } {
    const legs: Leg[] = [];
    let end = beyond(this.spring, this.spout);
    for (;;) {
      const exit = end.cell === NOWHERE ? 0 : exitOf(this.pipes[end.cell], end.heading);
      if (exit === 0) return { legs, end };
      legs.push({ cell: end.cell, heading: end.heading, exit });
      end = beyond(end.cell, exit);
    }
  }
}
