import { A, type Effect, type OptionsOf, Rng, type SeatInput, type WorldOptions } from 'coinop';
import {
  burst,
  debris,
  distance,
  floatingText,
  leadersOf,
  middleOfCell,
  NOWHERE,
  type Point,
  Rounds,
  seatsBySide,
  sidesOf,
  totalOf,
} from 'coinop/kit';
import { COLORS } from '../shared/art.ts';
import {
  blastOf,
  CHAIN_DELAY,
  type Fire,
  FLAME_TICKS,
  FLOOR,
  FUSE_TICKS,
  type Fused,
  HAY,
  type Maze,
  STONE,
  TILE,
} from '../shared/fire.ts';
import { PRIZES } from '../shared/prizes.ts';
import { Witch } from './witch.ts';
import { type OPTIONS, TEXT } from './words.ts';
import { layYard, type Prize, type Stones, turnsOf, wallOf } from './yard.ts';

export const SECOND = 30;
/** Longer than a rollback on any playable link, so a hit is settled before it knocks anyone out. */
export const DAZE_TICKS = 30;
/** A ghost rises for this long before it can be steered. */
export const RISE_TICKS = 20;
export const GHOST_WAIT = 7 * SECOND;

const GHOST_SPEED = 1.5;
const GHOST_REACH = 1;
const SAFE_TICKS = 1.5 * SECOND;
const RESCUE_REACH = 12;
const PRIZE_SHARES: Record<string, number> = { none: 0, some: 0.45, many: 0.9 };
/** A round won outweighs any number of knock-outs. */
const ROUND_MERIT = 1000;

interface Pumpkin extends Fused {
  readonly seat: number;
  /** A ghost's pumpkin blocks nobody's way, so it cannot shut anyone in. */
  readonly isSolid: boolean;
}

interface Flame extends Fire {
  readonly seat: number;
}

export type ArenaOptions = OptionsOf<typeof OPTIONS> & WorldOptions;

/** The rules of Witching Hour. */
export class Coven {
  /** Rounds won. A team's point goes to one of those who won it. */
  scores: number[];
  over = false;
  events: string[] = [];
  effects: Effect[] = [];
  map!: Maze;
  witches: Witch[] = [];
  prizes: Prize[] = [];
  pumpkins: Pumpkin[] = [];
  flames: Flame[] = [];
  /** The first `built` have fallen. */
  wall: Stones[] = [];
  built = 0;
  tick = 0;
  readonly rounds = new Rounds(SECOND, 3, 2);
  readonly sides: number[];
  readonly totals: { knockouts: number; prizes: number; hay: number }[];
  readonly seed: number;
  readonly opts: ArenaOptions;

  constructor(seed: number, _mapText: string, opts: ArenaOptions) {
    this.seed = seed;
    this.opts = opts;
    this.sides = sidesOf(opts);
    this.scores = this.sides.map(() => 0);
    this.totals = this.sides.map(() => ({ knockouts: 0, prizes: 0, hay: 0 }));
    this.layOut();
  }

  get level(): number {
    return this.rounds.number;
  }

  /** The ticks until the wall's stone of that number falls. */
  fallsIn(index: number): number {
    return this.opts.wall * SECOND + this.wall[index].delay - (this.rounds.playing ? this.rounds.ticks : 0);
  }

  pumpkinAt(cell: number): Pumpkin | undefined {
    return this.pumpkins.find((pumpkin) => pumpkin.cell === cell);
  }

  isWalkable(cell: number): boolean {
    return this.map.cells[cell] === FLOOR && !this.pumpkinAt(cell)?.isSolid;
  }

  areRivals(seat: number, other: number): boolean {
    return this.sides[seat] !== this.sides[other];
  }

  isHaunting({ state, ticks }: Witch): boolean {
    return this.opts.ghosts && state === 'out' && ticks >= RISE_TICKS;
  }

  /** How many more pumpkins she may plant now. */
  pumpkinsLeft(witch: Witch): number {
    if (witch.state !== 'up') return this.isHaunting(witch) && witch.wait === 0 ? 1 : 0;
    return witch.stock - this.pumpkins.filter(({ seat }) => seat === witch.seat).length;
  }

