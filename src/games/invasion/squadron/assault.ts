// The invaders' side of one wave: the fleet, the mothership of the last, and when they drop their bombs.
import { Rng, sin } from 'coinop';
import { clamp, extend, move, type Point, type Shot, shot } from 'coinop/kit';
import { BOMB } from '../shared/craft.ts';
import { SHIP_Y, WIDTH } from '../shared/field.ts';
import { Fleet } from '../shared/fleet.ts';

/** By crew: how many fly in each row, from the top. Waves take these in turn. */
const FORMATIONS = [
  [
    [7, 7, 7],
    [5, 6, 5, 6],
    [8, 7, 6],
  ],
  [
    [8, 8, 8, 8],
    [7, 6, 7, 6, 7],
    [9, 8, 9, 6],
  ],
  [
    [9, 8, 9, 8, 7],
    [8, 8, 8, 8, 8],
    [10, 9, 8, 7, 6],
  ],
  [
    [10, 9, 10, 9, 10],
    [8, 9, 8, 9, 8, 7],
    [10, 9, 10, 9, 8, 3],
  ],
];
/** By crew: how much faster the bombs come and the fleet flies, and the mothership's hull. */
const CREWS = [
  { bombs: 1, speed: 1, hull: 36 },
  { bombs: 2.2, speed: 1.9, hull: 100 },
  { bombs: 3.5, speed: 2.7, hull: 170 },
  { bombs: 4.8, speed: 3.4, hull: 240 },
];
const DIFFICULTIES: Record<string, number> = { easy: 0.75, normal: 1, hard: 1.3 };
// Each is the value in the first wave, and in the last.
const FLEET_SPEED = [0.25, 0.33];
const BOMB_GAP_TICKS = [62, 34];
const BOMB_SPEED = [1.2, 1.8];
const SEEKER_CHANCE = [0.15, 0.5];
/** The wave of `invaders` whose armour it wears. */
const ARMOUR = [1, 7];
const MAX_SEEKER_DRIFT = 0.7;

const MOTHERSHIP = { width: 46, height: 16 };
const MOTHERSHIP_Y = 48;
const SWAY = { reach: 72, ticks: 95 };
const SINK_SPEED = 0.035;
/** Her escort starts this far below a fleet's usual place. */
const ESCORT_DROP = 24;
/** Between her volleys, while she is whole and once half her hull is gone. */
const VOLLEY_TICKS = [130, 90];
const FAN_SPREAD = 0.32;
/** Her eye glows for this long before a volley. */
export const CHARGE_TICKS = 30;

export interface Mothership extends Shot {
  readonly fullHull: number;
  hull: number;
  /** Ticks until her next volley. */
  wait: number;
  age: number;
}

export interface Orders {
  readonly seed: number;
  /** From 1. The one after the last of `waves` is the mothership's. */
  readonly wave: number;
  readonly waves: number;
  /** How many ships it is made for, from 1 to 4. */
  readonly crew: number;
  readonly difficulty: string;
}

export class Assault {
  readonly fleet: Fleet;
  mothership: Mothership | null = null;
  private readonly crew: number;
  private readonly size: number;
  /** How far through the waves it comes, from 0 to 1. */
  private readonly stage: number;
  private readonly fury: number;
  private bombWait = BOMB_GAP_TICKS[0];
  /** Each bomb draws the same count of numbers, so a rollback that changes one leaves the later ones alone. */
  private readonly rng: Rng;

