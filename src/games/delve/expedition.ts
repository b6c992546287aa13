import type { Text } from 'coinop';
import { BaseGame, clamp, distance, HUD_WORDS, Lives, NOWHERE, type Point, Presses, rowOf } from 'coinop/kit';
import { COLORS, STRATUM_COLORS } from './art.ts';
import { CAMP_ROWS, type Cave, HEARTSTONE, STRATA } from './cave.ts';
import { DASH, directionOf, NEXT_ITEM, tiltOf, USE } from './controls.ts';
import { generateCave } from './generate.ts';
import { DASH_REST_TICKS, isOre, LAMP_THIRST, ORE_VALUES, PICK_POWER, WALK_SPEED } from './goods.ts';
import { Hazards } from './hazards.ts';
import { Miner } from './miner.ts';
import { Outfit } from './outfit.ts';
import { type Deal, Shop } from './shop.ts';
import { STRATUM_NAMES, SUPPLY_WORDS, TEXT } from './words.ts';

export const FULL_LAMP = 9000;
export const LOW_OIL = FULL_LAMP / 5;
export const SWING_TICKS = 8;

/** Oil burnt each tick, by stratum. A full lamp lasts 100 seconds in the first, and 50 in the last. */
const OIL_BURN = [3, 4, 5, 5, 6];
const CAMP_OIL_BURN = 1;
const FLASK = 3000;
const START_HEARTS = 3;
const MOST_HEARTS = 5;
const SAFE_TICKS = 60;
/** A dash into rock does the work of this many ticks of digging. */
const DASH_WORK = 10;
/** How far the stick must lean to move the shop's cursor. */
const BROWSE_TILT = 0.5;
const HEARTSTONE_REACH = 16;
const ENDING_TICKS = 50;
/** Ore scores its value when it is mined, and `perCoin` times that when it is sold. */
const POINTS = { perCoin: 4, row: 5, camp: 200, heartstone: 5000, heart: 500, fullLamp: 2000 };
const DEAL_SOUNDS: Record<Deal, string> = {
  sold: 'bonus',
  bought: 'coin',
  equipped: 'powerUp',
  left: 'select',
  refused: 'deny',
};

/** The rules of Delve. They know nothing of the tutorial, which therefore cannot change a score. */
export class Expedition extends BaseGame {
  won = false;

  readonly cave: Cave;
  readonly hazards: Hazards;
  readonly miner = new Miner();
  readonly outfit = new Outfit();
  readonly lives = new Lives(START_HEARTS, MOST_HEARTS, SAFE_TICKS);
  oil = FULL_LAMP;
  shop: Shop | null = null;
  /** The deepest camp reached, from 0. */
  camp = 0;
  /** The most rows that the miner has been below the surface. */
  depth = 0;
  /** How the run ended, and the tick on which it is over. */
  ending: { readonly text: Text; readonly tick: number } | null = null;
  /** How often the player has done each thing. */
  readonly tally = { dug: 0, mined: 0, sold: 0, bought: 0, equipped: 0, dashed: 0, used: 0 };
  protected readonly presses = new Presses();

  constructor(seed: number) {
    super();
    const { cave, roosts } = generateCave(seed);
    this.cave = cave;
    this.hazards = new Hazards(roosts.map((cell) => cave.middleOf(cell)));
  }

  get level(): number {
    return this.camp + 1;
  }

  /** The cell that the miner is in. */
  get cell(): number {
    return this.cave.cellUnder(this.miner.body);
  }

  get stratum(): number {
    return this.cave.stratumOf(this.cell);
  }

  /** Camps have a shop, and nothing hurts there. The vault has no shop, so it is not one. */
  get inCamp(): boolean {
    return this.cave.isCamp(this.cell) && this.stratum < STRATA;
  }

  /** Oil burnt each tick in the rock of this stratum. */
  get thirst(): number {
    return OIL_BURN[Math.min(this.stratum, STRATA - 1)] * LAMP_THIRST[this.outfit.grade('lamp')];
  }

  /** Whether a rival's trouble may draw nearer. */
  get playing(): boolean {
    return !this.ending && !this.inCamp;
  }

