import { distance, type Point } from 'coinop/kit';

export const WIDTH = 208;
export const HEIGHT = 288;
export const SIZE = [WIDTH, HEIGHT];
export const QUAY_Y = 258;
/** Where whatever falls strikes, and rockets set off. */
export const ROOF_Y = QUAY_Y - 10;

const ROCKETS_PER_TOWER = 10;
const HOUSES_X = [37, 58, 79, 129, 150, 171];
const TOWERS_X = [13, 104, 195];

export interface House extends Point {
  standing: boolean;
}

export interface Tower extends House {
  rockets: number;
}

export function buildHouses(): House[] {
  return HOUSES_X.map((x) => ({ x, y: ROOF_Y, standing: true }));
}

export function buildTowers(): Tower[] {
  return TOWERS_X.map((x) => ({ x, y: ROOF_Y, standing: true, rockets: ROCKETS_PER_TOWER }));
}

/** The nearest tower that has a rocket left. */
export function towerFor(towers: readonly Tower[], goal: Point): Tower | undefined {
  let nearest: Tower | undefined;
  for (const tower of towers) {
    if (tower.rockets > 0 && (!nearest || distance(tower, goal) < distance(nearest, goal))) nearest = tower;
  }
  return nearest;
}
