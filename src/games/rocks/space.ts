import { cos, sin } from 'coinop';
import {
  type Body,
  body,
  extend,
  gapAround,
  HUD_HEIGHT,
  MISS,
  move,
  nearestCopy,
  type Point,
  sweepCircles,
  wrapAcross,
} from 'coinop/kit';

export const WIDTH = 240;
export const HEIGHT = 270;
/** The part under the bar, whose opposite edges are joined. */
export const SPACE = [WIDTH, HEIGHT];
export const SIZE = [WIDTH, HEIGHT + HUD_HEIGHT];

/** More than any two things close by in a tick. */
const MOST_TRAVEL = 24;

/** Everything here is round. */
export interface Disc extends Body {
  readonly radius: number;
}

export function disc({ x, y }: Point, radius: number, angle: number = 0, speed: number = 0): Disc {
  return extend(body(x, y, cos(angle) * speed, sin(angle) * speed), { radius });
}

export function drift(mover: Body): void {
  move(mover);
  wrapAcross(mover, WIDTH);
  const jump = -Math.floor(mover.y / HEIGHT) * HEIGHT;
  mover.y += jump;
  mover.fromY += jump;
}

/** The shortest way from one place to another. */
export function wayTo(from: Point, to: Point): Point {
  return { x: gapAround(from.x, to.x, WIDTH), y: gapAround(from.y, to.y, HEIGHT) };
}

/** When in this tick two discs came within `margin` of each other, or `MISS`. */
export function touchTime(a: Disc, b: Disc, margin: number = 0): number {
  const reach = a.radius + b.radius + margin;
  if (Math.abs(gapAround(a.x, b.x, WIDTH)) > reach + MOST_TRAVEL) return MISS;
  return sweepCircles(a, nearestCopy(b, a, SPACE), reach);
}

/** The target that a disc reached first in this tick. */
export function firstTouched<Target extends Disc>(
  mover: Disc,
  targets: readonly Target[],
  margin: number = 0,
): Target | undefined {
  let first: Target | undefined;
  let earliest = MISS;
  for (const target of targets) {
    const time = touchTime(mover, target, margin);
    if (time >= earliest) continue;
    earliest = time;
    first = target;
  }
  return first;
}