  /** A draught burns some oil, but leaves enough to reach a camp. */
  landTrouble(): void {
    this.oil -= clamp(this.oil - 2 * LOW_OIL, 0, FULL_LAMP / 8);
  }

  protected step(mask: number, axes?: readonly number[]): void {
    const pressed = this.presses.read(mask);
    if (this.ending) {
      this.miner.stand();
      this.hazards.halt();
      this.over = this.tick >= this.ending.tick;
      return;
    }
    if (this.shop) this.trade(this.shop, tiltOf(mask, axes), pressed);
    else this.explore(tiltOf(mask, axes), pressed);
    this.lives.tick();
    this.hazards.update(this);
    this.burnOil();
    if (distance(this.miner.body, HEARTSTONE) < HEARTSTONE_REACH) this.win();
    else if (this.lives.left === 0) this.end(TEXT.knockedOut, 'die');
    else if (this.oil === 0) this.end(TEXT.lampOut, 'die');
  }

  /** Takes a heart, unless the miner is safe or dashing. Returns whether it did. */
  hurt(): boolean {
    if (this.miner.dash > 0 || this.inCamp || !this.lives.lose()) return false;
    this.burst(this.miner.body, COLORS.tonic, 18);
    this.effects.push({ type: 'shake', strength: 4 });
    this.events.push('hurt');
    return true;
  }

  burst({ x, y }: Point, color: string, count: number): void {
    this.effects.push({ type: 'burst', x, y, color, count, gravity: 120, size: 1.5 });
  }

  /** Floats words over the miner. */
  say(text: Text, color: string): void {
    const { x, y } = this.miner.body;
    this.effects.push({ type: 'text', x, y: y - 14, text, color });
  }

  private trade(shop: Shop, tilt: Point, pressed: number): void {
    const { outfit, tally } = this;
    this.miner.stand();
    const direction = directionOf(tilt, BROWSE_TILT);
    if (shop.browse(direction)) this.events.push('move');
    // A quick thumb on the stick is also a flick, which must not close the shop.
    const leaving = pressed & DASH && directionOf(tilt) === 0;
    if (!leaving && !(pressed & USE)) return;
    const { haul } = outfit;
    const deal = leaving ? 'left' : shop.choose(outfit);
    this.events.push(DEAL_SOUNDS[deal]);
    if (deal === 'left') this.shop = null;
    if (deal === 'sold') this.score += haul * POINTS.perCoin;
    if (deal === 'sold' || deal === 'equipped') tally[deal]++;
    if (deal === 'bought' && outfit.spares.length > 0) tally.bought++;
  }

  private explore(tilt: Point, pressed: number): void {
    const { cave, miner, outfit } = this;
    const boots = outfit.grade('boots');
    if (pressed & DASH && miner.startDash(tilt, DASH_REST_TICKS[boots])) {
      this.tally.dashed++;
      this.events.push('jump');
    }
    miner.walk(cave, tilt, WALK_SPEED[boots]);
    if (miner.pushing !== NOWHERE) this.dig(miner.pushing);
    this.pickUp(this.cell);
    if (cave.ground[this.cell] === 'lava') this.hurt();
    this.descend();
    if (pressed & NEXT_ITEM) {
      outfit.selectNext();
      this.events.push('select');
    }
    if (pressed & USE && this.inCamp) {
      this.shop = new Shop(this.stratum, directionOf(tilt, BROWSE_TILT));
      miner.dash = 0;
      this.events.push('select');
    } else if (pressed & USE) this.useItem();
  }

