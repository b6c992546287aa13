import {
  A,
  type ArcadeGame,
  B,
  type ControlsSpec,
  DOWN,
  type Effect,
  LEFT,
  type Letter,
  type Options,
  type OptionsSpec,
  type OutgoingLetter,
  type Renderer,
  RIGHT,
  Rng,
  type Text,
  UP,
  type View,
} from 'coinop';
import { cellAt, dx, FIGHT_OPTIONS, Presses, RepeatingPresses, SIDEWAYS_BUTTONS } from 'coinop/kit';
import { MINI_SIZE, SIZE } from './art.ts';
import { jewelsBot } from './bot.ts';
import { drawJewels, drawMini } from './draw.ts';
import { celebrateClear, celebrateDrop } from './flourishes.ts';
import { Triple } from './triple.ts';
import {
  collapse,
  doomedCells,
  emptyWell,
  headroom,
  isGem,
  landingRow,
  PRISM,
  ROWS_ABOVE_RIM,
  STONE,
  stack,
  WELL,
} from './well.ts';
import { WORDS } from './words.ts';

const SECOND = 60;
const REPEAT_DELAY = 10;
const REPEAT_INTERVAL = 3;
/** Each link of a chain glows for this long, of which the first part shows the last link's fall. */
const LINK_TICKS = 24;

const GEMS_PER_LEVEL = 30;
/** In a battle the level follows the clock, so that everyone's gems fall equally fast. */
const BATTLE_TICKS_PER_LEVEL = 20 * SECOND;
const POINTS_PER_GEM = 10;
const FIRST_KINDS = 4;
/** One more kind of gem is dealt from each of these triples on. */
const NEW_KINDS_AT = [15, 90];
/** A battle stops short of the last kind, which would punish the faster player. */
const BATTLE_NEW_KINDS_AT = [15];
const TRIPLES_PER_PRISM = 35;

/** A link sends a stone for each gem beyond these, and more for each link before it. */
const GEMS_BEFORE_STONES = 2;
const STONES_PER_LINK = 2;
const MAX_STONES_PER_TRIPLE = 12;
/** Then the roof starts to give way, by one more stone each time, so that every game ends. */
const FIRST_ROCKFALL = 120 * SECOND;
const ROCKFALL_INTERVAL = 12 * SECOND;
const STONE_STREAM = 1;

/** Falling triples of gems. In company it is a battle, in which chains drop stones on rivals. */
export default class Jewels implements ArcadeGame {
  static readonly id = 'jewels';
  static readonly title = WORDS.title;
  static readonly hint = WORDS.hint;
  static readonly family = 'puzzle';
  // Its chains have always dropped stones.
  static readonly options: OptionsSpec = {
    fights: { ...FIGHT_OPTIONS.fights, help: WORDS.fights, formerly: true },
  };
  static readonly keywords = [
    'columns',
    'match 3',
    'match three',
    'bejeweled',
    'puyo',
    'joyas',
    'tres en línea',
    'コラムス',
    'ぷよぷよ',
    '落ちゲー',
  ];
  static readonly medals = [16_000, 52_000, 220_000];
  static readonly tickRate = SECOND;
  static readonly goal = 'survive';
  static readonly size = SIZE;
  static readonly miniSize = MINI_SIZE;
  static readonly help = WORDS.help;
  static readonly bot = jewelsBot;
  static readonly controls: ControlsSpec = {
    buttons: [
      ...SIDEWAYS_BUTTONS,
      { bit: DOWN, label: WORDS.softDrop },
      { bit: A, label: WORDS.cycle, keys: ['ArrowUp', 'KeyW', 'KeyX'], icon: '↻' },
      { bit: UP, label: WORDS.hardDrop, keys: ['Space'], icon: '⤓' },
      { bit: B, label: WORDS.cycleBack, keys: ['KeyZ'], icon: '↺' },
    ],
  };

  score = 0;
  over = false;
  level = 1;
  events: string[] = [];
  effects: Effect[] = [];
  outbox: OutgoingLetter[] = [];

  readonly seat: number;
  ticks = 0;
  readonly well = emptyWell();
  triple: Triple;
  next: number[];
  dealt = 0;
  gems = 0;
  /** Stones that will fall once a triple clears nothing. */
  pending = 0;
  /** The cells of the link that is glowing. While there are any, the next triple can be steered but does not sink. */
  doomed: number[] = [];
  /** The links that the latest triple has set off. */
  chain = 0;
  /** How many rows each cell's content fell when the well last changed, `settledTicks` ago. */
  fallen = emptyWell();
  settledTicks = 0;

  private readonly isBattle: boolean;
  private readonly fights: boolean;
  private longestChain = 0;
  private stonesSent = 0;
  private readonly presses = new Presses();
  private readonly shifts = new RepeatingPresses(REPEAT_DELAY, REPEAT_INTERVAL);
  private readonly gemRng: Rng;
  private readonly stoneRng: Rng;

  constructor(seed: number, _mapText: string = '', opts: Options = {}) {
    this.seat = Number(opts.seat ?? 0);
    this.isBattle = Number(opts.seats) > 1;
    this.fights = opts.fights !== false;
    // Stones have a stream of their own, so that every seat is dealt the same gems whatever falls on it.
    this.gemRng = new Rng(seed);
    this.stoneRng = new Rng(seed, STONE_STREAM);
    this.triple = new Triple(this.deal());
    this.next = this.deal();
  }

