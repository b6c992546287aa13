import { Rng, type Text } from 'coinop';
import {
  approach,
  BaseGame,
  type Box,
  clamp,
  extend,
  firstHit,
  Lives,
  moveShots,
  type Point,
  type Shot,
  shot,
  standStill,
  Waves,
  withNumber,
} from 'coinop/kit';
import { Paddle } from '../shared/paddle.ts';
import { COLORS } from './art.ts';
import { Dragon, type DropKind } from './dragon.ts';
import { BUCKET_STEP, DRAGON_Y, GROUND_Y, SIZE, TOP_BUCKET_Y, WIDTH } from './field.ts';
import { TEXT } from './words.ts';

export const LAST_WAVE = 16;
const BUCKETS = 3;
export const BUCKET = { width: 26, height: 9 };
/** A catch this near the middle builds steam. */
const CENTRE = 5;
export const STEAM_PER_MULTIPLE = 4;
export const MAX_STEAM = 4 * STEAM_PER_MULTIPLE;

/** Embers and gems are generous, and coal is smaller than its picture. */
const DROPS = { ember: { width: 8, height: 8 }, gem: { width: 9, height: 8 }, coal: { width: 2, height: 4 } };
/** How far to the side a gem drifts on its way down. */
const GEM_DRIFT = 38;
const GEM_WORTH = 5;
const SPOTLESS_WAVES_PER_BUCKET = 3;
/** After a miss everything stops, starts again at this pace, and recovers. */
const MERCY_TICKS = 70;
const MERCY_PACE = 0.7;
const RECOVERY = 0.0008;
const REST_TICKS = 100;
const ENDING_TICKS = 110;
const POINTS = { spotless: 50, bucketLeft: 2000 };

// Each is the value in wave 1, the change with each wave, and the limit.
const EMBERS = [8, 3, 60];
const EMBER_POINTS = [5, 1, 20];
const FALL_SPEED = [1.4, 0.2, 4.4];
/** It stays below the speed of the keys, so that every ember can be reached. */
const DRAGON_SPEED = [0.8, 0.2, 3.8];
const GAP_TICKS = [36, -2.2, 10];
const COAL_CHANCE = [-0.04, 0.03, 0.1];

/** Never the very next, since the gap before coal has to be left in good time. */
const COAL_DEPTHS = [1, 3, 5];

export interface Drop extends Shot {
  readonly kind: DropKind;
}

/** The rules of Catcher. */
export class Brigade extends BaseGame {
  won = false;

  /** The top bucket. The others hang below it. */
  readonly stack = new Paddle(WIDTH / 2, TOP_BUCKET_Y, BUCKET.width, BUCKET.height);
  readonly lives = new Lives(BUCKETS, BUCKETS, MERCY_TICKS);
  readonly waves = new Waves(REST_TICKS);
  readonly dragon: Dragon;
  drops: Drop[] = [];
  /** Where missed embers burn, until a bucket is won back. */
  fires: number[] = [];
  steam = 0;
  /** Ticks since the run ended, or 0. */
  ending = 0;
  /** The latest catch: which bucket, and when. */
  splash = { bucket: 0, tick: -REST_TICKS };

  caught = 0;
  centred = 0;

  private pace = 1;
  private isSpotless = true;
  private spotlessWaves = 0;
  private readonly rng: Rng;

  constructor(seed: number) {
    super();
    this.rng = new Rng(seed);
    this.dragon = new Dragon(seed);
    this.prepareWave();
  }

  get level(): number {
    return this.waves.number;
  }

  get multiple(): number {
    return 1 + Math.floor(this.steam / STEAM_PER_MULTIPLE);
  }

  /** From the top down. */
  get buckets(): Box[] {
    const { x, y, fromX } = this.stack;
    const { width, height } = BUCKET;
    const buckets: Box[] = [];
    for (let row = 0; row < this.lives.left; row++)
      buckets.push({ x, fromX, y: y + row * BUCKET_STEP, width, height });
    return buckets;
  }

  /** Whether a rival's trouble may draw nearer. */
  get playing(): boolean {
    return !this.waves.resting && this.ending === 0 && this.dragon.load.length > 0;
  }

  /** Coal is slipped in among the next things that the dragon drops. */
  landTrouble(): void {
    const { load } = this.dragon;
    for (const depth of COAL_DEPTHS) load.splice(Math.max(0, load.length - depth), 0, 'coal');
  }

  protected step(mask: number, axes?: readonly number[]): void {
    if (this.ending > 0) {
      this.over = ++this.ending > ENDING_TICKS;
      return;
    }
    const { waves, lives, dragon } = this;
    waves.tick();
    lives.tick();
    this.stack.steer(0, WIDTH, mask, axes);
    if (waves.resting) dragon.rest();
    else if (lives.safe > 0) standStill(dragon.body);
    else this.sneeze();

    this.drops = moveShots(this.drops, SIZE, (drop) => this.lands(drop));
    const missed = this.drops.find(({ y }) => y >= GROUND_Y);
    if (missed) this.miss(missed);
    if (lives.left === 0) this.end();
    else if (dragon.load.length === 0 && this.drops.length === 0) this.finishWave();
  }

