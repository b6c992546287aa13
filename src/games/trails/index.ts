// Comet Trails: everyone steers a line that never stops growing, and whoever touches one is out of the round.
import {
  type ControlsSpec,
  cos,
  type Effect,
  LEFT,
  type OptionsOf,
  type Renderer,
  RIGHT,
  Rng,
  type SeatInput,
  sin,
  type Text,
  type WorldGame,
  type WorldOptions,
  type WorldView,
} from 'coinop';
import { distance, leadersOf, type Point, ROUND_WORDS, Rounds, sidesOf } from 'coinop/kit';
import { COLORS, SIZE } from './art.ts';
import { trailsBot } from './bot.ts';
import { drawTrails } from './draw.ts';
import { Field, FREE } from './field.ts';
import { Path } from './path.ts';
import { Rider, TURN } from './rider.ts';
import { HELP, OPTIONS, TEXT } from './words.ts';

const SECOND = 60;
const SPEEDS: Record<string, number> = { gentle: 0.62, normal: 0.75, fast: 0.95 };
/** The field's side is the first, and the second for each seat. */
const SIDE = [180, 10];
/** Riders start on a ring, at this share of the side from the middle. A crowd takes turns with a second. */
const START_RINGS = [0.37, 0.2];
const MOST_ON_ONE_RING = 8;
/** They point round the ring, so as not to meet in the middle, and inwards by this share of the angle to the next. */
const START_SLANT = [0.15, 0.45] as const;

/** From then on the walls close in, so that every round ends. */
const CLOSING_TICK = 22 * SECOND;
const CLOSING_SPEED = 3 / SECOND;

const PICKUP_KINDS = ['ghost', 'ghost', 'rush', 'rush', 'slow', 'slow', 'wipe'] as const;
const TICKS_PER_PICKUP = 3 * SECOND;
const MOST_PICKUPS = 4;
const PICKUP_REACH = 7;
const PICKUP_MARGIN = 16;
const SPELL_TICKS = 3 * SECOND;

export interface Pickup extends Point {
  readonly kind: (typeof PICKUP_KINDS)[number];
}

type TrailsOptions = OptionsOf<typeof OPTIONS> & WorldOptions;

export default class Trails implements WorldGame {
  static readonly kind = 'world';
  static readonly id = 'trails';
  static readonly title = TEXT.title;
  static readonly hint = TEXT.hint;
  static readonly family = 'action';
  static readonly keywords = [
    'tron',
    'light cycles',
    'curve fever',
    'achtung die kurve',
    'motos de luz',
    'トロン',
    'ライトサイクル',
  ];
  static readonly seats = [2, 16];
  static readonly teams = true;
  static readonly tickRate = SECOND;
  static readonly size = SIZE;
  static readonly controls: ControlsSpec = {
    buttons: [
      { bit: LEFT, label: TEXT.left, touch: 'left' },
      { bit: RIGHT, label: TEXT.right, touch: 'right' },
    ],
  };
  static readonly options = OPTIONS;
  static readonly help = HELP;
  static readonly glides = ['riders'];
  static readonly bot = trailsBot;

  scores: number[];
  over = false;
  events: string[] = [];
  effects: Effect[] = [];
  riders: Rider[] = [];
  pickups: Pickup[] = [];
  readonly field: Field;
  readonly rounds = new Rounds(SECOND);
  readonly sides: number[];
  readonly speed: number;
  readonly seed: number;
  readonly opts: TrailsOptions;
  private readonly totals: { wins: number; caught: number; pickups: number; longest: number }[];
  private readonly rng: Rng;

  constructor(seed: number, _mapText: string, opts: TrailsOptions) {
    this.seed = seed;
    this.opts = opts;
    this.rng = new Rng(seed);
    this.sides = sidesOf(opts);
    this.speed = SPEEDS[opts.speed];
    this.scores = this.sides.map(() => 0);
    this.totals = this.sides.map(() => ({ wins: 0, caught: 0, pickups: 0, longest: 0 }));
    this.field = new Field(SIDE[0] + SIDE[1] * opts.seats);
    this.layOut();
  }

  get level(): number {
    return this.rounds.number;
  }

  update(inputs: readonly SeatInput[]): void {
    if (this.over) return;
    const change = this.rounds.step(this.events);
    if (change === 'over') this.over = true;
    if (change === 'next') this.layOut();
    if (this.rounds.phase === 'result') return;

    // Steering works in the countdown too, which lets a player aim, and find which head is theirs.
    const riding = this.riders.filter(({ alive }) => alive);
    for (const rider of riding) {
      const { mask, present } = inputs[rider.seat];
      rider.heading += (mask & RIGHT ? TURN : 0) - (mask & LEFT ? TURN : 0);
      rider.away = !present;
    }
    if (this.rounds.playing) this.play(riding);
  }

  render(r: Renderer, view: WorldView<this>): void {
    drawTrails(this, r, view);
  }

