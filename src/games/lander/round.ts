import {
  aimAt,
  BaseGame,
  circlesTouch,
  clamp,
  distance,
  floatingText,
  Lives,
  move,
  type Point,
  standStill,
  wrapAcross,
} from 'coinop/kit';
import { COLORS } from './art.ts';
import { type Craft, dockedCraft, faultOf, HALF_WIDTH, LEG_LENGTH, LIMITS, steer, travel } from './craft.ts';
import { makeSite, type Site, STOPS, STOPS_PER_WORLD, windAt } from './site.ts';
import { groundAt, type Pad, WIDTH } from './terrain.ts';
import type { VERDICTS } from './words.ts';

/** The carrier lets go at the first press after `least` ticks, and by itself after `most`. */
export const DOCK_TICKS = { least: 30, most: 300 };
export const RESULT_TICKS = 130;
export const LOW_FUEL = 0.2;

const LETTER = { reach: 12, fuel: 0.08 };
const BOULDER = { reach: 10, kick: 0.6, leak: 0.08 };
/** A gentle touch off the pads costs fuel, not a craft. */
const SCRAPE = { lift: 0.22, push: 0.1, leak: 0.04 };
/** A foot may hang this far over a pad's edge. */
const OVERHANG = 3;
/** A fall this slow earns all the points for softness. */
const FEATHER_FALL = 0.15;
const PERFECT_SHARE = 0.75;
const CLOSE_UP = { range: 46, zoom: 1.7, ease: 0.03 };
const START_LIVES = 3;
const MOST_LIVES = 5;
const WORLDS_PER_LIFE = 2;
/** All but `spareCraft` are multiplied by the pad. */
const POINTS = { landing: 50, softness: 50, centring: 50, fuel: 100, letter: 40, spareCraft: 1000 };

/** Shares of a tank. */
const RIVAL_LEAK = { takes: 0.2, spares: 0.35 };

export interface Result {
  readonly verdict: keyof typeof VERDICTS;
  /** Where it landed, unless it was wrecked. */
  readonly pad?: Pad;
  /** Before the pad's multiple. */
  readonly points: number;
}

/** The rules of Moon Mail. */
export class Round extends BaseGame {
  won = false;

  /** From 1. */
  stop = 1;
  site: Site;
  craft: Craft;
  docked = true;
  result: Result | null = null;
  /** Ticks since docking, or since the result. */
  waited = 0;
  /** Letters caught on this flight. */
  aboard = 0;
  /** Only for the picture: it closes in near a pad. */
  zoom = 1;
  readonly lives = new Lives(START_LIVES, MOST_LIVES, 0);
  readonly tally = { landings: 0, perfect: 0, letters: 0 };
  private readonly seed: number;

  constructor(seed: number) {
    super();
    this.seed = seed;
    this.site = makeSite(seed, this.stop);
    this.craft = dockedCraft(this.site);
  }

  get level(): number {
    return Math.ceil(this.stop / STOPS_PER_WORLD);
  }

  /** Whether a rival's trouble may draw nearer. */
  get playing(): boolean {
    return !this.docked && !this.result;
  }

  /** The tank leaks, but keeps enough to land on. */
  landTrouble(): void {
    const { fuel, tank } = this.craft;
    this.leak(clamp(fuel / tank - RIVAL_LEAK.spares, 0, RIVAL_LEAK.takes));
  }

  protected step(mask: number): void {
    this.waited++;
    for (const boulder of this.site.boulders) {
      move(boulder);
      wrapAcross(boulder, WIDTH);
    }
    if (this.result) {
      if (this.waited >= RESULT_TICKS) this.goOn(this.result);
    } else if (!this.docked) {
      this.fly(mask);
    } else if (this.waited >= (mask ? DOCK_TICKS.least : DOCK_TICKS.most)) {
      this.docked = false;
      this.events.push('go');
    }
  }

  /** Hangs a full craft under the carrier at a stop. */
  dockAt(stop: number): void {
    this.stop = stop;
    this.site = makeSite(this.seed, stop);
    this.craft = dockedCraft(this.site);
    this.docked = true;
    this.result = null;
    this.waited = 0;
    this.aboard = 0;
    this.zoom = 1;
  }

  private fly(mask: number): void {
    const { craft, site, tick } = this;
    steer(craft, mask, site.world.gravity, windAt(site, craft.y, tick));
    if (craft.burning && tick % 6 === 0) this.roar();
    if (craft.fuel > 0 && craft.fuel < LOW_FUEL * craft.tank && tick % 45 === 0) this.events.push('tick');
    const ground = travel(craft, site.terrain);
    site.letters = site.letters.filter((letter) => !this.catchLetter(letter));
    for (const boulder of site.boulders) if (circlesTouch(craft, boulder, BOULDER.reach)) this.bump(boulder);
    const isClose = site.terrain.pads.some((pad) => distance(craft, pad) < CLOSE_UP.range);
    this.zoom += ((isClose ? CLOSE_UP.zoom : 1) - this.zoom) * CLOSE_UP.ease;
    if (ground !== undefined) this.touch(ground);
  }

