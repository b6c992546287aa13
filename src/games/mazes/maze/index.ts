// Puffer Chase, a dot chase: clear the reef of plankton while four hunters close in.
import {
  type ControlsSpec,
  type GameMap,
  LEFT,
  type Options,
  type Renderer,
  Rng,
  type Text,
  type View,
} from 'coinop';
import {
  Campaign,
  cellsOf,
  circlesTouch,
  DIRECTION_BUTTONS,
  drawFight,
  FIGHT_OPTIONS,
  type FightRules,
  fightOf,
  middleOfCell,
  NOWHERE,
  nearestCopy,
  neighbourAround,
  START_OVER,
  Steering,
  Walker,
} from 'coinop/kit';
import { COLORS, SIZE } from './art.ts';
import { mazeBot } from './bot.ts';
import { drawMaze } from './draw.ts';
import { Hunter, KINDS } from './hunters.ts';
import { DEN, FOOD, isOpenToPuffer, PEARL, pixelsOf, REEFS, readReef, TILE, WATER } from './reef.ts';
import { HELP, TEXT } from './words.ts';

const SECOND = 30;
// Each of these is its value on level 1, its change a level, and its limit.
const PUFFER_SPEED = [1.7, 0.06, 2.2];
const HUNTER_SPEED = [1.3, 0.12, 2.4];
const PUFF_TICKS = [7 * SECOND, -20, 2 * SECOND];
const RELEASE_TICKS = [3 * SECOND, -10, SECOND];
const LULL_TICKS = [7 * SECOND, -20, 2 * SECOND];

/** The hunters rest at the start of each such stretch. */
const HUNT_TICKS = 22 * SECOND;
const TURN_MEMORY = 16;
const STING_REACH = 6;
const PUFFED_REACH = 9;
/** Everything holds still for a moment when a hunter is beaten. */
const HIT_STOP_TICKS = 6;

const PLANKTON_POINTS = 10;
const PEARL_POINTS = 50;
const HUNTER_POINTS = 200;
const CHEST_POINTS = 300;
const CLEAR_POINTS = 500;
const POINTS_PER_LIFE = 12_000;
const BITES_PER_MULTIPLE = 15;
const TOP_MULTIPLE = 4;
const STREAK_TICKS = 36;
const BITES_PER_CHEST = 65;
const CHEST_TICKS = 10 * SECOND;

const MOST_HUNTERS = 6;

const FIGHT: FightRules = { trouble: { en: 'SHARK', es: 'TIBURÓN', ja: 'サメ' }, points: 1100 };

export default class Maze extends Campaign {
  static readonly id = 'maze';
  static readonly title = TEXT.title;
  static readonly hint = TEXT.hint;
  static readonly family = 'maze';
  static readonly options = FIGHT_OPTIONS;
  static readonly keywords = ['pac-man', 'ghosts', 'dots', 'comecocos', 'パックマン', 'ドットイート'];
  static readonly medals = [8100, 39_000, 61_000];
  static readonly size = SIZE;
  static readonly controls: ControlsSpec = { buttons: DIRECTION_BUTTONS, touch: 'swipe' };
  static readonly help = HELP;
  static readonly assets = { maps: REEFS };
  static readonly bot = mazeBot;

  readonly rng: Rng;
  map!: GameMap;
  puffer!: Walker;
  hunters: Hunter[] = [];
  foodLeft = 0;
  /** Ticks until the puffer shrinks again. */
  puffed = 0;
  chest = NOWHERE;
  hitStop = 0;
  private chestTicks = 0;
  private streak = 0;
  private streakTicks = 0;
  private huntTicks = 0;
  private beatenThisPuff = 0;
  private readonly totals = { plankton: 0, beaten: 0, chests: 0 };
  private readonly steering = new Steering(TURN_MEMORY);
  private readonly reefs: readonly string[];

  constructor(seed: number, mapText: string = '', opts: Options = {}) {
    super({ ...START_OVER, firstExtraLife: POINTS_PER_LIFE });
    this.fight = fightOf(FIGHT, seed, opts);
    this.rng = new Rng(seed);
    this.reefs = mapText.trim() === '' ? Object.values(REEFS) : [mapText];
    this.beginLevel();
    this.beginLife();
  }

  protected override listen(mask: number): void {
    this.steering.read(mask);
  }

  /** One more shark leaves the den, and stays until the level or the life ends. */
  landTrouble(rng: Rng): void {
    if (this.hunters.length >= MOST_HUNTERS) return;
    const shark = new Hunter('shark', this.map, rng.pick(cellsOf(this.map, DEN)), SECOND);
    if (this.puffed > 0) shark.scare();
    this.hunters.push(shark);
  }

  protected play(): void {
    if (this.hitStop > 0 && --this.hitStop > 0) return;
    this.countDown();
    this.steering.drive(this.puffer, this.speed, {
      canGo: (cell, way) => isOpenToPuffer(this.map, neighbourAround(this.map, cell, way)),
      coasts: true,
    });
    this.feed(this.puffer.nearest);
    if (this.foodLeft === 0) {
      this.clearLevel(CLEAR_POINTS * this.level);
      return;
    }
    for (const hunter of this.hunters) hunter.swim(this, this.ramp(HUNTER_SPEED));
    for (const hunter of this.hunters) if (this.playing) this.meet(hunter);
  }

