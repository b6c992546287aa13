// The bot tries a few moves on a copy of the squirrel, and makes the one that gains most and is safe.
import { A, LEFT, RIGHT, Rng } from 'coinop';
import { meet } from './foes.ts';
import { bounceOffFoe, isDoomed, moveSquirrel, type Squirrel } from './squirrel.ts';
import { canReach, type Trail } from './trail.ts';

/** By level: how often it stops to think, how often it jumps late, and how much it cares for acorns. */
const SKILLS = [
  { dither: 0.45, slip: 0.14, greed: 0 },
  { dither: 0.35, slip: 0.09, greed: 0.3 },
  { dither: 0.22, slip: 0.05, greed: 0.6 },
  { dither: 0.1, slip: 0.02, greed: 1 },
  { dither: 0, slip: 0, greed: 1 },
];
const SHORTEST_TICKS = 6;
const LONGEST_TICKS = 110;
const SLIP_TICKS = 9;
/** Nothing further off than this can matter to one move. */
const SIGHT = 170;
/** In pixels of progress. */
const WORTH = { acorn: 25, golden: 200, stomp: 80, pixelUp: 0.3 };

/** Holds a direction for `steer` ticks and the jump for `hold`, until it is on the ground again. */
interface Move {
  readonly way: number;
  readonly steer: number;
  readonly hold: number;
}

const WAIT: Move = { way: 0, steer: 0, hold: 0 };
const RUN: Move = { way: RIGHT, steer: LONGEST_TICKS, hold: 0 };
const BACK: Move = { ...RUN, way: LEFT };
const LEAP: Move = { ...RUN, hold: 22 };
const HOPS = [5, 11, 22].flatMap((hold) =>
  [12, 24, LONGEST_TICKS].map((steer) => ({ way: RIGHT, steer, hold })),
);
const MOVES = [RUN, { ...RUN, steer: 8 }, ...HOPS, WAIT, BACK, { ...WAIT, hold: 22 }];

function maskOf({ way, steer, hold }: Move, tick: number): number {
  return (tick < steer ? way : 0) | (tick < hold ? A : 0);
}

function isDone(squirrel: Squirrel, { hold }: Move, tick: number): boolean {
  return (
    tick >= LONGEST_TICKS || (squirrel.grounded && tick >= SHORTEST_TICKS && (!hold || !squirrel.jumpHeld))
  );
}

type Scene = Pick<Trail, 'squirrel' | 'time' | 'course' | 'foes' | 'acorns'>;

/** How things stand after a move, and what it picked up. Undefined if it is fatal. */
function rehearse(scene: Scene, move: Move): (Scene & { prize: number }) | undefined {
  const squirrel = { ...scene.squirrel };
  let { time, foes, acorns } = scene;
  let prize = 0;
  for (let tick = 0; !isDone(squirrel, move, tick); tick++) {
    moveSquirrel(squirrel, maskOf(move, tick), scene.course);
    time++;
    if (isDoomed(squirrel, scene.course)) return undefined;
    for (const foe of foes) {
      const outcome = meet(squirrel, foe, time);
      if (outcome === 'hurt') return undefined;
      if (outcome !== 'stomp') continue;
      foes = foes.filter((other) => other !== foe);
      prize += WORTH.stomp;
      bounceOffFoe(squirrel);
    }
    const acorn = acorns.find((one) => canReach(squirrel, one));
    if (acorn) {
      acorns = acorns.filter((other) => other !== acorn);
      prize += acorn.golden ? WORTH.golden : WORTH.acorn;
    }
  }
  return { course: scene.course, squirrel, time, foes, acorns, prize };
}

function choose({ squirrel, time, course, foes, acorns }: Trail, greed: number, dithers: boolean): Move {
  const isNear = ({ x }: { x: number }): boolean => Math.abs(x - squirrel.x) < SIGHT;
  const scene = { squirrel, time, course, foes: foes.filter(isNear), acorns: acorns.filter(isNear) };
  const options = MOVES.flatMap((move) => {
    const after = rehearse(scene, move);
    if (!after) return [];
    const gain =
      after.squirrel.x - squirrel.x + (squirrel.y - after.squirrel.y) * WORTH.pixelUp + after.prize * greed;
    // Of two moves that gain alike, it would rather keep its feet on the ground.
    const pace = (gain - (move.hold ? 4 : 0)) / (after.time - time);
    return { move, after, pace: dithers && move === WAIT ? Infinity : pace };
  });
  options.sort((a, b) => Math.sign(b.pace - a.pace));
  const hasWayOn = (after: Scene): boolean => [WAIT, LEAP, BACK].some((next) => rehearse(after, next));
  return (options.find(({ after }) => hasWayOn(after)) ?? options[0])?.move ?? LEAP;
}

export function trailBot(trail: Trail, level: number): () => number {
  const { dither, slip, greed } = SKILLS[level - 1];
  const rng = new Rng(level);
  let move: Move | undefined;
  let tick = 0;
  return () => {
    if (!trail.playing) {
      move = undefined;
      return 0;
    }
    if (!move || isDone(trail.squirrel, move, tick)) {
      move = choose(trail, greed, rng.chance(dither));
      tick = move.hold && rng.chance(slip) ? -rng.between(1, SLIP_TICKS) : 0;
    }
    const now = tick++;
    return now < 0 ? move.way : maskOf(move, now);
  };
}