  private roar(): void {
    const { x, y } = this.craft;
    const ground = groundAt(this.site.terrain, x);
    if (ground - y < 32) this.burst({ x, y: ground }, COLORS.dust, 4);
    this.events.push('thrust');
  }

  private catchLetter(letter: Point): boolean {
    const { craft } = this;
    if (!circlesTouch(craft, letter, LETTER.reach)) return false;
    this.aboard++;
    craft.fuel = Math.min(craft.tank, craft.fuel + LETTER.fuel * craft.tank);
    this.effects.push({ type: 'ring', ...letter, radius: 14, color: COLORS.paper });
    this.effects.push(floatingText(letter, `+${POINTS.letter}`, COLORS.paper));
    this.events.push(`coin:${2 * this.aboard}`);
    return true;
  }

  /** The boulder is thrown back too, so one meeting is one bump. */
  private bump(boulder: Site['boulders'][number]): void {
    const { craft } = this;
    const closing = (boulder.x - craft.x) * (craft.vx - boulder.vx) + (boulder.y - craft.y) * craft.vy;
    if (closing <= 0) return;
    aimAt(craft, boulder, -BOULDER.kick);
    boulder.vx = Math.abs(boulder.vx) * (boulder.x < craft.x ? -1 : 1);
    this.leak(BOULDER.leak);
  }

  private leak(share: number): void {
    const { craft } = this;
    craft.fuel = Math.max(0, craft.fuel - share * craft.tank);
    this.burst(craft, COLORS.flame, 10);
    this.effects.push({ type: 'shake', strength: 2 });
    this.events.push('hurt');
  }

  private touch(ground: number): void {
    const { craft } = this;
    const { terrain } = this.site;
    const isUnder = ({ x, y, width }: Pad): boolean =>
      y === ground && Math.abs(craft.x - x) <= width / 2 - HALF_WIDTH + OVERHANG;
    const pad = terrain.pads.find(isUnder);
    const fault = faultOf(craft);
    if (pad && !fault) this.land(pad);
    else if (craft.fuel === 0) this.wreck('dry');
    else if (fault) this.wreck(fault);
    else {
      const downhill = groundAt(terrain, craft.x + HALF_WIDTH) - groundAt(terrain, craft.x - HALF_WIDTH);
      craft.vx = Math.sign(downhill) * SCRAPE.push;
      craft.vy = -SCRAPE.lift;
      this.leak(SCRAPE.leak);
    }
  }

  private land(pad: Pad): void {
    const { craft, tally } = this;
    const softness = clamp((LIMITS.fall - craft.vy) / (LIMITS.fall - FEATHER_FALL), 0, 1);
    const centring = 1 - Math.abs(craft.x - pad.x) / (pad.width / 2);
    const isPerfect = Math.min(softness, centring) >= PERFECT_SHARE;
    const skill =
      POINTS.softness * softness + POINTS.centring * centring + (POINTS.fuel * craft.fuel) / craft.tank;
    const points = POINTS.landing + Math.round(skill) + POINTS.letter * this.aboard;
    this.score += points * pad.multiple;
    tally.landings++;
    tally.letters += this.aboard;
    if (isPerfect) tally.perfect++;
    craft.y = pad.y - LEG_LENGTH;
    craft.tilt = 0;
    this.burst(pad, COLORS.pad, isPerfect ? 36 : 14);
    this.events.push('land', isPerfect ? 'bonus' : `clear:${pad.multiple}`);
    this.finish({ verdict: isPerfect ? 'perfect' : 'delivered', pad, points });
  }

  private wreck(verdict: Result['verdict']): void {
    this.lives.lose();
    for (const color of [COLORS.flame, COLORS.hull, COLORS.paper]) this.burst(this.craft, color, 22);
    this.effects.push({ type: 'shake', strength: 5 });
    this.events.push('explode');
    this.finish({ verdict, points: 0 });
  }

  private finish(result: Result): void {
    standStill(this.craft);
    this.craft.burning = false;
    this.craft.jet = 0;
    this.result = result;
    this.waited = 0;
  }

  private goOn({ pad }: Result): void {
    if (this.lives.left === 0) {
      this.over = true;
    } else if (!pad) {
      this.dockAt(this.stop);
    } else if (this.stop === STOPS) {
      this.score += POINTS.spareCraft * this.lives.left;
      this.won = true;
      this.over = true;
    } else {
      if (this.stop % (STOPS_PER_WORLD * WORLDS_PER_LIFE) === 0 && this.lives.gain())
        this.events.push('extraLife');
      else if (this.stop % STOPS_PER_WORLD === 0) this.events.push('levelUp');
      this.dockAt(this.stop + 1);
    }
  }

  private burst({ x, y }: Point, color: string, count: number): void {
    this.effects.push({ type: 'burst', x, y, color, count, speed: 22 + count, gravity: 30 });
  }
}
