// How a bubble moves. It drifts at a steady speed, and always leaves the floor to the height of its size.
import {
  type Ball,
  ball,
  bounce,
  clamp,
  extend,
  impactOf,
  type Point,
  type Solid,
  wallsAround,
} from 'coinop/kit';
import { CEILING, FLOOR_Y, LEFT_WALL, RIGHT_WALL } from './room.ts';

/** From the smallest. Even that one bounces well over the player's hat. */
export const SIZES = [
  { radius: 4, height: 56 },
  { radius: 7, height: 88 },
  { radius: 12, height: 120 },
  { radius: 18, height: 144 },
];
/** A bubble that has been off the floor for this long falls through the shelves, so none is out of reach for good. */
export const STRANDED_TICKS = 420;

const GRAVITY = 0.066;
const DRIFT = 0.62;
/** The halves of a popped bubble jump up at this speed, and nothing leaves a shelf slower. */
const HOP = 2;
const WALLS = wallsAround({
  x: LEFT_WALL,
  y: CEILING,
  width: RIGHT_WALL - LEFT_WALL,
  height: FLOOR_Y - CEILING,
});
const FLOOR = WALLS[3];

export interface Bubble extends Ball {
  readonly size: number;
  /** Ticks since it last met the floor. */
  aloft: number;
}

/** `pace` speeds a bubble up along the same path: 1 is the first level's. */
export function bubbleAt({ x, y }: Point, size: number, heading: number, pace: number): Bubble {
  const { radius } = SIZES[size];
  const inside = {
    x: clamp(x, LEFT_WALL + radius, RIGHT_WALL - radius),
    y: clamp(y, CEILING + radius, FLOOR_Y - radius),
  };
  return extend(ball(inside, radius, heading * DRIFT * pace), { size, aloft: 0 });
}

export function halvesOf(bubble: Bubble, pace: number): Bubble[] {
  if (bubble.size === 0) return [];
  return [-1, 1].map((heading) =>
    extend(bubbleAt(bubble, bubble.size - 1, heading, pace), { vy: -HOP * pace }),
  );
}

export function gravityAt(pace: number): number {
  return GRAVITY * pace * pace;
}

export function takeOffSpeed(size: number, pace: number): number {
  return Math.sqrt(2 * gravityAt(pace) * SIZES[size].height);
}

/** Plays one tick of a bubble's motion. */
export function float(bubble: Bubble, shelves: readonly Solid[], pace: number): void {
  bubble.vy += gravityAt(pace);
  const solids = ++bubble.aloft > STRANDED_TICKS ? WALLS : [...WALLS, ...shelves];
  bounce(bubble, solids, (solid, normal) => {
    if (solid === FLOOR) {
      bubble.vy = -takeOffSpeed(bubble.size, pace);
      bubble.aloft = 0;
      return;
    }
    // Only the signs of its speeds change, even at a corner, so that a player can tell where it will go.
    const isSide = Math.abs(normal.x) > Math.abs(normal.y);
    turn(bubble, normal, isSide, pace);
    if (impactOf(bubble, normal) > 0) turn(bubble, normal, !isSide, pace);
  });
}

function turn(bubble: Bubble, normal: Point, isSideways: boolean, pace: number): void {
  if (isSideways) bubble.vx = Math.sign(normal.x) * Math.abs(bubble.vx);
  else bubble.vy = normal.y < 0 ? -Math.max(HOP * pace, bubble.vy) : Math.abs(bubble.vy);
}
