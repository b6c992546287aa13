// Polar Puck: air hockey for two, three or four sides, each with a goal to keep.
import {
  A,
  type ControlsSpec,
  type Effect,
  type OptionsOf,
  type Renderer,
  Rng,
  type SeatInput,
  type Text,
  type WorldGame,
  type WorldOptions,
  type WorldView,
} from 'coinop';
import { DIRECTION_BUTTONS, leadersOf, Rounds, seatsBySide, sidesOf, totalOf } from 'coinop/kit';
import { COLORS } from './art.ts';
import { puckBot } from './bot.ts';
import { drawPuck } from './draw.ts';
import { Mallet } from './mallet.ts';
import { type Contacts, type Disc, slide } from './physics.ts';
import { pointBy, Rink, SIZE } from './rink.ts';
import { HELP, OPTIONS, TEXT } from './words.ts';

const SECOND = 60;
const TOP_SPEEDS: Record<string, number> = { gentle: 4.5, normal: 6, fast: 7.5 };
/** Half a goal's width: for one keeper, more for each other, and the most that overtime makes it. */
const MOUTH = { alone: 41, perMate: 6, widest: 55 };
const WIDENING = 0.7 / SECOND;
const OVERTIME_TICKS = 60 * SECOND;

/** How far in front of its goal a mallet starts, and the puck is served. */
const HOME_DEPTH = 22;
const SERVE_DEPTH = 68;
const MATES_APART = 30;
/** A side may keep the puck this long. One whose players are all away loses it sooner. */
const HOLD_TICKS = 6 * SECOND;
const ABSENT_HOLD_TICKS = 2 * SECOND;
/** A puck that has been handed on lies still for a moment, to be found. */
const HANDOVER_TICKS = 30;
/** The first lies still while players find their mallets. */
const OPENING_TICKS = 90;

/** Closing speeds, in pixels a tick, at which a touch is heard, and throws sparks. */
const AUDIBLE = 0.8;
const SMASH = 5;

type PuckOptions = OptionsOf<typeof OPTIONS> & WorldOptions;

export default class Puck implements WorldGame {
  static readonly kind = 'world';
  static readonly id = 'puck';
  static readonly title = TEXT.title;
  static readonly hint = TEXT.hint;
  static readonly family = 'action';
  static readonly keywords = [
    'air hockey',
    'pong',
    'sports',
    'hockey de mesa',
    'deportes',
    'エアホッケー',
    'スポーツ',
  ];
  static readonly seats = [2, 4];
  static readonly teams = true;
  static readonly tickRate = SECOND;
  static readonly size = SIZE;
  static readonly controls: ControlsSpec = {
    axes: 'pointer',
    buttons: [...DIRECTION_BUTTONS, { bit: A, label: TEXT.lunge, touch: 'none' }],
  };
  static readonly options = OPTIONS;
  static readonly help = HELP;
  static readonly glides = ['puck', 'mallets'];
  static readonly bot = puckBot;

  scores: number[];
  over = false;
  events: string[] = [];
  effects: Effect[] = [];
  readonly puck: Disc = { x: 0, y: 0, vx: 0, vy: 0, movedX: 0, movedY: 0 };
  readonly mallets: Mallet[];
  readonly rink: Rink;
  /** A round lasts until a goal. */
  readonly rounds = new Rounds(SECOND, 0, 1);
  readonly sides: number[];
  /** By zone: the seats that play in it. */
  readonly keepers: number[][];
  /** The points that win. */
  readonly target: number;
  readonly topSpeed: number;
  readonly seed: number;
  /** Of play. It is below 0 in overtime. */
  ticksLeft: number;
  /** The zone that the puck is in, and for how long it has been. That is below 0 while it lies still. */
  holder = 0;
  heldTicks = 0;
  private ticks = 0;
  private readonly totals: { goals: number; conceded: number; hits: number }[];

  constructor(seed: number, _mapText: string, opts: PuckOptions) {
    this.seed = seed;
    this.sides = sidesOf(opts);
    this.keepers = seatsBySide(this.sides);
    this.scores = this.sides.map(() => 0);
    this.totals = this.sides.map(() => ({ goals: 0, conceded: 0, hits: 0 }));
    this.target = opts.goals * (this.keepers.length > 2 ? 2 : 1);
    this.topSpeed = TOP_SPEEDS[opts.speed];
    this.ticksLeft = opts.minutes * 60 * SECOND;
    this.rink = new Rink(this.keepers.map(({ length }) => MOUTH.alone + MOUTH.perMate * (length - 1)));
    this.mallets = this.sides.map((_, seat) => {
      const zone = this.keepers.findIndex((seats) => seats.includes(seat));
      const mates = this.keepers[zone];
      const aside = (mates.indexOf(seat) - (mates.length - 1) / 2) * MATES_APART;
      return new Mallet(zone, pointBy(this.rink.goals[zone], aside, -HOME_DEPTH));
    });
    this.serve(new Rng(seed).int(this.keepers.length));
    this.heldTicks = -OPENING_TICKS;
  }

