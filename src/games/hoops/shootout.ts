import { A, Rng, sin, type Text } from 'coinop';
import {
  approach,
  type Ball,
  BaseGame,
  body,
  bounce,
  circlesTouch,
  dx,
  dy,
  extend,
  HUD_WORDS,
  impactOf,
  type Point,
  reflect,
  standStill,
  Waves,
  withNumber,
} from 'coinop/kit';
import { COLORS } from './art.ts';
import {
  type Aim,
  aimToPeak,
  BALL_RADIUS,
  blow,
  FLOOR_Y,
  HANDS_Y,
  HOOP_X,
  limited,
  type Part,
  partsOf,
  RIM,
  thrownFrom,
  WIDTH,
} from './court.ts';
import { TEXT } from './words.ts';

export const SECOND = 60;
export const START_TICKS = 60 * SECOND;
export const HURRY_TICKS = 10 * SECOND;
/** A ball that is still up after this long has come to rest on something, and is a miss. */
export const MAX_FLIGHT_TICKS = 4 * SECOND;
export const FIRE_STREAK = 3;

const MAX_MULTIPLE = 5;
const BASKETS_PER_LEVEL = 4;
/** A key turns the aim finely at first, and reaches its full rate after `KEY_RAMP_TICKS`. */
const ANGLE_RATE = 0.007;
const POWER_RATE = 0.03;
const KEY_RAMP_TICKS = 24;
const FINEST_SHARE = 0.12;
const FIRST_AIM = { angle: 1.15, power: 4.4 };
const WALK_SPEED = 2.4;
const NEAREST_SPOT = 116;
/** A new spot is never so like the last that the same throw would do. */
const MIN_STEP = 14;
const HOOP_HEIGHTS = [140, 176];
const HOOP_SPEED = 0.8;
const BOB_TICKS = 300;
const STAR_CHANCE = 0.6;
const STAR_RADIUS = 7;
/** How far above the hoop a star may hang. */
const STAR_HEIGHTS = [45, 95];
const STAR_TICKS = 1 * SECOND;
/** The share of its speed that the net leaves a ball. */
const NET_DRAG = 0.35;
const QUIET_IMPACT = 0.5;
const MAX_LOOSE_BALLS = 3;
const REST_TICKS = 50;
const ENDING_TICKS = 80;
const POINTS = { near: 20, far: 30, star: 30 };
/** A throw from behind this line is worth more. */
export const FAR_LINE = 62;

// Each is the value in level 1, the change with each level, and the limit.
const FARTHEST_SPOT = [70, -16, 16];
const MAX_WIND = [0, 1, 5];
const BOB_HEIGHT = [-9, 3, 18];
/** What a basket adds to the clock. In the end it is less than a throw takes. */
const REWARD_TICKS = [5 * SECOND, -24, 0];
/** How much of the flight the dots show. */
const GUIDE_TICKS = [66, -7, 24];

const SOUNDS = { rim: 'hit', board: 'land', floor: 'bounce' };

export interface Throw extends Ball {
  ticks: number;
  touched: Part['name'] | null;
  hasStar: boolean;
  /** It has come up through the hoop, so it cannot score. */
  isFoul: boolean;
}

/** The rules of Hoops. */
export class Shootout extends BaseGame {
  readonly waves = new Waves(REST_TICKS);
  readonly thrower = body(NEAREST_SPOT, FLOOR_Y);
  readonly hoop = body(HOOP_X, HOOP_HEIGHTS[1]);
  /** Where the thrower stands for this basket. A miss is tried again from the same place. */
  spot = NEAREST_SPOT;
  aim: Aim = FIRST_AIM;
  /** In steps. Above 0 it blows towards the hoop. */
  wind = 0;
  star: Point | null = null;
  flying: Throw | null = null;
  /** Earlier balls, which only roll away. */
  loose: Ball[] = [];
  /** The last miss from this spot, to learn from. */
  missed: Aim | null = null;
  clock = START_TICKS;
  /** Ticks since the run ended, or 0. */
  ending = 0;
  scoredAt = -SECOND;
  /** The button is down, and letting go will throw. */
  isWindingUp = false;

  streak = 0;
  bestStreak = 0;
  throws = 0;
  baskets = 0;
  swishes = 0;

