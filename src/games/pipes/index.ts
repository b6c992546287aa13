import {
  A,
  type ArcadeGame,
  B,
  type ControlsSpec,
  type Effect,
  type Letter,
  type Options,
  type OutgoingLetter,
  type Renderer,
  Rng,
  type Text,
  type View,
} from 'coinop';
import {
  Cursor,
  cellsWhere,
  cursorControls,
  drawFight,
  FIGHT_OPTIONS,
  type Fight,
  type FightRules,
  fightOf,
  middleOnScreen,
  NOWHERE,
  stepsBetween,
  Waves,
} from 'coinop/kit';
import { COLORS, LAYOUT, rimOf, SIZE } from './art.ts';
import { pipesBot } from './bot.ts';
import { drawPipes } from './draw.ts';
import { beyond, type Leg, NO_PIPE, PIPES, PLOT, Plot } from './plot.ts';
import { WORDS } from './words.ts';

const SECOND = 30;
const LIVES = 3;
const QUEUE_LENGTH = 5;
const RESULT_TICKS = 2 * SECOND;

// Each is its value on the first plot, its change from plot to plot, and its limit.
const QUOTA = [8, 2, 40];
const CACTI = [2, 1, 8];
const HEAD_START = [20 * SECOND, -SECOND, 5 * SECOND];
const TICKS_PER_PIPE = [96, -10, 12];
const RUSH_TICKS_PER_PIPE = 4;
const BUDS = 3;
/** Replacing a pipe gives the water this much time, so that it is no free way to skip a piece. */
const REPLACING_TICKS = 15;

const PIPE_POINTS = 10;
const SURPLUS_POINTS = 20;
const BUD_POINTS = 100;
const CROSSING_POINTS = 150;
const RUSH_MULTIPLIER = 2;
const POINTS_PER_PLOT = 100;
/** Taken from a plot's bonus for each piece that the water never reached. */
const WASTE_POINTS = 5;

const CURSOR_CONTROLS = cursorControls(WORDS.lay);

const EXTRA_CACTI = 3;
const CACTUS_GAP = 2;

const FIGHT: FightRules = {
  trouble: { en: 'CACTUS', es: 'CACTUS', ja: 'サボテン' },
  points: 550,
  warning: 8,
};

/** Lay pipes from a queue, ahead of water that starts on a clock. */
export default class Pipes implements ArcadeGame {
  static readonly id = 'pipes';
  static readonly title = WORDS.title;
  static readonly hint = WORDS.hint;
  static readonly family = 'puzzle';
  static readonly options = FIGHT_OPTIONS;
  static readonly keywords = [
    'pipe mania',
    'pipe dream',
    'plumber',
    'tuberías',
    'fontanero',
    'パイプドリーム',
    '水道管',
  ];
  static readonly medals = [2500, 8900, 19_000];
  static readonly size = SIZE;
  static readonly help = WORDS.help;
  static readonly bot = pipesBot;
  // Rushing has a button rather than a long press, so that a pipe is laid as the finger lands.
  static readonly controls: ControlsSpec = {
    ...CURSOR_CONTROLS,
    buttons: [...CURSOR_CONTROLS.buttons, { bit: B, label: WORDS.rush, icon: '»' }],
  };

  score = 0;
  over = false;
  level = 1;
  events: string[] = [];
  effects: Effect[] = [];
  outbox: OutgoingLetter[] = [];
  readonly fight?: Fight;

  lives = LIVES;
  plot: Plot;
  /** The next pipe is first. Pipes join it a shuffled set at a time, so none is ever long in coming. */
  upcoming: number[] = [];
  /** The legs that the water has entered. It is still filling the last. */
  wet: Leg[] = [];
  /** How full that leg is, or before there is one the spring, from 0 to 1. */
  fill = 0;
  rushing = false;
  /** While above 0, the water has spilled and the plot's result is shown. */
  resultTicks = 0;
  ticksSinceLaying = SECOND;
  readonly cursor = new Cursor(LAYOUT);

  private laid = 0;
  private attempts = 0;
  private longest = 0;
  private blooms = 0;
  private rng: Rng;
  private readonly seed: number;
  private readonly plots = new Waves(0);

  constructor(seed: number, _mapText: string = '', opts: Options = {}) {
    this.fight = fightOf(FIGHT, seed, opts);
    this.seed = seed;
    this.rng = new Rng(seed);
    this.plot = this.openPlot();
    this.cursor.moveTo(beyond(this.plot.spring, this.plot.spout).cell);
  }

  /** The pipes that the player is shown. */
  get queue(): number[] {
    return this.upcoming.slice(0, QUEUE_LENGTH);
  }

  /** How many pipes the water must pass on this plot. */
  get quota(): number {
    return this.plots.ramp(QUOTA);
  }

  /** The ticks that the spring or pipe that is filling takes in all. */
  get fillTicks(): number {
    if (this.rushing) return RUSH_TICKS_PER_PIPE;
    return this.plots.ramp(this.wet.length === 0 ? HEAD_START : TICKS_PER_PIPE);
  }

  /** What finishing this plot earns, were the water to stop now. */
  get bonus(): number {
    const wasted = this.laid - new Set(this.wet.map(({ cell }) => cell)).size;
    return Math.max(0, POINTS_PER_PLOT * this.level - WASTE_POINTS * wasted);
  }

  /** Whether a rival's trouble may draw nearer. */
  get playing(): boolean {
    return this.resultTicks === 0;
  }

