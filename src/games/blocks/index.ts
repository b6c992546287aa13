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
import { Bot } from './bot/bot.ts';
import { CONTROLS, HARD_DROP, HOLD, ITEM, SOFT_DROP, TURN_HALF, TURN_LEFT, TURN_RIGHT } from './controls.ts';
import { ICONS } from './draw/icons.ts';
import { drawMini, MINI_SIZE } from './draw/mini.ts';
import { drawScreen, PORTRAIT_SIZE, SIZE } from './draw/screen.ts';
import { Field, ROWS } from './field.ts';
import { shareTextOf, statsOf } from './figures.ts';
import { celebrateDrop, celebrateHit } from './flourishes.ts';
import { Garbage, RisingFloor } from './garbage.ts';
import { AutoShift } from './handling.ts';
import { ITEMS, type ItemId, itemNumbered } from './items.ts';
import { ANTICLOCKWISE, CLOCKWISE, HALF_TURN } from './kicks.ts';
import { lockPiece } from './locking.ts';
import { DIG_ROWS, type ModeId, SCORE_ATTACK_TICKS, SOLO_MODES, SPRINT_LINES } from './modes.ts';
import { INSTANT_SOFT_DROP, OPTIONS, type Settings } from './options.ts';
import { Piece } from './piece.ts';
import { type Clear, HARD_DROP_POINTS, SOFT_DROP_POINTS, Tally } from './scoring.ts';
import { type Dealt, Supply } from './supply.ts';
import { gravityAt, LockTimer, ROW_PARTS, TICK_RATE } from './timing.ts';
import { collapse, quake, scatter, wipe } from './upheavals.ts';
import { WORDS } from './words.ts';

const UPHEAVAL_STREAM = 2;

/** A falling-blocks battle with items, and four ways to play it alone. */
export default class Blocks implements ArcadeGame {
  static readonly id = 'blocks';
  static readonly title = WORDS.title;
  static readonly hint = WORDS.hint;
  static readonly family = 'puzzle';
  static readonly tickRate = TICK_RATE;
  static readonly goal = 'survive';
  static readonly size = SIZE;
  static readonly portraitSize = PORTRAIT_SIZE;
  static readonly miniSize = MINI_SIZE;
  static readonly controls = CONTROLS;
  static readonly options = OPTIONS;
  static readonly modes = SOLO_MODES;
  static readonly help = ITEMS.map(({ id, name, text }) => ({ icon: id, name, text }));
  static readonly assets = { images: ICONS };