  private dig(cell: number): void {
    const { cave, miner } = this;
    const middle = cave.middleOf(cell);
    const dust = STRATUM_COLORS[cave.stratumOf(cell)].light;
    const isGranite = cave.ground[cell] === 'granite';
    if (miner.dash > 0 || this.tick % SWING_TICKS === 0) {
      const face = { x: (middle.x + miner.body.x) / 2, y: (middle.y + miner.body.y) / 2 };
      this.burst(face, isGranite ? COLORS.white : dust, 3);
      this.events.push(isGranite ? 'bounce' : 'dig');
    }
    const work = PICK_POWER[this.outfit.grade('pick')] * (miner.dash > 0 ? DASH_WORK : 1);
    miner.dash = 0;
    if (isGranite) return;
    cave.wear[cell] += work;
    if (cave.wear[cell] < cave.hardness(cell)) return;
    this.hazards.open(this, cell);
    this.tally.dug++;
    this.burst(middle, dust, 10);
    const loot = cave.loot[cell];
    if (loot && !this.pickUp(cell)) {
      this.say(isOre(loot) ? TEXT.sackFull : TEXT.packFull, COLORS.white);
      this.events.push('deny');
    }
  }

  /** Takes what lies in a cell, if there is room for it. Returns whether it did. */
  private pickUp(cell: number): boolean {
    const loot = this.cave.loot[cell];
    if (!loot || !this.outfit.stow(loot)) return false;
    this.cave.loot[cell] = null;
    this.burst(this.cave.middleOf(cell), COLORS[loot], 10);
    if (isOre(loot)) {
      this.score += ORE_VALUES[loot];
      this.tally.mined++;
      this.say(`+${ORE_VALUES[loot]}`, COLORS[loot]);
      this.events.push(`coin:${Math.min(this.outfit.load, 12)}`);
    } else {
      this.say(SUPPLY_WORDS[loot].name, COLORS.white);
      this.events.push('itemPickup');
    }
    return true;
  }

  private descend(): void {
    const depth = rowOf(this.cave, this.cell) - CAMP_ROWS + 1;
    if (depth <= this.depth) return;
    this.score += (depth - this.depth) * POINTS.row;
    this.depth = depth;
    if (this.stratum === this.camp) return;
    this.camp = this.stratum;
    this.score += this.camp * POINTS.camp;
    // The vault gives enough to cross it, but what is left in the lamp is part of the score.
    this.oil = this.inCamp ? FULL_LAMP : Math.max(this.oil, LOW_OIL);
    if (this.inCamp) this.lives.gain();
    this.say(STRATUM_NAMES[this.camp], COLORS.flame);
    this.events.push('levelUp');
  }

  private useItem(): void {
    const { outfit, lives } = this;
    const supply = outfit.pack[outfit.selected]?.k;
    if (!supply || (supply === 'tonic' && lives.left === lives.most)) {
      this.events.push('deny');
      return;
    }
    outfit.spend(supply);
    this.tally.used++;
    if (supply === 'oil') this.refuel();
    else if (supply === 'bomb') {
      this.hazards.light('bomb', this.cave.middleOf(this.cell));
      this.events.push('itemUse');
    } else {
      lives.gain();
      this.burst(this.miner.body, COLORS.tonic, 12);
      this.events.push('extraLife');
    }
  }

  private refuel(): void {
    this.oil = Math.min(FULL_LAMP, this.oil + FLASK);
    this.say(SUPPLY_WORDS.oil.name, COLORS.oil);
    this.events.push('powerUp');
  }

  private burnOil(): void {
    const before = this.oil;
    this.oil = Math.max(0, before - (this.inCamp ? CAMP_OIL_BURN : this.thirst));
    if (this.oil === 0 && this.outfit.spend('oil')) this.refuel();
    if (before >= LOW_OIL && this.oil < LOW_OIL) {
      this.say(TEXT.lowOil, COLORS.tonic);
      this.events.push('alarm');
    }
  }

  private win(): void {
    this.won = true;
    this.score += POINTS.heartstone + this.outfit.sell() * POINTS.perCoin;
    this.score += this.lives.left * POINTS.heart + Math.floor((POINTS.fullLamp * this.oil) / FULL_LAMP);
    this.burst(HEARTSTONE, COLORS.ruby, 60);
    this.effects.push({ type: 'ring', ...HEARTSTONE, radius: 90, color: COLORS.ruby });
    this.end(HUD_WORDS.youWin, 'bonus');
  }

  private end(text: Text, sound: string): void {
    this.ending = { text, tick: this.tick + ENDING_TICKS };
    this.shop = null;
    this.events.push(sound);
  }
}
