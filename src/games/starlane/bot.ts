import { A, B, DOWN, UP } from 'coinop';
import { autopilot, clamp, distance, type Point } from 'coinop/kit';
import { AIRSPACE, MIDDLE_Y, WIDTH } from './field.ts';
import { type Mission, SHIP_SPEED } from './mission.ts';

const HOME_X = 44;
/** It opens fire once a foe is in sight. */
const FIRING_X = WIDTH - 4;
/** The room that it keeps from rock, and how far either way it looks for peaks. */
const ROCK_CLEARANCE = 9;
const ROCK_SIGHT = [-8, 4, 16];
/** From this level up it uses a nova, when this many shots are this near. */
const PANIC = { level: 3, shots: 3, reach: 22 };

function chooseSpot({ ship, capsules, route }: Mission): Point {
  const capsule = capsules.find(({ x }) => x < WIDTH / 2);
  if (capsule) return capsule;
  let best = { y: MIDDLE_Y, cost: Infinity };
  for (const { kind, x, y, vy } of route.foes) {
    if (x > WIDTH || x < ship.x + 24 || (kind === 'core' && route.boss?.isShielded)) continue;
    const cost = Math.abs(y - ship.y) + x / 3 + (kind === 'turret' ? 60 : 0);
    if (cost < best.cost) best = { y: kind === 'dart' ? y : y + (vy * (x - ship.x)) / 6, cost };
  }
  return { x: HOME_X, y: best.y };
}

/** The highest and lowest that the ship may safely fly just now. */
function headroom({ ship, route: { canyon } }: Mission): { top: number; bottom: number } {
  return {
    top: Math.max(...ROCK_SIGHT.map((ahead) => canyon.roofAt(ship.x + ahead))) + ROCK_CLEARANCE,
    bottom: Math.min(...ROCK_SIGHT.map((ahead) => canyon.floorAt(ship.x + ahead))) - ROCK_CLEARANCE,
  };
}

export function starlaneBot(mission: Mission, level: number): () => number {
  const { ship } = mission;
  const area = { ...AIRSPACE };
  const steer = autopilot(level, {
    speed: SHIP_SPEED,
    area,
    craft: () => ship,
    goal: () => chooseSpot(mission),
    threats: () => [...mission.plasma, ...mission.route.foes.filter(({ x }) => x < WIDTH)],
  });
  return () => {
    const { top, bottom } = headroom(mission);
    Object.assign(area, { y: top, height: bottom - top });
    let directions = steer();
    if (ship.y !== clamp(ship.y, top, bottom))
      directions = (directions & ~(UP | DOWN)) | (ship.y < top ? DOWN : UP);
    const near = mission.plasma.filter((plasma) => distance(plasma, ship) < PANIC.reach);
    const panics = level >= PANIC.level && near.length >= PANIC.shots && mission.novas > 0;
    const firing = mission.route.foes.some(({ x }) => x > ship.x && x < FIRING_X);
    return directions | (firing ? A : 0) | (panics && mission.lives.safe === 0 ? B : 0);
  };
}
