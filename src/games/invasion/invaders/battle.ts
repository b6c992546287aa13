import { A, RIGHT, Rng } from 'coinop';
import {
  approach,
  BaseGame,
  boxesTouch,
  burst,
  clamp,
  dx,
  extend,
  firstHit,
  floatingText,
  Lives,
  move,
  moveShots,
  nearestCopy,
  type Point,
  type Shot,
  shot,
  standStill,
  Waves,
  wrapAcross,
} from 'coinop/kit';
import { COLORS } from '../shared/art.ts';
import { BOMB, CAPSULE, SHIP, SHIP_GRIP, SHIP_SPEED, SHOT } from '../shared/craft.ts';
import { COURIER_Y, GROUND_Y, SHIP_Y, SIZE, WIDTH } from '../shared/field.ts';
import { Fleet, type Invader } from '../shared/fleet.ts';
import type { PrizeKind } from '../shared/prizes.ts';
import { Shields } from '../shared/shields.ts';
import { PRIZES } from './words.ts';

export const POWER_TICKS = 540;
export const HITS_PER_MULTIPLE = 4;
export const MAX_MULTIPLE = 4;

const RELOAD_TICKS = 30;
const MAX_SEEKER_DRIFT = 0.6;
const COURIER = { width: 19, height: 8 };
const COURIER_SPEED = 0.8;
const START_LIVES = 3;
const MOST_LIVES = 5;
const WAVES_PER_LIFE = 3;
const SAFE_TICKS = 150;
const REST_TICKS = 100;
/** How long the last explosion is shown. */
const ENDING_TICKS = 60;
const POINTS = { beetle: 10, jelly: 20, moth: 30, courier: 100, capsule: 50, wave: 100 };

// Each is the value in wave 1, the change with each wave, and the limit.
const FLEET_SPEED = [0.22, 0.025, 0.8];
const START_DROP = [0, 3, 30];
const BOMB_GAP_TICKS = [60, -6, 12];
const BOMB_SPEED = [1.2, 0.12, 2.8];
const SEEKER_CHANCE = [0, 0.1, 0.6];

/** Where a rival's bombs fall, from the ship. */
const BOMB_RUN = [-56, -28, 0, 28, 56];

interface ShipShot extends Shot {
  readonly lance: boolean;
  hasHit: boolean;
}

/** The rules of Invaders. */
export class Battle extends BaseGame {
  readonly ship = shot({ x: WIDTH / 2, y: SHIP_Y }, SHIP);
  readonly lives = new Lives(START_LIVES, MOST_LIVES, SAFE_TICKS);
  readonly waves = new Waves(REST_TICKS);
  readonly shields = new Shields();
  fleet = new Fleet(1, 0);
  courier: Shot | null = null;
  shots: ShipShot[] = [];
  bombs: Shot[] = [];
  capsules: (Shot & { readonly kind: PrizeKind })[] = [];
  power: { readonly kind: PrizeKind; ticks: number } | null = null;
  reload = 0;
  /** Ticks since the run was lost, or 0. */
  ending = 0;

  streak = 0;
  bestStreak = 0;
  fired = 0;
  hits = 0;

  private bombWait = BOMB_GAP_TICKS[0];
  private courierWait = 0;
  private readonly rng: Rng;
  /** Apart from the rest, so that everyone on a seed is offered the same prizes. */
  private readonly prizeRng: Rng;

  constructor(seed: number) {
    super();
    this.rng = new Rng(seed);
    this.prizeRng = new Rng(seed, 1);
    this.awaitCourier();
  }

  get level(): number {
    return this.waves.number;
  }

  get multiple(): number {
    return Math.min(MAX_MULTIPLE, 1 + Math.floor(this.streak / HITS_PER_MULTIPLE));
  }

  /** Whether a rival's trouble may draw nearer. */
  get playing(): boolean {
    return !this.waves.resting && this.ending === 0;
  }

  /** A row of slow bombs from the top of the sky, with gaps wider than the ship. */
  landTrouble(): void {
    for (const offset of BOMB_RUN) {
      const x = (this.ship.x + offset + WIDTH) % WIDTH;
      this.bombs.push(shot({ x, y: COURIER_Y }, { ...BOMB, vy: BOMB_SPEED[0] }));
    }
  }