  constructor({ seed, wave, waves, crew, difficulty }: Orders) {
    const isFinale = wave > waves;
    this.crew = crew;
    this.stage = Math.min(1, (wave - 1) / Math.max(1, waves - 1));
    this.fury = DIFFICULTIES[difficulty];
    this.rng = new Rng(seed, wave);
    const formations = FORMATIONS[crew - 1];
    const rows = formations[(wave - 1) % formations.length];
    const armour = Math.round(this.staged(ARMOUR));
    this.fleet = isFinale
      ? new Fleet(1, ESCORT_DROP, rows.slice(0, Math.ceil(rows.length / 3)))
      : new Fleet(armour, 0, rows);
    this.size = this.fleet.invaders.length;
    if (!isFinale) return;
    const hull = Math.round(CREWS[crew - 1].hull * this.fury);
    const body = shot({ x: WIDTH / 2, y: MOTHERSHIP_Y }, MOTHERSHIP);
    this.mothership = extend(body, { hull, fullHull: hull, wait: VOLLEY_TICKS[0], age: 0 });
  }

  /** Whatever must be shot down. */
  get foes(): readonly (Point & Pick<Shot, 'width' | 'height'>)[] {
    return this.mothership ? [this.mothership, ...this.fleet.invaders] : this.fleet.invaders;
  }

  /** Plays a tick against ships at these places, and returns the bombs that it drops. */
  advance(targets: readonly Point[], events: string[]): Shot[] {
    const { fleet, mothership } = this;
    // The haste fades as the fleet thins, or the last few would outrun any ship.
    const haste = 1 + ((CREWS[this.crew - 1].speed * this.fury - 1) * fleet.invaders.length) / this.size;
    const speed = this.staged(FLEET_SPEED) * haste;
    if (fleet.march(speed, this.size)) events.push('land');
    const bombs = [...this.bomb(targets), ...(mothership ? this.fly(mothership, targets) : [])];
    if (bombs.length > 0) events.push('enemyShoot');
    return bombs;
  }

  private staged([first, last]: readonly number[]): number {
    return first + (last - first) * this.stage;
  }

  private bomb(targets: readonly Point[]): Shot[] {
    const { fleet, rng } = this;
    if (--this.bombWait > 0 || fleet.invaders.length === 0) return [];
    // The last few invaders do not drop a whole fleet's bombs between them.
    const bombers = Math.min(CREWS[this.crew - 1].bombs, fleet.invaders.length);
    const rate = bombers * this.fury * (this.mothership ? 0.5 : 1);
    this.bombWait = Math.round((this.staged(BOMB_GAP_TICKS) * rng.float(0.6, 1.4)) / rate);
    const bomber = rng.pick(fleet.frontLine());
    const drift = this.driftTo(bomber, targets);
    const vx = rng.chance(this.staged(SEEKER_CHANCE)) ? drift : 0;
    return [shot(bomber, { ...BOMB, vx, vy: this.staged(BOMB_SPEED) })];
  }

  /** The sideways speed that takes a bomb to one of the targets. */
  private driftTo(from: Point, targets: readonly Point[]): number {
    const { x } = targets[this.rng.int(targets.length)] ?? from;
    const drift = ((x - from.x) * this.staged(BOMB_SPEED)) / Math.max(1, SHIP_Y - from.y);
    return clamp(drift, -MAX_SEEKER_DRIFT, MAX_SEEKER_DRIFT);
  }

  private fly(ship: Mothership, targets: readonly Point[]): Shot[] {
    ship.vx = WIDTH / 2 + SWAY.reach * sin(++ship.age / SWAY.ticks) - ship.x;
    ship.vy = SINK_SPEED;
    move(ship);
    if (--ship.wait > 0) return [];
    const isAngry = ship.hull * 2 <= ship.fullHull;
    ship.wait = Math.round(VOLLEY_TICKS[isAngry ? 1 : 0] / this.fury / Math.sqrt(CREWS[this.crew - 1].bombs));
    const aim = this.driftTo(ship, targets);
    const fan = isAngry ? [-2, -1, 0, 1, 2] : [-1, 0, 1];
    const mouth = { x: ship.x, y: ship.y + ship.height / 2 };
    return fan.map((step) =>
      shot(mouth, { ...BOMB, vx: aim + step * FAN_SPREAD, vy: this.staged(BOMB_SPEED) }),
    );
  }
}
