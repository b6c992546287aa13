import {
  type ArcadeGame,
  type ControlsSpec,
  type Effect,
  type Letter,
  type Options,
  type OptionsSpec,
  type OutgoingLetter,
  type Renderer,
  Rng,
  type Text,
  type View,
} from 'coinop';
import {
  DIRECTION_BUTTONS,
  DIRECTIONS,
  drawFight,
  FIGHT_OPTIONS,
  type Fight,
  type FightRules,
  fightOf,
  middleOnScreen,
  NOWHERE,
  Presses,
} from 'coinop/kit';
import { bodyOf, COLORS, LAYOUT, SIZE } from './art.ts';
import { mergeBot } from './bot.ts';
import { drawMerge } from './draw.ts';
import { emptyCells, numberOf, SKY, slide, type Trail } from './sky.ts';
import { WORDS } from './words.ts';

const SECOND = 30;
const START_TICKS = 90 * SECOND;
/** Each record tile from this rank up, which is 32, raises the level and adds time. */
const FIRST_LEVEL_RANK = 5;
const TICKS_PER_LEVEL = 25 * SECOND;
const WARNING_TICKS = 10 * SECOND;
/** The chance that a new tile is a 4 rather than a 2, on the first level and added by each later one. */
const FIRST_FOUR_CHANCE = 0.1;
const FOUR_CHANCE_PER_LEVEL = 0.03;
/** Each run of this many merging moves raises the multiplier. */
const STREAK_PER_MULTIPLIER = 3;
const MAX_MULTIPLIER = 4;
/** How many tiles a rival sends, and how many cells they always leave free. */
const DUST_TILES = 3;
const SPARED_CELLS = 3;
const PLACE_STREAM = 1;

const OPTIONS = {
  ...FIGHT_OPTIONS,
  timed: { type: 'toggle', label: WORDS.timed, default: true, scope: 'mode' },
} satisfies OptionsSpec;

const FIGHT: FightRules = { trouble: { en: 'DUST CLOUD', es: 'POLVAREDA', ja: 'ちりの雲' }, points: 1100 };

/** Sliding numbers, in which dust gathers into moons, planets and stars. */
export default class Merge implements ArcadeGame {
  static readonly id = 'merge';
  static readonly title = WORDS.title;
  static readonly hint = WORDS.hint;
  static readonly family = 'puzzle';
  static readonly keywords = ['2048', 'threes', 'number tiles', 'fusionar números', '数字パズル'];
  static readonly size = SIZE;
  static readonly controls: ControlsSpec = { buttons: DIRECTION_BUTTONS, touch: 'swipe' };
  static readonly options = OPTIONS;
  static readonly modes = [
    { id: 'timed', title: WORDS.timed, opts: { timed: true }, rank: 'score', medals: [8500, 20_000, 44_000] },
    { id: 'calm', title: WORDS.calm, opts: { timed: false }, rank: 'score', medals: [8500, 24_000, 47_000] },
  ] as const;
  static readonly bot = mergeBot;

  score = 0;
  over = false;
  level = 1;
  events: string[] = [];
  effects: Effect[] = [];
  outbox: OutgoingLetter[] = [];
  readonly fight?: Fight;

  readonly isTimed: boolean;
  ticks = 0;
  ticksLeft = START_TICKS;
  ranks = new Array<number>(SKY.width * SKY.height).fill(0);
  nextRank = 1;
  /** The directions that would move something, as a mask. */
  legal = 0;
  moves = 0;
  /** How many moves running have merged something. */
  streak = 0;

  // The latest move, which is over for the rules while the picture still shows it.
  trails: Trail[] = [];
  merged: number[] = [];
  born = NOWHERE;
  ticksSinceMove = SECOND;

  private longestStreak = 0;
  private readonly presses = new Presses();
  private readonly rankRng: Rng;
  private readonly placeRng: Rng;

  constructor(seed: number, _mapText: string = '', opts: Options = {}) {
    this.fight = fightOf(FIGHT, seed, opts);
    this.isTimed = opts.timed !== false;
    this.rankRng = new Rng(seed);
    this.placeRng = new Rng(seed, PLACE_STREAM);
    this.addTile();
    this.addTile();
  }

