import { type Body, move, type Point } from './motion.ts';

/** A box in flight: a bullet, a bomb or a falling prize. */
export interface Shot extends Body {
  width: number;
  height: number;
}

/** A kind of shot: its size, and its usual speed. */
export interface ShotKind {
  readonly width: number;
  readonly height: number;
  readonly vx?: number;
  readonly vy?: number;
}

/** Makes a shot at a point. */
export function shot({ x, y }: Point, { width, height, vx = 0, vy = 0 }: ShotKind): Shot {
  return { x, y, vx, vy, fromX: x, fromY: y, width, height };
}

/** A body's latest move as a box of some size, for a collision test. */
export function boxAround({ x, y, vx, vy, fromX, fromY }: Body, width: number, height: number): Shot {
  return { x, y, vx, vy, fromX, fromY, width, height };
}

/**
 * Moves shots, and returns those still flying. `strike` deals with whatever a shot has hit, and says whether
 * that spent it. `missed` hears of each that has left the screen.
 */
export function moveShots<Flying extends Shot>(
  shots: readonly Flying[],
  size: readonly number[],
  strike: (flying: Flying) => boolean,
  missed?: (flying: Flying) => void,
): Flying[] {
  if (shots.length === 0) return [];
  const { 0: width, 1: height } = size;
  return shots.filter((flying) => {
    move(flying);
    if (strike(flying)) return false;
    const inSight =
      Math.abs(flying.x - width / 2) < (width + flying.width) / 2 &&
      Math.abs(flying.y - height / 2) < (height + flying.height) / 2;
    if (!inSight) missed?.(flying);
    return inSight;
  });
}
