import { A, LEFT, RIGHT, Rng } from 'coinop';
import type { Body } from 'coinop/kit';
import { lead, SHIP_SPEED } from '../shared/craft.ts';
import { SHIP_Y } from '../shared/field.ts';
import type { Invader } from '../shared/fleet.ts';
import type { Battle } from './battle.ts';

/** By level: ticks between decisions, how far ahead bombs are seen, and the most that its aim is out. */
const SKILLS = [
  { think: 30, foresight: 9, wobble: 16 },
  { think: 24, foresight: 11, wobble: 13 },
  { think: 18, foresight: 13, wobble: 10 },
  { think: 10, foresight: 18, wobble: 6 },
  { think: 2, foresight: 28, wobble: 0 },
];
/** How far to the side a bomb must pass. */
const CLEARANCE = 11;
/** How many pixels of travel it will spend to shoot something one pixel lower. */
const LOW_FIRST = 1.2;

function isSheltered({ shields }: Battle, x: number): boolean {
  return shields.blocks.some((block) => Math.abs(block.x - x) < 3);
}

/** The invaders that no shot is about to finish. */
function survivors({ fleet, shots }: Battle): Invader[] {
  const isDoomed = ({ x, y, vx, armoured }: Invader): boolean =>
    !armoured &&
    shots.some((fired) => fired.y > y && Math.abs(x + (vx * (y - fired.y)) / fired.vy - fired.x) < 5);
  return fleet.invaders.filter((invader) => !isDoomed(invader));
}

function chooseSpot(battle: Battle): number {
  const { ship, capsules, courier } = battle;
  const falling = capsules.find(({ y }) => y > SHIP_Y - 70 && y < SHIP_Y);
  if (falling) return falling.x;
  if (courier && Math.abs(lead(courier) - ship.x) < 40) return lead(courier);
  let best = { x: ship.x, cost: Infinity };
  for (const invader of survivors(battle)) {
    const x = lead(invader);
    const cost = Math.abs(x - ship.x) - invader.y * LOW_FIRST;
    if (cost >= best.cost) continue;
    const fullCost = cost + (isSheltered(battle, x) ? 30 : 0);
    if (fullCost < best.cost) best = { x, cost: fullCost };
  }
  return best.x;
}

/** How badly the bombs in sight would graze a ship that keeps to a heading. */
function danger({ ship, bombs }: Battle, heading: number, foresight: number): number {
  let sum = 0;
  for (const bomb of bombs) {
    const arrival = (SHIP_Y - bomb.y) / bomb.vy;
    if (arrival > foresight || bomb.y > SHIP_Y + 6) continue;
    for (const ticks of [Math.max(0, arrival - 4), Math.max(1, arrival + 4)]) {
      const gap = Math.abs(bomb.x + bomb.vx * ticks - (ship.x + heading * SHIP_SPEED * ticks));
      sum += Math.max(0, CLEARANCE - gap);
    }
  }
  return sum;
}

export function invadersBot(battle: Battle, level: number): () => number {
  const { think, foresight, wobble } = SKILLS[level - 1];
  const rng = new Rng(level);
  let spot = battle.ship.x;
  let error = 0;
  return () => {
    const { ship, courier, reload } = battle;
    if (battle.tick % think === 0) {
      error = rng.float(-wobble, wobble);
      spot = chooseSpot(battle) + error;
    }
    const wanted = Math.abs(spot - ship.x) > 3 ? Math.sign(spot - ship.x) : 0;
    const heading = [0, -1, 1].reduce(
      (best, other) => (danger(battle, other, foresight) < danger(battle, best, foresight) ? other : best),
      wanted,
    );
    const isLinedUp = (target: Body): boolean => Math.abs(lead(target) + error - ship.x) < 5;
    const firing = reload <= 1 && [...survivors(battle), ...(courier ? [courier] : [])].some(isLinedUp);
    // It spares its own shields, unless there is no other way to the target.
    const spares = heading !== 0 && isSheltered(battle, ship.x + ship.vx);
    return [LEFT, 0, RIGHT][heading + 1] | (firing && !spares ? A : 0);
  };
}
