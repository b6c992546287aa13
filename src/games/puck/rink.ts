// The rink: a convex polygon with a goal and a zone for each side. Places are the screen's, as a pointer's are.
import { cos, sin } from 'coinop';
import type { Point } from 'coinop/kit';
import { SCORE_STRIP_HEIGHT } from 'coinop/kit';

/** A pointer game cannot lay itself out anew for an upright phone, so the rink fits a square, which suits any screen. */
export const SIZE = [256, 256 + SCORE_STRIP_HEIGHT];
export const CENTRE: Point = { x: 128, y: 128 + SCORE_STRIP_HEIGHT };

/** By the number of sides: each wall's distance from the centre, clockwise from `first`, and the walls with goals. */
const SHAPES: Record<number, { first: number; reaches: number[]; goals: number[] }> = {
  2: { first: 0, reaches: [116, 130, 90, 130, 116, 130, 90, 130], goals: [4, 0] },
  3: { first: Math.PI / 6, reaches: [107, 107, 107, 107, 107, 107], goals: [3, 5, 1] },
  4: { first: 0, reaches: [116, 136, 116, 136, 116, 136, 116, 136], goals: [4, 0, 6, 2] },
};

/** A straight line, `reach` from the centre in the direction `outX, outY`. */
export interface Line {
  readonly outX: number;
  readonly outY: number;
  readonly reach: number;
}

export interface Wall extends Line {
  /** Half the width of the goal in its middle, or 0. */
  mouth: number;
}

/** How far beyond a line a point is. It is below 0 inside. */
export function beyond({ outX, outY, reach }: Line, { x, y }: Point): number {
  return (x - CENTRE.x) * outX + (y - CENTRE.y) * outY - reach;
}

/** How far along a line from its middle a point is. */
export function along({ outX, outY }: Line, { x, y }: Point): number {
  return (y - CENTRE.y) * outX - (x - CENTRE.x) * outY;
}

/** The point that is so far along a line, and so far beyond it. */
export function pointBy({ outX, outY, reach }: Line, aside: number, out: number): Point {
  return {
    x: CENTRE.x + outX * (reach + out) - outY * aside,
    y: CENTRE.y + outY * (reach + out) + outX * aside,
  };
}

/** Moves a point straight back until it is `margin` inside a line. */
export function keepInside(line: Line, point: { x: number; y: number }, margin: number): void {
  const excess = Math.max(0, beyond(line, point) + margin);
  point.x -= line.outX * excess;
  point.y -= line.outY * excess;
}

export class Rink {
  readonly walls: Wall[];
  /** By zone. */
  readonly goals: Wall[];
  /** By zone: the lines between it and each of the others. */
  readonly borders: Line[][];

  /** `mouths` has half the width of each zone's goal. */
  constructor(mouths: readonly number[]) {
    const { first, reaches, goals } = SHAPES[mouths.length];
    this.walls = reaches.map((reach, index) => {
      const angle = first + (2 * Math.PI * index) / reaches.length;
      return { outX: cos(angle), outY: sin(angle), reach, mouth: mouths[goals.indexOf(index)] ?? 0 };
    });
    this.goals = goals.map((index) => this.walls[index]);
    this.borders = this.goals.map((own) =>
      this.goals
        .filter((other) => other !== own)
        .map((other) => {
          const [x, y] = [other.outX - own.outX, other.outY - own.outY];
          const length = Math.sqrt(x * x + y * y);
          return { outX: x / length, outY: y / length, reach: 0 };
        }),
    );
  }

  /** The zone whose goal is nearest. */
  zoneAt(point: Point): number {
    const depths = this.goals.map((goal) => beyond(goal, point));
    return depths.indexOf(Math.max(...depths));
  }

  /** Its outline, `out` beyond the walls, as `[x0, y0, x1, y1, …]`. */
  outline(out: number): number[] {
    return this.walls.flatMap((one, index) => {
      const next = this.walls[(index + 1) % this.walls.length];
      const cross = one.outX * next.outY - one.outY * next.outX;
      const [a, b] = [one.reach + out, next.reach + out];
      return [
        CENTRE.x + (a * next.outY - b * one.outY) / cross,
        CENTRE.y + (b * one.outX - a * next.outX) / cross,
      ];
    });
  }
}
