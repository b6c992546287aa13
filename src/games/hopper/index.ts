// Burrow Bound, road and river: bring five rabbits home through the traffic and over the logs.
import { type ControlsSpec, type Options, type Renderer, Rng, type Text, UP, type View } from 'coinop';
import type { Point } from 'coinop/kit';
import {
  ANY_DIRECTION,
  Campaign,
  DIRECTION_BUTTONS,
  DIRECTIONS,
  drawFight,
  FIGHT_OPTIONS,
  type FightRules,
  fightOf,
  HUD_WORDS,
  RepeatingPresses,
  START_OVER,
} from 'coinop/kit';
import { COLORS, placeOf, SIZE } from './art.ts';
import { hopperBot } from './bot.ts';
import { drawHopper } from './draw.ts';
import {
  isCovered,
  isRiver,
  type Lane,
  makeLanes,
  START_ROW,
  TILE,
  VERGE_ROW,
  WIDTH,
  withNewcomer,
} from './lanes.ts';
import { advance, BURROWS, burrowAt, type Fate, hop, type Rabbit } from './rabbit.ts';
import { HELP, TEXT } from './words.ts';

const SECOND = 30;
// Each of these is its value on level 1, its change a level, and its limit.
const PACE = [1, 0.14, 2.6];
const CROSSING_TICKS = [30 * SECOND, -SECOND, 18 * SECOND];

/** After this level night draws in: each takes this much more off the clock, until no rabbit can beat it. */
const DUSK = { level: 9, ticks: 2 * SECOND };

const WARNING_TICKS = 5 * SECOND;
const REPEAT_DELAY = 10;
const REPEAT_TICKS = 7;
/** After a rabbit gets home, the next waits this long, so that a spare press does not send it into the road. */
const HANDOVER_TICKS = 12;
const BADGER_LEVEL = 2;
const BADGER_TICKS = 4 * SECOND;
const CARROT_REACH = 9;
/** Landing this few ticks ahead of a vehicle, and getting away, is a close call. */
const CLOSE_TICKS = 12;

const ROW_POINTS = 10;
const HOME_POINTS = 50;
const POINTS_PER_SECOND = 10;
const CARROT_POINTS = 50;
const CLOSE_POINTS = 30;
const CLEAR_POINTS = 500;
const POINTS_PER_LIFE = 5000;

const MOST_FOXES = 3;

const FIGHT: FightRules = { trouble: { en: 'FOX', es: 'ZORRO', ja: 'キツネ' }, points: 1400 };

export default class Hopper extends Campaign {
  static readonly id = 'hopper';
  static readonly title = TEXT.title;
  static readonly hint = TEXT.hint;
  static readonly family = 'action';
  static readonly options = FIGHT_OPTIONS;
  static readonly keywords = [
    'frogger',
    'crossy road',
    'frog',
    'rana',
    'cruzar la calle',
    'フロッガー',
    'カエル',
  ];
  static readonly medals = [3000, 11_000, 110_000];
  static readonly version = 2;
  static readonly size = SIZE;
  static readonly controls: ControlsSpec = { buttons: DIRECTION_BUTTONS, touch: 'swipe', press: UP };
  static readonly help = HELP;
  static readonly bot = hopperBot;

  lanes: Lane[] = [];
  /** Ticks for which the lanes have run. */
  time = 0;
  rabbit!: Rabbit;
  /** Where the rabbit was a tick ago. */
  before!: Rabbit;
  fate: Fate = 'alive';
  /** Which burrows have their rabbit. */
  filled: boolean[] = [];
  /** The burrow that the badger is in, or -1. */
  badger = -1;
  /** Where the carrot lies, until it is picked up. */
  carrot?: { x: number; row: number };
  ticksLeft = 0;
  handover = 0;
  private pressed = 0;
  /** A direction pressed in mid-hop, to be taken on landing. */
  private queued = 0;
  private furthestRow = START_ROW;
  private isCuttingItFine = false;
  private readonly totals = { homes: 0, carrots: 0, closeCalls: 0 };
  private readonly presses = new RepeatingPresses(REPEAT_DELAY, REPEAT_TICKS);
  private readonly rng: Rng;
  private readonly seed: number;

  constructor(seed: number, _mapText: string = '', opts: Options = {}) {
    super({ ...START_OVER, firstExtraLife: POINTS_PER_LIFE });
    this.fight = fightOf(FIGHT, seed, opts);
    this.rng = new Rng(seed);
    this.seed = seed;
    this.beginLevel();
    this.beginLife();
  }

  protected override listen(mask: number): void {
    this.pressed = this.presses.read(mask & ANY_DIRECTION);
    this.before = { ...this.rabbit };
    this.time++;
  }

  /** A fox trots onto the verge from out of sight, and stays for the level. */
  landTrouble(): void {
    const verge = this.lanes[VERGE_ROW];
    if (verge.movers.length < MOST_FOXES) this.lanes[VERGE_ROW] = withNewcomer(verge, this.time);
  }

