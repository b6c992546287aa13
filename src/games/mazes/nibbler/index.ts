// Dragon Parade, a snake in a maze: gather the lanterns against the clock, and do not bite yourself.
import {
  type ControlsSpec,
  type GameMap,
  type Options,
  type Renderer,
  RIGHT,
  Rng,
  type Text,
  type View,
} from 'coinop';
import {
  Campaign,
  cellsOf,
  DIRECTION_BUTTONS,
  drawFight,
  FIGHT_OPTIONS,
  type FightRules,
  fightOf,
  HUD_WORDS,
  middleOfCell,
  NOWHERE,
  opposite,
  START_OVER,
  Steering,
  Walker,
} from 'coinop/kit';
import { distancesAround } from '../shared/corridors.ts';
import { COLORS, SIZE } from './art.ts';
import { nibblerBot } from './bot.ts';
import { drawNibbler } from './draw.ts';
import { CRACKER, isStreet, LANTERN, readTown, STREET, startingBody, TILE, TOWNS, waysOn } from './town.ts';
import { HELP, TEXT } from './words.ts';

const SECOND = 30;
// Each of these is its value on level 1, its change a level, and its limit.
const SPEED = [1.9, 0.2, 4.4];
const CELLS_PER_LANTERN = [1, 0.125, 2];
const TICKS_PER_LANTERN = [40, -2, 20];

const SPARE_TICKS = 12 * SECOND;
const WARNING_TICKS = 5 * SECOND;
/** How many times as fast the clock runs while the dragon waits at a fork. */
const WAITING_RATE = 2;
const TURN_MEMORY = 14;
/** Lanterns that the seed adds, so that no route learnt by heart is the best every day. */
const STRAY_LANTERNS = 4;
const CRACKER_TICKS = 3 * SECOND;
const CRACKER_SHARE = 1 / 3;

const LANTERN_POINTS = 10;
const TOP_CHAIN = 10;
/** A chain breaks after this many cells without a lantern. */
const CHAIN_CELLS = 6;
const POINTS_PER_CELL_BLOWN = 20;
const POINTS_PER_SECOND = 20;
const POINTS_PER_LIFE = 10_000;

const RIVAL_GROWTH = 5;

const FIGHT: FightRules = { trouble: { en: 'LONG TAIL', es: 'COLA LARGA', ja: 'しっぽ延長' }, points: 1700 };

export default class Nibbler extends Campaign {
  static readonly id = 'nibbler';
  static readonly title = TEXT.title;
  static readonly hint = TEXT.hint;
  static readonly family = 'maze';
  static readonly options = FIGHT_OPTIONS;
  static readonly keywords = ['snake', 'worm', 'serpiente', 'viborita', 'ヘビゲーム', 'スネーク'];
  static readonly medals = [8000, 15_000, 230_000];
  static readonly size = SIZE;
  static readonly controls: ControlsSpec = { buttons: DIRECTION_BUTTONS, touch: 'swipe' };
  static readonly help = HELP;
  static readonly assets = { maps: TOWNS };
  static readonly bot = nibblerBot;

  map!: GameMap;
  head!: Walker;
  /** The cells that the dragon covers, from the one that its head is leaving. */
  body: number[] = [];
  /** Where the tail was before the latest step, so that it can be drawn between ticks. */
  lastTail = NOWHERE;
  /** Cells that it has yet to grow by. */
  growth = 0;
  chain = 0;
  ticksLeft = 0;
  ticksAllowed = 0;
  private cellsSinceLantern = 0;
  private readonly totals = { lanterns: 0, longest: 0, bestChain: 0 };
  private readonly steering = new Steering(TURN_MEMORY);
  private readonly rng: Rng;
  private readonly towns: readonly string[];

  constructor(seed: number, mapText: string = '', opts: Options = {}) {
    super({ ...START_OVER, firstExtraLife: POINTS_PER_LIFE });
    this.fight = fightOf(FIGHT, seed, opts);
    this.rng = new Rng(seed);
    this.towns = mapText.trim() === '' ? Object.values(TOWNS) : [mapText];
    this.beginLevel();
    this.beginLife();
  }

  protected override listen(mask: number): void {
    // The dragon cannot back up, not even for a turn that a corner has since made into a reversal.
    const back = opposite(this.head.heading);
    this.steering.read(mask & ~back);
    if (this.steering.wish === back) this.steering.wish = 0;
  }

  /** The dragon grows as it goes, as if it had eaten. */
  landTrouble(): void {
    this.growth += RIVAL_GROWTH;
  }

  protected play(): void {
    this.steering.drive(this.head, this.speed, {
      canGo: (cell, way) => this.playing && waysOn(this.map, cell, this.body[1]).includes(way),
      arrive: (cell) => this.enter(cell),
      coasts: true,
    });
    if (this.playing) this.runClock();
  }

