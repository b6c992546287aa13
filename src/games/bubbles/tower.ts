import { A, type GameMap, Rng } from 'coinop';
import {
  BaseGame,
  type Box,
  boxesTouch,
  clamp,
  distance,
  dx,
  extend,
  firstHit,
  floatingText,
  HUD_WORDS,
  Lives,
  MISS,
  move,
  type Point,
  Presses,
  type Shot,
  shot,
  standStill,
  sweepBall,
  Waves,
  withNumber,
} from 'coinop/kit';
import { BUBBLE_COLORS, COLORS } from './art.ts';
import { type Bubble, bubbleAt, float, halvesOf } from './bubble.ts';
import {
  CEILING,
  FLOOR_Y,
  LEFT_WALL,
  MAPS,
  RIGHT_WALL,
  readRoom,
  roomOf,
  type Shelf,
  WIDTH,
} from './room.ts';
import { PRIZES, type PrizeKind, TEXT } from './words.ts';

export const SECOND = 60;
export const WALK_SPEED = 1.45;
/** Smaller than her picture, so that near misses miss. */
export const WITCH = { width: 6, height: 14 };
export const HOOK = { width: 3, height: 4, vy: -5 };
const ROOM_TICKS = 70 * SECOND;
export const HURRY_TICKS = 10 * SECOND;
export const FREEZE_TICKS = 4 * SECOND;
const PRIZE_TICKS = 7 * SECOND;

const WALL_GAP = 5;
/** A press that comes this long before a hook is free still fires it. */
const EARLY_TICKS = 8;
const ANCHOR_TICKS = 3 * SECOND;
/** After a thaw, so that nobody is hurt by a bubble that they were standing in. */
const THAW_TICKS = 40;
const PRIZE = { width: 12, height: 12, vy: 1.6 };
const PRIZE_CHANCE = 0.15;
/** A pop with this little air between the bubble and the witch scores double. */
const CLOSE_GAP = 22;
const MAX_MULTIPLE = 4;
const START_LIVES = 3;
const MOST_LIVES = 5;
const ROOMS_PER_LIFE = 4;
const SAFE_TICKS = 150;
/** Time to find the controls, after the first rest. */
const OPENING_TICKS = 7 * SECOND;
const REST_TICKS = 100;
const ENDING_TICKS = 70;
/** By size, from the smallest. */
const BUBBLE_POINTS = [40, 30, 20, 10];
const POINTS = { glass: 10, prize: 50, room: 100, second: 5 };
/** The value in level 1, the change with each level, and the limit. */
const PACE = [1, 0.06, 3];

/** Rivals add no bubble to this many. */
const CROWDED_BUBBLES = 12;

/** The head of a rope that reaches down to the floor. */
export interface Hook extends Shot {
  /** Ticks for which it has hung from a ceiling. */
  hung: number;
}

/** The rules of Bubbles. */
export class Tower extends BaseGame {
  readonly witch = shot({ x: WIDTH / 2, y: FLOOR_Y - WITCH.height / 2 }, WITCH);
  readonly lives = new Lives(START_LIVES, MOST_LIVES, SAFE_TICKS);
  readonly waves = new Waves(REST_TICKS);
  facing = 1;
  bubbles: Bubble[] = [];
  shelves: Shelf[] = [];
  hooks: Hook[] = [];
  prizes: (Shot & { readonly kind: PrizeKind; ticks: number })[] = [];
  has = { twin: false, anchor: false, ward: false };
  /** Ticks until the bubbles move again. */
  frozen = 0;
  clock = ROOM_TICKS;
  /** Ticks since the run was lost, or 0. */
  ending = 0;
  firedAt = -SECOND;

  /** The size of the latest pop, and how many of that size came in a row. */
  chain = { size: 0, length: 0 };
  popped = 0;
  closeCalls = 0;

  private wantsToFire = 0;
  private readonly maps: GameMap[];
  private readonly presses = new Presses();
  private readonly rng: Rng;
  /** Apart from the rest, so that everyone on a seed meets the same rooms. */
  private readonly prizeRng: Rng;

  constructor(seed: number, mapText: string = '') {
    super();
    this.rng = new Rng(seed);
    this.prizeRng = new Rng(seed, 1);
    this.maps = (mapText.trim() === '' ? Object.values(MAPS) : [mapText]).map(readRoom);
    this.enterRoom();
    this.lives.safe = OPENING_TICKS;
  }

  get level(): number {
    return this.waves.number;
  }

