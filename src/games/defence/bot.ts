import { A, type Input, Rng } from 'coinop';
import { clamp, distance, type Point } from 'coinop/kit';
import { BLOOM_RADIUS, BLOOM_TICKS, ROCKET_SPEED } from './fireworks.ts';
import type { Night } from './night.ts';
import type { Raider } from './raiders.ts';
import { LOWEST_AIM } from './sight.ts';
import { ROOF_Y, towerFor, WIDTH } from './town.ts';

/** By level: ticks between shots, the most that its aim is out, and how much of the needed lead it gives. */
const SKILLS = [
  { pause: 62, wobble: 17, lead: 0.4 },
  { pause: 48, wobble: 13, lead: 0.6 },
  { pause: 36, wobble: 9, lead: 0.8 },
  { pause: 26, wobble: 5, lead: 1 },
  { pause: 16, wobble: 1, lead: 1 },
];
/** It lets things come this far, to see where they are heading. */
const WATCH_Y = 76;
/** About how long a bloom takes to be worth anything. */
const FUSE_TICKS = 8;

function after({ x, y, vx, vy }: Raider, ticks: number): Point {
  return { x: x + vx * ticks, y: y + vy * ticks };
}

/** Whether a bloom, or a rocket on its way, will meet it. */
function isDoomed({ rockets, blooms }: Night, raider: Raider): boolean {
  const meets = (place: Point, ticks: number): boolean =>
    distance(after(raider, ticks), place) < BLOOM_RADIUS.rocket;
  return (
    rockets.some((rocket) =>
      meets(rocket.goal, distance(rocket, rocket.goal) / ROCKET_SPEED + 2 * FUSE_TICKS),
    ) || blooms.some((bloom) => bloom.age < BLOOM_TICKS - 2 * FUSE_TICKS && meets(bloom, FUSE_TICKS))
  );
}

/** Judged from its trail, as a player would. */
function threatens({ houses, towers }: Night, raider: Raider): boolean {
  if (raider.vy <= 0 || raider.kind === 'cluster') return true;
  const { x } = after(raider, (ROOF_Y - raider.y) / raider.vy);
  return [...houses, ...towers].some((building) => building.standing && Math.abs(building.x - x) < 8);
}

function chooseTarget(night: Night, isThrifty: boolean): Raider | undefined {
  let lowest: Raider | undefined;
  for (const raider of night.raiders) {
    const { x, y } = raider;
    if (y < WATCH_Y || y > LOWEST_AIM || x < 0 || x > WIDTH || (lowest && y <= lowest.y)) continue;
    if (!isDoomed(night, raider) && (!isThrifty || threatens(night, raider))) lowest = raider;
  }
  return lowest;
}

export function defenceBot(night: Night, level: number): () => Input {
  const { pause, wobble, lead } = SKILLS[level - 1];
  const rng = new Rng(level);
  let rest = 0;
  return () => {
    if (--rest > 0) return 0;
    const target = chooseTarget(night, level >= 3);
    const tower = target && towerFor(night.towers, target);
    if (!target || !tower) return 0;
    rest = pause;
    const fuse = target.kind === 'wisp' ? 0 : FUSE_TICKS;
    const { x, y } = after(target, lead * (distance(tower, target) / (ROCKET_SPEED + target.vy) + fuse));
    const axes = [clamp(x + rng.float(-wobble, wobble), 0, WIDTH), y + rng.float(-wobble, wobble)];
    return { mask: A, axes: axes.map(Math.round) };
  };
}