  /** The music quickens as the leader nears the target. */
  get level(): number {
    return (
      1 +
      Math.floor((6 * Math.max(...this.keepers.map((seats) => totalOf(this.scores, seats)))) / this.target)
    );
  }

  /** How much of its time with the puck the holder has used, from 0 to 1. */
  get heldShare(): number {
    const isEmpty = this.keepers[this.holder].every((seat) => this.mallets[seat].away);
    return this.heldTicks / (isEmpty ? ABSENT_HOLD_TICKS : HOLD_TICKS);
  }

  update(inputs: readonly SeatInput[]): void {
    if (this.over) return;
    const { rounds } = this;
    this.ticks++;
    const change = rounds.step(this.events);
    if (change === 'over') this.over = true;
    // The puck lies in the goal of the side that is to serve.
    if (change === 'next') this.serve(this.holder);

    for (const [seat, mallet] of this.mallets.entries()) mallet.steer(inputs[seat], this.puck);
    const contacts = slide(this, rounds.playing && this.heldTicks >= 0);
    if (!rounds.playing) return;
    this.hear(contacts);
    if (contacts.goal !== undefined) this.score(contacts.goal);
    else {
      this.watchHolder();
      this.runClock();
    }
  }

  render(r: Renderer, view: WorldView<this>): void {
    drawPuck(this, r, view);
  }

  stats(seat: number): { label: Text; value: number }[] {
    const { goals, conceded, hits } = this.totals[seat];
    return [
      { label: TEXT.goals, value: goals },
      { label: TEXT.conceded, value: conceded },
      { label: TEXT.hits, value: hits },
    ];
  }

  private serve(zone: number): void {
    Object.assign(this.puck, pointBy(this.rink.goals[zone], 0, -SERVE_DEPTH), {
      vx: 0,
      vy: 0,
      movedX: 0,
      movedY: 0,
    });
    this.holder = zone;
    this.heldTicks = 0;
    for (const mallet of this.mallets) mallet.touchedAt = -1;
  }

  private hear({ hits, wall }: Contacts): void {
    const { x, y } = this.puck;
    if (wall > AUDIBLE) this.events.push('bounce');
    for (const { seat, force } of hits) {
      const mallet = this.mallets[seat];
      const isNew = mallet.touchedAt < 0 || this.ticks - mallet.touchedAt > SECOND / 10;
      mallet.touchedAt = this.ticks;
      if (!isNew || force < AUDIBLE) continue;
      this.totals[seat].hits++;
      this.events.push(force > SMASH ? 'hit' : 'lock');
      if (force > SMASH) this.effects.push({ type: 'burst', x, y, color: COLORS.frost, count: 8, speed: 60 });
    }
  }

  /** With three or four sides, all who kept the puck out get a point, and the scorer one more. */
  private score(zone: number): void {
    const { x, y } = this.puck;
    const rivals = this.keepers.filter((_, other) => other !== zone);
    const [latest] = rivals.flat().sort((a, b) => this.mallets[b].touchedAt - this.mallets[a].touchedAt);
    const scorer = this.mallets[latest].touchedAt >= 0 ? latest : undefined;
    for (const seats of rivals) this.scores[seats.find((seat) => seat === scorer) ?? seats[0]]++;
    if (scorer !== undefined) {
      this.totals[scorer].goals++;
      if (rivals.length > 1) this.scores[scorer]++;
    }
    for (const seat of this.keepers[zone]) this.totals[seat].conceded++;
    this.holder = zone;
    this.heldTicks = 0;

    const leaders = leadersOf(this.scores, this.sides);
    const isWon = leaders.length > 0 && (this.ticksLeft <= 0 || totalOf(this.scores, leaders) >= this.target);
    const credited = scorer === undefined ? (rivals.length === 1 ? rivals[0] : []) : [scorer];
    this.rounds.end(isWon ? leaders : credited, isWon);
    this.events.push('!bonus');
    this.effects.push({ type: 'burst', x, y, color: COLORS.frost, count: 24, speed: 80, size: 2 });
  }

  /** A puck that is stuck, out of reach or being sat on goes to the next side, so play never stalls. */
  private watchHolder(): void {
    const zone = this.rink.zoneAt(this.puck);
    this.heldTicks = zone === this.holder ? this.heldTicks + 1 : 0;
    this.holder = zone;
    if (this.heldShare < 1) return;
    this.serve((zone + 1) % this.keepers.length);
    this.heldTicks = -HANDOVER_TICKS;
    this.events.push('deny');
    this.effects.push({ type: 'ring', x: this.puck.x, y: this.puck.y, color: COLORS.warning, radius: 24 });
  }

  /** A tie at the end is played on, between goals that grow, for a minute at most. */
  private runClock(): void {
    if (--this.ticksLeft > 0) return;
    const leaders = leadersOf(this.scores, this.sides);
    if (leaders.length > 0 || this.ticksLeft <= -OVERTIME_TICKS) {
      this.rounds.end(leaders, true);
      this.events.push('!levelUp');
      return;
    }
    if (this.ticksLeft === 0) this.events.push('!alarm');
    for (const goal of this.rink.goals) goal.mouth = Math.min(MOUTH.widest, goal.mouth + WIDENING);
  }
}