  protected step(mask: number): void {
    if (this.ending > 0) {
      this.over = ++this.ending > ENDING_TICKS;
      return;
    }
    this.lives.tick();
    this.waves.tick();
    if (this.power && --this.power.ticks === 0) this.power = null;
    this.steer(mask);
    if (!this.waves.resting) this.attack();
    this.flyCourier();
    this.shots = moveShots(
      this.shots,
      SIZE,
      (fired) => this.shotStrikes(fired),
      (fired) => this.spend(fired),
    );
    this.bombs = moveShots(this.bombs, SIZE, (bomb) => this.bombStrikes(bomb));
    this.capsules = moveShots(this.capsules, SIZE, (capsule) => this.collect(capsule, capsule.kind));

    const landed = this.fleet.invaders.some(({ y, height }) => y + height / 2 >= SHIP_Y - SHIP.height);
    if (landed) this.wreckShip();
    if (landed || this.lives.left === 0) this.end();
    else if (this.fleet.invaders.length === 0) this.nextWave();
  }

  private steer(mask: number): void {
    const { ship } = this;
    ship.vx = approach(ship.vx, (mask & RIGHT ? 1 : dx(mask)) * SHIP_SPEED, SHIP_GRIP);
    move(ship);
    wrapAcross(ship, WIDTH);
    if (this.reload > 0) this.reload--;
    if (!(mask & A) || this.reload > 0 || this.waves.resting) return;
    this.reload = this.power?.kind === 'rapid' ? RELOAD_TICKS / 2 : RELOAD_TICKS;
    this.shots.push(extend(shot(ship, SHOT), { lance: this.power?.kind === 'lance', hasHit: false }));
    this.fired++;
    this.events.push('shoot');
  }

  private attack(): void {
    const { fleet, waves, rng } = this;
    if (fleet.march(waves.ramp(FLEET_SPEED))) this.events.push('land');
    for (const invader of fleet.invaders) this.shields.erase(invader);
    if (--this.bombWait > 0) return;
    this.bombWait = Math.round(waves.ramp(BOMB_GAP_TICKS) * rng.float(0.6, 1.4));
    const bomber = rng.pick(fleet.frontLine());
    const vy = waves.ramp(BOMB_SPEED);
    const drift = ((this.ship.x - bomber.x) * vy) / (SHIP_Y - bomber.y);
    const vx = rng.chance(waves.ramp(SEEKER_CHANCE)) ? clamp(drift, -MAX_SEEKER_DRIFT, MAX_SEEKER_DRIFT) : 0;
    this.bombs.push(shot(bomber, { ...BOMB, vx, vy }));
    this.events.push('enemyShoot');
  }

  private awaitCourier(): void {
    this.courier = null;
    this.courierWait = this.prizeRng.between(600, 1000);
  }

  private flyCourier(): void {
    if (this.courier) {
      move(this.courier);
      if (Math.abs(this.courier.x - WIDTH / 2) > WIDTH / 2 + COURIER.width) this.awaitCourier();
    } else if (--this.courierWait === 0) {
      const heading = this.prizeRng.pick([1, -1]);
      const x = (WIDTH - heading * (WIDTH + COURIER.width)) / 2;
      this.courier = shot({ x, y: COURIER_Y }, { ...COURIER, vx: heading * COURIER_SPEED });
      this.events.push('alarm');
    }
  }

  /** Returns whether the shot is spent. */
  private shotStrikes(fired: ShipShot): boolean {
    if (!fired.lance && this.chipShield(fired)) {
      this.spend(fired);
      return true;
    }
    const invader = firstHit(fired, this.fleet.invaders);
    const bomb = firstHit(fired, this.bombs);
    if (invader) this.hitInvader(invader, fired.lance);
    else if (bomb) this.hitBomb(bomb);
    else if (this.courier && boxesTouch(fired, this.courier)) this.hitCourier(this.courier);
    else return false;
    if (!fired.hasHit) this.hits++;
    fired.hasHit = true;
    this.streak++;
    this.bestStreak = Math.max(this.bestStreak, this.streak);
    return !fired.lance;
  }

