// The rules: the fox, her holes, the lanterns and the score.

import { A, B, DOWN, type GameMap, LEFT, RIGHT, Rng, UP } from 'coinop';
import {
  ANY_DIRECTION,
  Campaign,
  cellsOf,
  debris,
  distance,
  dx,
  NOWHERE,
  neighbour,
  Presses,
  START_OVER,
  Steering,
  Walker,
} from 'coinop/kit';
import { COLORS } from './art.ts';
import { Guard } from './guards.ts';
import bridges from './maps/bridges.txt';
import pagoda from './maps/pagoda.txt';
import palace from './maps/palace.txt';
import storehouse from './maps/storehouse.txt';
import teahouse from './maps/teahouse.txt';
import terraces from './maps/terraces.txt';
import {
  canStep,
  digSite,
  GATE,
  GUARD,
  HOLE,
  hasFooting,
  LADDER,
  LANTERN,
  middleOf,
  readRoofs,
  reflected,
  SENTRY,
  TILE,
  TILES,
  withCells,
} from './roofs.ts';
import { TEXT } from './words.ts';

export const MAPS = { teahouse, pagoda, storehouse, bridges, terraces, palace };

const LAST_LEVEL = 12;
const LEVEL_TICKS = 90 * 30;
export const RUN_SPEED = 2;
const FALL_SPEED = 3;
const TURN_MEMORY = 8;
const GUARD_SPEED = { first: 0.8, step: 0.055 };
/** Guards come out at different moments, so that no two days' chases are alike. */
const ARRIVAL_TICKS = { least: 20, most: 55 };
/** Time to find the controls: until this tick of a run, no guard comes out and no hole closes on the fox. */
export const OPENING_TICKS = 8 * 30;
const RETURN_TICKS = 90;
const TOUCH = 8;

const DIG_TICKS = 6;
/** A dig that is pressed too early, as in mid-fall, waits this long for its chance. */
const DIG_MEMORY = 6;
export const HOLE_TICKS = 135;

const LANTERN_POINTS = 100;
/** A lantern taken within this many pixels of a guard is worth double. */
const DARING = 3 * TILE;
const TRAP_POINTS = 50;
const BURY_POINTS = 200;
/** Only so many traps and burials score on a level, so that waiting by a hole does not pay. */
const PAID_TRICKS = 8;

const EXTRA_GUARDS = 2;

export class Heist extends Campaign {
  plan: GameMap;
  /** The plan, with holes. */
  map: GameMap;
  fox: Walker;
  facing = RIGHT;
  falling = false;
  /** Ticks until she has finished digging. */
  digging = 0;
  guards: Guard[] = [];
  lanterns: number[] = [];
  holes: { cell: number; ticks: number }[] = [];
  gathered = 0;
  trapped = 0;
  private tricks = 0;
  private digWish = { side: 0, ticks: 0 };
  private steering = new Steering(TURN_MEMORY);
  private readonly presses = new Presses();
  private readonly rng: Rng;
  readonly plans: GameMap[];

  constructor(seed: number, mapText: string = '') {
    super({ ...START_OVER, lastLevel: LAST_LEVEL });
    this.rng = new Rng(seed);
    const maps = (mapText.trim() === '' ? Object.values(MAPS) : [mapText]).map(readRoofs);
    // The second time round, each map is the other way about.
    this.plans = [...maps, ...maps.map(reflected)];
    this.plan = maps[0];
    this.map = maps[0];
    this.fox = new Walker(this.map, TILE, this.map.start, RIGHT);
    this.beginLevel();
    this.beginLife();
  }

  get guardSpeed(): number {
    return GUARD_SPEED.first + GUARD_SPEED.step * (this.level - 1);
  }

  beginLevel(): void {
    this.plan = this.plans[(this.level - 1) % this.plans.length];
    this.lanterns = cellsOf(this.plan, LANTERN);
    this.tricks = 0;
  }

  beginLife(): void {
    const { plan } = this;
    this.map = withCells(plan, [...plan.cells], plan.start);
    this.fox = new Walker(plan, TILE, plan.start, RIGHT);
    this.guards = cellsOf(plan, GUARD + SENTRY).map(
      (post) => new Guard(plan, post, this.rng.between(ARRIVAL_TICKS.least, ARRIVAL_TICKS.most)),
    );
    this.holes = [];
    this.falling = false;
    this.digging = 0;
    this.steering = new Steering(TURN_MEMORY);
    this.clock = LEVEL_TICKS;
  }

  /** One more guard fades in at a post, and stays until the level or the life ends. */
  landTrouble(rng: Rng): void {
    const posts = cellsOf(this.plan, GUARD + SENTRY);
    if (posts.length === 0 || this.guards.length >= posts.length + EXTRA_GUARDS) return;
    this.guards.push(new Guard(this.plan, rng.pick(posts), ARRIVAL_TICKS.most));
  }

  protected play(mask: number): void {
    const pressed = this.presses.read(mask);
    if (pressed & (A | B)) this.digWish = { side: pressed & A ? LEFT : RIGHT, ticks: DIG_MEMORY };
    this.steering.read(mask | this.nudge(mask));
    this.moveFox();
    this.gather();
    if (!this.playing) return;
    if (this.tick > OPENING_TICKS - ARRIVAL_TICKS.least) this.moveGuards();
    this.holes = this.holes.filter((hole) => --hole.ticks > 0 || !this.close(hole.cell));
    if (this.clock === 0) this.hurt(this.fox);
  }

