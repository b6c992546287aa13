// Things that move. Distances are in logical pixels, and speeds in pixels a tick.

/** A place, in logical pixels. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

/** Something that moves. `x` and `y` are its middle. */
export interface Body {
  x: number;
  y: number;
  vx: number;
  vy: number;
  /** Where its latest move began. Drawing blends from here, and swept collisions start here. */
  fromX: number;
  fromY: number;
}

/** Makes a body. */
export function body(x: number, y: number, vx: number = 0, vy: number = 0): Body {
  return { x, y, vx, vy, fromX: x, fromY: y };
}

/**
 * Adds fields to an object that has just been made, such as a body. `{ ...made, more }` would give each result
 * a hidden class of its own in V8, which makes all code that reads them several times slower.
 */
export function extend<Made extends object, More extends object>(made: Made, more: More): Made & More {
  return Object.assign(made, more);
}

/** Plays one tick of a body's motion. */
export function move(mover: Body): void {
  standStill(mover);
  mover.x += mover.vx;
  mover.y += mover.vy;
}

/** Plays a tick on which a body stands still. Without it, its last move would be drawn again and again. */
export function standStill(mover: Body): void {
  mover.fromX = mover.x;
  mover.fromY = mover.y;
}

/** Brings a body that has left one side in at the other, without seeming to cross the screen. */
export function wrapAcross(mover: Body, width: number): void {
  const jump = -Math.floor(mover.x / width) * width;
  mover.x += jump;
  mover.fromX += jump;
}

/** Where to draw a body, given `view.blend`. */
export function drawnAt({ x, y, fromX, fromY }: Body, blend: number): Point {
  return { x: fromX + (x - fromX) * blend, y: fromY + (y - fromY) * blend };
}

/** Like `drawnAt`, for one of a world's `glides`. A glide shifts only `x` and `y`, so this works back from them. */
export function glidingAt({ x, y, vx, vy }: Body, blend: number): Point {
  return { x: x - vx * (1 - blend), y: y - vy * (1 - blend) };
}

/** A value kept between two limits. */
export function clamp(value: number, min: number, max: number): number {
  return Math.max(min, Math.min(max, value));
}

/** A value moved towards a goal by at most `step`. */
export function approach(value: number, goal: number, step: number): number {
  return clamp(goal, value - step, value + step);
}

/** The length of a vector. Unlike `Math.hypot`, it is the same in every engine. */
export function lengthOf(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

/** How far apart two points are. */
export function distance(a: Point, b: Point): number {
  return lengthOf(b.x - a.x, b.y - a.y);
}

/** Sends a body towards a point at a speed. One that is already there stops. */
export function aimAt(mover: Body, goal: Point, speed: number): void {
  const gap = distance(mover, goal) || 1;
  mover.vx = ((goal.x - mover.x) / gap) * speed;
  mover.vy = ((goal.y - mover.y) / gap) * speed;
}