  /** The rank that raises the level. */
  get goalRank(): number {
    return FIRST_LEVEL_RANK + this.level - 1;
  }

  /** What the next merge will be multiplied by. */
  get multiplier(): number {
    return Math.min(MAX_MULTIPLIER, 1 + Math.floor(this.streak / STREAK_PER_MULTIPLIER));
  }

  /** How near the streak is to the highest multiplier, from 0 to 1. */
  get streakShare(): number {
    return Math.min(1, this.streak / (STREAK_PER_MULTIPLIER * (MAX_MULTIPLIER - 1)));
  }

  get isHurried(): boolean {
    return this.ticksLeft <= WARNING_TICKS;
  }

  /** Stray dust settles, but never on the last free cells. */
  landTrouble(rng: Rng): void {
    const spare = rng.shuffle(emptyCells(this.ranks)).slice(SPARED_CELLS);
    for (const cell of spare.slice(0, DUST_TILES)) {
      this.ranks[cell] = 1;
      this.effects.push({
        type: 'ring',
        ...middleOnScreen(LAYOUT, cell),
        color: COLORS.gold,
        radius: LAYOUT.side,
      });
    }
    this.trails = [];
    this.ticksSinceMove = SECOND;
    this.findLegal();
  }

  update(mask: number): void {
    this.events.length = 0;
    if (this.over) return;
    this.ticks++;
    this.ticksSinceMove++;
    const pressed = this.presses.read(mask);
    for (const direction of DIRECTIONS) if (pressed & direction) this.move(direction);
    if (this.isTimed) this.ticksLeft--;
    if (this.isHurried && this.ticksLeft % SECOND === 0) this.events.push('tick');
    this.over = this.ticksLeft === 0 || this.legal === 0;
    if (this.over) this.events.push('lose');
    if (!this.over) this.fight?.tick(this);
  }

  receive(letter: Letter): void {
    this.fight?.receive(letter);
  }

  render(r: Renderer, view: View): void {
    drawMerge(this, r, view);
    drawFight(r, this.fight, SIZE[0]);
  }

  stats(): { label: Text; value: number }[] {
    return [
      { label: WORDS.bestTile, value: numberOf(Math.max(...this.ranks)) },
      { label: WORDS.moves, value: this.moves },
      { label: WORDS.longestStreak, value: this.longestStreak },
    ];
  }

  private move(direction: number): void {
    const { ranks, trails, merged, isLegal } = slide(this.ranks, direction);
    this.events.push(isLegal ? 'move' : 'deny');
    if (!isLegal) return;
    this.ranks = ranks;
    this.trails = trails;
    this.merged = merged;
    this.ticksSinceMove = 0;
    this.moves++;
    for (const cell of merged) this.reward(cell);
    this.streak = merged.length > 0 ? this.streak + 1 : 0;
    this.longestStreak = Math.max(this.longestStreak, this.streak);
    this.addTile();
  }

  private reward(cell: number): void {
    const rank = this.ranks[cell];
    const place = middleOnScreen(LAYOUT, cell);
    this.score += numberOf(rank) * this.multiplier;
    this.events.push(`coin:${rank - 2}`);
    this.effects.push({ type: 'burst', ...place, color: bodyOf(rank).shades[2], count: 2 * rank });
    if (rank < this.goalRank) return;
    this.level++;
    this.events.push('levelUp');
    this.effects.push({ type: 'ring', ...place, color: COLORS.gold, radius: LAYOUT.side });
    if (!this.isTimed) return;
    this.ticksLeft += TICKS_PER_LEVEL;
    this.effects.push({ type: 'text', ...place, color: COLORS.gold, text: `+0:${TICKS_PER_LEVEL / SECOND}` });
  }

  private addTile(): void {
    this.born = this.placeRng.pick(emptyCells(this.ranks));
    this.ranks[this.born] = this.nextRank;
    this.nextRank = this.rankRng.chance(FIRST_FOUR_CHANCE + FOUR_CHANCE_PER_LEVEL * (this.level - 1)) ? 2 : 1;
    this.findLegal();
  }

  private findLegal(): void {
    this.legal = 0;
    for (const direction of DIRECTIONS) if (slide(this.ranks, direction).isLegal) this.legal |= direction;
  }
}
