// Crates: push every crate onto a goal. It plays the level that it is given, or a run of levels from the seed.
import {
  B,
  type ControlsSpec,
  type Effect,
  type OptionsOf,
  type OptionsSpec,
  type Renderer,
  type Text,
  type View,
} from 'coinop';
import { ANY_DIRECTION, DIRECTIONS, neighbour, Presses, RepeatingPresses } from 'coinop/kit';
import { COLORS, middleOf } from './art.ts';
import { cratesBot } from './bot.ts';
import { BUTTONS, RESTART } from './buttons.ts';
import { drawCrates, SIZE } from './draw.ts';
import { generateLevel, LEVELS_IN_A_RUN } from './generate.ts';
import { readLevel, readLevels } from './levels/index.ts';
import { directionOf, isPush, Puzzle } from './puzzle.ts';

const SECOND = 30;
/** The time for a whole run of generated levels. A level that is given has no clock. */
const RUN_TICKS = 300 * SECOND;
const WARNING_TICKS = 10 * SECOND;
/** The pause after a level, in which a stray press cannot spoil the next. */
const CLEAR_TICKS = SECOND;
const REPEAT_DELAY = 7;
const REPEAT_INTERVAL = 3;

const CRATE_POINTS = 25;
const POINTS_PER_LEVEL = 100;
/** The bonus for a level, which loses a point for each move over par. A level that is given has a par of 0. */
const TIDY_POINTS = { generated: 100, given: 1000 };
const POINTS_PER_SECOND_LEFT = 10;

const OPTIONS = {
  repeat: {
    type: 'toggle',
    scope: 'player',
    label: { en: 'Hold to keep walking', es: 'Mantener para seguir andando', ja: '長押しで歩き続ける' },
    help: {
      en: 'Undo repeats too. A push always takes a new press.',
      es: 'Deshacer también se repite. Para empujar siempre hay que volver a pulsar.',
      ja: '「戻す」も連続します。木箱を押すときは毎回押し直します。',
    },
    default: false,
  },
} satisfies OptionsSpec;

/** The latest move, which `render` slides. The rules never wait for it. */
export interface Slide {
  readonly playerFrom: number;
  /** The index of the crate that moved along, or -1. */
  readonly crate: number;
  readonly facing: number;
  age: number;
}

export default class Crates {
  static readonly id = 'crates';
  static readonly title = { en: 'Crates', es: 'Cajas', ja: '木箱パズル' };
  static readonly hint = {
    en: 'Push every crate onto a marked spot. You cannot pull, but you can undo.',
    es: 'Empuja cada caja hasta una marca. No puedes tirar de ellas, pero sí deshacer.',
    ja: 'すべての木箱を印の上まで押そう。引くことはできないが、手は戻せる。',
  };
  static readonly family = 'puzzle';
  static readonly keywords = ['sokoban', 'box pushing', 'warehouse', 'empujar cajas', '倉庫番', 'そうこばん'];
  static readonly medals = [4900, 6500, 7400];
  static readonly goal = 'finish';
  static readonly matchMinutes = 10;
  static readonly size = SIZE;
  static readonly controls: ControlsSpec = { buttons: BUTTONS, zoom: true };
  static readonly options = OPTIONS;
  static readonly levels = readLevels;
  static readonly bot = cratesBot;

  score = 0;
  over = false;
  won = false;
  level = 1;
  events: string[] = [];
  effects: Effect[] = [];

  puzzle: Puzzle;
  /** The generator's solution, which sets the par. Undefined for a level that was given. */
  solution: string | undefined;
  slide: Slide;
  ticksLeft = RUN_TICKS;
  /** Counts down the pause after a level. */
  clearTicks = 0;
  readonly presses = new Presses();
  private readonly repeats: RepeatingPresses | undefined;
  private readonly seed: number;
  /** The most crates that have been on goals at once, so that each scores only once. */
  private mostPlaced: number;
  /** What the last restart threw away, which an undo brings back. */
  private discarded: string[] = [];
  /** The moves of each level before this one. */
  private readonly earlier: string[] = [];

  constructor(seed: number, mapText: string = '', opts: Partial<OptionsOf<typeof OPTIONS>> = {}) {
    const { layout, solution } =
      mapText.trim() === '' ? generateLevel(seed, 1) : { layout: readLevel(mapText), solution: undefined };
    this.seed = seed;
    this.puzzle = new Puzzle(layout);
    this.solution = solution;
    this.mostPlaced = this.puzzle.placed;
    this.slide = this.standing();
    this.repeats = opts.repeat ? new RepeatingPresses(REPEAT_DELAY, REPEAT_INTERVAL) : undefined;
  }

  update(mask: number): void {
    this.events.length = 0;
    if (this.over) return;
    const pressed = this.presses.read(mask);
    const repeated = (this.repeats?.read(mask & (ANY_DIRECTION | B)) ?? 0) & ~pressed;
    this.slide.age++;
    if (this.clearTicks > 0) {
      if (--this.clearTicks === 0) this.nextLevel();
      return;
    }
    if (pressed & RESTART) this.restart();
    if (pressed & B || (repeated & B && this.puzzle.moves.length > 0)) this.undo();
    for (const direction of DIRECTIONS) {
      if (pressed & direction || (repeated & direction && this.canWalk(direction))) this.move(direction);
      if (this.over || this.clearTicks > 0) return;
    }
    if (this.solution !== undefined) this.runClock();
  }

