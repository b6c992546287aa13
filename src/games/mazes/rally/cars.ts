// The player's buggy and the bandits' cars.
import { type GameMap, type Rng, UP } from 'coinop';
import { angleOf, cellsOf, clamp, opposite, stepsBetween, turnBetween, Walker } from 'coinop/kit';
import { cheapest, downhill } from '../shared/corridors.ts';
import { FLAGS, stepsAsFarAs, TILE, tracksFrom } from './canyon.ts';

/** Radians a tick. */
const SWERVE = 0.55;
const SPIN = 0.4;
/** A bandit loses speed for this long after a corner, so a winding route shakes it off. */
const SKID_TICKS = 7;
const SKID_PACE = 0.55;
/** The raider leaves its flag for a player this many steps away. */
const POUNCE_STEPS = 7;

/** A share of the level's speed, how often it takes a wrong turn, and how long smoke stops it. */
const CHARACTERS = {
  /** Follows the player. */
  hotrod: { pace: 1, whims: 0.12, spinTicks: 75 },
  /** Gets to the player's next flag first. */
  raider: { pace: 0.95, whims: 0.2, spinTicks: 75 },
  /** Slow, but never lost, and soon out of the smoke. */
  truck: { pace: 0.75, whims: 0, spinTicks: 56 },
};

export type Kind = keyof typeof CHARACTERS;
export const KINDS: readonly Kind[] = ['hotrod', 'raider', 'truck'];

export class Car extends Walker {
  /** The way that it is drawn facing, which swings round after `heading`. */
  angle = angleOf(UP);

  constructor(map: GameMap, cell: number) {
    super(map, TILE, cell, UP);
  }

  swerve(): void {
    this.angle += clamp(turnBetween(this.angle, angleOf(this.heading)), -SWERVE, SWERVE);
  }
}

export class Bandit extends Car {
  readonly kind: Kind;
  /** Ticks until it is out of a spin, in which it is harmless. */
  spin = 0;
  private skid = 0;

  constructor(kind: Kind, map: GameMap, cell: number) {
    super(map, cell);
    this.kind = kind;
  }

  spinOut(): void {
    this.spin = CHARACTERS[this.kind].spinTicks;
    this.reverse();
  }

  chase(map: GameMap, quarry: number, speed: number, rng: Rng): void {
    if (this.spin > 0) {
      this.spin--;
      this.angle += SPIN;
      this.stand();
      return;
    }
    const { heading } = this;
    const pace = CHARACTERS[this.kind].pace * (this.skid > 0 ? SKID_PACE : 1);
    this.walk(speed * pace, (cell) => this.choose(map, cell, quarry, rng));
    this.skid = this.heading === heading ? Math.max(0, this.skid - 1) : SKID_TICKS;
    this.swerve();
  }

  private choose(map: GameMap, cell: number, quarry: number, rng: Rng): number {
    const tracks = tracksFrom(map, cell);
    const ways = tracks.filter((way) => way !== opposite(this.heading));
    if (ways.length < 2) return ways[0] ?? tracks[0];
    if (rng.chance(CHARACTERS[this.kind].whims)) return rng.pick(ways);
    const lurks = this.kind === 'raider' && stepsBetween(map, cell, quarry) > POUNCE_STEPS;
    const goal = lurks ? cheapest(cellsOf(map, FLAGS), (flag) => stepsBetween(map, flag, quarry)) : quarry;
    return downhill(map, cell, ways, stepsAsFarAs(map, goal, cell));
  }
}