  stats(seat: number): { label: Text; value: number }[] {
    const { wins, caught, pickups, longest } = this.totals[seat];
    return [
      { label: ROUND_WORDS.roundsWon, value: wins },
      { label: TEXT.caught, value: caught },
      { label: TEXT.pickups, value: pickups },
      { label: TEXT.longest, value: Math.floor(longest / SECOND) },
    ];
  }

  private layOut(): void {
    const { field, rng } = this;
    const turn = rng.float(0, 2 * Math.PI);
    const spin = rng.pick([-1, 1]);
    const { length } = this.sides;
    this.riders = rng.shuffle([...this.sides.keys()]).map((place, seat) => {
      const angle = turn + (2 * Math.PI * place) / length;
      const radius = field.side * START_RINGS[length > MOST_ON_ONE_RING ? place % 2 : 0];
      const heading =
        angle +
        spin * (Math.PI / 2 + (rng.float(...START_SLANT) * Math.PI) / Math.min(length, MOST_ON_ONE_RING));
      return new Rider(
        seat,
        field.side / 2 + cos(angle) * radius,
        field.side / 2 + sin(angle) * radius,
        heading,
      );
    });
    this.pickups = [];
    field.inset = 0;
    field.wipe();
  }

  private play(riding: readonly Rider[]): void {
    const { field, rounds } = this;
    if (rounds.ticks === CLOSING_TICK) this.events.push('alarm');
    if (rounds.ticks >= CLOSING_TICK) field.inset += CLOSING_SPEED;
    this.tendPickups();

    // Everyone moves, then everyone looks, and only then are trails laid: no seat gains by its number.
    for (const rider of riding) rider.ride(this.speed);
    const obstacles = riding.map((rider) => rider.obstacle(field));
    for (const [index, rider] of riding.entries()) {
      rider.lay(field, this.opts.gaps ? this.rng : undefined);
      this.totals[rider.seat].longest = Math.max(this.totals[rider.seat].longest, rounds.ticks);
      if (obstacles[index] !== FREE) this.crash(rider, obstacles[index]);
    }
    const survivors = riding.filter(({ alive }) => alive);
    for (const rider of survivors) this.collect(rider);
    if (survivors.length < riding.length) this.reward(survivors, riding);
  }

  private crash(rider: Rider, obstacle: number): void {
    const { x, y, seat } = rider;
    rider.alive = false;
    if (obstacle >= 0 && this.areRivals(seat, obstacle)) this.totals[obstacle].caught++;
    this.events.push('explode');
    this.effects.push(
      { type: 'burst', x, y, color: COLORS.spark, count: 18, speed: 55, size: 1.5 },
      { type: 'ring', x, y, color: COLORS.white, radius: 14 },
    );
  }

  /** Gives a point for each rival who has just crashed, and ends the round once one side is left. */
  private reward(survivors: readonly Rider[], riding: readonly Rider[]): void {
    for (const { seat } of survivors) {
      this.scores[seat] += riding.filter((other) => !other.alive && this.areRivals(seat, other.seat)).length;
    }
    if (survivors.some(({ seat }) => this.areRivals(seat, survivors[0].seat))) return;
    const winners = [...this.sides.keys()].filter(
      (seat) => survivors.length > 0 && !this.areRivals(seat, survivors[0].seat),
    );
    for (const seat of winners) this.totals[seat].wins++;
    const isLast = this.rounds.number >= this.opts.rounds;
    this.rounds.end(isLast ? leadersOf(this.scores, this.sides) : winners, isLast);
    this.events.push('!levelUp');
  }

  private tendPickups(): void {
    const { field, rng } = this;
    if (field.inset > 0) this.pickups = this.pickups.filter(({ x, y }) => field.at(x, y) >= FREE);
    const isDue = this.rounds.ticks % TICKS_PER_PICKUP === SECOND && field.inset === 0;
    if (!this.opts.pickups || !isDue || this.pickups.length >= MOST_PICKUPS) return;
    const anywhere = (): number => rng.between(PICKUP_MARGIN, field.side - PICKUP_MARGIN);
    this.pickups.push({ x: anywhere(), y: anywhere(), kind: rng.pick(PICKUP_KINDS) });
  }

  private collect(rider: Rider): void {
    const found = this.pickups.find((pickup) => distance(pickup, rider) < PICKUP_REACH);
    if (!found) return;
    const { x, y, kind } = found;
    this.pickups = this.pickups.filter((pickup) => pickup !== found);
    this.totals[rider.seat].pickups++;
    this.events.push(kind === 'wipe' ? 'clear' : 'powerUp');
    this.effects.push({ type: 'ring', x, y, color: COLORS[kind], radius: kind === 'wipe' ? 120 : 16 });
    if (kind === 'wipe') this.field.wipe();
    for (const other of this.riders) {
      if (kind === 'wipe') other.path = new Path();
      else if (kind === 'rush' ? this.areRivals(rider.seat, other.seat) : other === rider)
        other.spells[kind] = SPELL_TICKS;
    }
  }

  private areRivals(seat: number, other: number): boolean {
    return this.sides[seat] !== this.sides[other];
  }
}
