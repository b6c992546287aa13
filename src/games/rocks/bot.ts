import { A, atan2, B, LEFT, RIGHT, Rng, UP } from 'coinop';
import { clamp, lengthOf, turnBetween } from 'coinop/kit';
import type { Belt } from './belt.ts';
import { SHOT_SPEED, SHOT_TICKS, type Ship, TURN_SPEED } from './ship.ts';
import { type Disc, wayTo } from './space.ts';

/** By level: ticks between decisions, the most that its aim is out, and how often it has the shield ready. */
const SKILLS = [
  { think: 50, wobble: 0.34, alert: 0, gathers: false },
  { think: 36, wobble: 0.24, alert: 0.2, gathers: false },
  { think: 24, wobble: 0.15, alert: 0.45, gathers: true },
  { think: 14, wobble: 0.07, alert: 0.7, gathers: true },
  { think: 6, wobble: 0, alert: 0.95, gathers: true },
];
const RANGE = SHOT_SPEED * SHOT_TICKS;
const CRUISE_SPEED = 1.1;
const THREAT_TICKS = 70;
const SHIELD_TICKS = 4;

/** How near the edge of something will come to the ship within some ticks. */
function clearance(ship: Ship, thing: Disc, ticks: number): number {
  const { x, y } = wayTo(ship, thing);
  const vx = thing.vx - ship.vx;
  const vy = thing.vy - ship.vy;
  const nearestAt = clamp(-(x * vx + y * vy) / (vx * vx + vy * vy || 1), 0, ticks);
  return lengthOf(x + vx * nearestAt, y + vy * nearestAt) - thing.radius - ship.radius;
}

/** The turn that would put a shot on a target, and how far the shot would fly. */
function sight(ship: Ship, target: Disc): { turn: number; range: number } {
  const { x, y } = wayTo(ship, target);
  const range = lengthOf(x, y);
  const ticks = range / SHOT_SPEED;
  return { turn: turnBetween(ship.angle, atan2(y + target.vy * ticks, x + target.vx * ticks)), range };
}

function chooseTarget({ ship, rocks, saucer, crystals }: Belt, gathers: boolean): Disc | undefined {
  let best: Disc | undefined;
  let least = Infinity;
  const weigh = (target: Disc, appeal: number): void => {
    const { turn, range } = sight(ship, target);
    const cost = range + 20 * Math.abs(turn) - appeal;
    if (cost >= least) return;
    least = cost;
    best = target;
  };
  for (const rock of rocks) weigh(rock, clearance(ship, rock, THREAT_TICKS) < 8 ? 200 : 0);
  if (saucer) weigh(saucer, 110);
  if (gathers) for (const crystal of crystals) weigh(crystal, 70);
  return best;
}

function turnKey(turn: number): number {
  if (Math.abs(turn) < TURN_SPEED / 2) return 0;
  return turn < 0 ? LEFT : RIGHT;
}

/** Points the engine so as to cancel any sideways drift as well. */
function flyTo(ship: Ship, goal: Disc): number {
  const { x, y } = wayTo(ship, goal);
  const pace = CRUISE_SPEED / (lengthOf(x, y) || 1);
  const needX = x * pace - ship.vx;
  const needY = y * pace - ship.vy;
  if (lengthOf(needX, needY) < 0.35) return 0;
  const turn = turnBetween(ship.angle, atan2(needY, needX));
  return turnKey(turn) | (Math.abs(turn) < 0.4 ? UP : 0);
}

export function rocksBot(belt: Belt, level: number): () => number {
  const { think, wobble, alert, gathers } = SKILLS[level - 1];
  const rng = new Rng(level);
  let target: Disc | undefined;
  let error = 0;
  let isAlert = false;
  return () => {
    const { ship, rocks, bolts, crystals, saucer, lives } = belt;
    if (belt.tick % think === 0) {
      target = chooseTarget(belt, gathers);
      error = rng.float(-wobble, wobble);
      isAlert = rng.chance(alert);
    }
    const isUpon = (thing: Disc): boolean => clearance(ship, thing, SHIELD_TICKS) < 1;
    const isExposed = isAlert && lives.safe === 0 && ship.charge >= 1;
    if (isExposed && (rocks.some(isUpon) || bolts.some(isUpon) || (saucer && isUpon(saucer)))) return B;
    if (!target) return 0;
    if (crystals.some((crystal) => crystal === target)) return flyTo(ship, target);
    const { turn, range } = sight(ship, target);
    if (range > RANGE) return flyTo(ship, target);
    return (
      turnKey(turn + error) | (Math.abs(turn + error) < (target.radius + 3) / range + wobble / 2 ? A : 0)
    );
  };
}