  /** With a fraction for the way to the next. */
  get levelsGained(): number {
    return this.isBattle ? this.ticks / BATTLE_TICKS_PER_LEVEL : this.gems / GEMS_PER_LEVEL;
  }

  update(mask: number): void {
    this.events.length = 0;
    if (this.over) return;
    this.ticks++;
    this.settledTicks++;
    this.shakeRoof();
    if (this.levelsGained >= this.level) {
      this.level++;
      this.events.push('levelUp');
    }
    const pressed = this.presses.read(mask);
    const step = dx(this.shifts.read(mask & (LEFT | RIGHT)));
    if (step !== 0 && this.triple.shift(this.well, step)) this.events.push('move');
    if (pressed & (A | B)) {
      this.triple.cycle(pressed & A ? 1 : 2);
      this.events.push('rotate');
    }
    if (pressed & UP) this.hardDrop();
    else if (this.doomed.length > 0) {
      if (this.settledTicks >= LINK_TICKS) this.clearLink();
    } else if (this.triple.sink(this.well, this.level, (mask & DOWN) !== 0)) this.land('lock');
  }

  receive({ type, data }: Letter): void {
    if (type !== 'garbage' || typeof data !== 'number' || !Number.isInteger(data) || data <= 0) return;
    this.pending += data;
    this.events.push('garbageIncoming');
  }

  render(r: Renderer, view: View): void {
    drawJewels(this, r, view);
  }

  renderMini(r: Renderer, view: View): void {
    drawMini(this, r, view);
  }

  stats(): { label: Text; value: number }[] {
    return [
      { label: WORDS.gems, value: this.gems },
      { label: WORDS.longestChain, value: this.longestChain },
      { label: WORDS.attack, value: this.stonesSent },
    ];
  }

  private deal(): number[] {
    if (++this.dealt % TRIPLES_PER_PRISM === 0) return [PRISM, PRISM, PRISM];
    const steps = this.isBattle ? BATTLE_NEW_KINDS_AT : NEW_KINDS_AT;
    const kinds = FIRST_KINDS + steps.filter((from) => this.dealt >= from).length;
    return [0, 1, 2].map(() => this.gemRng.between(1, kinds));
  }

  private hardDrop(): void {
    // Nobody has to sit through a chain: a drop plays the rest of it at once.
    while (this.doomed.length > 0) this.clearLink();
    if (this.over) return;
    const { column, row } = this.triple;
    const landing = landingRow(this.well, column);
    this.score += landing - row;
    celebrateDrop(this, column, row, landing);
    this.land('hardDrop');
  }

  private land(sound: string): void {
    stack(this.well, this.triple.column, this.triple.kinds);
    this.events.push(sound);
    this.triple = new Triple(this.next);
    this.next = this.deal();
    this.chain = 0;
    this.settle(emptyWell());
    if (this.doomed.length === 0 && !this.over) this.dropStones();
  }

  private clearLink(): void {
    const gems = this.doomed.filter((cell) => isGem(this.well[cell])).length;
    const points = gems * POINTS_PER_GEM * ++this.chain * this.level;
    // A prism is luck, so only lines attack.
    if (!this.well.includes(PRISM))
      this.attack(gems - GEMS_BEFORE_STONES + STONES_PER_LINK * (this.chain - 1));
    this.score += points;
    this.gems += gems;
    this.longestChain = Math.max(this.longestChain, this.chain);
    celebrateClear(this, points);
    this.settle(collapse(this.well, this.doomed));
  }

  /** Stones that wait above this well are cancelled first. */
  private attack(stones: number): void {
    const sent = Math.max(0, stones - this.pending);
    this.pending -= stones - sent;
    this.stonesSent += sent;
    if (sent > 0 && this.fights) this.outbox.push({ to: 'next', type: 'garbage', data: sent });
  }

  private settle(fallen: number[]): void {
    this.fallen = fallen;
    this.settledTicks = 0;
    this.doomed = doomedCells(this.well);
    if (this.doomed.length > 0 || headroom(this.well) >= ROWS_ABOVE_RIM) return;
    this.over = true;
    this.events.push('die');
    this.effects.push({ type: 'shake', strength: 4 });
  }

  private dropStones(): void {
    const stones = Math.min(this.pending, MAX_STONES_PER_TRIPLE);
    if (stones === 0) return;
    const columns = this.stoneRng.shuffle(Array.from({ length: WELL.width }, (_, column) => column));
    const fallen = emptyWell();
    for (let stone = 0; stone < stones; stone++) {
      const column = columns[stone % WELL.width];
      const row = landingRow(this.well, column);
      this.well[cellAt(WELL, column, row)] = STONE;
      fallen[cellAt(WELL, column, row)] = row;
    }
    this.pending -= stones;
    this.events.push('land');
    this.effects.push({ type: 'shake', strength: 2 });
    this.settle(fallen);
  }

  private shakeRoof(): void {
    const since = this.ticks - FIRST_ROCKFALL;
    if (since < 0 || since % ROCKFALL_INTERVAL !== 0) return;
    this.pending += 1 + since / ROCKFALL_INTERVAL;
    this.events.push(since === 0 ? 'alarm' : 'garbageIncoming');
  }
}