  private sneeze(): void {
    const { waves, dragon } = this;
    this.pace = approach(this.pace, 1, RECOVERY);
    const kind = dragon.fly(waves.ramp(DRAGON_SPEED), waves.ramp(GAP_TICKS), this.pace);
    if (kind === undefined) return;
    const { x } = dragon.body;
    const vy = waves.ramp(FALL_SPEED) * this.pace;
    const landing = kind === 'gem' ? clamp(x + this.rng.pick([1, -1]) * GEM_DRIFT, 10, WIDTH - 10) : x;
    const vx = ((landing - x) * vy) / (TOP_BUCKET_Y - DRAGON_Y);
    this.drops.push(extend(shot({ x, y: DRAGON_Y + 8 }, { ...DROPS[kind], vx, vy }), { kind }));
    this.events.push('move');
  }

  /** Returns whether a drop is gone. An ember on the ground is left for `miss`. */
  private lands(drop: Drop): boolean {
    const { buckets } = this;
    // Coal counts only as it falls in from above, so that the stack may be swung past it.
    const canHit = drop.kind !== 'coal' || drop.fromY < TOP_BUCKET_Y - BUCKET.height / 2;
    const bucket = canHit && firstHit(drop, buckets);
    if (!bucket) {
      const shatters = drop.y >= GROUND_Y && drop.kind !== 'ember';
      if (shatters) this.burst(drop, COLORS[drop.kind], 6);
      return shatters;
    }
    this.splash = { bucket: buckets.indexOf(bucket), tick: this.tick };
    const points = this.waves.ramp(EMBER_POINTS) * this.multiple;
    if (drop.kind === 'ember') {
      this.douse(drop, points);
    } else if (drop.kind === 'gem') {
      this.score += GEM_WORTH * points;
      this.say(String(GEM_WORTH * points), drop, COLORS.gem);
      this.burst(drop, COLORS.gem, 14);
      this.events.push('bonus');
    } else {
      this.steam = 0;
      this.burst(drop, COLORS.coal, 20);
      this.effects.push({ type: 'shake', strength: 2 });
      this.events.push('hurt');
    }
    return true;
  }

  private douse(ember: Drop, points: number): void {
    const { multiple } = this;
    const isCentred = Math.abs(ember.x - this.stack.x) <= CENTRE;
    this.score += points;
    this.caught++;
    this.steam = clamp(this.steam + (isCentred ? 1 : -1), 0, MAX_STEAM);
    this.burst(ember, COLORS.water, 7);
    this.events.push(isCentred ? `coin:${Math.floor(this.steam / 2)}` : 'splash');
    if (!isCentred) return;
    this.centred++;
    this.effects.push({ type: 'ring', x: ember.x, y: ember.y, radius: 12, color: COLORS.steam });
    if (this.multiple > multiple) this.say(`x${this.multiple}`, ember, COLORS.spark);
  }

  /** One accident costs one bucket: whatever else is falling goes out. */
  private miss(ember: Drop): void {
    for (const drop of this.drops) this.burst(drop, COLORS[drop.kind], drop === ember ? 26 : 6);
    this.drops = [];
    this.fires.push(ember.x);
    this.lives.lose();
    this.steam = 0;
    this.pace = MERCY_PACE;
    this.isSpotless = false;
    this.spotlessWaves = 0;
    this.burst({ x: this.stack.x, y: TOP_BUCKET_Y + this.lives.left * BUCKET_STEP }, COLORS.wood, 16);
    this.effects.push({ type: 'shake', strength: 4 });
    this.events.push('explode');
  }

  private finishWave(): void {
    if (this.isSpotless) {
      const bonus = POINTS.spotless * this.level;
      this.score += bonus;
      this.say(withNumber(TEXT.spotless, bonus), { x: WIDTH / 2, y: 160 }, COLORS.spark);
      if (++this.spotlessWaves % SPOTLESS_WAVES_PER_BUCKET === 0 && this.lives.gain()) {
        this.fires.shift();
        this.say(TEXT.newBucket, { x: WIDTH / 2, y: 176 }, COLORS.water);
        this.events.push('extraLife');
      }
    }
    if (this.level === LAST_WAVE) {
      this.won = true;
      this.score += POINTS.bucketLeft * this.lives.left;
      this.end();
      return;
    }
    this.waves.next();
    this.prepareWave();
    this.events.push('levelUp');
  }

  private prepareWave(): void {
    this.dragon.prepare(this.level, this.waves.ramp(EMBERS), this.waves.ramp(COAL_CHANCE));
    this.isSpotless = true;
  }

  private end(): void {
    this.ending = 1;
    standStill(this.stack);
    standStill(this.dragon.body);
    this.events.push(this.won ? 'clear' : 'die');
  }

  private say(text: Text, { x, y }: Point, color: string): void {
    this.effects.push({ type: 'text', x, y: y - 10, text, color });
  }

  private burst({ x, y }: Point, color: string, count: number): void {
    this.effects.push({ type: 'burst', x, y, color, count, size: 2, speed: 35 + count, gravity: 140 });
  }
}
