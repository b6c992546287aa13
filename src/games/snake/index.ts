// Snake, and the game to read first. A game is one class: `update` plays a tick from the buttons that are
// held, and `render` draws it. It has no clock, screen or keyboard of its own, so the same seed and buttons
// always give the same run. That is all the kit needs to add ghosts, replays, checked scores and online races.

import {
  type ControlsSpec,
  type Effect,
  type GameMap,
  type Letter,
  type OptionsOf,
  type OptionsSpec,
  type OutgoingLetter,
  type Renderer,
  RIGHT,
  Rng,
  type Text,
  type View,
} from 'coinop';
import {
  DIRECTION_BUTTONS,
  drawFight,
  FIGHT_OPTIONS,
  type Fight,
  type FightRules,
  fightOf,
  NOWHERE,
  neighbour,
  Presses,
} from 'coinop/kit';
import { addWalls, canTakeRock, isFloor, reachableCells, readArena, startingBody } from './arena.ts';
import { COLORS, middleOf } from './art.ts';
import { snakeBot } from './bot.ts';
import { drawSnake } from './draw.ts';
import courtyard from './maps/courtyard.txt';
import meadow from './maps/meadow.txt';
import orchard from './maps/orchard.txt';
import pinwheel from './maps/pinwheel.txt';
import { TurnQueue } from './turn-queue.ts';

// Time is counted in ticks, and there are 30 in a second unless a game sets `tickRate`.
const SECOND = 30;
const SLOWEST_STEP = 8;
const FASTEST_STEP = 3;
const FRUIT_PER_LEVEL = 4;
const STARVING_TICKS = 30 * SECOND;

const POINTS_PER_LEVEL = 5;
/** A fruit is worth this much more when it appears, and a point less for each `TICKS_PER_FRESH_POINT`. */
const FRESH_POINTS = 15;
const TICKS_PER_FRESH_POINT = 12;
const FRUIT_PER_BONUS = 5;
const BONUS_TICKS = 7 * SECOND;
const BONUS_POINTS = 50;
const FULL_ARENA_POINTS = 1000;
const RIVAL_ROCKS = 2;

// The kit builds a form from these, checks the values and fills in the defaults.
const OPTIONS = {
  ...FIGHT_OPTIONS,
  param: {
    type: 'number',
    label: { en: 'Extra walls', es: 'Muros extra', ja: '追加の壁' },
    default: 4,
    min: 0,
    max: 60,
  },
} satisfies OptionsSpec;

const FIGHT: FightRules = { trouble: { en: 'ROCKS', es: 'ROCAS', ja: '岩' }, points: 260 };

export default class Snake {
  // The static fields tell the site about the game before anyone plays it.
  static readonly id = 'snake';
  static readonly title = { en: 'Snake', es: 'Serpiente', ja: 'スネーク' };
  static readonly hint = {
    en: 'Eat fruit while it is fresh, and keep clear of the walls and your own tail.',
    es: 'Come la fruta mientras esté fresca y no choques con los muros ni con tu cola.',
    ja: 'フルーツを新鮮なうちに食べよう。壁と自分の体にはぶつからないように。',
  };
  static readonly family = 'maze';
  static readonly keywords = ['worm', 'nibbles', 'viborita', 'culebra', 'gusanito', 'ヘビゲーム', '蛇'];
  static readonly medals = [840, 1800, 6300];
  static readonly controls: ControlsSpec = { buttons: DIRECTION_BUTTONS, touch: 'swipe' };
  static readonly options = OPTIONS;
  static readonly assets = { maps: { meadow, orchard, courtyard, pinwheel } };
  static readonly bot = snakeBot;

  // Every game has a score, an end, and the names of this tick's sounds. Effects are optional.
  score = 0;
  over = false;
  won = false;
  level = 1;
  events: string[] = [];
  effects: Effect[] = [];
  outbox: OutgoingLetter[] = [];
  readonly fight?: Fight;

  // The rest is Snake's own. State is plain fields, so that the kit can copy and compare it.
  readonly map: GameMap;
  /** The cells that the snake covers, head first. A cell is one number: `y * map.width + x`. */
  readonly body: number[];
  readonly turns = new TurnQueue(RIGHT);
  /** Where the tail was before the latest step, which lets `render` slide it. */
  lastTail = NOWHERE;
  fruit = NOWHERE;
  bonus = NOWHERE;
  eaten = 0;
  ticksSinceStep = 0;
  private ticksSinceFood = 0;
  private fruitAge = 0;
  private bonusTicksLeft = 0;
  private readonly presses = new Presses();
  private readonly rng: Rng;

  constructor(seed: number, mapText: string = '', opts: Partial<OptionsOf<typeof OPTIONS>> = {}) {
    this.fight = fightOf(FIGHT, seed, opts);
    // Chance comes from the seed alone, never from Math.random.
    this.rng = new Rng(seed);
    this.map = readArena(mapText, meadow);
    this.body = startingBody(this.map);
    addWalls(this.map, opts.param ?? OPTIONS.param.default, this.rng);
    this.placeFruit();
  }

  /** In a room, a rival's points drop rocks here, unless this player scores in time. */
  landTrouble(rng: Rng): void {
    for (let rock = 0; rock < RIVAL_ROCKS; rock++) {
      const sites = this.freeCells().filter((cell) => canTakeRock(this.map, cell, this.body[0]));
      if (sites.length === 0) return;
      const cell = rng.pick(sites);
      this.map.cells[cell] = 'x';
      this.effects.push({ type: 'ring', ...middleOf(this.map, cell), color: COLORS.fruit, radius: 14 });
    }
  }

