import { A, Rng } from 'coinop';
import {
  aimAt,
  BaseGame,
  burst,
  circlesTouch,
  explosion,
  extend,
  floatingText,
  Lives,
  lengthOf,
  MISS,
  nearestCopy,
  type Point,
  Presses,
  Waves,
} from 'coinop/kit';
import { COLORS, FACETS } from './art.ts';
import { GRADES, type Ore, type Rock, scatterRocks, splitRock } from './rock.ts';
import { flySaucer, hasLeft, newSaucer, SAUCERS, type Saucer } from './saucer.ts';
import { type Bolt, FULL_CHARGE, flyShip, newShip, SHIELD_RADIUS, shipBolt } from './ship.ts';
import { type Disc, disc, drift, firstTouched, SPACE, touchTime, wayTo } from './space.ts';

export const CRYSTALS_PER_MULTIPLE = 3;
export const MAX_MULTIPLE = 5;
export const WRECK_TICKS = 70;

/** Holding the button fires steadily, and tapping fires faster. */
const RELOAD_TICKS = { held: 16, tapped: 7 };
const CRYSTAL = { radius: 7, ticks: 540, speed: 0.25, pullRange: 26, pullSpeed: 1.6, charge: 30 };
const RAM = { cost: 20, rebound: 1.1 };
/** A new ship turns away whatever is this near. */
const CLEARING_RADIUS = 80;
const START_LIVES = 3;
const MOST_LIVES = 5;
const WAVES_PER_LIFE = 3;
const SAFE_TICKS = 170;
const REST_TICKS = 90;
/** A ship at speed could fly straight into a wave as it appears. */
const WAVE_GRACE_TICKS = 80;
const GEODES = 2;
/** Each visit brings the next one sooner, so that lingering in a wave does not pay. */
const SAUCER_HASTE = 0.75;
const POINTS = { crystal: 50, wave: 200 };

// Each is the value in wave 1, the change with each wave, and the limit.
const ROCK_COUNT = [3, 1, 12];
const ROCK_SPEED = [0.3, 0.05, 2];
const IRON_COUNT = [0, 0.5, 6];
const SAUCER_GAP_TICKS = [1100, -70, 420];
const SCOUT_CHANCE = [0, 0.15, 0.9];

/** Rivals add no rock to this many. */
const CROWDED_ROCKS = 30;

/** The rules of Geode Belt. */
export class Belt extends BaseGame {
  ship = newShip();
  readonly lives = new Lives(START_LIVES, MOST_LIVES, WRECK_TICKS + SAFE_TICKS);
  readonly waves = new Waves(REST_TICKS);
  rocks: Rock[] = [];
  shots: Bolt[] = [];
  bolts: Bolt[] = [];
  crystals: Bolt[] = [];
  saucer: Saucer | null = null;
  /** Ticks until the next ship, or 0 while one flies. */
  wrecked = 0;
  /** Crystals gathered by this ship. */
  cargo = 0;
  readonly tally = { crystals: 0, saucers: 0, fired: 0, hits: 0 };

  private sinceShot = RELOAD_TICKS.held;
  private saucerGap = 0;
  private saucerWait = 0;
  private readonly presses = new Presses();
  private readonly rng: Rng;
  /** Apart from the rest, so that everyone on a seed meets the same waves. */
  private readonly waveRng: Rng;

  constructor(seed: number) {
    super();
    this.rng = new Rng(seed);
    this.waveRng = new Rng(seed, 1);
  }

  get level(): number {
    return this.waves.number;
  }

  get multiple(): number {
    return Math.min(MAX_MULTIPLE, 1 + Math.floor(this.cargo / CRYSTALS_PER_MULTIPLE));
  }

  /** Whether a rival's trouble may draw nearer. */
  get playing(): boolean {
    return !this.waves.resting && this.wrecked === 0;
  }

  /** An iron rock appears across the sky, as a wave does. */
  landTrouble(rng: Rng): void {
    if (this.rocks.length >= CROWDED_ROCKS) return;
    const [rock] = scatterRocks(rng, this.ship, ['iron'], this.waves.ramp(ROCK_SPEED));
    this.rocks.push(rock);
    this.ring(rock, 2 * rock.radius, FACETS.iron[0]);
    this.lives.safe = Math.max(this.lives.safe, WAVE_GRACE_TICKS);
  }