  static bot(game: Blocks, level: number): () => Input {
    const bot = new Bot(game, level);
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
  readonly hasItems: boolean;
  ticks = 0;

  readonly field = new Field();
  readonly supply: Supply;
  readonly garbage: Garbage;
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
  /** Counts the changes to the field that came from outside, so that a bot knows to think again. */
  upheavals = 0;

  readonly piece = new Piece();
  /** The falling piece as it was dealt, with its items. */
  dealt: Dealt;
  held: Dealt | null = null;
  canHold = true;
  /** The parts of a row that the piece has fallen since its last whole one. */
  fallen = 0;
  readonly lockTimer: LockTimer;

  private readonly autoShift: AutoShift;
  private readonly rng: Rng;
  private readonly presses = new Presses();

  constructor(seed: number, _mapText: string = '', opts: Options = {}) {
    // Options are filled in here too, for a caller that drives the class by itself.
    const { seat = 0, seats = 1 } = opts;
    const settings = Object.assign(resolveOptions(OPTIONS, opts), { seat, seats }) as Settings;
    this.seed = seed;
    this.settings = settings;
    // The solo modes have no way to rank a match, so any company makes it a battle.
    this.mode = settings.seats > 1 ? 'battle' : (settings.mode as ModeId);
    this.hasItems = this.mode === 'battle' && settings.items;
    this.level = settings.startLevel;
    this.supply = new Supply(seed, settings, this.hasItems);
    this.garbage = new Garbage(seed);
    this.floor = settings.seats > 1 ? new RisingFloor(settings.risingAfter) : null;
    this.lockTimer = new LockTimer(settings.lockDelay);
    this.autoShift = new AutoShift(settings.das, settings.arr);
    this.rng = new Rng(seed, UPHEAVAL_STREAM);
    if (this.mode === 'sprint' || this.mode === 'dig') this.setFinishLine();
    this.dealt = this.supply.take();
    this.spawn(this.dealt);
  }

  update(mask: number): void {
    if (this.events.length > 0) this.events.length = 0;
    if (this.over) return;
    const pressed = this.presses.read(mask);

    if (pressed & ITEM) this.useItem();
    if (pressed & HOLD) this.hold();
    if (!this.over) this.steer(mask, pressed);
    this.passTime();
  }

  receive({ type, data }: Letter): void {
    if (type === 'garbage' && typeof data === 'number' && Number.isInteger(data) && data > 0) {
      this.garbage.add(data);
      this.events.push('garbageIncoming');
    }
    const item = ITEMS.find(({ id }) => id === type);
    if (item) this.takeHit(item.id);
  }

  exportBoard(): Json {
    return this.field.save();
  }

  importBoard(board: Json): void {
    this.field.load(board as number[]);
    this.takeHit('swap');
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

  shareText(): string {
    return shareTextOf(this);
  }

  private setFinishLine(): void {
    this.won = false;
    this.linesLeft = this.mode === 'sprint' ? SPRINT_LINES : DIG_ROWS;
    if (this.mode !== 'dig') return;
    let hole: number | undefined;
    for (let row = 0; row < DIG_ROWS; row++) {
      hole = this.garbage.pickHole(hole);
      this.field.raise(hole);
    }
  }

  private spawn(dealt: Dealt): void {
    this.dealt = dealt;
    this.fallen = 0;
    if (!this.piece.spawn(this.field.rows, dealt.kind)) this.over = true;
    this.lockTimer.begin(this.piece.bottom);
  }

  private hold(): void {
    if (!this.canHold) return;
    const next = this.held ?? this.supply.take();
    this.held = this.dealt;
    this.canHold = false;
    this.events.push('hold');
    this.spawn(next);
  }

  private steer(mask: number, pressed: number): void {
    if (pressed & TURN_RIGHT) this.turn(CLOCKWISE);
    if (pressed & TURN_LEFT) this.turn(ANTICLOCKWISE);
    if (pressed & TURN_HALF) this.turn(HALF_TURN);
    const steps = this.autoShift.steps(mask, pressed, this.ticks === 0);
    if (steps !== 0) this.slide(steps);
    if (pressed & HARD_DROP) this.hardDrop();
    else this.sink((mask & SOFT_DROP) !== 0);
  }

  private turn(quarters: number): void {
    if (!this.piece.turn(this.field.rows, quarters)) return;
    this.lockTimer.restart();
    this.events.push('rotate');
  }

  private slide(steps: number): void {
    let moved = 0;
    while (moved < Math.abs(steps) && this.piece.shift(this.field.rows, Math.sign(steps))) moved++;
    if (moved === 0) return;
    this.lockTimer.restart();
    this.events.push('move');
  }

  private hardDrop(): void {
    const rows = this.piece.fall(this.field.rows);
    this.score += rows * HARD_DROP_POINTS;
    celebrateDrop(this, rows);
    this.lock();
  }

  private sink(softly: boolean): void {
    const { piece, field } = this;
    const { softDrop } = this.settings;
    if (softly && softDrop === INSTANT_SOFT_DROP) this.fallen = ROWS * ROW_PARTS;
    else this.fallen += gravityAt(this.level) * (softly ? softDrop : 1);
    if (this.fallen >= ROW_PARTS) {
      const rows = piece.fall(field.rows, Math.floor(this.fallen / ROW_PARTS));
      this.fallen %= ROW_PARTS;
      if (softly) this.score += rows * SOFT_DROP_POINTS;
    }
    if (!this.lockTimer.tick(piece.bottom, piece.roomBelow(field.rows, 1) === 0)) return;
    piece.fall(field.rows);
    this.lock();
  }

  private lock(): void {
    lockPiece(this);
    this.canHold = true;
    if (!this.over) this.spawn(this.supply.take());
  }

  private passTime(): void {
    this.ticks++;
    if (this.blackoutTicks > 0) this.blackoutTicks--;
    if (this.supply.oddTicks > 0) this.supply.oddTicks--;
    if (this.mode === 'score-attack' && this.ticks >= SCORE_ATTACK_TICKS) this.over = true;
    if (!this.over && this.floor?.rises(this.ticks)) {
      this.events.push(this.ticks === this.floor.startTick ? 'alarm' : 'garbageIncoming');
      this.addRow();
      this.settle();
    }
  }

  private useItem(): void {
    const oldest = this.inventory.shift();
    if (oldest === undefined) return;
    const { id, name, color } = itemNumbered(oldest);
    this.outbox.push({ to: 'target', type: id, flash: { text: name, color } });
    this.events.push('itemUse');
  }

  private takeHit(id: ItemId): void {
    const { field, settings } = this;
    celebrateHit(this, id);
    if (id === 'addLine') this.addRow();
    else if (id === 'clearLine') field.removeRow(0);
    else if (id === 'nuke') field.empty();
    else if (id === 'blackout') this.blackoutTicks += settings.blackoutSeconds * TICK_RATE;
    else if (id === 'transform') this.supply.oddTicks += settings.transformSeconds * TICK_RATE;
    else if (id === 'quake') quake(field, this.rng);
    else if (id === 'gravity') collapse(field);
    else if (id === 'scatter') scatter(field, this.rng);
    else if (id === 'wipe') wipe(field);
    this.settle();
  }

  private addRow(): void {
    if (!this.field.raise(this.garbage.pickHole())) this.over = true;
  }

  /** After a change from outside: complete rows go, for no reward, and the piece rises clear of the rest. */
  private settle(): void {
    const { field, piece } = this;
    for (let y = field.firstFullRow(); y >= 0; y = field.firstFullRow()) field.removeRow(y);
    const before = piece.y;
    if (!piece.surface(field.rows)) this.over = true;
    this.lockTimer.lift(piece.y - before);
    this.upheavals++;
  }
}