  update(inputs: readonly SeatInput[]): void {
    if (this.over) return;
    const { rounds } = this;
    this.tick++;
    const change = rounds.step(this.events);
    if (change === 'over') this.over = true;
    if (change === 'next') this.layOut();
    for (const witch of this.witches) this.steer(witch, inputs[witch.seat]);
    this.burn();
    if (!rounds.playing) return;
    if (rounds.ticks === 0) this.benchTheAbsent();
    this.buildWall();
    for (const witch of this.witches) if (witch.state === 'up') this.meetFate(witch);
    for (const witch of this.witches) if (witch.state === 'dazed') this.reel(witch);
    this.judge();
  }

  places(): number[] {
    const merits = this.merits();
    const totals = seatsBySide(this.sides).map((seats) => ({ seats, total: totalOf(merits, seats) }));
    return this.sides.map((_, seat) => {
      const own = totals.find(({ seats }) => seats.includes(seat))?.total ?? 0;
      return 1 + totals.filter(({ total }) => total > own).length;
    });
  }

  private merits(): number[] {
    return this.scores.map((wins, seat) => wins * ROUND_MERIT + this.totals[seat].knockouts);
  }

  private layOut(): void {
    const rng = new Rng(this.seed, this.rounds.number);
    const { map, prizes, starts } = layYard(this.sides.length, PRIZE_SHARES[this.opts.prizes], rng);
    this.map = map;
    this.prizes = prizes;
    this.witches = rng.shuffle(starts).map((cell, seat) => new Witch(seat, map, cell));
    this.pumpkins = [];
    this.flames = [];
    this.wall = wallOf(map);
    this.built = 0;
  }

  /** Nobody should have to hunt down a player who has gone. But a lone side wins nothing by default. */
  private benchTheAbsent(): void {
    const present = this.witches.filter(({ isAway }) => !isAway);
    if (!present.some(({ seat }) => this.areRivals(seat, present[0].seat))) return;
    for (const witch of this.witches) if (witch.isAway) witch.become('benched');
  }

  private steer(witch: Witch, { mask, present }: SeatInput): void {
    const pressed = witch.presses.read(mask);
    witch.steering.read(mask);
    witch.isAway = !present;
    witch.ticks++;
    if (witch.safe > 0) witch.safe--;
    if (witch.wait > 0) witch.wait--;
    const isGhost = this.isHaunting(witch);
    if (!this.rounds.playing || !(isGhost || witch.state === 'up')) {
      witch.stand();
      return;
    }
    if (pressed & A) this.plant(witch, isGhost);
    if (isGhost) witch.go(GHOST_SPEED, (cell) => cell !== NOWHERE);
    else witch.go(witch.speed, (cell) => this.isWalkable(cell));
  }

  private plant(witch: Witch, isGhost: boolean): void {
    const { seat, nearest: cell } = witch;
    if (this.pumpkinsLeft(witch) <= 0 || this.map.cells[cell] !== FLOOR || this.pumpkinAt(cell)) return;
    const reach = isGhost ? GHOST_REACH : witch.reach;
    this.pumpkins.push({ cell, reach, fuse: FUSE_TICKS, seat, isSolid: !isGhost });
    if (isGhost) witch.wait = GHOST_WAIT;
    this.events.push('land');
  }

  private burn(): void {
    // Hay stands until its flame dies, so that it shelters what lies behind it from a whole chain.
    for (const flame of this.flames) if (--flame.ticks === 0) this.razeHay(flame);
    this.flames = this.flames.filter(({ ticks }) => ticks > 0);
    for (const pumpkin of this.pumpkins) if (--pumpkin.fuse === 0) this.explode(pumpkin);
    this.pumpkins = this.pumpkins.filter(({ fuse }) => fuse > 0);
    for (const { cell } of this.flames) {
      const pumpkin = this.pumpkinAt(cell);
      if (pumpkin) pumpkin.fuse = Math.min(pumpkin.fuse, CHAIN_DELAY);
    }
  }

  private explode({ cell: origin, reach, seat }: Pumpkin): void {
    for (const cell of blastOf(this.map, origin, reach)) this.flames.push({ cell, seat, ticks: FLAME_TICKS });
    this.effects.push(burst(this.middleOf(origin), COLORS.pumpkin, 12), { type: 'shake', strength: 1 });
    this.events.push('explode');
  }

