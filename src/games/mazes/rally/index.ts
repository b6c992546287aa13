// Canyon Dash, a flag chase: a canyon larger than the screen, a radar, a tank of fuel and a smoke screen.
import {
  A,
  type ControlsSpec,
  type GameMap,
  type Options,
  type Renderer,
  Rng,
  type Text,
  type View,
} from 'coinop';
import {
  Campaign,
  cellsOf,
  circlesTouch,
  DIRECTION_BUTTONS,
  drawFight,
  drawnAt,
  FIGHT_OPTIONS,
  type FightRules,
  fightOf,
  neighbour,
  type Point,
  START_OVER,
  Steering,
  stepsBetween,
  turned,
} from 'coinop/kit';
import { COLORS, SIZE } from './art.ts';
import { rallyBot } from './bot.ts';
import {
  CAMP,
  CAN,
  FLAGS,
  GOLD_FLAG,
  isGround,
  isTrack,
  makeCanyon,
  ROCK,
  readCanyon,
  SAND,
} from './canyon.ts';
import { Bandit, Car, KINDS } from './cars.ts';
import { drawRally } from './draw.ts';
import { HELP, TEXT } from './words.ts';

const SECOND = 30;
// Each of these is its value on level 1, its change a level, and its limit.
const SPEED = [2.5, 0.08, 3.2];
const BANDIT_SPEED = [2.3, 0.17, 3.9];
const BANDITS = [3, 0.7, 9];
const ROCKS = [3, 2, 18];
/** Fuel is counted in ticks of driving. */
const TANK = [80 * SECOND, -3 * SECOND, 55 * SECOND];

const CAN_FUEL = 15 * SECOND;
const LOW_FUEL = 10 * SECOND;
/** With an empty tank the buggy rolls on this long, ever slower. */
const ROLL_TICKS = 3 * SECOND;
const SMOKE_FUEL = 2 * SECOND;
const SMOKE_BURST_TICKS = 16;
const TICKS_PER_CLOUD = 4;
const CLOUD_TICKS = 55;
const CLOUD_REACH = 11;
const CRASH_REACH = 9;
const BANDITS_WAIT_TICKS = 2 * SECOND;
const TURN_MEMORY = 14;

const FLAG_POINTS = 100;
const SPIN_POINTS = 100;
const CAN_POINTS = 50;
const POINTS_PER_FUEL_SECOND = 20;
const POINTS_PER_LIFE = 15_000;

const EXTRA_BANDITS = 2;
/** A rival's bandit appears no nearer than this. */
const SAFE_STEPS = 6;

export interface Cloud extends Point {
  /** From 1 when it is laid to 0 when it has blown away. */
  thickness: number;
}

const FIGHT: FightRules = { trouble: { en: 'BANDIT', es: 'BANDIDO', ja: '山賊' }, points: 3100 };

export default class Rally extends Campaign {
  static readonly id = 'rally';
  static readonly title = TEXT.title;
  static readonly hint = TEXT.hint;
  static readonly family = 'maze';
  static readonly options = FIGHT_OPTIONS;
  static readonly keywords = [
    'rally-x',
    'racing',
    'driving',
    'cars',
    'coches',
    'carreras',
    'ラリーX',
    'レース',
    '車',
  ];
  static readonly medals = [11_000, 77_000, 97_000];
  static readonly size = SIZE;
  static readonly controls: ControlsSpec = { buttons: [...DIRECTION_BUTTONS, { bit: A, label: TEXT.smoke }] };
  static readonly help = HELP;
  static readonly bot = rallyBot;

  map!: GameMap;
  buggy!: Car;
  bandits: Bandit[] = [];
  clouds: Cloud[] = [];
  /** Below 0 while the buggy rolls to a stop. */
  fuel = 0;
  doubled = false;
  /** Ticks left of this burst of smoke. */
  smoking = 0;
  private flagsInARow = 0;
  private ticksDriven = 0;
  private readonly totals = { flags: 0, spun: 0 };
  private readonly steering = new Steering(TURN_MEMORY);
  private readonly rng: Rng;
  private readonly seed: number;
  private readonly mapText: string;

  constructor(seed: number, mapText: string = '', opts: Options = {}) {
    super({ ...START_OVER, firstExtraLife: POINTS_PER_LIFE });
    this.fight = fightOf(FIGHT, seed, opts);
    this.rng = new Rng(seed);
    this.seed = seed;
    this.mapText = mapText;
    this.beginLevel();
    this.beginLife();
  }

  protected override listen(mask: number): void {
    this.steering.read(mask);
  }

  /** One more hot rod leaves a far camp. */
  landTrouble(rng: Rng): void {
    const { map, buggy } = this;
    const camps = cellsOf(map, CAMP);
    const far = camps.filter((camp) => stepsBetween(map, camp, buggy.nearest) >= SAFE_STEPS);
    if (far.length === 0 || this.bandits.length >= camps.length + EXTRA_BANDITS) return;
    this.bandits.push(new Bandit('hotrod', map, rng.pick(far)));
  }

