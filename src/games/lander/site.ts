import { Rng, sin } from 'coinop';
import { type Body, body, type Point } from 'coinop/kit';
import { makeTerrain, type Terrain, WIDTH } from './terrain.ts';

export const STOPS_PER_WORLD = 3;
export const DOCK_Y = 52;

/** `hover` is a tank, in seconds of hovering. Gravity and wind are in pixels a tick, each tick. */
const WORLDS = [
  { id: 'chalk', gravity: 0.0055, wind: 0, boulders: 0, hover: 30 },
  { id: 'rust', gravity: 0.007, wind: 0.0016, boulders: 0, hover: 24 },
  { id: 'frost', gravity: 0.008, wind: 0, boulders: 3, hover: 20 },
  { id: 'ember', gravity: 0.0115, wind: 0.001, boulders: 2, hover: 16 },
  { id: 'tempest', gravity: 0.0105, wind: 0.0026, boulders: 4, hover: 15 },
] as const;
export const STOPS = WORLDS.length * STOPS_PER_WORLD;

export type World = (typeof WORLDS)[number];

/** Pads are narrower after this stop. */
const LAST_EARLY_STOP = 6;
const LETTERS = 3;
const LETTER_Y = [84, 140];
/** Well under the dock, and well over the hills. */
const BOULDER_Y = [96, 132];
const GUST_TICKS = 420;
/** The hills take most of the wind below here. */
const SHELTER_Y = 185;

/** One stop of the round. */
export interface Site {
  readonly world: World;
  readonly terrain: Terrain;
  readonly dockX: number;
  readonly wind: number;
  readonly boulders: Body[];
  letters: Point[];
}

/** It depends on nothing that was played before, so everyone on a seed flies the same round. */
export function makeSite(seed: number, stop: number): Site {
  const rng = new Rng(seed, stop);
  const world = WORLDS[Math.floor((stop - 1) / STOPS_PER_WORLD)];
  const strength = 0.7 + 0.15 * ((stop - 1) % STOPS_PER_WORLD);
  const boulders = Array.from({ length: world.boulders }, (_, lane) => {
    const y = BOULDER_Y[0] + ((BOULDER_Y[1] - BOULDER_Y[0]) * (lane + 0.5)) / world.boulders;
    return body(rng.int(WIDTH), y, rng.pick([-1, 1]) * rng.float(0.3, 0.7) * strength);
  });
  const letters = Array.from({ length: LETTERS }, (_, index) => ({
    x: Math.round((WIDTH * (index + rng.float(0.25, 0.75))) / LETTERS),
    y: rng.between(LETTER_Y[0], LETTER_Y[1]),
  }));
  const terrain = makeTerrain(rng, stop > LAST_EARLY_STOP);
  const wind = world.wind * strength * rng.pick([-1, 1]);
  return { world, terrain, dockX: rng.between(40, WIDTH - 40), wind, boulders, letters };
}

export function windAt({ wind }: Site, y: number, tick: number): number {
  return wind * (0.75 + 0.25 * sin((2 * Math.PI * tick) / GUST_TICKS)) * (y > SHELTER_Y ? 0.35 : 1);
}
