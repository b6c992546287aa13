import { DOWN, type GameMap, Rng } from 'coinop';
import {
  burst,
  CARRY_ON,
  Campaign,
  circlesTouch,
  floatingText,
  NOWHERE,
  neighbour,
  Presses,
  stepsBetween,
  Walker,
} from 'coinop/kit';
import { COLORS } from './art.ts';
import { wayOf } from './controls.ts';
import { Creature, type CreatureKind, KINDS } from './creatures.ts';
import {
  AIR,
  BLOCK,
  blocksOf,
  CLOUD,
  DOWNHILL,
  MAPS,
  project,
  readMountain,
  TILE,
  topOf,
  waysFrom,
} from './mountain.ts';
import { TEXT } from './words.ts';

export const RIDE_TICKS = 40;
export const SUN_TICKS = 120;
export const HOPS_PER_MULTIPLE = 6;
export const MAX_MULTIPLE = 4;
/** A cloud's gust takes a fox that is this many hops from it. */
export const GUST_STEPS = 3;

const LAST_LEVEL = 12;
const HOP_SPEED = TILE / 8;
const CREATURE_HOP_SPEED = TILE / 10;
/** A button that stays down hops again after this pause, so that a slow tap is still one hop. */
const REPEAT_REST = 3;
const REACH = 10;
const FIRST_DROP = 60;
const POINTS = { hop: 25, level: 500, cloud: 250 };
/** The hops that a block needs, by level, and then the last again. */
const GOALS = [1, 1, 2, 1, 2, 2, 2, 2, 3, 2, 3];
/** What comes down, in turn. A second fox, and an imp in level 1, are snowballs instead. */
const PARADE: readonly CreatureKind[] = ['snowball', 'fox', 'snowball', 'imp', 'snowball', 'fox', 'sun'];
// Each is the value in level 1, the change with each level, and the limit.
const DROP_GAP = [90, -5, 40];
const LAZINESS = [1.2, -0.09, 0.3];

const AVALANCHE_BALLS = 2;

/** The rules of Spring Hop. */
export class Thaw extends Campaign {
  map!: GameMap;
  hare!: Walker;
  /** For each cell, the hops that have thawed it. */
  growth: number[] = [];
  creatures: Creature[] = [];
  /** Ticks left of a ride on a cloud, from the hare's cell to the summit. */
  ride = 0;
  /** Ticks for which the creatures stay dazzled. */
  sunshine = 0;
  /** Hops in a row that thawed something. */
  streak = 0;
  bestStreak = 0;
  foxesFooled = 0;

  private wish = 0;
  private idle = 0;
  private dropWait = FIRST_DROP;
  private drops = 0;
  private readonly presses = new Presses();
  private readonly mapText: string;
  private readonly rng: Rng;

  constructor(seed: number, mapText: string = '') {
    super({ ...CARRY_ON, lastLevel: LAST_LEVEL });
    this.rng = new Rng(seed);
    this.mapText = mapText.trim() === '' ? '' : mapText;
    this.beginLevel();
    this.beginLife();
  }

  get goal(): number {
    return GOALS[Math.min(this.level, GOALS.length) - 1];
  }

  get blocksLeft(): number {
    return blocksOf(this.map).filter((cell) => this.growth[cell] < this.goal).length;
  }

  get multiple(): number {
    return Math.min(MAX_MULTIPLE, 1 + Math.floor(this.streak / HOPS_PER_MULTIPLE));
  }

  beginLevel(): void {
    const maps = Object.values(MAPS);
    this.map = readMountain(this.mapText || maps[(this.level - 1) % maps.length]);
    this.growth = this.map.cells.map(() => 0);
    this.hare = new Walker(this.map, TILE, this.map.start, DOWN);
  }

  beginLife(): void {
    this.hare.placeAt(this.hare.cell);
    this.creatures = [];
    this.sunshine = 0;
    this.streak = 0;
    this.drops = 0;
    this.dropWait = FIRST_DROP;
  }

  protected override listen(mask: number): void {
    // A press in mid-air is kept for the landing.
    const pressed = wayOf(this.presses.read(mask));
    this.wish = this.playing && this.ride === 0 ? pressed || this.wish : 0;
  }

  /** Snowballs fall on one block, one after the other, each behind its shadow. */
  landTrouble(rng: Rng): void {
    const { map } = this;
    const cell = neighbour(map, map.start, rng.pick(waysFrom(map, map.start, DOWNHILL)));
    for (let turn = 1; turn <= AVALANCHE_BALLS; turn++) {
      const ball = new Creature(map, cell, 'snowball');
      ball.dropping *= turn;
      this.creatures.push(ball);
    }
  }

  protected play(mask: number): void {
    if (this.ride > 0) this.float();
    else this.hop(mask);
    if (this.sunshine > 0) this.sunshine--;
    else if (--this.dropWait <= 0) this.drop();
    this.creatures = this.creatures.filter((creature) => this.advance(creature) && !this.meets(creature));
  }

  private hop(mask: number): void {
    const { hare, map } = this;
    if (hare.progress === 0) {
      hare.stand();
      const pressed = this.wish;
      const way = pressed || (++this.idle > REPEAT_REST ? wayOf(mask) : 0);
      this.wish = 0;
      if (way === 0) return;
      hare.heading = way;
      const ahead = map.cells[neighbour(map, hare.cell, way)];
      if (ahead !== BLOCK && ahead !== CLOUD) {
        if (pressed) this.teeter();
        return;
      }
      this.events.push('jump');
    }
    hare.walk(HOP_SPEED, () => hare.heading);
    if (hare.progress === 0) this.touchDown();
  }

