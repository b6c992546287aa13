import {
  A,
  type ArcadeGame,
  type ControlsSpec,
  type Effect,
  type Mode,
  type Options,
  type OptionsSpec,
  type Renderer,
  Rng,
  type Text,
  type View,
} from 'coinop';
import {
  cellUnder,
  columnOf,
  DIRECTION_BUTTONS,
  DIRECTIONS,
  directionTo,
  middleOnScreen,
  NOWHERE,
  neighbour,
  opposite,
  Presses,
  rowOf,
} from 'coinop/kit';
import { COLORS, LAYOUT, SIZE } from './art.ts';
import { slideBot } from './bot.ts';
import { drawSlide } from './draw.ts';
import { PICTURES } from './pictures.ts';
import { GAP, movesInto, scramble, slid, TILE_COUNT, TRAY, tilesAtHome } from './tray.ts';
import { WORDS } from './words.ts';

const SECOND = 30;
/** How far each postcard's tiles are from home in all, the time that it adds to the clock, and its par in moves. */
const POSTCARDS = [
  { disorder: 6, seconds: 60, par: 12 },
  { disorder: 12, seconds: 45, par: 40 },
  { disorder: 20, seconds: 50, par: 80 },
  { disorder: 28, seconds: 55, par: 120 },
  { disorder: 38, seconds: 60, par: 160 },
];
/** The one postcard of the mode that is ranked by time. */
const SPRINT = [{ disorder: 30, seconds: 300, par: 130 }];
const RESULT_TICKS = 3 * SECOND;
/** Any press skips a result, except one so soon that it was meant for the tray. */
const STRAY_PRESS_TICKS = 12;
const WARNING_TICKS = 10 * SECOND;

/** For each tile more than have been home at once before, so that sliding one in and out earns nothing. */
const TILE_POINTS = 10;
const POINTS_PER_POSTCARD = 200;
const UNDER_PAR_POINTS = 10;
const SECOND_POINTS = 5;

/** The 15-puzzle: five postcards to put together, each more shuffled than the last. */
export default class Slide implements ArcadeGame {
  static readonly id = 'slide';
  static readonly title = WORDS.title;
  static readonly hint = WORDS.hint;
  static readonly family = 'puzzle';
  static readonly keywords = [
    '15 puzzle',
    'fifteen puzzle',
    'sliding puzzle',
    'taquin',
    'rompecabezas deslizante',
    '15パズル',
    'スライドパズル',
  ];
  static readonly medals = [3300, 9100, 10_000];
  static readonly size = SIZE;
  static readonly bot = slideBot;
  static readonly options: OptionsSpec = {
    sprint: { type: 'toggle', scope: 'mode', default: false, label: WORDS.sprint },
  };
  // The first has no id, as the boards of a game without modes have none.
  static readonly modes: readonly Mode[] = [
    { id: '', title: WORDS.album, opts: {}, rank: 'score' },
    { id: 'sprint', title: WORDS.sprint, opts: { sprint: true }, rank: 'ticks', medals: [3450, 1260, 480] },
  ];
  // A direction names the one tile that can slide that way, so keys need no cursor.
  static readonly controls: ControlsSpec = {
    buttons: DIRECTION_BUTTONS,
    touch: 'swipe',
    axes: 'pointer',
    press: A,
  };

  score = 0;
  over = false;
  won = false;
  level = 0;
  events: string[] = [];
  effects: Effect[] = [];

  ticksLeft = 0;
  tiles: number[] = [];
  /** On this postcard. A tap that slides a whole row counts each tile. */
  moves = 0;
  /** The tray before the latest press, `ticksSinceMove` ago, from which the picture slides. */
  before: number[] = [];
  ticksSinceMove = 0;
  /** While above 0, the postcard is whole and its `bonus` is shown. */
  resultTicks = 0;
  bonus = 0;

  readonly isSprint: boolean;

  private allMoves = 0;
  private mostAtHome = 0;
  private readonly pictureOrder: number[];
  private readonly presses = new Presses();
  private readonly rng: Rng;

  constructor(seed: number, _mapText: string = '', opts: Options = {}) {
    this.isSprint = opts.sprint === true;
    this.rng = new Rng(seed);
    this.pictureOrder = this.rng.shuffle([...PICTURES.keys()]);
    this.nextPostcard();
  }

  /** An index into `PICTURES`. */
  get picture(): number {
    return this.pictureOrder[this.level - 1];
  }

