import {
  A,
  type ArcadeGame,
  B,
  type ControlsSpec,
  type Effect,
  type Input,
  type Letter,
  type Mode,
  type Options,
  type OptionsSpec,
  type OutgoingLetter,
  type Renderer,
  Rng,
  type Text,
  type View,
} from 'coinop';
import {
  Cursor,
  clamp,
  clockText,
  cursorControls,
  drawFight,
  FIGHT_OPTIONS,
  type Fight,
  type FightRules,
  fightOf,
  floatingText,
  middleOnScreen,
  NOWHERE,
} from 'coinop/kit';
import { COLORS, LAYOUT, SIZE } from './art.ts';
import { minesBot } from './bot.ts';
import { canChord, clueAt, FLAG, FOG, foggyChart, kingSteps, openFrom, WRECK } from './chart.ts';
import { drawMines, drawProgress } from './draw.ts';
import { layMines } from './laying.ts';
import { WORDS } from './words.ts';

/** Swaps what opening and flagging do, for those who would rather not hold a finger down. */
export const FLAG_MODE = 64;

const SECOND = 30;
const LIVES = 3;
const BAYS = [
  { mines: 10, seconds: 120 },
  { mines: 13, seconds: 120 },
  { mines: 16, seconds: 135 },
  { mines: 19, seconds: 150 },
  { mines: 22, seconds: 165 },
];
/** The one bay of the mode that is ranked by time. It allows no blast, or guessing would be quickest. */
const SPRINT = [{ mines: 19, seconds: 300 }];
const RESULT_TICKS = 2 * SECOND;
const WARNING_TICKS = 10 * SECOND;

// All of these are multiplied by the bay's number.
const CELL_POINTS = 2;
const SECOND_POINTS = 3;
const UNHARMED_POINTS = 100;

const CURSOR_CONTROLS = cursorControls(WORDS.open, WORDS.flag);

const EBB = { takes: 15 * SECOND, spares: 30 * SECOND };

const FIGHT: FightRules = { trouble: { en: 'EBB TIDE', es: 'BAJAMAR', ja: '引き潮' }, points: 510 };

/** Mine clearing through five foggy bays, none of which needs a guess. */
export default class Mines implements ArcadeGame {
  static readonly id = 'mines';
  static readonly title = WORDS.title;
  static readonly hint = WORDS.hint;
  static readonly family = 'puzzle';
  static readonly keywords = ['minesweeper', 'buscaminas', 'マインスイーパー', 'マインスイーパ', '地雷'];
  static readonly medals = [1900, 8800, 9900];
  static readonly size = SIZE;
  static readonly dailyTries = 1;
  static readonly options: OptionsSpec = {
    ...FIGHT_OPTIONS,
    sprint: { type: 'toggle', scope: 'mode', default: false, label: WORDS.sprint },
  };
  // The first has no id, as the boards of a game without modes have none.
  static readonly modes: readonly Mode[] = [
    { id: '', title: WORDS.voyage, opts: {}, rank: 'score' },
    { id: 'sprint', title: WORDS.sprint, opts: { sprint: true }, rank: 'ticks', medals: [2250, 1170, 420] },
  ];
  static readonly help = WORDS.help;
  static readonly bot: (game: Mines, level: number) => () => Input = minesBot;
  static readonly controls: ControlsSpec = {
    ...CURSOR_CONTROLS,
    buttons: [
      ...CURSOR_CONTROLS.buttons,
      { bit: FLAG_MODE, label: WORDS.flagMode, keys: ['KeyC'], pad: [4], icon: '⚑' },
    ],
  };

  score = 0;
  over = false;
  won = false;
  level = 1;
  events: string[] = [];
  effects: Effect[] = [];
  outbox: OutgoingLetter[] = [];
  readonly fight?: Fight;

  ticks = 0;
  lives: number;
  ticksLeft: number;
  chart = foggyChart();
  /** Empty until the bay's first cell is opened. Only the rules may look, and the picture once the run is over. */
  isMine: boolean[] = [];
  /** The tick on which each cell's fog starts to lift or its flag to drop, for the picture. */
  changedAt = this.chart.map(() => 0);
  flagMode = false;
  /** While above 0, the bay is clear and its `bonus` is shown. */
  resultTicks = 0;
  bonus = 0;
  readonly cursor = new Cursor(LAYOUT, this.chart.length >> 1);

  private opened = 0;
  private readonly isSprint: boolean;
  private readonly seed: number;

  constructor(seed: number, _mapText: string = '', opts: Options = {}) {
    this.fight = fightOf(FIGHT, seed, opts);
    this.seed = seed;
    this.isSprint = opts.sprint === true;
    this.lives = this.startLives;
    this.ticksLeft = this.bays[0].seconds * SECOND;
  }

  private get bays(): typeof BAYS {
    return this.isSprint ? SPRINT : BAYS;
  }

  private get startLives(): number {
    return this.isSprint ? 1 : LIVES;
  }

  /** What the clock shows: the time taken in a sprint, and else the time left. */
  get clock(): number {
    return this.isSprint ? this.ticks : this.ticksLeft;
  }

  /** The bay's mines, less its flags and wrecks. */
  get minesLeft(): number {
    const mines =
      this.isMine.length > 0 ? this.isMine.filter(Boolean).length : this.bays[this.level - 1].mines;
    return mines - this.chart.filter((seen) => seen < FOG).length;
  }

  /** How much of the voyage through all the bays is done, from 0 to 1. */
  get voyage(): number {
    const safeCells = this.chart.length - this.bays[this.level - 1].mines;
    return (this.level - 1 + this.chart.filter((seen) => seen >= 0).length / safeCells) / this.bays.length;
  }

