import { A, LEFT, RIGHT, type Rng } from 'coinop';
import { aimAt, approach, type Body, body, extend, move, type Point, wrapAcross } from 'coinop/kit';
import { type Bird, flyBird, makeBird } from './bird.ts';
import { acrossTo, glide, type Ledge, WIDTH } from './cove.ts';
import { steerTo } from './steering.ts';

/** From the meekest. Every `think` ticks, one picks a new height: over the player's, with the chance `hunts`. */
export const BREEDS = [
  { name: 'gull', speed: 0.65, climb: 0.95, think: 110, hunts: 0.15, points: 100 },
  { name: 'skua', speed: 0.9, climb: 1.15, think: 70, hunts: 0.55, points: 200 },
  { name: 'raven', speed: 1.2, climb: 1.4, think: 36, hunts: 0.85, points: 300 },
] as const;
const EGG = { width: 8, height: 8 };
/** A new rival is harmless for this long, and cannot be harmed. */
export const ARRIVAL_TICKS = 70;
export const SQUALL_RADIUS = 7;

const ROAMING_Y = [50, 232];
const POUNCE_HEIGHT = 14;
const TURN_CHANCE = 0.2;
const EGG_FALL = { gravity: 0.035, speed: 1.5, bounce: -0.5, friction: 0.8, rest: 0.3 };
const SQUALL = { speed: 0.45, haste: 0.0009, grip: 0.03 };

export interface Rival extends Bird {
  /** An index of `BREEDS`. */
  readonly rank: number;
  age: number;
  heading: number;
  cruiseY: number;
  hunting: boolean;
}

export interface Egg extends Body {
  readonly width: number;
  readonly height: number;
  /** Of the rival that it will be. */
  readonly rank: number;
  age: number;
  hasBounced: boolean;
}

/** A thundercloud that comes for whoever dawdles. It passes through ledges, cannot be beaten, and only gets faster. */
export interface Squall extends Body {
  age: number;
}

export function makeRival(rng: Rng, at: Point, rank: number, pace: number): Rival {
  const heading = rng.pick([-1, 1]);
  const { speed, climb } = BREEDS[rank];
  const bird = makeBird(at, speed * pace, climb * pace);
  return extend(bird, {
    facing: heading,
    rank,
    age: 0,
    heading,
    cruiseY: at.y - POUNCE_HEIGHT,
    hunting: false,
  });
}

export function flyRival(rng: Rng, rival: Rival, prey: Point | undefined, ledges: readonly Ledge[]): void {
  if (++rival.age < ARRIVAL_TICKS) {
    flyBird(rival, 0, ledges);
    return;
  }
  const { think, hunts } = BREEDS[rival.rank];
  if (rival.age % think === 0) {
    rival.hunting = prey !== undefined && rng.chance(hunts);
    rival.cruiseY = prey && rival.hunting ? prey.y - POUNCE_HEIGHT : rng.between(ROAMING_Y[0], ROAMING_Y[1]);
    if (prey && rival.hunting) rival.heading = Math.sign(acrossTo(rival, prey)) || 1;
    else if (rng.chance(TURN_CHANCE)) rival.heading *= -1;
  }
  const pounces =
    prey && rival.hunting && prey.y > rival.y && Math.abs(acrossTo(rival, prey)) < 2 * rival.width;
  const wings = steerTo(rival, { x: rival.x, y: pounces ? prey.y : rival.cruiseY }, ledges) & A;
  const before = rival.vx;
  flyBird(rival, wings | (rival.heading < 0 ? LEFT : RIGHT), ledges);
  const hasRebounded = before * rival.heading > 0 && rival.vx * rival.heading < 0;
  if (hasRebounded) rival.heading *= -1;
}

/** Whoever is beaten is shut in an egg, which flies on, and hatches one breed fiercer. */
export function layEgg({ x, y, vx, rank }: Rival, push: number): Egg {
  const fiercer = Math.min(rank + 1, BREEDS.length - 1);
  return extend(body(x, y, vx / 2 + push, -0.6), { ...EGG, rank: fiercer, age: 0, hasBounced: false });
}

export function rollEgg(egg: Egg, ledges: readonly Ledge[]): void {
  egg.age++;
  egg.vy = approach(egg.vy, EGG_FALL.speed, EGG_FALL.gravity);
  const { side, floor, roof } = glide(egg, ledges);
  if (side) egg.vx *= -1;
  if (roof) egg.vy = 0;
  if (!floor) return;
  egg.hasBounced = true;
  egg.vx *= EGG_FALL.friction;
  egg.vy = egg.vy > EGG_FALL.rest ? egg.vy * EGG_FALL.bounce : 0;
}

export function flySquall(squall: Squall, prey: Point): void {
  const wanted = body(0, 0);
  aimAt(
    wanted,
    { x: acrossTo(squall, prey), y: prey.y - squall.y },
    SQUALL.speed + SQUALL.haste * ++squall.age,
  );
  squall.vx += (wanted.vx - squall.vx) * SQUALL.grip;
  squall.vy += (wanted.vy - squall.vy) * SQUALL.grip;
  move(squall);
  wrapAcross(squall, WIDTH);
}
