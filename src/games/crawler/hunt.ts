import { A, Rng } from 'coinop';
import {
  approach,
  BaseGame,
  boxesTouch,
  burst,
  clamp,
  distance,
  dx,
  dy,
  explosion,
  firstHit,
  floatingText,
  Lives,
  move,
  moveShots,
  type Point,
  type Shot,
  shot,
  Waves,
} from 'coinop/kit';
import { COLORS } from './art.ts';
import { CELL, cellAt, ROWS, SAND, SAND_ROW, SIZE, WIDTH } from './field.ts';
import { BITE_REACH, Moray } from './moray.ts';
import { type Coral, Reef } from './reef.ts';
import { roam, type Species, type Visitor, visitor } from './visitors.ts';
import { TEXT } from './words.ts';
import { type Segment, Worm } from './worm.ts';

export const SHRIMP_SPEED = 1.7;
export const BUBBLE = { width: 4, height: 6, vy: -8 };
export const PEARL_TICKS = 420;
export const POINTS = { coral: 5, body: 20, head: 100, urchin: 200, jellyfish: 800, pearl: 150, wave: 200 };
/** The crab is worth more the nearer it is: `[within this many pixels, points]`. */
const CRAB_POINTS = [
  [22, 900],
  [44, 600],
  [Infinity, 300],
];

/** Smaller than its picture, so that near misses miss. */
const SHRIMP = { width: 5, height: 6 };
const SHRIMP_GRIP = 0.45;
/** The share of its speed that the shrimp keeps while it squeezes through coral. */
const CORAL_DRAG = 0.55;
const RELOAD_TICKS = 8;
const PEARL = { width: 12, height: 10, vy: 0.9 };
const START_CORALS = 32;
const CORALS_PER_WAVE = 3;
const START_LIVES = 3;
const MOST_LIVES = 5;
const WAVES_PER_LIFE = 3;
const SAFE_TICKS = 150;
const REST_TICKS = 80;
const ENDING_TICKS = 70;
/** The first wave of each visitor, and the least and most ticks between its visits. */
const CRAB = { species: 'crab', firstWave: 1, least: 300, most: 540 } as const;
const URCHIN = { species: 'urchin', firstWave: 2, least: 300, most: 600 } as const;
const JELLYFISH = { species: 'jellyfish', firstWave: 3, least: 700, most: 1100 } as const;
const VISITS = [CRAB, URCHIN, JELLYFISH];
/** Urchins come only while fewer corals than this stand low on the reef. */
const SPARSE_CORALS = 7;
/** Once a worm has reached the bottom, fresh heads join it this often. */
const REINFORCEMENT_TICKS = 330;
const MOST_WORMS = 12;

// Each is the value in wave 1, the change with each wave, and the limit.
const WORM_SPEED = [0.95, 0.09, 3.2];
const WORM_LENGTH = [12, 1, 20];
const LONE_HEADS = [0, 0.7, 8];
const VISITOR_SPEED = [0.7, 0.06, 2];

const RIVAL_WORM = { length: 4, row: SAND_ROW - 5 };

/** The rules of Crawler. */
export class Hunt extends BaseGame {
  readonly shrimp = shot({ x: WIDTH / 2, y: SAND.y + SAND.height }, SHRIMP);
  readonly lives = new Lives(START_LIVES, MOST_LIVES, SAFE_TICKS);
  readonly waves = new Waves(REST_TICKS);
  readonly reef = new Reef();
  readonly moray = new Moray();
  worms: Worm[] = [];
  visitors: Visitor[] = [];
  bubbles: Shot[] = [];
  pearls: Shot[] = [];
  /** Ticks left of a pearl's power. */
  charge = 0;
  /** Ticks since the run was lost, or 0. */
  ending = 0;

  segmentsShot = 0;
  crabsShot = 0;

  private reload = 0;
  /** Ticks since a worm first reached the bottom row. */
  private siege = 0;
  private readonly waits: Record<Species, number> = {
    crab: CRAB.most,
    urchin: URCHIN.least,
    jellyfish: JELLYFISH.least,
  };
  private readonly rng: Rng;
  /** Apart from the rest, so that everyone on a seed gets the same coral. */
  private readonly reefRng: Rng;

