// Smooth movement from cell to cell, and steering that forgives a turn pressed a little early or late.
import {
  columnOf,
  DIRECTIONS,
  dx,
  dy,
  type Grid,
  NOWHERE,
  neighbourAround,
  opposite,
  rowOf,
} from './grid.ts';
import { type Body, standStill } from './motion.ts';

/**
 * Something that walks along the middles of cells. It is a `Body` in pixels from the grid's top left, so
 * `drawnAt` and the collision tests take it. Walking off one edge brings it in at the other.
 */
export class Walker implements Body {
  x = 0;
  y = 0;
  vx = 0;
  vy = 0;
  fromX = 0;
  fromY = 0;
  /** The cell that it stands on, or is leaving. */
  cell = NOWHERE;
  /** The way that it faces, even when it stands still. */
  heading: number;
  /** Pixels walked from the middle of `cell` towards `next`. */
  progress = 0;
  readonly grid: Grid;
  /** A cell's side, in pixels. */
  readonly tile: number;

  constructor(grid: Grid, tile: number, cell: number, heading: number) {
    this.grid = { width: grid.width, height: grid.height };
    this.tile = tile;
    this.heading = heading;
    this.placeAt(cell);
  }

  /** The cell that it is walking into, or the one that it stands on. */
  get next(): number {
    return this.progress === 0 ? this.cell : neighbourAround(this.grid, this.cell, this.heading);
  }

  /** The cell that holds its middle. */
  get nearest(): number {
    return this.progress * 2 > this.tile ? this.next : this.cell;
  }

  get moving(): boolean {
    return this.vx !== 0 || this.vy !== 0;
  }

  /** Puts it on a cell, without seeming to travel there. */
  placeAt(cell: number): void {
    this.cell = cell;
    this.progress = 0;
    this.locate();
    this.stand();
  }

  /** Plays a tick on which it does not walk. */
  stand(): void {
    standStill(this);
    this.vx = 0;
    this.vy = 0;
  }

  /** Turns round on the spot, even between two cells. */
  reverse(): void {
    if (this.progress > 0) {
      this.cell = this.next;
      this.progress = this.tile - this.progress;
    }
    this.heading = opposite(this.heading);
  }

  /**
   * Plays a tick, walking up to `pixels`. In the middle of each cell, `choose` gives the way on, or 0 to stand.
   * `arrive` hears of each cell whose middle is reached, so none is skipped at any speed.
   */
  walk(pixels: number, choose: (cell: number) => number, arrive?: (cell: number) => void): void {
    this.stand();
    for (let left = pixels; left > 0; ) {
      if (this.progress === 0) {
        const direction = choose(this.cell);
        if (direction === 0) break;
        this.heading = direction;
      }
      const toGo = this.tile - this.progress;
      const step = Math.min(left, toGo);
      left -= step;
      this.vx += dx(this.heading) * step;
      this.vy += dy(this.heading) * step;
      this.progress += step;
      if (step < toGo && this.progress < this.tile) break;
      this.cell = this.next;
      this.progress = 0;
      arrive?.(this.cell);
    }
    this.locate();
    // Worked backwards, so that a trip through an edge is not a move across the whole grid.
    this.fromX = this.x - this.vx;
    this.fromY = this.y - this.vy;
  }

  private locate(): void {
    this.x = (columnOf(this.grid, this.cell) + 0.5) * this.tile + dx(this.heading) * this.progress;
    this.y = (rowOf(this.grid, this.cell) + 0.5) * this.tile + dy(this.heading) * this.progress;
  }
}

/** A turn is still taken this far past the middle of a cell, as a share of its side. */
const LATE_TURN = 0.35;

/** Turns a player's buttons into a walker's way. */
export class Steering {
  /** The latest direction pressed, while it is held or remembered. */
  wish = 0;
  /** The last tick's mask. */
  held = 0;
  private ticksLeft = 0;
  private readonly memory: number;

  /** A turn that cannot be taken yet is remembered for `memory` ticks after its button is let go. */
  constructor(memory: number) {
    this.memory = memory;
  }

  /** Call it once a tick. */
  read(mask: number): void {
    const pressed = mask & ~this.held;
    this.held = mask;
    this.wish = DIRECTIONS.find((direction) => pressed & direction) ?? this.wish;
    if (this.wish & mask) this.ticksLeft = this.memory;
    else if (this.ticksLeft-- <= 0) this.forget();
  }

  /**
   * Plays a tick of the player's walker. One that `coasts` keeps going until a wall stops it; any other
   * stops on the next cell once no direction is held.
   */
  drive(
    walker: Walker,
    pixels: number,
    rules: {
      readonly canGo: (cell: number, direction: number) => boolean;
      readonly arrive?: (cell: number) => void;
      readonly coasts?: boolean;
    },
  ): void {
    const { canGo, arrive, coasts } = rules;
    if (walker.progress > 0 && this.wish !== 0 && this.wish !== walker.heading) {
      if (this.wish === opposite(walker.heading)) walker.reverse();
      else if (walker.progress <= LATE_TURN * walker.tile && canGo(walker.cell, this.wish))
        walker.progress = 0;
    }
    // A wish that has been granted must not carry a tap on through further cells.
    if (walker.progress > 0 && this.wish === walker.heading) this.spend();
    const choose = (cell: number): number => {
      const onwards = coasts || this.held & walker.heading ? walker.heading : 0;
      const ways = [this.wish, onwards, ...DIRECTIONS.filter((direction) => this.held & direction)];
      const way = ways.find((direction) => direction !== 0 && canGo(cell, direction)) ?? 0;
      if (way === this.wish) this.spend();
      return way;
    };
    walker.walk(pixels, choose, arrive);
  }

  private spend(): void {
    if (!(this.wish & this.held)) this.forget();
    this.ticksLeft = 0;
  }

  /** Falls back on a direction that is still held. */
  private forget(): void {
    this.wish = DIRECTIONS.find((direction) => this.held & direction) ?? 0;
    this.ticksLeft = 0;
  }
}