  render(r: Renderer, view: View): void {
    drawNibbler(this, r, view);
    drawFight(r, this.fight, SIZE[0]);
  }

  stats(): { label: Text; value: number }[] {
    return Object.entries(this.totals).map(([key, value]) => ({
      label: TEXT[key as keyof typeof TEXT],
      value,
    }));
  }

  get speed(): number {
    return this.ramp(SPEED);
  }

  get cellsPerLantern(): number {
    return this.ramp(CELLS_PER_LANTERN);
  }

  get multiple(): number {
    return Math.min(TOP_CHAIN, Math.max(1, this.chain));
  }

  get isHurried(): boolean {
    return this.ticksLeft <= WARNING_TICKS;
  }

  beginLevel(): void {
    const map = readTown(this.towns[(this.level - 1) % this.towns.length]);
    const body = startingBody(map);
    const steps = distancesAround(map, [map.start], (cell) => isStreet(map, cell));
    const free = cellsOf(map, STREET).filter((cell) => steps[cell] > 1 && !body.includes(cell));
    for (const cell of this.rng.shuffle(free).slice(0, STRAY_LANTERNS)) map.cells[cell] = LANTERN;
    this.map = map;
  }

  beginLife(): void {
    this.head = new Walker(this.map, TILE, this.map.start, RIGHT);
    this.body = startingBody(this.map);
    this.lastTail = NOWHERE;
    this.growth = 0;
    this.chain = 0;
    this.ticksAllowed = SPARE_TICKS + cellsOf(this.map, LANTERN).length * this.ramp(TICKS_PER_LANTERN);
    this.ticksLeft = this.ticksAllowed;
    this.takeCorner();
  }

  private enter(cell: number): void {
    this.lastTail = this.body[this.body.length - 1];
    if (this.growth >= 1) this.growth--;
    else this.body.pop();
    const bitten = this.body.includes(cell);
    this.body.unshift(cell);
    this.totals.longest = Math.max(this.totals.longest, this.body.length);
    if (bitten) {
      this.hurt(middleOfCell(this.map, cell, TILE), COLORS.gold);
      return;
    }
    const found = this.map.cells[cell];
    this.map.cells[cell] = STREET;
    if (found === LANTERN) this.gather(cell);
    else if (found === CRACKER) this.setOff(cell);
    else if (++this.cellsSinceLantern >= CHAIN_CELLS) this.chain = 0;
    this.takeCorner();
  }

  private takeCorner(): void {
    const ways = waysOn(this.map, this.body[0], this.body[1]);
    if (ways.length === 1) this.head.heading = ways[0];
  }

  private gather(cell: number): void {
    this.chain++;
    this.cellsSinceLantern = 0;
    this.growth += this.cellsPerLantern;
    this.totals.lanterns++;
    this.totals.bestChain = Math.max(this.totals.bestChain, this.chain);
    const sound = this.multiple === TOP_CHAIN ? 'coin' : 'eat';
    this.celebrate(LANTERN_POINTS * this.multiple, sound, middleOfCell(this.map, cell, TILE), COLORS.glow);
    if (this.map.cells.includes(LANTERN)) return;
    this.clearLevel(Math.ceil(this.ticksLeft / SECOND) * POINTS_PER_SECOND * this.level);
    for (const part of this.body.filter((_, index) => index % 4 === 0)) this.sparkle(part);
  }

  private setOff(cell: number): void {
    const blown = this.body.splice(this.body.length - Math.floor(this.body.length * CRACKER_SHARE));
    this.lastTail = blown[0] ?? this.lastTail;
    for (const part of blown) this.sparkle(part);
    this.ticksLeft += CRACKER_TICKS;
    this.cellsSinceLantern = 0;
    const place = middleOfCell(this.map, cell, TILE);
    this.celebrate(blown.length * POINTS_PER_CELL_BLOWN, 'explode', place, COLORS.paper);
    this.effects.push({ type: 'shake', strength: 2 });
  }

  private sparkle(cell: number): void {
    const color = COLORS.fireworks[cell % COLORS.fireworks.length];
    this.effects.push({
      type: 'burst',
      ...middleOfCell(this.map, cell, TILE),
      color,
      speed: 55,
      gravity: 50,
    });
  }

  private runClock(): void {
    const seconds = Math.ceil(this.ticksLeft / SECOND);
    this.ticksLeft = Math.max(0, this.ticksLeft - (this.head.moving ? 1 : WAITING_RATE));
    if (this.ticksLeft === 0) this.hurt(this.head, COLORS.gold, HUD_WORDS.timeUp);
    else if (this.isHurried && Math.ceil(this.ticksLeft / SECOND) < seconds) this.events.push('tick');
  }
}
