// The rules: the chef, her piping bag, the gumballs and the score.

import { A, DOWN, RIGHT, Rng } from 'coinop';
import {
  ANY_DIRECTION,
  type Body,
  body,
  Campaign,
  debris,
  distance,
  extend,
  NOWHERE,
  neighbour,
  opposite,
  Presses,
  START_OVER,
  Steering,
  standStill,
  stepsBetween,
  Walker,
} from 'coinop/kit';
import { COLORS, LAYERS } from './art.ts';
import { bake, Cake, GRID, layerOf, middleOf, START, TILE } from './cake.ts';
import { DEFLATE_TICKS, gapAhead, Pest, roomAhead, SPECIES, type Species, WAY_OUT } from './pests.ts';

const LAST_LEVEL = 12;
const LEVEL_TICKS = 75 * 30;
const RUN_SPEED = 1.7;
const DIG_SPEED = 1.3;
const TURN_MEMORY = 8;
const PEST_SPEED = { first: 0.9, step: 0.08 };
/** The first three come at once, and one more with each level. */
const GUESTS: readonly Species[] = ['ant', 'ant', 'chilli', 'ant', 'moth', 'chilli', 'moth', 'ant'];
const FIRST_GUESTS = 3;
const TOUCH = 9;

export const HOSE_REACH = 3 * TILE;
const HOSE_SPEED = 8;
const PUFFS_TO_POP = 4;
/** Ticks between pumps: tapping is quicker than holding. */
export const PUMP_TICKS = { tapped: 6, held: 11 };

const WOBBLE_TICKS = 24;
const FALL_SPEED = 4;
const CRUSH_REACH = 11;
const GUMBALLS_PER_BERRY = 2;
const BERRY_TICKS = 10 * 30;
/** Each further pest under one gumball is worth this much more again. */
const CRUSH_POINTS = 600;
const BERRY_POINTS = 800;

/** A rival's ant appears no nearer than this. */
const SAFE_STEPS = 4;

export interface Gumball extends Body {
  cell: number;
  /** Ticks for which it has been loose. */
  loose: number;
  crushed: number;
}

export class Patrol extends Campaign {
  cake = new Cake();
  chef = new Walker(GRID, TILE, START, RIGHT);
  pests: Pest[] = [];
  gumballs: Gumball[] = [];
  /** The pixels of hose that are out. */
  hose = 0;
  hooked: Pest | undefined = undefined;
  sincePump = 0;
  /** Ticks for which a strawberry will still lie at the start. */
  berry = 0;
  popped = 0;
  crushed = 0;
  private dropped = 0;
  private steering = new Steering(TURN_MEMORY);
  private readonly presses = new Presses();
  private readonly rng: Rng;
  private readonly seed: number;

  constructor(seed: number) {
    super({ ...START_OVER, lastLevel: LAST_LEVEL });
    this.seed = seed;
    this.rng = new Rng(seed);
    this.beginLevel();
    this.beginLife();
  }

  isBlocked(cell: number): boolean {
    return cell === NOWHERE || this.gumballs.some((ball) => ball.cell === cell && ball.vy === 0);
  }

  /** The nearest pest that a hose of some length would reach. */
  pestInLine(length: number): Pest | undefined {
    const { chef, cake } = this;
    let nearest = roomAhead(cake, chef, length) + TILE / 2;
    let found: Pest | undefined;
    for (const pest of this.pests) {
      const gap = gapAhead(chef, chef.heading, pest);
      if (gap > nearest) continue;
      nearest = gap;
      found = pest;
    }
    return found;
  }

  beginLevel(): void {
    const guests = GUESTS.slice(0, FIRST_GUESTS + this.level - 1);
    // A stream of its own, so that everyone gets the same cakes however they have played.
    const { cake, nests, gumballs } = bake(new Rng(this.seed, this.level), guests.length);
    this.cake = cake;
    this.pests = nests.map((nest, index) => new Pest(guests[index], nest, this.rng));
    this.gumballs = gumballs.map((cell) => {
      const { x, y } = middleOf(cell);
      return extend(body(x, y), { cell, loose: 0, crushed: 0 });
    });
    this.dropped = 0;
  }

