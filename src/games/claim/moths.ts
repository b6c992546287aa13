// The moths, which roam the bare cloth.
import { atan2, cos, type Rng, sin } from 'coinop';
import { type Body, body, extend, type Point, standStill } from 'coinop/kit';
import { type Cloth, SQUARES, squareAt, TILE } from './cloth.ts';

/** `whim` is how sharply it curves, and `greed` how hard it turns towards a needle that is sewing. */
const KINDS = {
  dusty: { speed: 0.95, whim: 0.07, greed: 0 },
  darter: { speed: 1.3, whim: 0, greed: 0 },
  hawk: { speed: 0.8, whim: 0.04, greed: 0.05 },
};

export type MothKind = keyof typeof KINDS;

export interface Moth extends Body {
  readonly kind: MothKind;
  /** Radians that it turns each tick. */
  curve: number;
}

/** By level, and then the last again. */
const BROODS: readonly (readonly MothKind[])[] = [
  ['dusty'],
  ['dusty', 'dusty'],
  ['dusty', 'darter'],
  ['hawk', 'dusty'],
  ['hawk', 'darter'],
  ['dusty', 'darter', 'dusty'],
  ['hawk', 'dusty', 'darter'],
  ['hawk', 'darter', 'hawk'],
];
const NEW_CURVE_CHANCE = 0.04;
/** How far ahead it feels for the rim, which keeps its wings off the patches. */
const FEELER = 3;

/** A level's moths, spread over the half of the cloth that is far from the needle. */
export function hatchMoths(level: number, rng: Rng): Moth[] {
  const brood = BROODS[Math.min(level, BROODS.length) - 1];
  return brood.map((kind, index) => {
    const x = (SQUARES.width * TILE * (index + 1)) / (brood.length + 1);
    const y = SQUARES.height * TILE * rng.float(0.2, 0.4);
    return extend(body(x, y, rng.pick([-1, 1]), rng.float(-1.3, -0.7)), { kind, curve: 0 });
  });
}

export function flutter(moth: Moth, cloth: Cloth, pace: number, lure: Point | undefined, rng: Rng): void {
  const { speed, whim, greed } = KINDS[moth.kind];
  if (rng.chance(NEW_CURVE_CHANCE)) moth.curve = rng.float(-whim, whim);
  let angle = atan2(moth.vy, moth.vx) + moth.curve;
  if (lure) angle += greed * Math.sign(moth.vx * (lure.y - moth.y) - moth.vy * (lure.x - moth.x));
  moth.vx = cos(angle) * speed * pace;
  moth.vy = sin(angle) * speed * pace;
  standStill(moth);
  // One axis at a time, so that it can never slip through a corner.
  if (cloth.isBare(squareAt({ x: moth.x + moth.vx + Math.sign(moth.vx) * FEELER, y: moth.y })))
    moth.x += moth.vx;
  else moth.vx = -moth.vx;
  if (cloth.isBare(squareAt({ x: moth.x, y: moth.y + moth.vy + Math.sign(moth.vy) * FEELER })))
    moth.y += moth.vy;
  else moth.vy = -moth.vy;
}
