import { A, LEFT, RIGHT, Rng } from 'coinop';
import { clamp, foldBetween, lengthOf, type Point } from 'coinop/kit';
import { type Bubble, gravityAt, takeOffSpeed } from './bubble.ts';
import { FLOOR_Y, LEFT_WALL, RIGHT_WALL } from './room.ts';
import { HOOK, type Tower, WALK_SPEED, WITCH } from './tower.ts';

/** By level: ticks between decisions, how far ahead it sees, and how many pixels out its eye may be. */
const SKILLS = [
  { think: 24, foresight: 16, wobble: 17 },
  { think: 21, foresight: 20, wobble: 14 },
  { think: 17, foresight: 20, wobble: 11 },
  { think: 8, foresight: 28, wobble: 4 },
  { think: 3, foresight: 40, wobble: 0 },
];
const LOOK_STEP = 4;
/** How much air it wants between itself and a bubble. */
const CLEARANCE = 13;
/** It waits where its prey will be in this many ticks. */
const LEAD_TICKS = 36;

/** Where a bubble will be, if no shelf is in its way. */
function foresee({ x, y, vx, vy, radius, size }: Bubble, { pace, frozen }: Tower, ticksAhead: number): Point {
  const ticks = Math.max(0, ticksAhead - frozen);
  const gravity = gravityAt(pace);
  const lowest = FLOOR_Y - radius;
  const landing = (Math.sqrt(vy * vy + 2 * gravity * Math.max(0, lowest - y)) - vy) / gravity;
  const since = ticks - landing;
  return {
    x: foldBetween(x + vx * ticks, LEFT_WALL + radius, RIGHT_WALL - radius),
    y:
      since < 0
        ? y + vy * ticks + (gravity * ticks * ticks) / 2
        : lowest - takeOffSpeed(size, pace) * since + (gravity * since * since) / 2,
  };
}

/** How badly the bubbles would graze a witch who walks to `goal` and stops. */
function danger(tower: Tower, goal: number, foresight: number): number {
  const { witch, bubbles, frozen } = tower;
  let sum = 0;
  for (const bubble of bubbles) {
    if (Math.abs(bubble.x - witch.x) > bubble.radius + 3 * foresight) continue;
    for (let ticks = frozen + LOOK_STEP; ticks <= foresight; ticks += LOOK_STEP) {
      const { x, y } = foresee(bubble, tower, ticks);
      const witchX = clamp(goal, witch.x - WALK_SPEED * ticks, witch.x + WALK_SPEED * ticks);
      const graze = Math.max(0, CLEARANCE + bubble.radius - lengthOf(x - witchX, y - witch.y));
      sum += graze * graze;
    }
  }
  return sum;
}

/** Small bubbles come first, so that the room never fills. */
function chooseGoal(tower: Tower): number {
  const { witch, bubbles, prizes } = tower;
  const prize = prizes.find(({ y }) => y > FLOOR_Y - 40);
  if (prize) return prize.x;
  let best = { x: witch.x, cost: Infinity };
  for (const bubble of bubbles) {
    const { x } = foresee(bubble, tower, LEAD_TICKS);
    const cost = Math.abs(x - witch.x) + 30 * bubble.size + (ceilingOver(tower, x) > bubble.y ? 60 : 0);
    if (cost < best.cost) best = { x, cost };
  }
  return best.x;
}

/** How far up a hook from `x` would get before it met stone. */
function ceilingOver({ shelves }: Tower, x: number): number {
  const above = shelves.filter(
    (shelf) => !shelf.isGlass && Math.abs(shelf.x - x) < (shelf.width + HOOK.width) / 2,
  );
  return Math.max(0, ...above.map(({ y }) => y));
}

function wouldHit(tower: Tower, x: number): boolean {
  const ceiling = ceilingOver(tower, x);
  for (let ticks = LOOK_STEP; ; ticks += LOOK_STEP) {
    const tip = FLOOR_Y - WITCH.height + HOOK.vy * ticks;
    if (tip < Math.max(ceiling, 2 * WITCH.height)) return false;
    for (const bubble of tower.bubbles) {
      const place = foresee(bubble, tower, ticks);
      if (Math.abs(place.x - x) < bubble.radius && place.y + bubble.radius > tip) return true;
    }
  }
}

export function bubblesBot(tower: Tower, level: number): () => number {
  const { think, foresight, wobble } = SKILLS[level - 1];
  const rng = new Rng(level);
  let goal = tower.witch.x;
  return () => {
    const { witch, tick } = tower;
    let fires = false;
    if (tick % think === 0) {
      const error = rng.float(-wobble, wobble);
      const escapes = [0, -16, 16, -60, 60].map((step) => witch.x + step);
      const goals = [chooseGoal(tower) + error, ...escapes].map((x) =>
        clamp(x, LEFT_WALL + 5, RIGHT_WALL - 5),
      );
      const dangers = goals.map((x) => danger(tower, x, foresight));
      goal = goals[dangers.indexOf(Math.min(...dangers))];
      fires = wouldHit(tower, witch.x + error);
    }
    const steering = Math.abs(goal - witch.x) < WALK_SPEED ? 0 : goal < witch.x ? LEFT : RIGHT;
    return steering | (fires ? A : 0);
  };
}