  private razeHay({ cell, seat }: Flame): void {
    if (this.map.cells[cell] !== HAY) return;
    this.map.cells[cell] = FLOOR;
    this.totals[seat].hay++;
    this.effects.push(burst(this.middleOf(cell), COLORS.hay, 8));
  }

  private buildWall(): void {
    if (this.fallsIn(0) === 2 * SECOND) this.events.push('alarm');
    if (this.built === this.wall.length || this.fallsIn(this.built) > 0) return;
    const cells = turnsOf(this.map, this.wall[this.built++].cell);
    for (const cell of cells) {
      this.map.cells[cell] = STONE;
      this.effects.push(debris(this.middleOf(cell), COLORS.fence, 6));
    }
    this.pumpkins = this.pumpkins.filter(({ cell }) => !cells.includes(cell));
    this.prizes = this.prizes.filter(({ cell }) => !cells.includes(cell));
    this.events.push('lock');
  }

  private meetFate(witch: Witch): void {
    const cell = witch.nearest;
    const flame = witch.safe > 0 ? undefined : this.flames.find((fire) => fire.cell === cell);
    if (this.map.cells[cell] === STONE) this.daze(witch, witch.seat);
    else if (!flame) this.collect(witch);
    else if (witch.isCharmed) {
      witch.isCharmed = false;
      witch.safe = SAFE_TICKS;
      this.effects.push(burst(witch, COLORS.ghost, 10));
      this.events.push('bounce');
    } else this.daze(witch, flame.seat);
  }

  private daze(witch: Witch, seat: number): void {
    witch.become('dazed');
    witch.hitBy = seat;
    this.events.push('hurt');
  }

  private collect(witch: Witch): void {
    const prize = this.prizes.find(({ cell }) => cell === witch.nearest);
    if (!prize) return;
    // Two who reach it on one tick both get it, so that no seat gains by its number.
    for (const taker of this.witches.filter(
      ({ state, nearest }) => state === 'up' && nearest === prize.cell,
    )) {
      taker.take(prize.kind);
      this.totals[taker.seat].prizes++;
    }
    this.prizes = this.prizes.filter((other) => other !== prize);
    this.effects.push(floatingText(this.middleOf(prize.cell), PRIZES[prize.kind].name, COLORS.glow, 5));
    this.events.push('powerUp');
  }

  private reel(witch: Witch): void {
    const helps = (other: Witch): boolean =>
      other.state === 'up' &&
      !this.areRivals(other.seat, witch.seat) &&
      distance(other, witch) < RESCUE_REACH;
    if (this.map.cells[witch.nearest] === FLOOR && this.witches.some(helps)) {
      witch.become('up');
      witch.safe = SAFE_TICKS;
      this.effects.push(floatingText(witch, TEXT.rescued, COLORS.ghost));
      this.events.push('!extraLife');
    } else if (witch.ticks >= DAZE_TICKS) {
      witch.become('out');
      witch.wait = GHOST_WAIT;
      if (this.areRivals(witch.seat, witch.hitBy)) this.totals[witch.hitBy].knockouts++;
      this.events.push('!knockout');
    }
  }

  /** Ends the round once one side is left. It wins even if it is dazed, since it fell last. */
  private judge(): void {
    const { rounds, scores, sides } = this;
    const left = this.witches.filter(({ isIn }) => isIn).map(({ seat }) => seat);
    if (left.some((seat) => this.areRivals(seat, left[0]))) return;
    if (left.length > 0) scores[left[0]]++;
    for (const seat of left) this.witches[seat].become('up');
    this.pumpkins = [];
    const [first, second] = seatsBySide(sides)
      .map((seats) => totalOf(scores, seats))
      .sort((a, b) => b - a);
    const toPlay = this.opts.rounds - rounds.number;
    const isLast = toPlay === 0 || first - second > toPlay;
    const winners = seatsBySide(sides).find((seats) => seats.includes(left[0])) ?? [];
    rounds.end(isLast ? leadersOf(this.merits(), sides) : winners, isLast);
    this.events.push('!levelUp');
  }

  private middleOf(cell: number): Point {
    return middleOfCell(this.map, cell, TILE);
  }
}