  get pace(): number {
    return this.waves.ramp(PACE);
  }

  get multiple(): number {
    return clamp(this.chain.length, 1, MAX_MULTIPLE);
  }

  /** Whether a rival's trouble may draw nearer. */
  get playing(): boolean {
    return !this.waves.resting && this.ending === 0;
  }

  /** A bubble drops in at the far top corner. */
  landTrouble(): void {
    if (this.bubbles.length >= CROWDED_BUBBLES) return;
    const heading = this.witch.x < WIDTH / 2 ? -1 : 1;
    const bubble = bubbleAt({ x: heading < 0 ? RIGHT_WALL : LEFT_WALL, y: CEILING }, 1, heading, this.pace);
    this.bubbles.push(bubble);
    this.effects.push({ type: 'ring', x: bubble.x, y: bubble.y, radius: 20, color: BUBBLE_COLORS[1].rim });
  }

  protected step(mask: number): void {
    if (this.ending > 0) {
      this.over = ++this.ending > ENDING_TICKS;
      return;
    }
    this.waves.tick();
    this.walk(dx(mask));
    this.wantsToFire = this.presses.read(mask) & A ? EARLY_TICKS : Math.max(0, this.wantsToFire - 1);
    if (this.waves.resting) return;
    this.lives.tick();
    if (this.wantsToFire > 0) this.fire();
    this.floatBubbles();
    this.hooks = this.hooks.filter((hook) => this.raise(hook) && !this.popOn(hook));
    this.dropPrizes();

    const isHit = this.frozen === 0 && this.bubbles.some((bubble) => sweepBall(bubble, this.witch) !== MISS);
    if (isHit && this.lives.safe === 0) this.hurt();
    if (this.frozen === 0) this.runClock();
    if (this.lives.left === 0) this.end();
    else if (this.bubbles.length === 0) this.nextRoom();
  }

  private walk(heading: number): void {
    const { witch } = this;
    witch.vx = heading * WALK_SPEED;
    move(witch);
    witch.x = clamp(witch.x, LEFT_WALL + WALL_GAP, RIGHT_WALL - WALL_GAP);
    this.facing = heading || this.facing;
  }

  private fire(): void {
    if (this.hooks.length >= (this.has.twin ? 2 : 1)) {
      // A rope that only hangs gives way, so that the anchor never leaves her unarmed.
      const hanging = this.hooks.findIndex(({ hung }) => hung > 0);
      if (hanging < 0) return;
      this.hooks.splice(hanging, 1);
    }
    this.hooks.push(extend(shot({ x: this.witch.x, y: FLOOR_Y - WITCH.height }, HOOK), { hung: 0 }));
    this.wantsToFire = 0;
    this.firedAt = this.tick;
    this.events.push('shoot');
  }

  private floatBubbles(): void {
    if (this.frozen > 0 && --this.frozen === 0) this.lives.safe = Math.max(this.lives.safe, THAW_TICKS);
    for (const bubble of this.bubbles) {
      if (this.frozen > 0) standStill(bubble);
      else float(bubble, this.shelves, this.pace);
      if (bubble.size > 1 && bubble.aloft === 0 && this.frozen === 0) this.events.push('bounce');
    }
  }

  /** Returns whether the hook is still out. */
  private raise(hook: Hook): boolean {
    if (hook.hung > 0) {
      standStill(hook);
      return ++hook.hung < ANCHOR_TICKS;
    }
    move(hook);
    const shelf = firstHit(hook, this.shelves);
    if (!shelf && hook.y > CEILING) return true;
    hook.y = (shelf ? shelf.y + shelf.height / 2 : CEILING) + HOOK.height / 2;
    if (shelf?.isGlass) {
      this.shelves = this.shelves.filter((other) => other !== shelf);
      this.score += POINTS.glass;
      this.burst(shelf, COLORS.glass, 14);
      this.events.push('hit');
      return false;
    }
    hook.hung = 1;
    this.burst(hook, COLORS.steel, 4);
    this.events.push('land');
    return this.has.anchor;
  }

