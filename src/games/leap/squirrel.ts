// How the squirrel runs and jumps. Speeds are in pixels a tick.
import { A, DOWN } from 'coinop';
import { approach, body, dx, type Mover, moveBox, type Point } from 'coinop/kit';
import type { Level } from './levels.ts';

const WIDTH = 10;
const HEIGHT = 14;
const RUN_SPEED = 1.9;
const GRIP = 0.2;
const AIR_GRIP = 0.14;
const JUMP_SPEED = 5.2;
const SPRING_SPEED = 7.4;
const BOUNCE_SPEED = 4.8;
const FASTEST_FALL = 5.5;
/** Gravity is weakest while a jump is held, so a tap is a hop. A quick fall makes a landing easy to aim. */
const GRAVITY = { held: 0.24, released: 0.62, falling: 0.34 };
/** A jump still works for this long after running off a ledge. */
export const COYOTE_TICKS = 6;
/** A jump that is pressed this long before landing is kept for the landing. */
export const BUFFER_TICKS = 7;
/** Thorns and mushrooms fill only the bottom of their cells, so they are felt this far above the middle. */
const REACH_UP = 2;

export type Squirrel = Mover & {
  facing: number;
  grounded: boolean;
  /** Ticks left in which it may jump, and in which it wants to. */
  coyote: number;
  buffer: number;
  jumpHeld: boolean;
  /** A mushroom throws it to full height, whatever is held. */
  sprung: boolean;
};

export function squirrelOn({ x, y }: Point): Squirrel {
  const still = { facing: 1, grounded: true, coyote: 0, buffer: 0, jumpHeld: false, sprung: false };
  return { ...body(x, y - HEIGHT / 2), width: WIDTH, height: HEIGHT, ...still };
}

function gravityOn({ vy, jumpHeld, sprung }: Squirrel): number {
  if (vy >= 0) return GRAVITY.falling;
  return jumpHeld || sprung ? GRAVITY.held : GRAVITY.released;
}

function launch(squirrel: Squirrel, speed: number): void {
  squirrel.vy = -speed;
  squirrel.sprung = false;
  squirrel.grounded = false;
  squirrel.coyote = 0;
  squirrel.buffer = 0;
}

export function bounceOffFoe(squirrel: Squirrel): void {
  launch(squirrel, BOUNCE_SPEED);
}

function touches({ x, y }: Squirrel, level: Level, type: string): boolean {
  return level.tileTypeAt({ x, y: y - REACH_UP }) === type;
}

/** Whether it is in thorns, or has fallen into the water. */
export function isDoomed(squirrel: Squirrel, level: Level): boolean {
  return squirrel.y > level.size[1] || touches(squirrel, level, 'thorns');
}

/** Plays one tick, and says what it did that can be heard. The bot tries its moves with this too. */
export function moveSquirrel(
  squirrel: Squirrel,
  mask: number,
  level: Level,
): 'jump' | 'land' | 'bounce' | undefined {
  const way = dx(mask);
  squirrel.facing = way || squirrel.facing;
  squirrel.vx = approach(squirrel.vx, way * RUN_SPEED, squirrel.grounded ? GRIP : AIR_GRIP);

  const jumpHeld = (mask & A) !== 0;
  squirrel.buffer = jumpHeld && !squirrel.jumpHeld ? BUFFER_TICKS : Math.max(0, squirrel.buffer - 1);
  squirrel.coyote = squirrel.grounded ? COYOTE_TICKS : Math.max(0, squirrel.coyote - 1);
  squirrel.jumpHeld = jumpHeld;
  const springs = squirrel.vy >= 0 && touches(squirrel, level, 'spring');
  const jumps = squirrel.buffer > 0 && squirrel.coyote > 0;
  if (springs || jumps) launch(squirrel, springs ? SPRING_SPEED : JUMP_SPEED);
  if (springs) squirrel.sprung = true;

  squirrel.vy = Math.min(FASTEST_FALL, squirrel.vy + gravityOn(squirrel));
  const wasGrounded = squirrel.grounded;
  squirrel.grounded = moveBox(squirrel, level.terrain, (mask & DOWN) !== 0).floor;
  if (springs) return 'bounce';
  if (jumps) return 'jump';
  return squirrel.grounded && !wasGrounded ? 'land' : undefined;
}
