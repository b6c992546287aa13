import { A, B } from 'coinop';
import { approach, type Body, body, dx, extend, HUD_HEIGHT, type Point } from 'coinop/kit';
import { glide, type Ledge } from './cove.ts';

export const BIRD = { width: 12, height: 12 };
export const CEILING = HUD_HEIGHT + BIRD.height / 2 + 2;
const GRAVITY = 0.05;
/** Holding the button climbs steadily, and tapping climbs faster. */
const BEAT_TICKS = { held: 13, tapped: 5 };

const LIFT = 1.05;
/** A wingbeat first takes this share off a fall, so that one can always pull out in time. */
const CATCH = 0.5;
const TOP_FALL = 2.3;
const DIVE = { gravity: 0.2, speed: 4 };
const GRIP = { air: 0.055, ground: 0.1 };
const DRAG = { air: 0.012, ground: 0.09 };
const WALL_BOUNCE = -0.7;
const ROOF_BOUNCE = 0.5;
/** The top of the sky knocks a bird down, so that nobody can stay out of reach there. */
const CEILING_KNOCK = { speed: 0.9, ticks: 16 };

/** The player and the rivals fly by the same rules and the same buttons. */
export interface Bird extends Body {
  readonly width: number;
  readonly height: number;
  readonly topSpeed: number;
  readonly topClimb: number;
  /** -1 or 1. */
  facing: number;
  perched: boolean;
  diving: boolean;
  /** Ticks since its last wingbeat. */
  beat: number;
  /** Ticks until it can flap again. */
  dazed: number;
  wasFlapping: boolean;
}

export function makeBird({ x, y }: Point, topSpeed: number, topClimb: number): Bird {
  const wings = { beat: BEAT_TICKS.held, dazed: 0, wasFlapping: false };
  return extend(body(x, y), {
    ...BIRD,
    ...wings,
    topSpeed,
    topClimb,
    facing: 1,
    perched: true,
    diving: false,
  });
}

export function flyBird(bird: Bird, mask: number, ledges: readonly Ledge[]): void {
  const heading = dx(mask);
  const footing = bird.perched ? 'ground' : 'air';
  bird.vx = approach(bird.vx, heading * bird.topSpeed, (heading ? GRIP : DRAG)[footing]);
  bird.facing = heading || bird.facing;

  const flaps = (mask & A) !== 0;
  bird.diving = (mask & B) !== 0 && !flaps && !bird.perched;
  bird.beat++;
  if (bird.dazed > 0) bird.dazed--;
  else if (flaps && bird.beat >= BEAT_TICKS[bird.wasFlapping ? 'held' : 'tapped']) {
    bird.beat = 0;
    bird.vy = Math.max(-bird.topClimb, Math.min(bird.vy, bird.vy * CATCH) - LIFT);
  }
  // A press that comes a moment too soon still counts as a tap.
  bird.wasFlapping = flaps && (bird.wasFlapping || bird.beat === 0);
  bird.vy = bird.diving ? approach(bird.vy, DIVE.speed, DIVE.gravity) : approach(bird.vy, TOP_FALL, GRAVITY);

  const { side, floor, roof } = glide(bird, ledges);
  bird.perched = floor;
  if (side) bird.vx *= WALL_BOUNCE;
  if (floor) bird.vy = 0;
  if (roof) bird.vy = ROOF_BOUNCE;
  if (bird.y < CEILING) {
    bird.y = CEILING;
    bird.vy = CEILING_KNOCK.speed;
    bird.dazed = CEILING_KNOCK.ticks;
  }
}
