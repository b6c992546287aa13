import {
  type Body,
  type Box,
  gapAround,
  MISS,
  type Point,
  standStill,
  sweepBoxes,
  wrapAcross,
} from 'coinop/kit';

export const WIDTH = 224;
export const HEIGHT = 288;
export const SIZE = [WIDTH, HEIGHT];
/** Only the sides are joined. */
export const LOOP = [WIDTH];
export const SEA_Y = 268;
export const LEDGE_THICKNESS = 6;

/** Keeps a body that has met a ledge just clear of it, whatever the rounding. */
const SKIN = 0.001;
const WAVES_PER_LAYOUT = 2;

export type Ledge = Box;

function ledge(x: number, top: number, width: number): Ledge {
  return { x, y: top + LEDGE_THICKNESS / 2, width, height: LEDGE_THICKNESS };
}

/** The first ledge of each is the player's home, and the rest are the rivals' roosts. The sea takes more and more. */
const LAYOUTS: readonly (readonly Ledge[])[] = [
  [ledge(112, 244, 160), ledge(0, 180, 72), ledge(112, 132, 64), ledge(0, 84, 64)],
  [ledge(112, 244, 120), ledge(30, 188, 44), ledge(194, 160, 44), ledge(56, 104, 52), ledge(164, 80, 48)],
  [ledge(112, 240, 84), ledge(0, 206, 52), ledge(60, 146, 40), ledge(164, 146, 40), ledge(112, 84, 56)],
  [ledge(112, 236, 52), ledge(28, 178, 32), ledge(190, 196, 32), ledge(120, 136, 36), ledge(0, 88, 44)],
];

export function ledgesOf(wave: number): readonly Ledge[] {
  return LAYOUTS[Math.floor((wave - 1) / WAVES_PER_LAYOUT) % LAYOUTS.length];
}

/** Where something of this height stands on a ledge. */
export function perchOn({ x, y }: Ledge, height: number, offset: number = 0): Point {
  return { x: (x + offset + WIDTH) % WIDTH, y: y - (LEDGE_THICKNESS + height) / 2 - SKIN };
}

/** The shortest way across to something. */
export function acrossTo(from: Point, to: Point): number {
  return gapAround(from.x, to.x, WIDTH);
}

/** How much of a move a box can make, from 0 to 1. */
function freeShare(box: Box, dx: number, dy: number, ledges: readonly Ledge[]): number {
  const { y, width, height } = box;
  let share = MISS;
  for (const solid of ledges) {
    if (Math.abs(solid.y - y) > (height + solid.height) / 2 + Math.abs(dy) + 1) continue;
    const across = acrossTo(box, solid);
    if (Math.abs(across) > (width + solid.width) / 2 + Math.abs(dx) + 1) continue;
    const fromX = solid.x - across;
    share = Math.min(share, sweepBoxes({ fromX, fromY: y, x: fromX + dx, y: y + dy, width, height }, solid));
  }
  return Math.min(1, share);
}

/** Plays a tick of a box's motion, across and then down. It says what stopped it, and leaves the bounce to the caller. */
export function glide(
  mover: Body & Box,
  ledges: readonly Ledge[],
): { side: boolean; floor: boolean; roof: boolean } {
  const { vx, vy } = mover;
  standStill(mover);
  const across = freeShare(mover, vx, 0, ledges);
  mover.x += across < 1 ? vx * across - Math.sign(vx) * SKIN : vx;
  const down = freeShare(mover, 0, vy, ledges);
  mover.y += down < 1 ? vy * down - Math.sign(vy) * SKIN : vy;
  wrapAcross(mover, WIDTH);
  return { side: across < 1, floor: down < 1 && vy > 0, roof: down < 1 && vy < 0 };
}