  beginLife(): void {
    this.pests = this.pests.map(({ species, nest }) => new Pest(species, nest, this.rng));
    this.gumballs = this.gumballs.filter(({ loose }) => loose === 0);
    this.chef = new Walker(GRID, TILE, START, RIGHT);
    this.steering = new Steering(TURN_MEMORY);
    this.clock = LEVEL_TICKS;
    this.berry = 0;
    this.reelIn();
  }

  /** One more ant hatches in a far nest. */
  landTrouble(rng: Rng): void {
    const nests = this.pests.map(({ nest }) => nest);
    const far = nests.filter((nest) => stepsBetween(GRID, nest, this.chef.nearest) >= SAFE_STEPS);
    if (far.length === 0 || this.pests.length >= Math.min(GUESTS.length, FIRST_GUESTS + this.level + 1))
      return;
    const ant = new Pest('ant', rng.pick(far), rng);
    this.pests.push(ant);
    this.effects.push({ type: 'ring', x: ant.x, y: ant.y, radius: TILE, color: COLORS.cream });
  }

  protected play(mask: number): void {
    const pressed = this.presses.read(mask);
    this.steering.read(mask);
    this.pump(mask, pressed);
    if (this.hose > 0 || this.steering.wish === 0) this.chef.stand();
    else this.dig();
    this.gumballs = this.gumballs.filter((ball) => this.drop(ball));
    this.movePests();
    this.eatBerry();
    if (this.pests.length === 0) this.clearLevel(this.timeBonus);
    if (this.clock === 0) this.hurt(this.chef);
  }

  private dig(): void {
    const { chef, cake } = this;
    this.steering.drive(chef, cake.leads(chef.cell, chef.heading) ? RUN_SPEED : DIG_SPEED, {
      canGo: (cell, direction) => !this.isBlocked(neighbour(GRID, cell, direction)),
      arrive: (cell) => {
        if (cake.hollow[cell]) return;
        this.events.push('dig');
        this.effects.push(debris(chef, LAYERS[layerOf(cell)][0], 6));
        cake.join(cell, opposite(chef.heading));
      },
    });
    if (chef.progress === 0 || !cake.hollow[chef.cell]) return;
    if (cake.hollow[chef.next]) cake.join(chef.cell, chef.heading);
    else cake.bite(chef.cell, chef.heading, chef.progress);
  }

  private pump(mask: number, pressed: number): void {
    this.sincePump++;
    if (this.hooked) {
      const walksOff = pressed & ANY_DIRECTION || (mask & ANY_DIRECTION & ~this.chef.heading && !(mask & A));
      const wait = pressed & A ? PUMP_TICKS.tapped : PUMP_TICKS.held;
      const forgotten = !(mask & A) && this.sincePump > PUMP_TICKS.held;
      if (walksOff || forgotten || !this.pests.includes(this.hooked)) this.reelIn();
      else if (mask & A && this.sincePump >= wait) this.inflate(this.hooked);
    } else if (this.hose > 0) {
      this.extend();
    } else if (pressed & A || (mask & A && this.sincePump >= PUMP_TICKS.held)) {
      this.events.push('shoot');
      this.extend();
    }
  }

  private extend(): void {
    this.hose += HOSE_SPEED;
    const pest = this.pestInLine(this.hose);
    if (pest) {
      this.hooked = pest;
      this.hose = Math.max(1, distance(this.chef, pest));
      this.inflate(pest);
    } else if (this.hose > roomAhead(this.cake, this.chef, HOSE_REACH)) {
      this.reelIn();
      this.sincePump = 0;
    }
  }

  private reelIn(): void {
    this.hose = 0;
    this.hooked = undefined;
  }