  protected play(mask: number): void {
    this.burnFuel();
    this.drive();
    this.blowSmoke((mask & A) !== 0);
    this.pickUp(this.buggy.nearest);
    if (this.playing && ++this.ticksDriven > BANDITS_WAIT_TICKS) this.moveBandits();
    if (!this.playing) return;
    const crashed =
      this.map.cells[this.buggy.nearest] === ROCK ||
      this.bandits.some((bandit) => bandit.spin === 0 && circlesTouch(this.buggy, bandit, CRASH_REACH));
    if (crashed) this.hurt(this.buggy, COLORS.fire);
    else if (this.fuel <= -ROLL_TICKS) this.hurt(this.buggy, COLORS.smoke, TEXT.dry);
  }

  render(r: Renderer, view: View): void {
    drawRally(this, r, view);
    drawFight(r, this.fight, SIZE[0]);
  }

  stats(): { label: Text; value: number }[] {
    return [
      { label: TEXT.flags, value: this.totals.flags },
      { label: TEXT.spun, value: this.totals.spun },
    ];
  }

  get speed(): number {
    return this.ramp(SPEED) * Math.min(1, 1 + this.fuel / ROLL_TICKS);
  }

  get fuelShare(): number {
    return this.fuel / this.ramp(TANK);
  }

  get isLowOnFuel(): boolean {
    return this.fuel <= LOW_FUEL;
  }

  get flagPoints(): number {
    return FLAG_POINTS * (this.flagsInARow + 1) * (this.doubled ? 2 : 1);
  }

  beginLevel(): void {
    // Each level has a stream of its own, so that everyone with this seed races in the same canyons.
    const rng = new Rng(this.seed, this.level);
    const [bandits, rocks] = [BANDITS, ROCKS].map((count) => Math.floor(this.ramp(count)));
    this.map = this.mapText.trim() === '' ? makeCanyon(rng, bandits, rocks) : readCanyon(this.mapText);
  }

  beginLife(): void {
    const { map } = this;
    this.buggy = new Car(map, map.start);
    this.bandits = cellsOf(map, CAMP).map((camp, turn) => new Bandit(KINDS[turn % KINDS.length], map, camp));
    this.clouds = [];
    this.fuel = this.ramp(TANK);
    this.doubled = false;
    this.smoking = 0;
    this.flagsInARow = 0;
    this.ticksDriven = 0;
    this.avoidWall(map.start);
  }

  private burnFuel(): void {
    this.fuel--;
    if (this.fuel === LOW_FUEL) this.events.push('alarm');
    else if (this.isLowOnFuel && this.fuel % SECOND === 0) this.events.push('tick');
  }

  private drive(): void {
    this.steering.drive(this.buggy, this.speed, {
      canGo: (cell, way) => isGround(this.map, neighbour(this.map, cell, way)),
      arrive: (cell) => this.avoidWall(cell),
      coasts: true,
    });
    this.buggy.swerve();
  }

  /** The buggy has no brakes. At a wall it turns by itself, though never into a rock. */
  private avoidWall(cell: number): void {
    const { map, buggy } = this;
    if (isGround(map, neighbour(map, cell, buggy.heading))) return;
    const ways = [1, -1, 2].map((quarters) => turned(buggy.heading, quarters));
    buggy.heading = ways.find((way) => isTrack(map, neighbour(map, cell, way))) ?? buggy.heading;
  }

  private blowSmoke(isHeld: boolean): void {
    if (isHeld && this.smoking === 0 && this.fuel > SMOKE_FUEL) {
      this.fuel -= SMOKE_FUEL;
      this.smoking = SMOKE_BURST_TICKS;
      this.events.push('thrust');
    }
    for (const cloud of this.clouds) cloud.thickness -= 1 / CLOUD_TICKS;
    this.clouds = this.clouds.filter((cloud) => cloud.thickness > 0);
    if (this.smoking > 0 && this.smoking-- % TICKS_PER_CLOUD === 0) {
      const { x, y } = drawnAt(this.buggy, 0);
      this.clouds.push({ x, y, thickness: 1 });
    }
  }

  private pickUp(cell: number): void {
    const { map, buggy } = this;
    const found = map.cells[cell];
    if (found === CAN) {
      map.cells[cell] = SAND;
      this.fuel = Math.min(this.ramp(TANK), Math.max(0, this.fuel) + CAN_FUEL);
      this.celebrate(CAN_POINTS, 'powerUp', buggy, COLORS.can);
    }
    if (!FLAGS.includes(found)) return;
    map.cells[cell] = SAND;
    this.celebrate(this.flagPoints, found === GOLD_FLAG ? 'bonus' : 'coin', buggy, COLORS.gold);
    this.doubled ||= found === GOLD_FLAG;
    this.flagsInARow++;
    this.totals.flags++;
    if (cellsOf(map, FLAGS).length > 0) return;
    this.clearLevel(Math.max(0, Math.ceil(this.fuel / SECOND)) * POINTS_PER_FUEL_SECOND * this.level);
  }

  private moveBandits(): void {
    for (const bandit of this.bandits) {
      const wasSpinning = bandit.spin > 0;
      bandit.chase(this.map, this.buggy.nearest, this.ramp(BANDIT_SPEED), this.rng);
      const isBlind = this.clouds.some((cloud) => circlesTouch(bandit, cloud, CLOUD_REACH));
      if (wasSpinning || !isBlind) continue;
      bandit.spinOut();
      this.totals.spun++;
      this.celebrate(SPIN_POINTS, 'hit', bandit, COLORS.smoke);
    }
  }
}
