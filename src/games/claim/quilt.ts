import { A, Rng, UP } from 'coinop';
import {
  body,
  burst,
  CARRY_ON,
  Campaign,
  cellAt,
  cellsWhere,
  circlesTouch,
  DIRECTIONS,
  distance,
  extend,
  middleOfCell,
  neighbour,
  opposite,
  Steering,
  stepsBetween,
  Walker,
} from 'coinop/kit';
import { COLORS } from './art.ts';
import { Cloth, POINTS, squareAt, TILE } from './cloth.ts';
import { flutter, hatchMoths, type Moth } from './moths.ts';

export const SPEED = 2;
const SLOW_SPEED = 1;
/** Pixels a tick at which a bitten thread unravels towards the needle. */
export const FRAY_SPEED = 4;
export const BITE_REACH = 6;

const LAST_LEVEL = 10;
/** The least and most points between a level's start and a corner, so that no straight seam from it halves the cloth. */
const START_GAP = [3, 8];
const TURN_MEMORY = 3;
const SCISSORS_REACH = 4;
const SCISSORS_WAIT = 90;
/** A patch is golden when this share of its seam was sewn slowly. */
const GOLDEN_SHARE = 0.75;
/** A patch's points are multiplied once more for each of these that it has in squares. */
const SQUARES_PER_MULTIPLE = 100;
const MAX_MULTIPLE = 4;
const REWARDS = { square: 2, moth: 1500, scissors: 200, level: 1000, extraPercent: 200 };
// Each is the value in level 1, the change with each level, and the limit.
const GOAL_PERCENT = [75, 1, 82];
const MOTH_PACE = [1, 0.05, 1.45];
const SCISSORS = [2, 0.3, 4];
const SCISSORS_SPEED = [0.9, 0.08, 1.6];

const MOST_MOTHS = 4;

/** The rules of Moth & Needle. */
export class Quilt extends Campaign {
  cloth = new Cloth();
  readonly needle = new Walker(POINTS, TILE, 0, UP);
  /** The points of the unfinished seam, from the rim to the needle. Empty while the needle is on the rim. */
  thread: number[] = [];
  /** How far along `thread` it has unravelled, or null if no moth has bitten it. */
  fray: number | null = null;
  moths: Moth[] = [];
  scissors: Walker[] = [];
  largestPatch = 0;
  trapped = 0;

  /** The last point that the needle reached. */
  private anchor = 0;
  private slow = false;
  /** For each stitch of the thread, whether it was sewn slowly. */
  private slowStitches: boolean[] = [];
  private scissorsWait = 0;
  private scissorsMade = 0;
  private readonly steering = new Steering(TURN_MEMORY);
  private readonly rng: Rng;

  constructor(seed: number) {
    super({ ...CARRY_ON, lastLevel: LAST_LEVEL });
    this.rng = new Rng(seed);
    this.beginLevel();
    this.beginLife();
  }

  get goal(): number {
    return this.ramp(GOAL_PERCENT);
  }

  get isGolden(): boolean {
    const slow = this.slowStitches.filter(Boolean).length;
    return slow > 0 && slow >= GOLDEN_SHARE * this.slowStitches.length;
  }

  beginLevel(): void {
    this.cloth = new Cloth();
    this.moths = hatchMoths(this.level, this.rng);
    const gap = this.rng.between(START_GAP[0], START_GAP[1]);
    this.startFrom(this.rng.pick([gap, POINTS.width - 1 - gap]));
  }

  /** Puts the needle on the bottom edge. */
  startFrom(column: number): void {
    this.anchor = cellAt(POINTS, column, POINTS.height - 1);
    this.needle.placeAt(this.anchor);
    this.needle.heading = UP;
  }

  beginLife(): void {
    this.anchor = this.thread[0] ?? this.anchor;
    this.needle.placeAt(this.anchor);
    this.dropThread();
    this.scissors = [];
    this.scissorsWait = 0;
  }

  protected override listen(mask: number): void {
    this.steering.read(mask);
  }

  /** A moth becomes two, so that the new one starts where the player is already wary. */
  landTrouble(rng: Rng): void {
    if (this.moths.length >= MOST_MOTHS) return;
    const { x, y, vx, vy } = rng.pick(this.moths);
    this.moths.push(extend(body(x, y, -vx, -vy), { kind: 'dusty' as const, curve: 0 }));
    this.effects.push({ type: 'ring', x, y, radius: 16, color: COLORS.danger });
  }

  protected play(mask: number): void {
    const { needle } = this;
    const isSewing = this.thread.length > 0 || this.cloth.bareSides(needle.cell, needle.heading) === 2;
    this.slow = isSewing && (mask & A) !== 0;
    this.steering.drive(needle, this.slow ? SLOW_SPEED : SPEED, {
      canGo: (point, way) => this.canGo(point, way),
      arrive: (point) => this.arrive(point),
    });
    if (this.cloth.percent >= this.goal) {
      this.clearLevel(REWARDS.level + REWARDS.extraPercent * (this.cloth.percent - this.goal));
      return;
    }
    const lure = this.thread.length > 0 ? needle : undefined;
    for (const moth of this.moths) flutter(moth, this.cloth, this.ramp(MOTH_PACE), lure, this.rng);
    this.snip();
    if (this.thread.length > 0) this.bite();
  }

