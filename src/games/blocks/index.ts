import {
  type ArcadeGame,
  type Effect,
  type Input,
  type Json,
  type Letter,
  type Options,
  type OutgoingLetter,
  type Renderer,
  Rng,
  resolveOptions,
  type Text,
  type View,
} from 'coinop';
import { Presses } from 'coinop/kit';
import { Battle } from './battle.ts';
import { Bot } from './bot/bot.ts';
import { SKILLS } from './bot/skills.ts';
import { CONTROLS, ITEM } from './controls.ts';
import { ICONS } from './draw/icons.ts';
import { drawMini, MINI_SIZE } from './draw/mini.ts';
import { drawScreen, PORTRAIT_SIZE, SIZE } from './draw/screen.ts';
import { Field } from './field.ts';
import { chartFiguresOf, shareTextOf, statsOf } from './figures.ts';
import { countBits } from './finesse.ts';
import { Garbage, RisingFloor } from './garbage.ts';
import { HANDLING_OPTIONS, type Handling } from './handling-options.ts';
import { HELP } from './help.ts';
import { addRow, settle, takeHit, useItem } from './item-effects.ts';
import { ITEMS } from './items.ts';
import {
  DIG_ROWS,
  type ModeId,
  PRACTICE_MODES,
  SCORE_ATTACK_TICKS,
  SOLO_MODES,
  SPRINT_LINES,
} from './modes.ts';
import { OPTIONS, type Settings } from './options.ts';
import { Piece } from './piece.ts';
import { Practice } from './practice.ts';
import { type Clear, Tally } from './scoring.ts';
import { bestSplitsIn, Splits } from './splits.ts';
import { Steering } from './steering.ts';
import { type Dealt, Supply } from './supply.ts';
import { gravityAt, LockTimer, leagueGravity, TICK_RATE } from './timing.ts';
import { WORDS } from './words.ts';

const UPHEAVAL_STREAM = 2;
/** The buttons that count as keys. */
const KEYS = ITEM - 1;

/** A falling-blocks battle under three sets of rules, with ways to play and to practise it alone. */
export default class Blocks implements ArcadeGame {
  static readonly id = 'blocks';
  static readonly title = WORDS.title;
  static readonly hint = WORDS.hint;
  static readonly family = 'puzzle';
  static readonly keywords = [
    'tetris',
    'tetrinet',
    'tetromino',
    'falling blocks',
    'stacker',
    'piezas que caen',
    'テトリス',
    '落ちゲー',
  ];
  static readonly tickRate = TICK_RATE;
  static readonly goal = 'survive';
  static readonly teams = true;
  static readonly size = SIZE;
  static readonly portraitSize = PORTRAIT_SIZE;
  static readonly miniSize = MINI_SIZE;
  static readonly controls = CONTROLS;
  static readonly options = OPTIONS;
  static readonly modes = SOLO_MODES;
  static readonly practiceModes = PRACTICE_MODES;
  static readonly help = HELP;
  static readonly assets = { images: ICONS };

  static bot(game: Blocks, level: number): () => Input {
    const bot = new Bot(game, SKILLS[level - 1]);
    return () => bot.play();
  }

  score = 0;
  over = false;
  /** Only in the modes that have a finish line. */
  won?: boolean;
  level: number;
  events: string[] = [];
  effects: Effect[] = [];
  outbox: OutgoingLetter[] = [];

  readonly seed: number;
  readonly settings: Settings;
  readonly mode: ModeId;
  /** League's rules, or Royale's, which build on them. */
  readonly isLeague: boolean;
  readonly hasItems: boolean;
  readonly aimRules: ArcadeGame['aimRules'];
  ticks = 0;

  readonly field = new Field();
  readonly supply: Supply;
  readonly garbage: Garbage;
  readonly battle: Battle;
  readonly practice: Practice | null;
  readonly splits: Splits | null;
  readonly bestSplits: readonly number[];
  readonly floor: RisingFloor | null;
  readonly tally = new Tally();
  /** Item numbers, oldest first. */
  readonly inventory: number[] = [];
  /** The lines between a sprint or a dig and its finish. */
  linesLeft = 0;
  blackoutTicks = 0;
  /** The latest clear, for its call-out. */
  lastClear: Clear | null = null;
  lastClearTick = 0;
  lastClearKind = 0;
  /** Counts the changes to the field that came from outside, so that a bot knows to think again. */
  upheavals = 0;

  readonly piece: Piece;
  /** The falling piece as it was dealt, with its items. */
  dealt: Dealt = { kind: 0, items: [] };
  held: Dealt | null = null;
  canHold = true;
  /** The parts of a row that the piece has fallen since its last whole one. */
  fallen = 0;
  readonly lockTimer: LockTimer;
  readonly steering: Steering;
  /** For the items that rearrange the field. */
  readonly rng: Rng;

  private readonly presses = new Presses();