  render(r: Renderer, view: View): void {
    drawMaze(this, r, view);
    drawFight(r, this.fight, SIZE[0]);
  }

  stats(): { label: Text; value: number }[] {
    return (['plankton', 'beaten', 'chests'] as const).map((key) => ({
      label: TEXT[key],
      value: this.totals[key],
    }));
  }

  get speed(): number {
    return this.ramp(PUFFER_SPEED);
  }

  get isLull(): boolean {
    return this.huntTicks % HUNT_TICKS < this.ramp(LULL_TICKS);
  }

  /** What plankton is multiplied by, for eating without a break. */
  get multiple(): number {
    return Math.min(TOP_MULTIPLE, 1 + Math.floor(this.streak / BITES_PER_MULTIPLE));
  }

  get puffShare(): number {
    return this.puffed / this.ramp(PUFF_TICKS);
  }

  get chestShare(): number {
    return this.chestTicks / CHEST_TICKS;
  }

  beginLevel(): void {
    this.map = readReef(this.reefs[(this.level - 1) % this.reefs.length]);
    this.foodLeft = cellsOf(this.map, FOOD).length;
  }

  beginLife(): void {
    const dens = cellsOf(this.map, DEN).reverse();
    const gap = this.ramp(RELEASE_TICKS);
    this.hunters = KINDS.map(
      (kind, turn) => new Hunter(kind, this.map, dens[turn % dens.length], turn * gap),
    );
    this.puffer = new Walker(this.map, TILE, this.map.start, LEFT);
    this.chest = NOWHERE;
    this.puffed = 0;
    this.hitStop = 0;
    this.streak = 0;
    this.huntTicks = 0;
  }

  private countDown(): void {
    if (--this.streakTicks === 0) this.streak = 0;
    if (--this.chestTicks === 0) this.chest = NOWHERE;
    if (this.puffed === 0) {
      this.huntTicks++;
      return;
    }
    this.puffed--;
    if (this.puffed === SECOND || this.puffed === SECOND / 2) this.events.push('tick');
    if (this.puffed > 0) return;
    for (const hunter of this.hunters) if (hunter.mood === 'scared') hunter.mood = 'hunting';
  }

  private feed(cell: number): void {
    const place = middleOfCell(this.map, cell, TILE);
    if (cell === this.chest) {
      this.chest = NOWHERE;
      this.totals.chests++;
      this.celebrate(CHEST_POINTS * this.level, 'bonus', place, COLORS.gold);
    }
    const food = this.map.cells[cell];
    if (!FOOD.includes(food)) return;
    this.map.cells[cell] = WATER;
    this.foodLeft--;
    this.streak++;
    this.streakTicks = STREAK_TICKS;
    if (food === PEARL) {
      this.puffUp();
      return;
    }
    this.score += PLANKTON_POINTS * this.multiple;
    this.events.push('move');
    this.effects.push({ type: 'burst', ...place, color: COLORS.plankton, count: 2, speed: 18 });
    if (++this.totals.plankton % BITES_PER_CHEST === 0) this.sinkChest();
  }

  private puffUp(): void {
    const { x, y } = this.puffer;
    this.puffed = this.ramp(PUFF_TICKS);
    this.beatenThisPuff = 0;
    for (const hunter of this.hunters) hunter.scare();
    this.celebrate(PEARL_POINTS, 'powerUp', this.puffer, COLORS.pearl);
    this.effects.push({ type: 'ring', x, y, color: COLORS.pearl, radius: 40 });
  }

  /** A chest lands in water that has been cleared, so that fetching it costs the streak. */
  private sinkChest(): void {
    this.chest = this.rng.pick(cellsOf(this.map, WATER));
    this.chestTicks = CHEST_TICKS;
    this.events.push('splash');
    const place = middleOfCell(this.map, this.chest, TILE);
    this.effects.push({ type: 'ring', ...place, color: COLORS.gold, radius: 18 });
  }

  private meet(hunter: Hunter): void {
    // In a tunnel they may be touching while at opposite edges.
    const near = nearestCopy(hunter, this.puffer, pixelsOf(this.map));
    if (hunter.mood === 'hunting' && circlesTouch(this.puffer, near, STING_REACH)) {
      this.hurt(this.puffer, COLORS.puffer);
    } else if (hunter.mood === 'scared' && circlesTouch(this.puffer, near, PUFFED_REACH)) {
      hunter.mood = 'beaten';
      this.hitStop = HIT_STOP_TICKS;
      this.totals.beaten++;
      this.streakTicks = STREAK_TICKS;
      this.celebrate(HUNTER_POINTS << this.beatenThisPuff++, 'hit', hunter, COLORS[hunter.kind]);
      this.effects.push({ type: 'shake', strength: 1.5 });
    }
  }
}
