// The bot tries a few turns, and takes the one with the longest clear run after it and a way on from there.
import { cos, LEFT, RIGHT, Rng, sin, type WorldGame } from 'coinop';
import { distance, type Point } from 'coinop/kit';
import { FREE, WALL } from './field.ts';
import type Trails from './index.ts';
import { type Rider, TURN } from './rider.ts';

interface Skill {
  /** Ticks between two looks. */
  readonly pause: number;
  /** How far it looks straight on, in strides. */
  readonly sight: number;
  /** The turns that it tries each way, in strides. */
  readonly turns: readonly number[];
  /** How many legs it searches for a way on. With none, it rides into dead ends. */
  readonly legs: number;
  /** Whether it keeps out of the way of other heads. */
  readonly wary: boolean;
}

const SKILLS: readonly Skill[] = [
  { pause: 30, sight: 13, turns: [8], legs: 0, wary: false },
  { pause: 22, sight: 16, turns: [6, 12], legs: 0, wary: false },
  { pause: 16, sight: 20, turns: [5, 12], legs: 1, wary: false },
  { pause: 12, sight: 26, turns: [3, 8, 15], legs: 4, wary: false },
  { pause: 6, sight: 40, turns: [2, 4, 7, 11, 17], legs: 10, wary: true },
];

/** In ticks. At most speeds a stride is shorter than a trail is wide. */
const STRIDE = 3;
/** In strides. */
const LEG = 5;
/** The search from one turn gives up after trying so many legs. */
const MOST_TRIES = 45;
/** The search does not know its own new trail, so it may not turn far enough to meet it. In radians. */
const MOST_WINDING = 4;
/** A scout begins as narrow as a head and then widens, so that it shuns a squeeze but can still get out of one. */
const FEELERS = { ahead: 1.5, narrow: 1, wide: 2.8, growth: 0.15 };
/** Other heads are taken to go straight on for this many pixels, and are given a berth. */
const FORESIGHT = 60;
const BERTH = 5;
const PICKUP_REACH = 7;
/** What each of these is worth, in strides of clear run. */
const WORTH = { leg: 6, whim: 1.5, straight: 1, pickup: 4 };

/** Where a head would be. */
interface Scout {
  x: number;
  y: number;
  heading: number;
  ticks: number;
}

/** Another head, and its direction. */
interface Threat extends Point {
  readonly alongX: number;
  readonly alongY: number;
}

/** One look at the field from a head. */
class Lookout {
  private readonly game: Trails;
  private readonly rider: Rider;
  private readonly skill: Skill;
  private readonly speed: number;
  private readonly threats: Threat[] = [];
  private tries = 0;

  constructor(game: Trails, rider: Rider, skill: Skill) {
    this.game = game;
    this.rider = rider;
    this.skill = skill;
    this.speed = rider.speed(game.speed);
    for (const other of skill.wary ? game.riders : []) {
      if (other === rider || !other.alive || distance(other, rider) > 2 * FORESIGHT) continue;
      this.threats.push({ x: other.x, y: other.y, alongX: cos(other.heading), alongY: sin(other.heading) });
    }
  }

  /** How good it is to turn for some strides, to the left if below 0. */
  worthOf(turn: number): number {
    const { rider, skill } = this;
    const scout = { x: rider.x, y: rider.y, heading: rider.heading, ticks: 0 };
    // It is held to the plan until its next look.
    const committed = Math.max(Math.abs(turn), Math.ceil(skill.pause / STRIDE));
    let [run, legs, extra] = [0, 0, 0];
    for (; run < skill.sight && this.stride(scout, run < Math.abs(turn) ? Math.sign(turn) : 0); run++) {
      const isNear = ({ x, y }: Point): boolean =>
        Math.abs(x - scout.x) + Math.abs(y - scout.y) < PICKUP_REACH;
      if (extra === 0 && this.game.pickups.some(isNear)) extra = WORTH.pickup;
      if (run + 1 !== committed) continue;
      this.tries = 0;
      legs = this.legsFrom(scout, skill.legs);
    }
    return run + extra + legs * WORTH.leg;
  }

  /** How many more legs can be ridden, up to `most`. */
  private legsFrom(from: Scout, most: number): number {
    let best = 0;
    for (const way of [0, -1, 1]) {
      if (best === most || this.tries++ >= MOST_TRIES) break;
      const scout = { x: from.x, y: from.y, heading: from.heading, ticks: from.ticks };
      let strides = 0;
      while (strides < LEG && this.stride(scout, way)) strides++;
      if (strides < LEG || Math.abs(scout.heading - this.rider.heading) > MOST_WINDING) continue;
      best = Math.max(best, 1 + this.legsFrom(scout, most - 1));
    }
    return best;
  }

  /** Moves a scout on, and says whether it is still clear. */
  private stride(scout: Scout, way: number): boolean {
    const bend = way * TURN * STRIDE;
    // A stride is a chord of the curve, and a head turns before it moves.
    const chord = scout.heading + (bend * (STRIDE + 1)) / (2 * STRIDE);
    const alongX = cos(chord);
    const alongY = sin(chord);
    scout.x += alongX * this.speed * STRIDE;
    scout.y += alongY * this.speed * STRIDE;
    scout.heading += bend;
    scout.ticks += STRIDE;
    const aside = Math.min(FEELERS.wide, FEELERS.narrow + scout.ticks * FEELERS.growth);
    for (let side = -1; side <= 1; side++) {
      const found = this.game.field.at(
        scout.x + alongX * FEELERS.ahead - alongY * side * aside,
        scout.y + alongY * FEELERS.ahead + alongX * side * aside,
      );
      if (found === WALL || (found !== FREE && scout.ticks + STRIDE >= this.rider.spells.ghost)) return false;
    }
    return !this.isCutOff(scout);
  }

  /** Whether another head will have been here first. */
  private isCutOff(scout: Scout): boolean {
    const ridden = Math.min(FORESIGHT, scout.ticks * this.speed + BERTH);
    const berth = Math.min(BERTH, scout.ticks * FEELERS.growth * 2);
    for (const { x, y, alongX, alongY } of this.threats) {
      const ahead = (scout.x - x) * alongX + (scout.y - y) * alongY;
      const aside = (scout.x - x) * alongY - (scout.y - y) * alongX;
      if (ahead > 0 && ahead < ridden && Math.abs(aside) < berth) return true;
    }
    return false;
  }
}

export function trailsBot(world: WorldGame, seat: number, level: number): () => number {
  const game = world as Trails;
  const skill = SKILLS[level - 1];
  const plans = [0, ...skill.turns, ...skill.turns.map((turn) => -turn)];
  const rng = new Rng(game.seed, 1 + seat);
  /** Ticks of turning left. */
  let turning = 0;
  return () => {
    const rider = game.riders[seat];
    if (!game.rounds.playing || !rider.alive) {
      turning = 0;
      return 0;
    }
    // Seats look on different ticks, which spreads the work.
    if ((game.rounds.ticks + seat) % skill.pause === 0) {
      const lookout = new Lookout(game, rider, skill);
      const worths = plans.map(
        (plan) => lookout.worthOf(plan) + rng.float(0, WORTH.whim) + (plan === 0 ? WORTH.straight : 0),
      );
      turning = STRIDE * plans[worths.indexOf(Math.max(...worths))];
    }
    const way = Math.sign(turning);
    turning -= way;
    return way === 0 ? 0 : way < 0 ? LEFT : RIGHT;
  };
}
