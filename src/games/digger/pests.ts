// Ants follow the tunnels, chillies breathe fire along them, and moths would sooner slip through the sponge.
import { LEFT, RIGHT, type Rng } from 'coinop';
import type { Point } from 'coinop/kit';
import {
  DIRECTIONS,
  directionTo,
  dx,
  dy,
  findPath,
  NOWHERE,
  neighbour,
  opposite,
  stepsBetween,
  Walker,
} from 'coinop/kit';
import { type Cake, GRID, TILE } from './cake.ts';

/** `patience` is the least and most ticks before it takes to the sponge. */
export const SPECIES = {
  ant: { pace: 1, seeping: 0.55, patience: [150, 420], points: 100 },
  chilli: { pace: 0.85, seeping: 0.5, patience: [210, 480], points: 200 },
  moth: { pace: 1.1, seeping: 0.8, patience: [90, 180], points: 150 },
};
export type Species = keyof typeof SPECIES;

/** The corner by which the last pest gets away. */
export const WAY_OUT = 0;
export const DEFLATE_TICKS = 26;
export const FLAME_TICKS = 16;
const WARNING_TICKS = 22;
const BREATHLESS_TICKS = 80;
const FLAME_REACH = 2.5 * TILE;
/** How far to the side of a hose or a flame something is still hit. */
const LINE_WIDTH = 8;

/** The pixels from a walker to a point that is in line ahead of it, or Infinity. */
export function gapAhead(from: Point, heading: number, to: Point): number {
  const along = (to.x - from.x) * dx(heading) + (to.y - from.y) * dy(heading);
  const aside = Math.abs((to.x - from.x) * dy(heading) + (to.y - from.y) * dx(heading));
  return along >= 0 && aside <= LINE_WIDTH ? along : Infinity;
}

/** The pixels of open tunnel ahead of a walker, up to `most`. */
export function roomAhead(cake: Cake, walker: Walker, most: number): number {
  let room = TILE / 2 - walker.progress;
  for (let cell = walker.cell; room < most && cake.leads(cell, walker.heading); room += TILE) {
    cell = neighbour(GRID, cell, walker.heading);
  }
  return Math.max(TILE / 2, Math.min(room, most));
}

/** What a pest knows as it moves. */
export interface Hunt {
  readonly cake: Cake;
  readonly rng: Rng;
  readonly goal: number;
  readonly chef: Point;
  readonly speed: number;
  readonly isBlocked: (cell: number) => boolean;
}

export class Pest extends Walker {
  readonly species: Species;
  readonly nest: number;
  /** Pumps of cream inside it. While it has any, it is still and harmless. */
  puffs = 0;
  deflate = 0;
  /** Whether it is passing through the sponge. */
  seeping = false;
  patience: number;
  /** Counts down through a chilli's warning and flame, and on below zero while it gets its breath back. */
  breath = 0;

  constructor(species: Species, nest: number, rng: Rng) {
    super(GRID, TILE, nest, rng.pick([LEFT, RIGHT]));
    this.species = species;
    this.nest = nest;
    this.patience = this.newPatience(rng);
  }

  /** The length of its flame, in pixels. */
  flame(cake: Cake): number {
    return this.breath > 0 && this.breath <= FLAME_TICKS ? roomAhead(cake, this, FLAME_REACH) : 0;
  }

  act(hunt: Hunt): void {
    const { cake, rng, chef, speed } = hunt;
    this.stand();
    if (this.puffs > 0) {
      if (--this.deflate > 0) return;
      this.puffs--;
      this.deflate = DEFLATE_TICKS;
      return;
    }
    if (--this.breath > 0) return;
    const canBreathe = this.species === 'chilli' && !this.seeping && this.breath < -BREATHLESS_TICKS;
    if (canBreathe && dx(this.heading) !== 0 && gapAhead(this, this.heading, chef) < FLAME_REACH + TILE) {
      this.breath = WARNING_TICKS + FLAME_TICKS;
      return;
    }
    this.patience--;
    const { pace, seeping } = SPECIES[this.species];
    this.walk(
      speed * (this.seeping ? seeping : pace),
      (cell) => this.choose(cell, hunt),
      (cell) => {
        if (!this.seeping || !cake.hollow[cell]) return;
        this.seeping = false;
        this.patience = this.newPatience(rng) / 2;
      },
    );
  }

  private newPatience(rng: Rng): number {
    const [least, most] = SPECIES[this.species].patience;
    return rng.between(least, most);
  }

  private choose(cell: number, { cake, rng, goal, isBlocked }: Hunt): number {
    const straight = directionTo(GRID, cell, goal);
    if (this.seeping) return straight || this.anyWay(cell);
    const isOpen = (next: number, from: number): boolean =>
      cake.leads(from, directionTo(GRID, from, next)) && !isBlocked(next);
    const path = findPath(GRID, cell, goal, isOpen);
    const isRoundabout = !path || path.length > stepsBetween(GRID, cell, goal) + 2;
    if (this.patience <= 0 && (isRoundabout || this.species === 'moth') && !cake.leads(cell, straight)) {
      this.seeping = straight !== 0;
      return straight;
    }
    if (path?.length) return path[0];
    const ways = DIRECTIONS.filter((way) => cake.leads(cell, way) && !isBlocked(neighbour(GRID, cell, way)));
    const onwards = ways.filter((way) => way !== opposite(this.heading));
    return onwards.length > 0 ? rng.pick(onwards) : (ways[0] ?? 0);
  }

  private anyWay(cell: number): number {
    return DIRECTIONS.find((way) => neighbour(GRID, cell, way) !== NOWHERE) ?? 0;
  }
}