  constructor(seed: number, _mapText: string = '', opts: Options = {}) {
    // Options are filled in here too, for a caller that drives the class by itself.
    const { seat = 0, seats = 1 } = opts;
    const settings = Object.assign(resolveOptions(OPTIONS, opts), { seat, seats }) as Settings;
    this.seed = seed;
    this.settings = settings;
    // The solo modes have no way to rank a match, so any company makes it a battle.
    this.mode = settings.seats > 1 ? 'battle' : (settings.mode as ModeId);
    this.isLeague = settings.rules !== 'party';
    this.hasItems = this.mode === 'battle' && !this.isLeague && settings.items;
    this.aimRules = { followsTarget: !this.hasItems, news: settings.rules === 'royale' };
    this.practice = PRACTICE_MODES.some(({ id }) => id === this.mode) ? new Practice() : null;
    this.splits = this.mode === 'sprint' ? new Splits() : null;
    this.bestSplits = bestSplitsIn(settings.memory);
    // Every run on a board is played by the same rules, and those were set without these kicks.
    const isRanked = !this.isLeague && SOLO_MODES.some(({ id }) => id === this.mode);
    this.piece = new Piece(settings.iKicks && !isRanked);
    this.level = settings.startLevel;
    this.supply = new Supply(seed, settings, this.hasItems);
    this.garbage = new Garbage(seed);
    this.battle = new Battle(settings, this.garbage, this.isLeague && !this.practice);
    this.floor = settings.seats > 1 ? new RisingFloor(settings.risingAfter) : null;
    this.lockTimer = new LockTimer(settings.lockDelay);
    this.steering = new Steering(settings);
    this.rng = new Rng(seed, UPHEAVAL_STREAM);
    if (this.mode === 'sprint' || this.mode === 'dig' || this.mode === 'finesse') this.setFinishLine();
    this.steering.beginTurn(this, 0);
  }

  /** The parts of a row that a piece falls each tick. */
  get gravity(): number {
    if (this.practice) return this.mode === 'endless' ? gravityAt(1) : 0;
    return this.isLeague
      ? leagueGravity(this.ticks - this.settings.gravityMargin * TICK_RATE)
      : gravityAt(this.level);
  }

  get dangerLevel(): number {
    return this.field.height + this.garbage.pending;
  }

  update(mask: number): void {
    if (this.events.length > 0) this.events.length = 0;
    if (this.over) return;
    const pressed = this.presses.read(mask);

    if (pressed & ITEM) useItem(this);
    if (pressed & ITEM && this.practice) this.undo(this.practice);
    this.tally.keys += countBits(pressed & KEYS);
    if (!this.over) this.steering.steer(this, mask, pressed);
    if (this.over && this.practice && !this.won) this.startAfresh();
    this.passTime();
  }

  receive(letter: Letter): void {
    const sound = this.battle.read(letter, this.ticks);
    if (sound) this.events.push(sound);
    const item = ITEMS.find(({ id }) => id === letter.type);
    if (item) takeHit(this, item.id);
  }

  exportBoard(): Json {
    return this.field.save();
  }

  importBoard(board: Json): void {
    this.field.load(board as number[]);
    takeHit(this, 'swap');
  }

  render(r: Renderer, view: View): void {
    drawScreen(r, this, view);
  }

  renderMini(r: Renderer): void {
    drawMini(r, this);
  }

  stats(): { label: Text; value: number }[] {
    return statsOf(this);
  }

  chartFigures(): { label: Text; value: number }[] {
    return chartFiguresOf(this);
  }

  remember(): Json {
    return { sprint: [...(this.splits?.beats(this.bestSplits) ? this.splits.ticks : this.bestSplits)] };
  }

  handOver(opts: Options): void {
    this.steering.retune(resolveOptions(HANDLING_OPTIONS, opts) as Handling);
  }

  shareText(): string {
    return shareTextOf(this);
  }

  private setFinishLine(): void {
    this.won = false;
    this.linesLeft = this.mode === 'dig' ? DIG_ROWS : SPRINT_LINES;
    if (this.mode !== 'dig') return;
    let hole: number | undefined;
    for (let row = 0; row < DIG_ROWS; row++) {
      hole = this.garbage.pickHole(hole);
      this.field.raise(hole);
    }
  }

  private passTime(): void {
    this.ticks++;
    if (this.blackoutTicks > 0) this.blackoutTicks--;
    if (this.supply.oddTicks > 0) this.supply.oddTicks--;
    if (this.mode === 'score-attack' && this.ticks >= SCORE_ATTACK_TICKS) this.over = true;
    if (!this.over && this.floor?.rises(this.ticks)) {
      this.events.push(this.ticks === this.floor.startTick ? 'alarm' : 'garbageIncoming');
      addRow(this);
      settle(this);
    }
  }

  private undo(practice: Practice): void {
    this.events.push('undo');
    this.steering.spawn(this, practice.undo(this), 0);
  }

  /** In practice, topping out only empties the field. */
  private startAfresh(): void {
    this.over = false;
    takeHit(this, 'nuke');
    this.steering.spawn(this, this.dealt, 0);
  }
}