  private inflate(pest: Pest): void {
    // Hooking it anew must not be a faster way to pump.
    if (pest.puffs > 0 && this.sincePump < PUMP_TICKS.tapped) return;
    this.sincePump = 0;
    pest.puffs++;
    pest.deflate = DEFLATE_TICKS;
    pest.breath = 0;
    this.events.push(`bounce:${pest.puffs * 2}`);
    if (pest.puffs < PUFFS_TO_POP) return;
    this.popped++;
    this.remove(pest, SPECIES[pest.species].points * (layerOf(pest.nearest) + 1));
    this.reelIn();
  }

  private remove(pest: Pest, points: number): void {
    this.pests = this.pests.filter((other) => other !== pest);
    this.events.push('explode');
    this.effects.push(debris(pest, COLORS.cream, 20));
    this.effects.push({ type: 'ring', x: pest.x, y: pest.y, radius: TILE, color: COLORS.cream });
    this.award(points, pest, COLORS.cream);
  }

  /** Plays a tick of a gumball. Returns whether it is still whole. */
  private drop(ball: Gumball): boolean {
    const { cake, chef } = this;
    const below = neighbour(GRID, ball.cell, DOWN);
    standStill(ball);
    if (ball.loose === 0) {
      const isHeldUp = chef.cell === below || chef.next === below;
      if (!cake.hollow[below] || isHeldUp) return true;
      this.events.push('push');
    }
    if (++ball.loose <= WOBBLE_TICKS) return true;
    if (ball.y === middleOf(ball.cell).y) {
      if (!cake.hollow[below]) {
        this.shatter(ball);
        return false;
      }
      cake.join(ball.cell, DOWN);
    }
    ball.vy = FALL_SPEED;
    ball.y += FALL_SPEED;
    if (ball.y === middleOf(below).y) ball.cell = below;
    const isUnder = (victim: Body): boolean => victim.y > ball.y && distance(ball, victim) < CRUSH_REACH;
    for (const pest of this.pests.filter(isUnder)) {
      this.crushed++;
      this.remove(pest, CRUSH_POINTS * ++ball.crushed);
    }
    if (isUnder(chef)) this.hurt(chef);
    return true;
  }

  private shatter(ball: Gumball): void {
    this.events.push('land');
    this.effects.push(debris(ball, COLORS.gumball, 14));
    this.effects.push({ type: 'shake', strength: 2 });
    if (++this.dropped % GUMBALLS_PER_BERRY !== 0) return;
    this.berry = BERRY_TICKS;
    this.events.push('powerUp');
  }

  private movePests(): void {
    const { cake, chef, rng } = this;
    const isLast = this.pests.length === 1;
    const speed = PEST_SPEED.first + PEST_SPEED.step * (this.level - 1);
    const isBlocked = (cell: number): boolean => this.isBlocked(cell);
    for (const pest of this.pests) {
      if (isLast) pest.patience = 0;
      pest.act({ cake, chef, rng, speed, isBlocked, goal: isLast ? WAY_OUT : chef.nearest });
      if (pest.puffs > 0) continue;
      const flame = pest.flame(cake);
      if (flame > 0 && pest.breath % 8 === 0) this.events.push('thrust');
      if (distance(pest, chef) < TOUCH || gapAhead(pest, pest.heading, chef) < flame) this.hurt(chef);
    }
    if (isLast && this.pests[0].nearest === WAY_OUT) {
      this.effects.push(debris(this.pests[0], COLORS.tunnel, 8));
      this.events.push('deny');
      this.pests = [];
    }
  }

  private eatBerry(): void {
    if (this.berry === 0) return;
    this.berry--;
    if (this.chef.nearest !== START) return;
    this.berry = 0;
    this.events.push('bonus');
    this.effects.push(debris(this.chef, COLORS.berry, 12));
    this.award(BERRY_POINTS, this.chef, COLORS.cream);
  }
}