  /** Up or down, pressed one cell from a ladder, steps across to it. */
  private nudge(mask: number): number {
    const { map, fox } = this;
    const way = mask & ANY_DIRECTION;
    if ((way !== UP && way !== DOWN) || fox.progress > 0 || canStep(map, fox.cell, way)) return 0;
    const leadsToLadder = (side: number): boolean => {
      const cell = neighbour(map, fox.cell, side);
      const rungs = way === UP ? cell : neighbour(map, cell, DOWN);
      return canStep(map, fox.cell, side) && map.cells[rungs] === LADDER && canStep(map, cell, way);
    };
    return [LEFT, RIGHT].find(leadsToLadder) ?? 0;
  }

  private holdsFox(cell: number): boolean {
    const below = neighbour(this.map, cell, DOWN);
    return hasFooting(this.map, cell) || this.guards.some((guard) => guard.stuck > 0 && guard.cell === below);
  }

  private moveFox(): void {
    const { fox, map } = this;
    if (fox.progress === 0) {
      const wasFalling = this.falling;
      this.falling = !this.holdsFox(fox.cell);
      if (wasFalling && !this.falling) this.events.push('land');
    }
    if (this.digging > 0) {
      this.digging--;
      fox.stand();
      return;
    }
    if (this.digWish.ticks > 0) {
      this.digWish.ticks--;
      if (this.dig(this.digWish.side)) return;
    }
    if (this.falling) {
      fox.walk(FALL_SPEED, (cell) => (this.holdsFox(cell) ? 0 : DOWN));
      return;
    }
    this.steering.drive(fox, RUN_SPEED, {
      canGo: (cell, direction) => this.holdsFox(cell) && canStep(map, cell, direction),
    });
    if (dx(fox.heading) !== 0 && fox.moving) this.facing = fox.heading;
  }

  private dig(side: number): boolean {
    const { fox, map } = this;
    const site = digSite(map, fox.nearest, side);
    if (site === NOWHERE || this.falling || !this.holdsFox(fox.nearest)) return false;
    const from = { fromX: fox.x, fromY: fox.y };
    fox.placeAt(fox.nearest);
    Object.assign(fox, from);
    map.cells[site] = HOLE;
    this.holes.push({ cell: site, ticks: HOLE_TICKS });
    this.facing = side;
    this.digging = DIG_TICKS;
    this.digWish.ticks = 0;
    this.events.push('dig');
    this.effects.push(debris(middleOf(map, site), COLORS.jade, 12));
    return true;
  }

  private gather(): void {
    const { fox, map } = this;
    if (this.lanterns.length === 0 && map.cells[fox.nearest] === GATE) this.clearLevel(this.timeBonus);
    if (!this.lanterns.includes(fox.nearest)) return;
    this.lanterns = this.lanterns.filter((cell) => cell !== fox.nearest);
    this.gathered++;
    const isDaring = this.guards.some((guard) => guard.isDangerous && distance(guard, fox) <= DARING);
    this.events.push(isDaring ? 'bonus' : 'coin');
    this.effects.push(debris(fox, COLORS.glow, 10));
    this.award(LANTERN_POINTS * (isDaring ? 2 : 1), fox, COLORS.glow);
    if (this.lanterns.length > 0) return;
    this.events.push('powerUp');
    for (const gate of cellsOf(map, GATE)) {
      const at = middleOf(map, gate);
      this.effects.push({ type: 'ring', ...at, radius: 3 * TILE, color: COLORS.glow });
      this.effects.push({ type: 'text', ...at, text: TEXT.open, color: COLORS.glow });
    }
  }

  private moveGuards(): void {
    const { plan, map, fox, lanterns, guards } = this;
    const watch = { plan, map, lanterns, guards, fox: fox.nearest, speed: this.guardSpeed };
    for (const guard of guards) {
      guard.act(watch, () => {
        this.trapped++;
        this.rewardTrick(guard, 'hit', TRAP_POINTS);
      });
      if (guard.isDangerous && distance(guard, fox) < TOUCH) this.hurt(fox);
    }
  }

  private rewardTrick(guard: Guard, sound: string, points: number): void {
    this.events.push(sound);
    this.effects.push(debris(guard, COLORS.paper, 8));
    if (this.tricks++ < PAID_TRICKS) this.award(points, guard, COLORS.paper);
  }

  /** Fills a hole, and buries whoever is in it. It waits for anyone who is only partly in. */
  private close(cell: number): boolean {
    const { fox, plan } = this;
    const isPassing = (walker: Walker): boolean =>
      walker.nearest !== cell && (walker.cell === cell || walker.next === cell);
    if ([fox, ...this.guards].some(isPassing)) return false;
    if (fox.nearest === cell && this.tick <= OPENING_TICKS) return false;
    this.map.cells[cell] = TILES;
    this.events.push('lock');
    if (fox.nearest === cell) this.hurt(fox);
    this.guards = this.guards.map((guard) => {
      if (guard.nearest !== cell) return guard;
      this.rewardTrick(guard, 'explode', BURY_POINTS);
      return new Guard(plan, guard.post, RETURN_TICKS);
    });
    return true;
  }
}