  render(r: Renderer, view: View): void {
    drawCrates(this, r, view);
  }

  stats(): { label: Text; value: number }[] {
    const moves = [...this.earlier.join(''), ...this.puzzle.moves];
    const solved = this.earlier.length + (this.won ? 1 : 0);
    return [
      { label: { en: 'Levels solved', es: 'Niveles resueltos', ja: 'クリアした面' }, value: solved },
      { label: { en: 'Moves', es: 'Pasos', ja: '手数' }, value: moves.length },
      { label: { en: 'Pushes', es: 'Empujes', ja: '押した回数' }, value: moves.filter(isPush).length },
    ];
  }

  /** The moves in LURD, with a line for each level. */
  shareText(): string {
    return [...this.earlier, this.puzzle.moves.join('')].join('\n').trimEnd();
  }

  private standing(): Slide {
    return { playerFrom: this.puzzle.player, crate: -1, facing: directionOf('d'), age: 0 };
  }

  private canWalk(direction: number): boolean {
    const { room, player, crates } = this.puzzle;
    const to = neighbour(room, player, direction);
    return room.inside[to] && !crates.includes(to);
  }

  private move(direction: number): void {
    const { puzzle } = this;
    const playerFrom = puzzle.player;
    const move = puzzle.move(direction);
    const pushedTo = move && isPush(move) ? neighbour(puzzle.room, puzzle.player, direction) : undefined;
    const crate = pushedTo === undefined ? -1 : puzzle.crates.indexOf(pushedTo);
    this.slide = { playerFrom, crate, facing: direction, age: 0 };
    if (pushedTo === undefined) this.events.push(move ? 'move' : 'deny');
    else this.afterPush(pushedTo);
  }

  private afterPush(cell: number): void {
    const { room, placed, crates, player } = this.puzzle;
    this.events.push('push');
    this.effects.push({ type: 'burst', ...middleOf(room, player), color: COLORS.dust, count: 4, speed: 18 });
    if (room.tiles[cell] !== '.') return;
    this.events.push(`coin:${placed}`);
    this.effects.push({ type: 'ring', ...middleOf(room, cell), color: COLORS.done, radius: 12 });
    if (placed > this.mostPlaced) this.score += CRATE_POINTS;
    this.mostPlaced = Math.max(this.mostPlaced, placed);
    if (placed === crates.length) this.finishLevel();
  }

  private undo(): void {
    const { puzzle } = this;
    const playerFrom = puzzle.player;
    const move = puzzle.undo();
    if (move) {
      this.slide = {
        playerFrom,
        crate: puzzle.crates.indexOf(playerFrom),
        facing: directionOf(move),
        age: 0,
      };
      this.events.push('undo');
      return;
    }
    this.events.push(this.discarded.length > 0 ? 'shuffle' : 'deny');
    for (const earlier of this.discarded.splice(0)) puzzle.move(directionOf(earlier));
    this.slide = this.standing();
  }

  private restart(): void {
    const { puzzle } = this;
    if (puzzle.moves.length === 0) return;
    this.discarded = [...puzzle.moves];
    while (puzzle.moves.length > 0) puzzle.undo();
    this.slide = this.standing();
    this.events.push('shuffle');
    this.effects.push({
      type: 'ring',
      ...middleOf(puzzle.room, puzzle.player),
      color: COLORS.goal,
      radius: 16,
    });
  }

  private finishLevel(): void {
    const { room, crates, moves } = this.puzzle;
    const tidy = this.solution === undefined ? TIDY_POINTS.given : TIDY_POINTS.generated;
    const overPar = Math.max(0, moves.length - (this.solution?.length ?? 0));
    this.score += POINTS_PER_LEVEL * this.level + Math.max(0, tidy - overPar);
    for (const cell of crates)
      this.effects.push({ type: 'burst', ...middleOf(room, cell), color: COLORS.done });
    if (this.solution !== undefined && this.level < LEVELS_IN_A_RUN) {
      this.clearTicks = CLEAR_TICKS;
      this.events.push('levelUp');
      return;
    }
    if (this.solution !== undefined)
      this.score += Math.floor((POINTS_PER_SECOND_LEFT * this.ticksLeft) / SECOND);
    this.over = true;
    this.won = true;
    this.events.push('win');
  }

  private nextLevel(): void {
    const { layout, solution } = generateLevel(this.seed, ++this.level);
    this.earlier.push(this.puzzle.moves.join(''));
    this.puzzle = new Puzzle(layout);
    this.solution = solution;
    this.mostPlaced = this.puzzle.placed;
    this.discarded = [];
    this.slide = this.standing();
    this.events.push('go');
  }

  private runClock(): void {
    this.ticksLeft--;
    this.over = this.ticksLeft === 0;
    if (this.over) this.events.push('lose');
    else if (this.ticksLeft <= WARNING_TICKS && this.ticksLeft % SECOND === 0) this.events.push('tick');
  }
}