  constructor(seed: number) {
    super();
    this.rng = new Rng(seed);
    this.reefRng = new Rng(seed, 1);
    this.reef.scatter(START_CORALS, 2, this.reefRng);
    this.release(WORM_LENGTH[0], 0);
  }

  get level(): number {
    return this.waves.number;
  }

  get segments(): Segment[] {
    const all: Segment[] = [];
    for (const worm of this.worms) all.push(...worm.segments);
    return all;
  }

  /** Whether a rival's trouble may draw nearer. */
  get playing(): boolean {
    return !this.waves.resting && this.ending === 0;
  }

  /** A short worm comes in from the side, a few rows above the sand. */
  landTrouble(rng: Rng): void {
    if (this.worms.length >= MOST_WORMS) return;
    this.worms.push(Worm.entering(RIVAL_WORM.length, RIVAL_WORM.row, rng.pick([1, -1])));
  }

  protected step(mask: number): void {
    this.lives.tick();
    this.waves.tick();
    if (this.ending > 0) this.over = ++this.ending > ENDING_TICKS;
    else this.steer(mask);
    if (!this.waves.resting) this.crawl();
    this.visitors = this.visitors.filter((guest) => roam(guest, this.reef, this.rng));
    this.bubbles = moveShots(this.bubbles, SIZE, (bubble) => this.bubbleStrikes(bubble));
    this.pearls = moveShots(this.pearls, SIZE, (pearl) => this.collect(pearl));
    if (this.ending > 0) return;
    const touches = (danger: Shot): boolean => boxesTouch(danger, this.shrimp);
    const isCaught =
      this.morayBites() ||
      this.worms.some(({ segments }) => segments.some(touches)) ||
      this.visitors.some(touches);
    if (isCaught && this.lives.lose()) this.loseShrimp();
    else if (this.worms.length === 0) this.nextWave();
  }

  private steer(mask: number): void {
    const { shrimp } = this;
    const speed = SHRIMP_SPEED * (this.reef.at(cellAt(shrimp)) ? CORAL_DRAG : 1);
    shrimp.vx = approach(shrimp.vx, dx(mask) * speed, SHRIMP_GRIP);
    shrimp.vy = approach(shrimp.vy, dy(mask) * speed, SHRIMP_GRIP);
    move(shrimp);
    shrimp.x = clamp(shrimp.x, SAND.x, SAND.x + SAND.width);
    shrimp.y = clamp(shrimp.y, SAND.y, SAND.y + SAND.height);
    if (this.charge > 0) this.charge--;
    if (this.reload > 0) this.reload--;
    // With one bubble at a time, fire is quickest when the target is nearest.
    if (!(mask & A) || this.reload > 0 || (this.bubbles.length > 0 && this.charge === 0)) return;
    this.bubbles.push(shot(shrimp, BUBBLE));
    this.reload = RELOAD_TICKS;
    this.events.push('shoot');
  }

  private morayBites(): boolean {
    const { moray, shrimp } = this;
    const act = this.waves.resting ? undefined : moray.stalk(shrimp);
    if (act === 'stir') {
      this.effects.push(floatingText({ x: shrimp.x, y: shrimp.y - 18 }, TEXT.move, COLORS.pearl, 8));
      this.events.push('alarm');
    }
    if (act !== 'bite') return false;
    this.effects.push(burst(moray.spot, COLORS.sand, 16));
    this.events.push('splash');
    return distance(moray.spot, shrimp) <= BITE_REACH;
  }

  private crawl(): void {
    const { waves, rng, reef } = this;
    for (const worm of this.worms) worm.crawl(waves.ramp(WORM_SPEED), reef);
    if (this.siege > 0 || this.worms.some(({ segments }) => segments[0].to.row === ROWS - 1)) this.siege++;
    if (this.siege > 0 && this.siege % REINFORCEMENT_TICKS === 0 && this.worms.length < MOST_WORMS) {
      this.worms.push(Worm.entering(1, SAND_ROW - 1, rng.pick([1, -1])));
      this.events.push('alarm');
    }
    for (const { species, firstWave, least, most } of VISITS) {
      if (waves.number < firstWave || --this.waits[species] > 0) continue;
      this.waits[species] = rng.between(least, most);
      if (species === 'urchin' && reef.countBelow(SAND.y - 4 * CELL) >= SPARSE_CORALS) continue;
      this.visitors.push(visitor(species, waves.ramp(VISITOR_SPEED), rng));
      this.events.push('splash');
    }
  }