  private spend(fired: ShipShot): void {
    if (!fired.hasHit && this.power?.kind !== 'rapid') this.streak = 0;
  }

  private chipShield(flying: Shot): boolean {
    const block = this.shields.absorb(flying, this.rng);
    if (!block) return false;
    this.effects.push(burst(block, COLORS.shield, 5));
    this.events.push('dig');
    return true;
  }

  private hitInvader(invader: Invader, pierced: boolean): void {
    if (invader.armoured && !pierced) {
      invader.armoured = false;
      this.effects.push(burst(invader, COLORS.armour, 8));
      this.events.push('bounce');
      return;
    }
    this.fleet.remove(invader);
    this.effects.push(burst(invader, COLORS[invader.species], 16));
    this.award(POINTS[invader.species], invader);
    this.events.push(`hit:${this.multiple}`);
  }

  private hitBomb(bomb: Shot): void {
    this.bombs = this.bombs.filter((other) => other !== bomb);
    this.effects.push(burst(bomb, COLORS.bomb, 6));
    this.events.push('bounce');
  }

  private hitCourier(courier: Shot): void {
    const kind = this.prizeRng.pick(Object.keys(PRIZES) as PrizeKind[]);
    this.capsules.push(extend(shot(courier, CAPSULE), { kind }));
    this.effects.push(burst(courier, COLORS.seeker, 24));
    this.award(POINTS.courier, courier);
    this.events.push('bonus');
    this.awaitCourier();
  }

  /** The ship shows on both sides while it crosses an edge, so both halves count. */
  private touchesShip(flying: Shot): boolean {
    return boxesTouch(flying, nearestCopy(this.ship, flying, [WIDTH]));
  }

  private bombStrikes(bomb: Shot): boolean {
    if (this.chipShield(bomb)) return true;
    if (this.touchesShip(bomb) && this.lives.lose()) {
      this.streak = 0;
      this.power = null;
      this.wreckShip();
      return true;
    }
    if (bomb.y < GROUND_Y) return false;
    this.effects.push(burst(bomb, COLORS.bomb, 3));
    return true;
  }

  private collect(capsule: Shot, kind: PrizeKind): boolean {
    if (!this.touchesShip(capsule)) return false;
    if (kind === 'repair') this.shields.repair();
    else this.power = { kind, ticks: POWER_TICKS };
    this.score += POINTS.capsule;
    const color = COLORS[kind];
    this.effects.push({ type: 'ring', x: this.ship.x, y: SHIP_Y, radius: 20, color });
    this.effects.push({ type: 'text', x: WIDTH / 2, y: SHIP_Y - 44, text: PRIZES[kind].name, color });
    this.events.push('powerUp');
    return true;
  }

  private wreckShip(): void {
    this.effects.push(burst(this.ship, COLORS.ship, 30));
    this.effects.push({ type: 'ring', x: this.ship.x, y: SHIP_Y, radius: 26, color: COLORS.bomb });
    this.effects.push({ type: 'shake', strength: 4 });
    this.events.push('explode');
  }

  private end(): void {
    this.ending = 1;
    this.shots = [];
    this.bombs = [];
    this.capsules = [];
    this.fleet.halt();
    if (this.courier) standStill(this.courier);
    this.events.push('die');
  }

  private nextWave(): void {
    const { waves } = this;
    this.score += POINTS.wave * waves.number;
    if (waves.number % WAVES_PER_LIFE === 0) {
      this.shields.repair();
      if (this.lives.gain()) this.events.push('extraLife');
    }
    waves.next();
    this.fleet = new Fleet(waves.number, waves.ramp(START_DROP));
    this.shots = [];
    this.bombs = [];
    this.events.push('levelUp');
  }

  private award(points: number, place: Point): void {
    const earned = points * this.multiple;
    this.score += earned;
    this.effects.push(floatingText(place, earned, COLORS.shot));
  }
}