  protected play(): void {
    if (this.level >= BADGER_LEVEL && this.time % BADGER_TICKS === 0) this.moveBadger();
    if (this.handover > 0 && --this.handover > 0) return;
    this.steer(this.pressed);
    this.fate = advance(this.rabbit, this.lanes, this.time);
    if (this.fate === 'home') this.comeHome();
    else if (this.fate !== 'alive') this.perish();
    else {
      if (this.rabbit.airborne === 0) this.stand();
      this.runClock();
    }
  }

  render(r: Renderer, view: View): void {
    drawHopper(this, r, view);
    drawFight(r, this.fight, SIZE[0]);
  }

  stats(): { label: Text; value: number }[] {
    const { homes, carrots, closeCalls } = this.totals;
    return [
      { label: TEXT.homes, value: homes },
      { label: TEXT.carrots, value: carrots },
      { label: TEXT.closeCalls, value: closeCalls },
    ];
  }

  /** Which burrows cannot be entered. */
  get closed(): boolean[] {
    return this.filled.map((isFilled, burrow) => isFilled || burrow === this.badger);
  }

  get crossingTicks(): number {
    return Math.max(SECOND, this.ramp(CROSSING_TICKS) - DUSK.ticks * Math.max(0, this.level - DUSK.level));
  }

  get timeShare(): number {
    return this.ticksLeft / this.crossingTicks;
  }

  get isHurried(): boolean {
    return this.ticksLeft <= WARNING_TICKS;
  }

  beginLevel(): void {
    // Each level has a stream of its own, so that everyone with this seed crosses the same lanes.
    this.lanes = makeLanes(new Rng(this.seed, this.level), this.level, this.ramp(PACE));
    this.filled = BURROWS.map(() => false);
    this.badger = -1;
  }

  beginLife(): void {
    this.rabbit = { x: WIDTH / 2, row: START_ROW, heading: UP, airborne: 0 };
    this.before = { ...this.rabbit };
    this.fate = 'alive';
    this.ticksLeft = this.crossingTicks;
    this.carrot = {
      x: (this.rng.between(1, 11) + 0.5) * TILE,
      row: this.rng.between(VERGE_ROW, START_ROW - 2),
    };
    this.queued = 0;
    this.furthestRow = START_ROW;
    this.isCuttingItFine = false;
  }

  private get place(): Point {
    return placeOf(this.rabbit);
  }

  private steer(pressed: number): void {
    this.queued = DIRECTIONS.find((way) => pressed & way) ?? this.queued;
    if (this.queued === 0 || this.rabbit.airborne > 0) return;
    this.events.push(hop(this.rabbit, this.queued, this.closed) ? 'jump' : 'deny');
    this.queued = 0;
  }

  private stand(): void {
    const { rabbit, carrot } = this;
    if (carrot?.row === rabbit.row && Math.abs(carrot.x - rabbit.x) <= CARROT_REACH) {
      this.carrot = undefined;
      this.celebrate(CARROT_POINTS, 'eat', this.place, COLORS.carrot);
    }
    if (rabbit.row >= this.furthestRow) return;
    this.furthestRow = rabbit.row;
    this.score += ROW_POINTS;
    if (this.isCuttingItFine) {
      this.score += CLOSE_POINTS;
      this.totals.closeCalls++;
      this.events.push('coin');
      this.effects.push({ type: 'text', ...this.place, color: COLORS.fur, text: TEXT.closeCall, size: 6 });
    }
    const isWet = isRiver(rabbit.row);
    if (isWet) this.effects.push({ type: 'ring', ...this.place, color: COLORS.foam, radius: 10 });
    this.isCuttingItFine = !isWet && isCovered(this.lanes[rabbit.row], rabbit.x, 2, this.time + CLOSE_TICKS);
  }

  private comeHome(): void {
    const burrow = burrowAt(this.rabbit.x);
    const hasCarrot = this.carrot === undefined;
    const points =
      (HOME_POINTS + Math.ceil(this.ticksLeft / SECOND) * POINTS_PER_SECOND) * (hasCarrot ? 2 : 1);
    this.rabbit.x = BURROWS[burrow];
    this.filled[burrow] = true;
    this.badger = -1;
    this.totals.homes++;
    if (hasCarrot) this.totals.carrots++;
    this.celebrate(points, hasCarrot ? 'bonus' : 'clear', this.place, COLORS.sun);
    if (this.filled.includes(false)) {
      this.beginLife();
      this.handover = HANDOVER_TICKS;
    } else this.clearLevel(CLEAR_POINTS * this.level);
  }

  private perish(): void {
    const isWet = this.fate !== 'struck';
    this.events.push(isWet ? 'splash' : 'hit');
    this.hurt(this.place, isWet ? COLORS.foam : COLORS.fur, this.fate === 'swept' ? TEXT.swept : '');
  }

  /** The badger never takes the last free burrow. */
  private moveBadger(): void {
    const free = [...this.filled.keys()].filter((burrow) => !this.filled[burrow]);
    this.badger = free.length < 2 ? -1 : this.rng.pick(free.filter((burrow) => burrow !== this.badger));
  }

  private runClock(): void {
    if (--this.ticksLeft === 0) this.hurt(this.place, COLORS.fur, HUD_WORDS.timeUp);
    else if (this.isHurried && this.ticksLeft % SECOND === 0) this.events.push('tick');
  }
}
