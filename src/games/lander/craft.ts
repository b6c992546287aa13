import { A, cos, sin } from 'coinop';
import { approach, type Body, body, clamp, dx, extend, HUD_HEIGHT, standStill } from 'coinop/kit';
import { DOCK_Y, type Site } from './site.ts';
import { summit, type Terrain, WIDTH } from './terrain.ts';

/** From its middle to its sides, and to its feet. */
export const HALF_WIDTH = 5;
export const LEG_LENGTH = 7;
/** The strip under the bar, which the craft stays out of. */
export const GAUGES_HEIGHT = 15;
export const THRUST = 0.024;
/** The most that the legs can take. */
export const LIMITS = { fall: 0.55, drift: 0.35, tilt: 0.4 };

/** Side jets push a little as they tilt it, which is what makes a narrow pad possible. */
const SIDE_THRUST = 0.0055;
const SIDE_BURN = 0.08;
const MAX_TILT = 0.75;
const TILT_SPEED = 0.03;
/** It rights itself when the jets are off. */
const RIGHTING_SPEED = 0.035;
const CEILING = HUD_HEIGHT + GAUGES_HEIGHT + LEG_LENGTH;
const WALL_BOUNCE = -0.3;

export interface Craft extends Body {
  /** Radians clockwise from upright. */
  tilt: number;
  /** In ticks of the main engine. */
  fuel: number;
  readonly tank: number;
  burning: boolean;
  /** The way that the side jets push: -1, 0 or 1. */
  jet: number;
}

export function dockedCraft({ dockX, world }: Site): Craft {
  const tank = Math.round((world.hover * 60 * world.gravity) / THRUST);
  return extend(body(dockX, DOCK_Y), { tilt: 0, fuel: tank, tank, burning: false, jet: 0 });
}

export function steer(craft: Craft, mask: number, gravity: number, wind: number): void {
  craft.burning = (mask & A) !== 0 && craft.fuel > 0;
  craft.jet = craft.fuel > 0 ? dx(mask) : 0;
  const isLeaning = craft.jet !== 0 && craft.jet * craft.tilt >= 0;
  craft.tilt = approach(craft.tilt, craft.jet * MAX_TILT, isLeaning ? TILT_SPEED : RIGHTING_SPEED);
  const thrust = craft.burning ? THRUST : 0;
  craft.vx += wind + craft.jet * SIDE_THRUST + sin(craft.tilt) * thrust;
  craft.vy += gravity - cos(craft.tilt) * thrust;
  craft.fuel = Math.max(0, craft.fuel - (craft.burning ? 1 : 0) - Math.abs(craft.jet) * SIDE_BURN);
}

/** Moves at most a pixel at a time, and stops short of the ground. Returns the y of the ground that it met, if any. */
export function travel(craft: Craft, terrain: Terrain): number | undefined {
  standStill(craft);
  const steps = Math.ceil(Math.max(Math.abs(craft.vx), Math.abs(craft.vy)));
  for (let step = 0; step < steps; step++) {
    const wanted = craft.x + craft.vx / steps;
    const x = clamp(wanted, HALF_WIDTH, WIDTH - HALF_WIDTH);
    const y = Math.max(CEILING, craft.y + craft.vy / steps);
    const ground = summit(terrain, x - HALF_WIDTH, x + HALF_WIDTH);
    if (y + LEG_LENGTH >= ground) return ground;
    if (x !== wanted) craft.vx *= WALL_BOUNCE;
    if (y === CEILING) craft.vy = Math.max(0, craft.vy);
    craft.x = x;
    craft.y = y;
  }
  return undefined;
}

/** What would wreck it if it touched the ground now. */
export function faultOf({ vx, vy, tilt }: Craft): 'tooFast' | 'skidded' | 'tipped' | undefined {
  if (vy > LIMITS.fall) return 'tooFast';
  if (Math.abs(vx) > LIMITS.drift) return 'skidded';
  return Math.abs(tilt) > LIMITS.tilt ? 'tipped' : undefined;
}