  private hoopHeight = HOOP_HEIGHTS[1];
  private keyTicks = 0;
  private pointer: Point = { x: -1, y: -1 };
  private followsPointer = false;
  private readonly rng: Rng;

  constructor(seed: number) {
    super();
    this.rng = new Rng(seed);
    this.nextSpot();
  }

  get level(): number {
    return this.waves.number;
  }

  /** What the next basket is multiplied by. */
  get multiple(): number {
    return Math.min(MAX_MULTIPLE, 1 + this.streak);
  }

  get guideTicks(): number {
    return this.waves.ramp(GUIDE_TICKS);
  }

  get isReady(): boolean {
    return !this.flying && this.thrower.x === this.spot && !this.waves.resting && this.clock > 0;
  }

  /** Whether a rival's trouble may draw nearer. */
  get playing(): boolean {
    return this.isReady;
  }

  /** The wind turns and blows its hardest until the next basket. No ball is in the air. */
  landTrouble(): void {
    this.wind = this.wind > 0 ? -MAX_WIND[2] : MAX_WIND[2];
    this.missed = null;
  }

  protected step(mask: number, axes: readonly number[] = [-1, -1]): void {
    this.waves.tick();
    this.moveCourt();
    for (const rolling of this.loose) this.fly(rolling);
    this.loose = this.loose.filter(({ x }) => Math.abs(x - WIDTH / 2) < WIDTH).slice(-MAX_LOOSE_BALLS);
    if (this.ending > 0) {
      this.over = ++this.ending > ENDING_TICKS;
      return;
    }
    if (this.flying) this.follow(this.flying);
    else this.takeAim(mask, axes);
    if (this.isWindingUp && !(mask & A) && this.isReady) this.release();
    this.isWindingUp = (mask & A) !== 0;
    this.runClock();
  }

  private moveCourt(): void {
    const { thrower, hoop } = this;
    standStill(thrower);
    thrower.x = approach(thrower.x, this.spot, WALK_SPEED);
    const bob = Math.max(0, this.waves.ramp(BOB_HEIGHT)) * sin((2 * Math.PI * this.tick) / BOB_TICKS);
    standStill(hoop);
    hoop.y = approach(hoop.y, this.hoopHeight + bob, HOOP_SPEED);
  }

  private takeAim(mask: number, [x, y]: readonly number[]): void {
    const usesKeys = dx(mask) !== 0 || dy(mask) !== 0;
    if (usesKeys) this.followsPointer = false;
    else if (x !== this.pointer.x || y !== this.pointer.y) this.followsPointer = x >= 0;
    this.pointer = { x, y };
    this.keyTicks = usesKeys ? this.keyTicks + 1 : 0;
    const rate = Math.min(1, FINEST_SHARE + this.keyTicks / KEY_RAMP_TICKS);
    const { angle, power } = this.aim;
    this.aim = this.followsPointer
      ? aimToPeak(this.spot, this.pointer)
      : limited(angle - dy(mask) * ANGLE_RATE * rate, power + dx(mask) * POWER_RATE * rate);
  }

  private release(): void {
    this.flying = extend(thrownFrom(this.spot, this.aim), {
      ticks: 0,
      touched: null,
      hasStar: false,
      isFoul: false,
    });
    this.throws++;
    this.events.push('jump');
  }

  private runClock(): void {
    if (this.waves.resting) return;
    if (this.clock > 0) {
      this.clock--;
      if (this.clock < HURRY_TICKS && this.clock % SECOND === 0)
        this.events.push(this.clock ? 'tick' : 'alarm');
    } else if (!this.flying) {
      this.ending = 1;
    }
  }

  /** Moves a ball, and returns what it hit last. */
  private fly(flying: Ball): Part['name'] | null {
    let touched: Part['name'] | null = null;
    blow(flying, this.wind);
    bounce(flying, partsOf(this.hoop.y), ({ name, spring }, normal) => {
      touched = name;
      if (impactOf(flying, normal) > QUIET_IMPACT) {
        this.events.push(SOUNDS[name]);
        this.burst(flying, COLORS.chalk, 4);
      }
      reflect(flying, normal, spring);
    });
    return touched;
  }