  protected step(mask: number): void {
    this.lives.tick();
    if (this.waves.rest === 1) this.beginWave();
    this.waves.tick();
    if (this.wrecked === 0) this.pilot(mask);
    else if (--this.wrecked === 0) this.replaceShip();
    for (const rock of this.rocks) drift(rock);
    this.flySaucer();
    this.shots = flyBolts(this.shots, (shot) => this.shotStrikes(shot));
    this.bolts = flyBolts(this.bolts, (bolt) => this.boltStrikes(bolt));
    this.crystals = flyBolts(this.crystals, (crystal) => this.gather(crystal));
    if (this.wrecked === 0) this.collide();
    if (!this.waves.resting && this.rocks.length === 0 && this.lives.left > 0) this.endWave();
  }

  private pilot(mask: number): void {
    const { ship } = this;
    flyShip(ship, mask);
    if (ship.thrusting && this.tick % 8 === 0) this.events.push('thrust');
    const reload = this.presses.read(mask) & A ? RELOAD_TICKS.tapped : RELOAD_TICKS.held;
    if (++this.sinceShot < reload || !(mask & A) || ship.shielded) return;
    this.sinceShot = 0;
    this.shots.push(shipBolt(ship));
    this.tally.fired++;
    this.events.push('shoot');
  }

  private replaceShip(): void {
    if (this.lives.left === 0) {
      this.over = true;
      this.wrecked = 1;
      return;
    }
    this.ship = newShip();
    for (const rock of this.rocks) {
      const away = wayTo(this.ship, rock);
      if (lengthOf(away.x, away.y) > CLEARING_RADIUS) continue;
      aimAt(rock, { x: rock.x + (away.x || 1), y: rock.y + away.y }, lengthOf(rock.vx, rock.vy));
    }
    this.ring(this.ship, CLEARING_RADIUS, COLORS.shield);
    this.events.push('go');
  }

  private beginWave(): void {
    const { waves } = this;
    const irons = Math.floor(waves.ramp(IRON_COUNT));
    const oreOf = (index: number): Ore =>
      index < GEODES ? 'geode' : index < GEODES + irons ? 'iron' : 'stone';
    const ores = Array.from({ length: waves.ramp(ROCK_COUNT) }, (_, index) => oreOf(index));
    this.rocks = scatterRocks(this.waveRng, this.ship, ores, waves.ramp(ROCK_SPEED));
    for (const rock of this.rocks) this.ring(rock, 2 * rock.radius, FACETS[rock.ore][0]);
    this.lives.safe = Math.max(this.lives.safe, WAVE_GRACE_TICKS);
    this.saucerGap = waves.ramp(SAUCER_GAP_TICKS);
    this.saucerWait = this.saucerGap;
  }

  private endWave(): void {
    this.score += POINTS.wave * this.level;
    const earnsLife = this.level % WAVES_PER_LIFE === 0 && this.lives.gain();
    this.events.push(earnsLife ? 'extraLife' : 'levelUp');
    this.waves.next();
    this.bolts = [];
  }

  private flySaucer(): void {
    const { saucer, rng, waves } = this;
    if (saucer) {
      const bolt = flySaucer(rng, saucer, this.ship);
      if (hasLeft(saucer)) this.saucer = null;
      if (!bolt || this.wrecked > 0 || waves.resting) return;
      this.bolts.push(bolt);
      this.events.push('enemyShoot');
    } else if (!waves.resting && --this.saucerWait <= 0) {
      const isLate = this.saucerGap < waves.ramp(SAUCER_GAP_TICKS) / 2;
      this.saucer = newSaucer(
        rng,
        isLate || rng.chance(waves.ramp(SCOUT_CHANCE)) ? 'scout' : 'barge',
        this.ship,
      );
      this.saucerGap *= SAUCER_HASTE;
      this.saucerWait = this.saucerGap;
      this.events.push('alarm');
    }
  }

  private shotStrikes(shot: Bolt): boolean {
    const { saucer } = this;
    const rock = firstTouched(shot, this.rocks);
    if (rock) this.strike(rock, { x: shot.vx, y: shot.vy });
    else if (saucer && circlesTouch(shot, saucer, shot.radius + saucer.radius)) this.downSaucer(saucer);
    else return false;
    this.tally.hits++;
    return true;
  }

  private boltStrikes(bolt: Bolt): boolean {
    if (this.wrecked > 0 || touchTime(bolt, this.ship, this.shieldMargin) === MISS) return false;
    if (this.ship.shielded) this.rebound(bolt, 0);
    else this.wreck();
    return true;
  }

  private get shieldMargin(): number {
    return this.ship.shielded ? SHIELD_RADIUS - this.ship.radius : 0;
  }