  /** What the clock shows: the time taken in a sprint, and else the time left. */
  get clock(): number {
    return this.isSprint ? SPRINT[0].seconds * SECOND - this.ticksLeft : this.ticksLeft;
  }

  private get postcards(): typeof POSTCARDS {
    return this.isSprint ? SPRINT : POSTCARDS;
  }

  get par(): number {
    return this.postcards[this.level - 1].par;
  }

  get gap(): number {
    return this.tiles.indexOf(GAP);
  }

  get isHurried(): boolean {
    return this.ticksLeft <= WARNING_TICKS;
  }

  update(mask: number, [x, y]: readonly number[] = [-1, -1]): void {
    this.events.length = 0;
    if (this.over) return;
    const pressed = this.presses.read(mask);
    this.ticksSinceMove++;
    if (this.resultTicks > 0) {
      const skips = pressed !== 0 && this.ticksSinceMove >= STRAY_PRESS_TICKS;
      if (--this.resultTicks === 0 || skips) this.nextPostcard();
      return;
    }
    if (pressed & A) this.push(cellUnder(LAYOUT, x, y));
    for (const direction of DIRECTIONS) {
      if (pressed & direction) this.push(neighbour(TRAY, this.gap, opposite(direction)));
    }
    if (this.resultTicks > 0) return;
    this.over = --this.ticksLeft === 0;
    if (this.isHurried && this.ticksLeft % SECOND === 0) this.events.push(this.over ? 'lose' : 'tick');
  }

  render(r: Renderer, view: View): void {
    drawSlide(this, r, view);
  }

  stats(): { label: Text; value: number }[] {
    return [
      { label: WORDS.postcards, value: this.level - (this.won ? 0 : 1) },
      { label: WORDS.moves, value: this.allMoves },
    ];
  }

  /** Whether a cell's tile is in the gap's row or column. */
  canPush(cell: number): boolean {
    const { gap } = this;
    if (cell === NOWHERE || cell === gap) return false;
    return columnOf(TRAY, cell) === columnOf(TRAY, gap) || rowOf(TRAY, cell) === rowOf(TRAY, gap);
  }

  /** Slides a tile towards the gap, with those between. */
  private push(cell: number): void {
    if (this.resultTicks > 0) return;
    if (!this.canPush(cell)) {
      this.events.push('deny');
      return;
    }
    this.before = this.tiles;
    this.ticksSinceMove = 0;
    this.events.push('push');
    while (this.gap !== cell) {
      const { gap } = this;
      const way = directionTo(TRAY, gap, cell);
      const [next] = movesInto(gap).filter((other) => directionTo(TRAY, gap, other) === way);
      this.tiles = slid(this.tiles, next);
      this.moves++;
      this.allMoves++;
      this.rewardHoming(gap);
    }
    if (tilesAtHome(this.tiles) === TILE_COUNT) this.finishPostcard();
  }

  private rewardHoming(cell: number): void {
    const atHome = tilesAtHome(this.tiles);
    if (atHome <= this.mostAtHome) return;
    this.mostAtHome = atHome;
    this.score += TILE_POINTS * this.level;
    this.events.push(`coin:${this.mostAtHome >> 1}`);
    this.effects.push({ type: 'burst', ...middleOnScreen(LAYOUT, cell), color: COLORS.gold });
  }

  private finishPostcard(): void {
    const thrift = Math.max(0, this.par - this.moves) * UNDER_PAR_POINTS;
    const haste = Math.ceil(this.ticksLeft / SECOND) * SECOND_POINTS;
    this.bonus = POINTS_PER_POSTCARD * this.level + thrift + haste;
    this.score += this.bonus;
    this.resultTicks = RESULT_TICKS;
    this.won = this.level === this.postcards.length;
    this.over = this.won;
    this.events.push(this.won ? 'win' : 'levelUp');
    this.effects.push({
      type: 'burst',
      ...middleOnScreen(LAYOUT, this.gap),
      color: COLORS.gold,
      count: 40,
      speed: 90,
      size: 2,
    });
  }

  private nextPostcard(): void {
    const { disorder, seconds } = this.postcards[this.level++];
    this.tiles = scramble(this.rng, disorder);
    this.before = this.tiles;
    this.mostAtHome = tilesAtHome(this.tiles);
    this.ticksLeft += seconds * SECOND;
    this.moves = 0;
    this.resultTicks = 0;
    this.events.push('shuffle');
  }
}