  private canGo(point: number, way: number): boolean {
    // A late turn must not be taken from a point that the needle turned back before reaching.
    if (point !== this.anchor) return false;
    const next = neighbour(POINTS, point, way);
    return (
      this.cloth.bareSides(point, way) > 0 && (next === this.thread.at(-2) || !this.thread.includes(next))
    );
  }

  private arrive(point: number): void {
    const { thread, anchor, cloth } = this;
    this.anchor = point;
    if (point === anchor) return;
    if (point === thread.at(-2)) {
      thread.pop();
      this.slowStitches.pop();
      if (thread.length === 1) this.dropThread();
    } else if (cloth.bareSides(anchor, this.needle.heading) === 2) {
      if (thread.length === 0) thread.push(anchor);
      thread.push(point);
      this.slowStitches.push(this.slow);
      if (cloth.isOnRim(point)) this.finishSeam();
      else if (thread.length % 2 === 0) this.events.push('move');
    }
  }

  private dropThread(): void {
    this.thread = [];
    this.slowStitches = [];
    this.fray = null;
  }

  private finishSeam(): void {
    const { cloth, thread, isGolden } = this;
    const size = cloth.sew(thread, this.moths, isGolden);
    const multiple = Math.min(MAX_MULTIPLE, 1 + Math.floor(size / SQUARES_PER_MULTIPLE));
    const color = isGolden ? COLORS.gold : COLORS.thread;
    const seam = thread.map((point) => middleOfCell(POINTS, point, TILE));
    this.award(REWARDS.square * size * multiple * (isGolden ? 2 : 1), seam[seam.length >> 1], color);
    for (let index = 0; index < seam.length; index += 3) this.effects.push(burst(seam[index], color, 3));
    this.events.push(isGolden ? 'bonus' : 'clear');
    this.largestPatch = Math.max(this.largestPatch, Math.round((100 * size) / cloth.squares.length));
    this.dropThread();

    const caught = this.moths.filter((moth) => !cloth.isBare(squareAt(moth)));
    this.moths = this.moths.filter((moth) => !caught.includes(moth));
    this.trapped += caught.length;
    for (const moth of caught) this.award(REWARDS.moth, moth, COLORS.gold);
    const stranded = this.scissors.filter(({ cell, heading, progress }) =>
      progress > 0 ? cloth.bareSides(cell, heading) !== 1 : !cloth.isOnRim(cell),
    );
    this.scissors = this.scissors.filter((pair) => !stranded.includes(pair));
    for (const pair of stranded) this.award(REWARDS.scissors, pair);
    for (const pest of [...caught, ...stranded]) this.effects.push(burst(pest, COLORS.steel, 16));
    if (caught.length + stranded.length === 0) return;
    this.events.push('hit');
    this.scissorsWait = SCISSORS_WAIT;
  }

  private snip(): void {
    const { cloth, needle } = this;
    if (--this.scissorsWait <= 0 && this.scissors.length + 1 <= this.ramp(SCISSORS)) this.addScissors();
    for (const pair of this.scissors) {
      const onwards = (point: number): number =>
        DIRECTIONS.find((way) => way !== opposite(pair.heading) && cloth.bareSides(point, way) === 1) ?? 0;
      pair.walk(this.ramp(SCISSORS_SPEED), onwards);
      if (this.thread.length === 0 && circlesTouch(pair, needle, SCISSORS_REACH))
        this.hurt(needle, COLORS.steel);
    }
  }

  /** Each pair starts as far from the needle as the rim allows, and goes the other way from the last. */
  private addScissors(): void {
    const { cloth, anchor } = this;
    const point = cellsWhere(POINTS, (each) => cloth.isOnRim(each)).reduce((far, each) =>
      stepsBetween(POINTS, each, anchor) > stepsBetween(POINTS, far, anchor) ? each : far,
    );
    const ways = DIRECTIONS.filter((way) => cloth.bareSides(point, way) === 1);
    const pair = new Walker(POINTS, TILE, point, opposite(ways[this.scissorsMade++ % 2]));
    this.scissors.push(pair);
    this.scissorsWait = SCISSORS_WAIT / 2;
    this.effects.push({ type: 'ring', x: pair.x, y: pair.y, radius: 12, color: COLORS.danger });
  }

  private bite(): void {
    const { thread, needle, moths } = this;
    if (this.lives.safe > 0) return;
    const bitten = thread.findLastIndex((point) => {
      const place = middleOfCell(POINTS, point, TILE);
      return moths.some((moth) => distance(moth, place) < BITE_REACH);
    });
    if (this.fray !== null) this.fray = Math.max(bitten, this.fray + FRAY_SPEED / TILE);
    else if (bitten >= 0) {
      this.fray = bitten;
      this.effects.push(burst(middleOfCell(POINTS, thread[bitten], TILE), COLORS.danger, 12));
      this.events.push('alarm');
    }
    if (this.fray !== null && this.fray >= thread.length - 1) this.hurt(needle, COLORS.thread);
  }
}