  /** Plays one tick. `mask` has a bit for each button that is held. */
  update(mask: number): void {
    this.events.length = 0;
    if (this.over) return;
    this.turns.add(this.presses.read(mask));
    this.fruitAge++;
    this.ticksSinceFood++;
    if (this.bonus !== NOWHERE && --this.bonusTicksLeft === 0) this.bonus = NOWHERE;
    if (++this.ticksSinceStep >= this.ticksPerStep) this.step();
    if (!this.over) this.feelHunger();
    if (!this.over) this.fight?.tick(this);
  }

  receive(letter: Letter): void {
    this.fight?.receive(letter);
  }

  /** Draws a frame. It may run many times between two ticks, or never, so it must change nothing. */
  render(r: Renderer, view: View): void {
    drawSnake(this, r, view);
    drawFight(r, this.fight);
  }

  /** Figures for the results screen. */
  stats(): { label: Text; value: number }[] {
    return [
      { label: { en: 'Fruit', es: 'Frutas', ja: 'フルーツ' }, value: this.eaten },
      { label: { en: 'Length', es: 'Largo', ja: '長さ' }, value: this.body.length },
    ];
  }

  get ticksPerStep(): number {
    return SLOWEST_STEP - (this.level - 1);
  }

  /** From 1 just after a meal to 0 when the snake starves. */
  get energy(): number {
    return 1 - this.ticksSinceFood / STARVING_TICKS;
  }

  /** From 1 when the bonus appears to 0 when it goes. */
  get bonusTime(): number {
    return this.bonusTicksLeft / BONUS_TICKS;
  }

  /** Whether the head may enter a cell. The tail's own cell is safe, because the tail is leaving it. */
  isSafe(cell: number): boolean {
    return isFloor(this.map, cell) && (cell === this.body.at(-1) || !this.body.includes(cell));
  }

  private step(): void {
    const head = neighbour(this.map, this.body[0], this.turns.next());
    if (!this.isSafe(head)) {
      this.die();
      return;
    }
    this.ticksSinceStep = 0;
    this.lastTail = this.body[this.body.length - 1];
    this.body.unshift(head);
    // Growing is just leaving the tail where it is.
    if (head === this.fruit) this.eatFruit();
    else if (head === this.bonus) this.eatBonus();
    else this.body.pop();
  }

  private eatFruit(): void {
    const freshness = Math.max(0, FRESH_POINTS - Math.floor(this.fruitAge / TICKS_PER_FRESH_POINT));
    this.feed(POINTS_PER_LEVEL * this.level + freshness, 'eat', COLORS.fruit);
    this.eaten++;
    if (this.eaten % FRUIT_PER_LEVEL === 0 && this.ticksPerStep > FASTEST_STEP) {
      this.level++;
      this.events.push('levelUp');
    }
    this.placeFruit();
    if (this.eaten % FRUIT_PER_BONUS === 0) this.placeBonus();
  }

  private eatBonus(): void {
    this.feed(BONUS_POINTS + Math.round(BONUS_POINTS * this.bonusTime), 'bonus', COLORS.bonus);
    this.bonus = NOWHERE;
  }

  /** A game never plays a sound or moves a particle. It names them, and the kit does the rest. */
  private feed(points: number, sound: string, color: string): void {
    this.score += points;
    this.ticksSinceFood = 0;
    this.events.push(sound);
    const place = middleOf(this.map, this.body[0]);
    this.effects.push(
      { type: 'burst', ...place, color },
      { type: 'text', ...place, color, text: `+${points}` },
    );
  }

  private placeFruit(): void {
    // The bonus gives way when it has the last free cell.
    const free = this.freeCells();
    this.fruit = free.length > 0 ? this.rng.pick(free) : this.bonus;
    this.fruitAge = 0;
    if (this.fruit === this.bonus) this.bonus = NOWHERE;
    if (this.fruit === NOWHERE) this.win();
  }

  private placeBonus(): void {
    const free = this.freeCells();
    if (free.length === 0) return;
    this.bonus = this.rng.pick(free);
    this.bonusTicksLeft = BONUS_TICKS;
    this.events.push('powerUp');
    this.effects.push({ type: 'ring', ...middleOf(this.map, this.bonus), color: COLORS.bonus, radius: 16 });
  }

  private freeCells(): number[] {
    const taken = new Set([...this.body, this.fruit, this.bonus]);
    return reachableCells(this.map).filter((cell) => !taken.has(cell));
  }

  private feelHunger(): void {
    const ticksLeft = STARVING_TICKS - this.ticksSinceFood;
    if (ticksLeft === 0) this.die();
    else if (ticksLeft <= 5 * SECOND && ticksLeft % SECOND === 0) this.events.push('tick');
  }

  private win(): void {
    this.score += FULL_ARENA_POINTS;
    this.over = true;
    this.won = true;
    this.events.push('win');
  }

  private die(): void {
    this.over = true;
    this.events.push('die');
    this.effects.push(
      { type: 'burst', ...middleOf(this.map, this.body[0]), color: COLORS.snake, count: 24, speed: 60 },
      { type: 'shake', strength: 3 },
    );
  }
}