  /** The hare will not jump into thin air, but the fright ends its streak. */
  private teeter(): void {
    const { x, y } = project(this.hare);
    this.streak = 0;
    this.effects.push(floatingText({ x, y: y - 20 }, '!', COLORS.sun));
    this.events.push('deny');
  }

  private touchDown(): void {
    const { map, hare, growth } = this;
    this.idle = 0;
    if (map.cells[hare.cell] === CLOUD) {
      this.board();
    } else if (growth[hare.cell] < this.goal) {
      growth[hare.cell]++;
      this.streak++;
      this.bestStreak = Math.max(this.bestStreak, this.streak);
      this.score += POINTS.hop * this.multiple;
      this.effects.push(
        burst(project(hare), growth[hare.cell] === this.goal ? COLORS.petal : COLORS.snow, 8),
      );
      this.events.push(`eat:${this.multiple}`);
      const clouds = map.cells.filter((kind) => kind === CLOUD).length;
      if (this.blocksLeft === 0) this.clearLevel(POINTS.level * this.goal + POINTS.cloud * clouds);
    } else this.streak = 0;
  }

  private board(): void {
    const { map, hare } = this;
    map.cells[hare.cell] = AIR;
    this.ride = RIDE_TICKS;
    this.effects.push({ type: 'ring', ...project(hare), radius: 50, color: COLORS.snow });
    this.events.push('thrust');
    const fox = this.creatures.find(
      ({ kind, next }) => kind === 'fox' && stepsBetween(map, next, hare.cell) <= GUST_STEPS,
    );
    if (!fox) return;
    for (const creature of this.creatures)
      this.effects.push(burst(project(creature), COLORS[creature.kind], 16));
    this.creatures = [];
    this.dropWait = RIDE_TICKS + FIRST_DROP;
    this.foxesFooled++;
    this.award(KINDS.fox.points * this.multiple, project(fox), COLORS.sun);
    this.events.push('bonus');
  }

  private float(): void {
    this.hare.stand();
    if (--this.ride > 0) return;
    this.hare.placeAt(this.map.start);
    // Whatever waits on the summit, the rider had no way to dodge it.
    this.lives.safe = Math.max(this.lives.safe, RIDE_TICKS / 2);
    const { streak } = this;
    this.touchDown();
    this.streak = Math.max(streak, this.streak);
  }

  private drop(): void {
    const { map } = this;
    const due = PARADE[this.drops++ % PARADE.length];
    const isBarred =
      due === 'fox' ? this.creatures.some(({ kind }) => kind === due) : due === 'imp' && this.level === 1;
    const cell = neighbour(map, map.start, this.rng.pick(waysFrom(map, map.start, DOWNHILL)));
    this.creatures.push(new Creature(map, cell, isBarred ? 'snowball' : due));
    this.dropWait = this.ramp(DROP_GAP);
  }

  /** Plays a creature's tick. Returns whether it is still on the mountain. */
  private advance(creature: Creature): boolean {
    const { map, hare } = this;
    creature.stand();
    if (this.sunshine > 0) return true;
    if (creature.dropping > 0) {
      if (--creature.dropping === 0) this.settle(creature);
      return true;
    }
    if (creature.rest-- > 0) return true;
    if (creature.progress === 0) {
      const way = creature.chooseWay(map, this.ride > 0 ? NOWHERE : hare.cell, this.rng);
      if (way === 0 && !creature.hunting)
        this.effects.push(burst(project(creature), COLORS[creature.kind], 10));
      if (way === 0) return creature.hunting;
      creature.heading = way;
    }
    creature.walk(
      Math.min(CREATURE_HOP_SPEED, TILE - creature.progress),
      () => creature.heading,
      () => this.settle(creature),
    );
    return true;
  }

  private settle(creature: Creature): void {
    const { kind, cell } = creature;
    creature.rest = Math.round(KINDS[kind].rest * this.ramp(LAZINESS));
    if (KINDS[kind].harmful) this.events.push(kind === 'fox' ? 'push' : 'land');
    if (kind !== 'imp' || this.growth[cell] === 0 || !this.playing) return;
    this.growth[cell]--;
    this.effects.push(burst(topOf(this.map, cell), COLORS.imp, 8));
    this.events.push('undo');
  }

  /** Deals with a creature that touches the hare. Returns whether it was caught. */
  private meets(creature: Creature): boolean {
    const { hare, map } = this;
    const { harmful, points } = KINDS[creature.kind];
    const isAway = this.ride > 0 || map.cells[hare.next] === CLOUD;
    if (isAway || creature.dropping > 0 || !circlesTouch(creature, hare, REACH)) return false;
    const place = project(hare);
    if (harmful) {
      if (this.sunshine === 0) this.hurt(place, COLORS.hare);
      return false;
    }
    this.award(points * this.multiple, place, COLORS.sun);
    this.effects.push(burst(place, COLORS[creature.kind], 16));
    this.events.push(creature.kind === 'sun' ? 'powerUp' : 'coin');
    if (creature.kind === 'sun') {
      this.sunshine = SUN_TICKS;
      this.effects.push(floatingText({ x: place.x, y: place.y - 24 }, TEXT.sunshine, COLORS.sun));
    }
    return true;
  }
}