  private follow(flying: Throw): void {
    const { hoop, star } = this;
    flying.touched = this.fly(flying) ?? flying.touched;
    if (star && circlesTouch(flying, star, BALL_RADIUS + STAR_RADIUS)) {
      flying.hasStar = true;
      this.star = null;
      this.burst(star, COLORS.star, 14);
      this.events.push('coin');
    }
    const before = flying.fromY - hoop.fromY;
    const after = flying.y - hoop.y;
    const crossingX = flying.fromX + ((flying.x - flying.fromX) * before) / (before - after);
    const isThrough = before < 0 !== after < 0 && Math.abs(crossingX - HOOP_X) < RIM;
    if (isThrough && after < 0) flying.isFoul = true;

    const hasDropped = flying.vy > 0 && after > 4 * BALL_RADIUS;
    if (isThrough && !flying.isFoul) this.sink(flying);
    else if (hasDropped || ++flying.ticks >= MAX_FLIGHT_TICKS) this.miss(flying);
  }

  private miss(flying: Throw): void {
    this.flying = null;
    this.loose.push(flying);
    this.missed = this.aim;
    if (this.streak > 0) this.events.push('deny');
    this.streak = 0;
  }

  private sink(flying: Throw): void {
    const isSwish = flying.touched === null;
    const worth = (this.spot < FAR_LINE ? POINTS.far : POINTS.near) + (flying.hasStar ? POINTS.star : 0);
    const points = worth * (isSwish ? 2 : 1) * this.multiple;
    this.score += points;
    this.celebrate(isSwish ? TEXT.swish : flying.touched === 'board' ? TEXT.bank : TEXT.basket, points);
    this.clock += this.waves.ramp(REWARD_TICKS) + (flying.hasStar ? STAR_TICKS : 0);
    this.bestStreak = Math.max(this.bestStreak, ++this.streak);
    if (isSwish) this.swishes++;
    this.scoredAt = this.tick;

    flying.vx = (HOOP_X - flying.x) / RIM - NET_DRAG;
    flying.vy *= NET_DRAG;
    this.loose.push(flying);
    this.flying = null;
    if (++this.baskets % BASKETS_PER_LEVEL === 0) {
      this.waves.next();
      this.events.push('levelUp');
    }
    this.nextSpot();
  }

  private celebrate(words: Text, points: number): void {
    const { x, y } = this.hoop;
    const text = withNumber(this.clock === 0 ? TEXT.buzzer : words, points);
    this.effects.push({ type: 'text', x: WIDTH / 2, y: y - 30, text, color: COLORS.star });
    this.effects.push({ type: 'ring', x, y, radius: 22, color: COLORS.star });
    const seconds = this.waves.ramp(REWARD_TICKS) / SECOND;
    if (seconds > 0) {
      const gain = withNumber(HUD_WORDS.time, `+${seconds.toFixed(1)}`);
      this.effects.push({ type: 'text', x: WIDTH / 2, y: y - 18, text: gain, size: 6, color: COLORS.chalk });
    }
    this.burst(this.hoop, COLORS.flame, 10 + 4 * this.multiple);
    this.events.push(`clear:${this.multiple}`);
  }

  private nextSpot(): void {
    const { rng, waves, spot } = this;
    while (Math.abs(this.spot - spot) < MIN_STEP)
      this.spot = rng.between(waves.ramp(FARTHEST_SPOT), NEAREST_SPOT);
    this.hoopHeight = rng.between(HOOP_HEIGHTS[0], HOOP_HEIGHTS[1]);
    this.wind = rng.between(0, 2 * waves.ramp(MAX_WIND)) - waves.ramp(MAX_WIND);
    this.missed = null;
    // It hangs at the top of an arc that drops into the hoop.
    const y = this.hoopHeight - rng.between(STAR_HEIGHTS[0], STAR_HEIGHTS[1]);
    const [up, down] = [Math.sqrt(HANDS_Y - y), Math.sqrt(this.hoopHeight - y)];
    const x = this.spot + ((HOOP_X - this.spot) * up) / (up + down);
    this.star = this.baskets > 0 && rng.chance(STAR_CHANCE) ? { x, y } : null;
  }

  private burst({ x, y }: Point, color: string, count: number): void {
    this.effects.push({ type: 'burst', x, y, color, count, speed: 20 + 2 * count, gravity: 60 });
  }
}