  get isHurried(): boolean {
    return this.ticksLeft <= WARNING_TICKS;
  }

  /** Whether a rival's trouble may draw nearer. */
  get playing(): boolean {
    return this.resultTicks === 0;
  }

  /** The tide takes time off the clock, and with it some of the bonus. */
  landTrouble(): void {
    const lost = clamp(this.ticksLeft - EBB.spares, 0, EBB.takes);
    this.ticksLeft -= lost;
    this.effects.push(floatingText({ x: SIZE[0] / 2, y: LAYOUT.y }, `-${clockText(lost)}`, COLORS.fire, 8));
  }

  update(mask: number, axes?: readonly number[]): void {
    this.events.length = 0;
    if (this.over) return;
    this.ticks++;
    const pressed = this.cursor.read(mask, axes);
    if (this.resultTicks > 0) {
      if (--this.resultTicks === 0 || pressed & A) this.nextBay();
      return;
    }
    if (pressed & FLAG_MODE) {
      this.flagMode = !this.flagMode;
      this.events.push('select');
    }
    if (pressed & (A | B) && this.cursor.cell !== NOWHERE) this.press(this.cursor.cell, (pressed & B) !== 0);
    if (!this.over && this.resultTicks === 0) this.countDown();
    if (!this.over) this.fight?.tick(this);
  }

  receive(letter: Letter): void {
    this.fight?.receive(letter);
  }

  render(r: Renderer, view: View): void {
    drawMines(this, r, view);
    drawFight(r, this.fight, SIZE[0]);
  }

  renderMini(r: Renderer): void {
    drawProgress(this, r);
  }

  stats(): { label: Text; value: number }[] {
    return [
      { label: WORDS.bays, value: this.level - (this.won ? 0 : 1) },
      { label: WORDS.opened, value: this.opened },
      { label: WORDS.struck, value: this.startLives - this.lives },
    ];
  }

  private press(cell: number, isAlternate: boolean): void {
    const { chart } = this;
    // Before the first cell there is nothing to flag, so any press opens.
    const flags = isAlternate !== this.flagMode && this.isMine.length > 0;
    if (canChord(chart, cell)) this.open(clueAt(chart, cell).cells);
    else if (flags && (chart[cell] === FOG || chart[cell] === FLAG)) this.toggleFlag(cell);
    else if (chart[cell] === FOG) this.open([cell]);
    else if (chart[cell] !== 0) this.events.push('deny');
  }

  private toggleFlag(cell: number): void {
    this.chart[cell] = this.chart[cell] === FLAG ? FOG : FLAG;
    this.changedAt[cell] = this.ticks;
    this.events.push(this.chart[cell] === FLAG ? 'splash' : 'undo');
    this.effects.push({ type: 'ring', ...middleOnScreen(LAYOUT, cell), color: COLORS.foam, radius: 12 });
  }

  private open(cells: readonly number[]): void {
    if (this.isMine.length === 0) {
      this.isMine = layMines(new Rng(this.seed, this.level), this.bays[this.level - 1].mines, cells[0]);
    }
    const struck = cells.filter((cell) => this.isMine[cell]);
    for (const cell of cells) if (this.chart[cell] === FOG && !this.isMine[cell]) this.liftFog(cell);
    if (struck.length > 0) this.strike(struck);
    if (!this.over && this.chart.every((seen, cell) => seen >= 0 || this.isMine[cell])) this.clearBay();
  }

  private liftFog(first: number): void {
    const opened = openFrom(this.chart, this.isMine, first);
    for (const cell of opened) this.changedAt[cell] = this.ticks + kingSteps(cell, first);
    this.opened += opened.length;
    this.score += opened.length * CELL_POINTS * this.level;
    this.events.push(opened.length > 1 ? 'clear' : `eat:${this.chart[first]}`);
    this.effects.push({ type: 'burst', ...middleOnScreen(LAYOUT, first), color: COLORS.foam, count: 6 });
  }

  /** One press costs one life, however many mines it sets off. */
  private strike(cells: readonly number[]): void {
    for (const cell of cells) {
      const place = middleOnScreen(LAYOUT, cell);
      this.chart[cell] = WRECK;
      this.effects.push(
        { type: 'burst', ...place, color: COLORS.fire, count: 30, speed: 70, size: 2 },
        { type: 'ring', ...place, color: COLORS.foam, radius: 34 },
      );
    }
    this.effects.push({ type: 'shake', strength: 4 });
    this.events.push('explode');
    this.over = --this.lives === 0;
  }

  private clearBay(): void {
    const seconds = Math.ceil(this.ticksLeft / SECOND);
    this.bonus = (seconds * SECOND_POINTS + (this.chart.includes(WRECK) ? 0 : UNHARMED_POINTS)) * this.level;
    this.score += this.bonus;
    this.chart = this.chart.map((seen) => (seen === FOG ? FLAG : seen));
    this.resultTicks = RESULT_TICKS;
    this.won = this.level === this.bays.length;
    this.over = this.won;
    this.events.push(this.won ? 'win' : 'levelUp');
  }

  private nextBay(): void {
    this.ticksLeft = this.bays[this.level++].seconds * SECOND;
    this.chart = foggyChart();
    this.isMine = [];
    this.resultTicks = 0;
  }

  private countDown(): void {
    this.over = --this.ticksLeft === 0;
    if (this.over) this.events.push('lose');
    else if (this.isHurried && this.ticksLeft % SECOND === 0) this.events.push('tick');
  }
}