  /** Pops a bubble that touches a hook or its rope, and returns whether there was one. */
  private popOn({ x, y, width, height }: Hook): boolean {
    const top = y - height / 2;
    const rope: Box = { x, y: (top + FLOOR_Y) / 2, width, height: FLOOR_Y - top };
    const bubble = this.bubbles.find((other) => sweepBall(other, rope) !== MISS);
    if (!bubble) return false;
    const { size, radius } = bubble;
    this.bubbles = [...this.bubbles.filter((other) => other !== bubble), ...halvesOf(bubble, this.pace)];
    this.chain = { size, length: size === this.chain.size ? this.chain.length + 1 : 1 };
    const isClose = this.frozen === 0 && distance(bubble, this.witch) - radius < CLOSE_GAP;
    const points = BUBBLE_POINTS[size] * this.multiple * (isClose ? 2 : 1);
    this.score += points;
    this.popped++;
    if (isClose) this.closeCalls++;
    if (size > 0 && this.prizeRng.chance(PRIZE_CHANCE)) {
      const kind = this.prizeRng.pick(Object.keys(PRIZES) as PrizeKind[]);
      this.prizes.push(extend(shot(bubble, PRIZE), { kind, ticks: PRIZE_TICKS }));
    }
    const color = BUBBLE_COLORS[size].rim;
    this.effects.push(floatingText(bubble, isClose ? withNumber(TEXT.close, points) : points, COLORS.gold));
    this.effects.push({ type: 'ring', x: bubble.x, y: bubble.y, radius: radius + 10, color });
    this.burst(bubble, color, 8 + radius);
    this.events.push(`eat:${2 * this.multiple - size + 1}`);
    return true;
  }

  private dropPrizes(): void {
    this.prizes = this.prizes.filter((prize) => {
      move(prize);
      prize.y = Math.min(prize.y, FLOOR_Y - PRIZE.height / 2);
      if (!boxesTouch(prize, this.witch)) return --prize.ticks > 0;
      if (prize.kind === 'freeze') this.frozen = FREEZE_TICKS;
      else this.has[prize.kind] = true;
      this.score += POINTS.prize;
      this.effects.push(
        floatingText({ x: prize.x, y: FLOOR_Y - 34 }, PRIZES[prize.kind].name, COLORS[prize.kind]),
      );
      this.events.push('powerUp');
      return false;
    });
  }

  private runClock(): void {
    if (--this.clock < HURRY_TICKS && this.clock % SECOND === 0) this.events.push('tick');
    if (this.clock > 0) return;
    this.clock = ROOM_TICKS / 2;
    this.lives.safe = 0;
    this.has.ward = false;
    this.effects.push(floatingText({ x: WIDTH / 2, y: FLOOR_Y / 2 }, HUD_WORDS.timeUp, COLORS.gold));
    this.hurt();
  }

  private hurt(): void {
    const { witch, lives } = this;
    this.burst(witch, this.has.ward ? COLORS.ward : COLORS.robe, 24);
    this.effects.push({ type: 'shake', strength: this.has.ward ? 2 : 4 });
    this.events.push(this.has.ward ? 'hit' : 'hurt');
    if (this.has.ward) {
      this.has.ward = false;
      lives.safe = SAFE_TICKS;
      return;
    }
    lives.lose();
    this.chain.length = 0;
  }

  private end(): void {
    this.ending = 1;
    this.hooks = [];
    for (const mover of [this.witch, ...this.bubbles, ...this.prizes]) standStill(mover);
    this.events.push('die');
  }

  private nextRoom(): void {
    const bonus = POINTS.room * this.level + POINTS.second * Math.floor(this.clock / SECOND);
    this.score += bonus;
    this.effects.push(
      floatingText({ x: WIDTH / 2, y: FLOOR_Y - 26 }, withNumber(HUD_WORDS.bonus, bonus), COLORS.gold),
    );
    if (this.level % ROOMS_PER_LIFE === 0 && this.lives.gain()) this.events.push('extraLife');
    this.waves.next();
    this.enterRoom();
    this.events.push('levelUp');
  }

  private enterRoom(): void {
    const map = this.maps[(this.level - 1) % this.maps.length];
    const laps = Math.floor((this.level - 1) / this.maps.length);
    const { startX, shelves, bubbles } = roomOf(map, this.rng.pick([1, -1]), laps);
    this.shelves = shelves;
    this.bubbles = bubbles.map((at) => bubbleAt(at, at.size, this.rng.pick([1, -1]), this.pace));
    this.witch.x = startX;
    standStill(this.witch);
    this.hooks = [];
    this.prizes = [];
    this.has = { twin: false, anchor: false, ward: this.has.ward };
    this.frozen = 0;
    this.clock = ROOM_TICKS;
  }

  /** Floats words up from a point, but never off the side of the screen. */
  private burst({ x, y }: Point, color: string, count: number): void {
    this.effects.push({ type: 'burst', x, y, color, count, speed: 30 + count, gravity: 80 });
  }
}
