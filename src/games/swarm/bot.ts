import { A } from 'coinop';
import type { Point } from 'coinop/kit';
import { autopilot } from 'coinop/kit';
import { EDGE, PLANE_Y, WIDTH } from './field.ts';
import type { Hornet } from './hive.ts';
import { BULLET, PLANE_SPEED, type Sortie } from './sortie.ts';

/** It leaves alone a diver that is lower than this. */
const TOO_CLOSE_Y = 190;
/** By level: how far off a hornet may be for it to fire. Wasted bullets leave the gun empty. */
const TRIGGER_WIDTH = [40, 30, 22, 16, 12];

/** Where a hornet will be when a bullet fired now reaches it. */
function lead({ x, y, vx, vy }: Hornet): number {
  return x + (vx * (PLANE_Y - y)) / (vy - BULLET.vy);
}

function chooseSpot({ plane, parachutes, hive }: Sortie): Point {
  const parachute = parachutes.find(({ y }) => y > TOO_CLOSE_Y && y < PLANE_Y);
  if (parachute) return parachute;
  let best = { x: WIDTH / 2, cost: Infinity };
  for (const hornet of hive.flying) {
    if (hornet.state === 'diving' && hornet.y > TOO_CLOSE_Y) continue;
    const x = lead(hornet);
    const cost = Math.abs(x - plane.x) - (hornet.state === 'arriving' ? 60 : 0);
    if (cost < best.cost && x > EDGE && x < WIDTH - EDGE) best = { x, cost };
  }
  return { x: best.x, y: PLANE_Y };
}

export function swarmBot(sortie: Sortie, level: number): () => number {
  const steer = autopilot(level, {
    speed: PLANE_SPEED,
    area: { x: EDGE, y: PLANE_Y, width: WIDTH - 2 * EDGE, height: 0 },
    craft: () => sortie.hitBox,
    goal: () => chooseSpot(sortie),
    threats: () => [...sortie.stings, ...sortie.hive.hornets.filter(({ state }) => state === 'diving')],
  });
  const isLinedUp = (hornet: Hornet): boolean =>
    Math.abs(lead(hornet) - sortie.plane.x) < TRIGGER_WIDTH[level - 1];
  return () => steer() | (sortie.hive.flying.some(isLinedUp) ? A : 0);
}
