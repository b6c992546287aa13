import { A, Rng } from 'coinop';
import type { Body } from 'coinop/kit';
import { autopilot } from 'coinop/kit';
import { lead, SHIP_SPEED } from '../shared/craft.ts';
import { SHIP_Y, WIDTH } from '../shared/field.ts';
import { MARGIN, type Ship } from './ship.ts';
import type { Watch } from './watch.ts';

/** By level: the share of the time that it holds the trigger, and from how far it comes to a wreck or a capsule. */
const SKILLS = [
  { trigger: 0.5, range: 35 },
  { trigger: 0.62, range: 60 },
  { trigger: 0.75, range: 100 },
  { trigger: 0.9, range: 160 },
  { trigger: 1, range: WIDTH },
];
const BURST_TICKS = 40;
/** How many pixels of travel it will spend to shoot something one pixel lower. */
const LOW_FIRST = 1.2;
/** How strongly it keeps to its own part of the sky, so that a crew spreads out. */
const LANE_PULL = 0.8;
/** Ships that go for one invader, or for the mothership, aim this far apart rather than fly in one heap. */
const FAN_OUT = [7, 12];
/** It makes for a capsule that has fallen this near. */
const CAPSULE_HEIGHT = 70;

function chooseSpot({ ships, capsules, assault }: Watch, ship: Ship, range: number): number {
  const isMine = (x: number): boolean =>
    Math.abs(x - ship.x) <= range &&
    !ships.some((other) => other.isFlying && Math.abs(x - other.x) < Math.abs(x - ship.x));
  const errand = [
    ...ships.filter(({ down, isAway }) => down > 0 && !isAway),
    ...capsules.filter(({ y }) => y > SHIP_Y - CAPSULE_HEIGHT && y < SHIP_Y),
  ].find(({ x }) => isMine(x));
  if (errand) return errand.x;
  const lane = (WIDTH * (ship.seat + 0.5)) / ships.length;
  const crew = ships.filter(({ isFlying }) => isFlying);
  const rank = crew.indexOf(ship) - (crew.length - 1) / 2;
  const pull = ships.length > 1 ? LANE_PULL : 0;
  const targets: Body[] = assault.mothership
    ? [assault.mothership, ...assault.fleet.invaders]
    : assault.fleet.invaders;
  let best = { x: lane, cost: Infinity };
  for (const target of targets) {
    const x = lead(target) + rank * FAN_OUT[target === assault.mothership ? 1 : 0];
    const cost = Math.abs(x - ship.x) + pull * Math.abs(x - lane) - target.y * LOW_FIRST;
    if (cost < best.cost) best = { x, cost };
  }
  return best.x;
}

export function squadronBot(game: Watch, seat: number, level: number): () => number {
  const { trigger, range } = SKILLS[level - 1];
  const rng = new Rng(game.seed, 100 + seat);
  const fly = autopilot(level, {
    speed: SHIP_SPEED,
    area: { x: MARGIN, y: SHIP_Y, width: WIDTH - 2 * MARGIN, height: 0 },
    craft: () => game.ships[seat],
    goal: () => ({ x: chooseSpot(game, game.ships[seat], range), y: SHIP_Y }),
    threats: () => game.bombs,
  });
  let isFiring = true;
  return () => {
    if (game.tick % BURST_TICKS === seat) isFiring = rng.chance(trigger);
    return game.ships[seat].isFlying && game.rounds.playing ? fly() | (isFiring ? A : 0) : 0;
  };
}