  private collide(): void {
    const { ship, saucer, shieldMargin } = this;
    if (this.lives.safe > 0 && !ship.shielded) return;
    const rock = firstTouched(ship, this.rocks, shieldMargin);
    const rams = saucer && circlesTouch(ship, saucer, ship.radius + saucer.radius + shieldMargin);
    const struck = rock ?? (rams ? saucer : undefined);
    if (!struck) return;
    if (rock) this.strike(rock, wayTo(ship, rock));
    else if (saucer) this.downSaucer(saucer);
    if (ship.shielded) this.rebound(struck, RAM.rebound);
    else this.wreck();
  }

  private rebound(from: Disc, speed: number): void {
    const { ship } = this;
    if (speed > 0) aimAt(ship, nearestCopy(from, ship, SPACE), -speed);
    ship.charge = Math.max(0, ship.charge - RAM.cost);
    this.ring(ship, 2 * SHIELD_RADIUS, COLORS.shield);
    this.events.push('bounce');
  }

  private strike(rock: Rock, blow: Point): void {
    const color = FACETS[rock.ore][0];
    if (rock.plated) {
      rock.plated = false;
      this.effects.push(burst(rock, COLORS.shot, 6));
      this.events.push('bounce');
      return;
    }
    this.rocks = this.rocks.filter((other) => other !== rock);
    this.rocks.push(...splitRock(this.rng, rock, blow, this.waves.ramp(ROCK_SPEED)));
    if (rock.ore === 'geode') this.dropCrystal(rock);
    this.award(GRADES[rock.size].points * (rock.ore === 'iron' ? 2 : 1), rock, color);
    this.effects.push(burst(rock, color, 8 + rock.radius));
    if (rock.size > 1) this.effects.push({ type: 'shake', strength: 1.5 });
    this.events.push(rock.size > 1 ? 'explode' : `hit:${4 - 3 * rock.size}`);
  }

  private downSaucer(saucer: Saucer): void {
    this.saucer = null;
    this.tally.saucers++;
    this.dropCrystal(saucer);
    this.award(SAUCERS[saucer.kind].points, saucer, COLORS.bolt);
    this.effects.push(burst(saucer, COLORS.bolt, 26));
    this.events.push('bonus');
  }

  private dropCrystal(at: Point): void {
    const crystal = disc(at, CRYSTAL.radius, this.rng.float(0, 2 * Math.PI), CRYSTAL.speed);
    this.crystals.push(extend(crystal, { ticksLeft: CRYSTAL.ticks }));
  }

  private gather(crystal: Bolt): boolean {
    const { ship, multiple } = this;
    if (this.wrecked > 0) return false;
    if (touchTime(crystal, ship) === MISS) {
      const isNear = touchTime(crystal, ship, CRYSTAL.pullRange - CRYSTAL.radius) !== MISS;
      aimAt(
        crystal,
        isNear ? nearestCopy(ship, crystal, SPACE) : ahead(crystal),
        isNear ? CRYSTAL.pullSpeed : CRYSTAL.speed,
      );
      return false;
    }
    this.cargo++;
    this.tally.crystals++;
    ship.charge = Math.min(FULL_CHARGE, ship.charge + CRYSTAL.charge);
    this.award(POINTS.crystal, crystal, COLORS.crystal);
    this.ring(ship, this.multiple > multiple ? 34 : 14, COLORS.crystal);
    this.events.push(this.multiple > multiple ? 'powerUp' : `coin:${this.cargo % CRYSTALS_PER_MULTIPLE}`);
    return true;
  }

  private wreck(): void {
    if (!this.lives.lose()) return;
    this.wrecked = WRECK_TICKS;
    this.cargo = 0;
    this.effects.push(...explosion(this.ship, COLORS.flame));
    this.events.push('die');
  }

  private award(points: number, at: Point, color: string): void {
    const earned = points * this.multiple;
    this.score += earned;
    this.effects.push(floatingText(at, earned, color));
  }

  private ring({ x, y }: Point, radius: number, color: string): void {
    this.effects.push({ type: 'ring', x, y, radius, color });
  }
}

function ahead({ x, y, vx, vy }: Disc): Point {
  return { x: x + vx, y: y + vy };
}

/** Moves short-lived things, and returns those that have neither run out nor been spent. */
function flyBolts(bolts: readonly Bolt[], isSpent: (bolt: Bolt) => boolean): Bolt[] {
  return bolts.filter((bolt) => {
    drift(bolt);
    return !isSpent(bolt) && --bolt.ticksLeft > 0;
  });
}