  /** A cactus grows on bare ground, well clear of the open end of the pipes. */
  landTrouble(rng: Rng): void {
    const { plot } = this;
    const { cell: mouth } = plot.route().end;
    const isSpare = (cell: number): boolean =>
      plot.isGround(cell) &&
      plot.pipes[cell] === NO_PIPE &&
      !plot.buds.includes(cell) &&
      (mouth === NOWHERE || stepsBetween(PLOT, cell, mouth) > CACTUS_GAP);
    const spare = cellsWhere(PLOT, isSpare);
    if (spare.length === 0 || plot.cacti.length >= this.plots.ramp(CACTI) + EXTRA_CACTI) return;
    const cell = rng.pick(spare);
    plot.cacti.push(cell);
    this.effects.push({ type: 'burst', ...middleOnScreen(LAYOUT, cell), color: COLORS.dust, size: 2 });
  }

  update(mask: number, axes?: readonly number[]): void {
    this.events.length = 0;
    if (this.over) return;
    const pressed = this.cursor.read(mask, axes);
    this.ticksSinceLaying++;
    if (this.resultTicks > 0) {
      if (--this.resultTicks === 0) this.moveOn();
      return;
    }
    if (pressed & A && this.cursor.cell !== NOWHERE) this.lay(this.cursor.cell);
    if (pressed & B && !this.rushing) this.rush();
    this.fill += 1 / this.fillTicks;
    if (this.fill >= 1) this.flowOn();
    if (!this.over) this.fight?.tick(this);
  }

  receive(letter: Letter): void {
    this.fight?.receive(letter);
  }

  render(r: Renderer, view: View): void {
    drawPipes(this, r, view);
    drawFight(r, this.fight, SIZE[0]);
  }

  stats(): { label: Text; value: number }[] {
    return [
      { label: WORDS.plots, value: this.level - 1 },
      { label: WORDS.longest, value: this.longest },
      { label: WORDS.blooms, value: this.blooms },
    ];
  }

  isWet(cell: number): boolean {
    return this.wet.some((leg) => leg.cell === cell);
  }

  canLay(cell: number): boolean {
    return this.plot.isGround(cell) && !this.isWet(cell);
  }

  private openPlot(): Plot {
    // A stream for each plot gives everyone the same land and pipes, however many they used before.
    this.rng = new Rng(this.seed, ++this.attempts);
    const plot = new Plot(this.rng, this.plots.ramp(CACTI), BUDS);
    this.upcoming = this.rng.shuffle([...PIPES]);
    this.wet = [];
    this.fill = 0;
    this.laid = 0;
    this.rushing = false;
    return plot;
  }

  private lay(cell: number): void {
    if (!this.canLay(cell)) {
      this.events.push('deny');
      return;
    }
    const replaces = this.plot.pipes[cell] !== NO_PIPE;
    if (replaces) this.fill += REPLACING_TICKS / this.fillTicks;
    this.plot.pipes[cell] = this.upcoming.shift() as number;
    if (this.upcoming.length < QUEUE_LENGTH) this.upcoming.push(...this.rng.shuffle([...PIPES]));
    this.laid++;
    this.ticksSinceLaying = 0;
    this.events.push(replaces ? 'hit' : 'lock');
    const color = replaces ? COLORS.copper[0] : COLORS.dust;
    this.effects.push({ type: 'burst', ...middleOnScreen(LAYOUT, cell), color, size: replaces ? 2 : 1 });
  }

  /** It cannot be taken back, so it is refused while it would cost a life. */
  private rush(): void {
    this.rushing = this.plot.route().legs.length >= this.quota;
    this.events.push(this.rushing ? 'powerUp' : 'deny');
  }

  private flowOn(): void {
    const { legs, end } = this.plot.route();
    const leg = legs.at(this.wet.length);
    if (!leg) {
      const last = legs.at(-1)?.cell ?? this.plot.spring;
      this.spill(rimOf(last, end.heading));
      return;
    }
    const isCrossing = this.isWet(leg.cell);
    this.fill = 0;
    this.wet.push(leg);
    this.longest = Math.max(this.longest, this.wet.length);
    this.events.push(this.wet.length === this.quota ? 'levelUp' : `eat:${this.wet.length % 8}`);
    this.reward(leg.cell, this.wet.length > this.quota ? SURPLUS_POINTS : PIPE_POINTS);
    if (isCrossing) this.reward(leg.cell, CROSSING_POINTS, COLORS.foam);
    else if (this.plot.buds.includes(leg.cell)) {
      this.blooms++;
      this.reward(leg.cell, BUD_POINTS, COLORS.petal);
    }
  }

  /** Given a colour, it is a prize to make a show of. */
  private reward(cell: number, basePoints: number, color?: string): void {
    const points = basePoints * (this.rushing ? RUSH_MULTIPLIER : 1);
    this.score += points;
    if (!color) return;
    const place = middleOnScreen(LAYOUT, cell);
    this.events.push('bonus');
    this.effects.push(
      { type: 'burst', ...place, color, size: 2 },
      { type: 'text', ...place, color: '#ffffff', text: `+${points}` },
    );
  }

  private spill(place: { x: number; y: number }): void {
    this.fill = 1;
    this.resultTicks = RESULT_TICKS;
    this.effects.push({ type: 'burst', ...place, color: COLORS.water, count: 30, size: 2, gravity: 90 });
    if (this.wet.length >= this.quota) {
      this.score += this.bonus;
      this.events.push('splash', 'clear');
      return;
    }
    this.lives--;
    this.events.push('splash', 'hurt');
    this.effects.push({ type: 'shake', strength: 3 });
  }

  private moveOn(): void {
    this.over = this.lives === 0;
    if (this.over) return;
    if (this.wet.length >= this.quota) this.plots.next();
    this.level = this.plots.number;
    this.plot = this.openPlot();
  }
}
