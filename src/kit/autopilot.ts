// The flying half of a shooter's bot: it heads for a goal, and dodges what it sees coming.
import { DOWN, LEFT, RIGHT, Rng, UP } from '../index.ts';
import type { Area } from './camera.ts';
import { type Box, MISS, sweepBoxes } from './collisions.ts';
import { dx, dy } from './grid.ts';
import { clamp, lengthOf, type Point } from './motion.ts';
import type { Shot } from './shots.ts';

/** By level: ticks between decisions, ticks that it looks ahead, its worst aim, and how often it fails to look. */
const SKILLS = [
  { think: 26, foresight: 12, wobble: 14, lapse: 0.55 },
  { think: 20, foresight: 13, wobble: 10, lapse: 0.35 },
  { think: 14, foresight: 14, wobble: 7, lapse: 0.16 },
  { think: 8, foresight: 16, wobble: 4, lapse: 0.06 },
  { think: 3, foresight: 18, wobble: 0, lapse: 0 },
];
const SIDEWAYS = [0, LEFT, RIGHT];
const anyWay = (): number[] => [...SIDEWAYS, UP, DOWN, UP | LEFT, UP | RIGHT, DOWN | LEFT, DOWN | RIGHT];
/** The room that it likes to leave on each side. */
const CLEARANCE = 3;
/** A crash outweighs any distance from the goal. */
const CRASH_COST = 1000;
/** It stops this many ticks' travel from its goal, since craft take a moment to brake. */
const BRAKING_TICKS = 3;

/** What an autopilot flies, and what it may ask about the game. */
export interface AutopilotOptions {
  readonly speed: number;
  /** Where the craft's middle may go. With no height, it only moves sideways. */
  readonly area: Area;
  craft(): Box;
  goal(): Point;
  /** Whatever hurts. Each is taken to keep its course. */
  threats(): readonly Shot[];
}

function ahead({ x, y, vx, vy, width, height }: Shot, ticks: number): Box {
  return { fromX: x, fromY: y, x: x + vx * ticks, y: y + vy * ticks, width, height };
}

/** The way that a craft would go by holding a direction, with a margin round it. */
function course(
  craft: Box,
  { speed, area }: AutopilotOptions,
  direction: number,
  ticks: number,
  margin: number = CLEARANCE,
): Box {
  const reach = (speed * ticks) / (lengthOf(dx(direction), dy(direction)) || 1);
  return {
    fromX: craft.x,
    fromY: craft.y,
    x: clamp(craft.x + dx(direction) * reach, area.x, area.x + area.width),
    y: clamp(craft.y + dy(direction) * reach, area.y, area.y + area.height),
    width: craft.width + 2 * margin,
    height: craft.height + 2 * margin,
  };
}

/** Sooner crashes cost more, and so does still being in the way at the end. */
function crashCost(way: Box, threats: readonly Box[]): number {
  let cost = 0;
  for (const threat of threats) {
    const time = sweepBoxes(way, threat);
    if (time === MISS) continue;
    const gap = lengthOf(way.x - threat.x, way.y - threat.y);
    cost += CRASH_COST * (2 - time + 1 / (1 + gap));
  }
  return cost;
}

/** A pilot of level 1 to 5. Call it once a tick for the directions to hold. */
export function autopilot(level: number, cockpit: AutopilotOptions): () => number {
  const { think, foresight, wobble, lapse } = SKILLS[level - 1];
  const rng = new Rng(level);
  const directions = cockpit.area.height === 0 ? SIDEWAYS : anyWay();
  let ticks = 0;
  let goal: Point = cockpit.craft();
  let looking = true;
  return () => {
    if (ticks++ % think === 0) {
      const { x, y } = cockpit.goal();
      goal = { x: x + rng.float(-wobble, wobble), y: y + rng.float(-wobble, wobble) };
      looking = !rng.chance(lapse);
    }
    const craft = cockpit.craft();
    const range = cockpit.speed * foresight + CLEARANCE;
    const surroundings = course(craft, cockpit, 0, 0, range);
    const threats = (looking ? cockpit.threats() : [])
      .map((threat) => ahead(threat, foresight))
      .filter((threat) => sweepBoxes(surroundings, threat) !== MISS);
    let best = { direction: 0, cost: Infinity };
    for (const direction of directions) {
      const soon = course(craft, cockpit, direction, BRAKING_TICKS);
      const way = course(craft, cockpit, direction, foresight);
      const cost = Math.abs(goal.x - soon.x) + Math.abs(goal.y - soon.y) + crashCost(way, threats);
      if (cost < best.cost) best = { direction, cost };
    }
    return best.direction;
  };
}