  /** Sends in a worm along the top, and lone heads from the other side. */
  private release(length: number, loneHeads: number): void {
    const heading = this.reefRng.pick([1, -1]);
    this.worms = [Worm.entering(length, 0, heading)];
    for (let head = 1; head <= loneHeads; head++) this.worms.push(Worm.entering(1, 0, -heading, head * 7));
    this.siege = 0;
  }

  private bubbleStrikes(bubble: Shot): boolean {
    const target = firstHit(bubble, [...this.segments, ...this.visitors, ...this.reef.along(bubble)]);
    if (!target) return false;
    if ('species' in target) this.hitVisitor(target);
    else if ('strength' in target) this.hitCoral(target);
    else this.hitSegment(target);
    return true;
  }

  private hitSegment(segment: Segment): void {
    const isHead = this.worms.some(({ segments }) => segments[0] === segment);
    this.worms = this.worms.flatMap((worm) =>
      worm.segments.includes(segment) ? worm.without(segment) : worm,
    );
    this.reef.grow(segment.to);
    this.segmentsShot++;
    if (isHead) this.award(POINTS.head, segment);
    else this.score += POINTS.body;
    this.effects.push(burst(segment, COLORS.worm, isHead ? 16 : 10));
    this.events.push(isHead ? 'hit:3' : 'hit');
  }

  private hitCoral(coral: Coral): void {
    coral.strength = this.charge > 0 ? 0 : coral.strength - 1;
    this.effects.push(burst(coral, coral.stung ? COLORS.jellyfish : COLORS.coral, 4));
    this.events.push('dig');
    if (coral.strength > 0) return;
    this.reef.remove(coral);
    this.score += POINTS.coral;
    if (coral.hasPearl) this.pearls.push(shot(coral, PEARL));
  }

  private hitVisitor(guest: Visitor): void {
    const { species } = guest;
    const gap = distance(guest, this.shrimp);
    const [[, crabPoints]] = CRAB_POINTS.filter(([within]) => gap <= within);
    this.visitors = this.visitors.filter((other) => other !== guest);
    if (species === 'crab') this.crabsShot++;
    this.award(species === 'crab' ? crabPoints : POINTS[species], guest);
    this.effects.push(burst(guest, COLORS[species], 24));
    this.events.push('bonus');
  }

  private collect(pearl: Shot): boolean {
    if (this.ending > 0 || !boxesTouch(pearl, this.shrimp)) return false;
    this.charge = PEARL_TICKS;
    this.score += POINTS.pearl;
    this.effects.push({ type: 'ring', x: pearl.x, y: pearl.y, radius: 20, color: COLORS.pearl });
    this.effects.push(floatingText({ x: WIDTH / 2, y: SAND.y }, TEXT.pearl, COLORS.pearl, 8));
    this.events.push('powerUp');
    return true;
  }

  /** What is left of the worm joins up and starts again from the top. */
  private loseShrimp(): void {
    this.effects.push(...explosion(this.shrimp, COLORS.shrimp));
    this.events.push(this.lives.left === 0 ? 'die' : 'explode');
    this.charge = 0;
    if (this.lives.left === 0) {
      this.ending = 1;
      return;
    }
    for (const creature of [...this.segments, ...this.visitors])
      this.effects.push(burst(creature, COLORS.bubble, 4));
    this.release(Math.max(1, this.segments.length), 0);
    this.visitors = [];
  }

  private nextWave(): void {
    const { waves, reef } = this;
    this.score += POINTS.wave * waves.number;
    if (waves.number % WAVES_PER_LIFE === 0 && this.lives.gain()) this.events.push('extraLife');
    waves.next();
    for (const coral of reef.corals) coral.stung = false;
    reef.scatter(CORALS_PER_WAVE, 1, this.reefRng);
    this.release(waves.ramp(WORM_LENGTH), Math.round(waves.ramp(LONE_HEADS)));
    this.events.push('levelUp');
  }

  private award(points: number, place: Point): void {
    this.score += points;
    this.effects.push(floatingText(place, points, COLORS.pearl));
  }
}
