import { A, type Effect, type OptionsOf, Rng, type SeatInput, type WorldOptions } from 'coinop';
import {
  boxesTouch,
  burst,
  explosion,
  extend,
  firstHit,
  floatingText,
  moveShots,
  type Point,
  Rounds,
  type Shot,
  shot,
  standStill,
} from 'coinop/kit';
import { COLORS } from '../shared/art.ts';
import { CAPSULE, SHIP, SHOT } from '../shared/craft.ts';
import { GROUND_Y, SHIP_Y, SIZE } from '../shared/field.ts';
import type { Invader } from '../shared/fleet.ts';
import { PRIZE_NAMES, type PrizeKind } from '../shared/prizes.ts';
import { Shields } from '../shared/shields.ts';
import { Assault, type Mothership } from './assault.ts';
import { Ship } from './ship.ts';
import { type OPTIONS, TEXT } from './words.ts';

export const SECOND = 60;
export const POWER_TICKS = 8 * SECOND;
export const MEND_TICKS = 60;
export const MEND_REACH = 16;
/** A wreck waits this long for a friend before it takes a spare ship, and the second if no friend is flying. */
export const SPARE_TICKS = [6 * SECOND, SECOND];

const POINTS_PER_CAPSULE = 280;
const RELOAD_TICKS = 26;
const CAPSULE_ORDER: readonly PrizeKind[] = ['rapid', 'lance', 'repair'];
const POINTS = { beetle: 10, jelly: 20, moth: 30, hull: 10, capsule: 50, revival: 100, victory: 500 };

interface ShipShot extends Shot {
  /** The same before and after a rollback, so that the shot can glide. */
  readonly id: string;
  readonly seat: number;
  readonly lance: boolean;
}

export type SquadronOptions = OptionsOf<typeof OPTIONS> & WorldOptions;

/** The rules of Squadron. */
export class Watch {
  scores: number[];
  over = false;
  won = false;
  events: string[] = [];
  effects: Effect[] = [];
  /** How the match was lost. */
  loss: 'landed' | 'wiped' | null = null;
  assault: Assault;
  shots: ShipShot[] = [];
  bombs: Shot[] = [];
  capsules: (Shot & { readonly kind: PrizeKind })[] = [];
  spares: number;
  tick = 0;
  readonly ships: Ship[];
  readonly shields = new Shields();
  /** Each round is a wave. */
  readonly rounds = new Rounds(SECOND, 3, 1);
  readonly seed: number;
  readonly opts: SquadronOptions;

  /** The points won by shooting, which earn capsules. */
  private bounty = 0;
  private readonly craterRng: Rng;

  constructor(seed: number, _mapText: string, opts: SquadronOptions) {
    this.seed = seed;
    this.opts = opts;
    this.spares = opts.spares;
    this.craterRng = new Rng(seed);
    this.ships = Array.from({ length: opts.seats }, (_, seat) => new Ship(seat, opts.seats));
    this.scores = this.ships.map(() => 0);
    this.assault = this.muster();
  }

  get level(): number {
    return this.rounds.number;
  }

  get isFinale(): boolean {
    return this.rounds.number > this.opts.waves;
  }

  update(inputs: readonly SeatInput[]): void {
    if (this.over) return;
    const { rounds } = this;
    this.tick++;
    const change = rounds.step(this.events);
    if (change === 'over') this.over = true;
    for (const ship of this.ships) this.pilot(ship, inputs[ship.seat]);
    if (change === 'next') this.beginWave();
    this.capsules = moveShots(this.capsules, SIZE, (capsule) => this.collect(capsule, capsule.kind));
    this.shots = moveShots(this.shots, SIZE, (fired) => rounds.playing && this.shotStrikes(fired));
    if (!rounds.playing) return;
    const flying = this.ships.filter(({ isFlying }) => isFlying);
    this.bombs.push(...this.assault.advance(flying, this.events));
    for (const foe of this.assault.foes) this.shields.erase(foe);
    this.bombs = moveShots(this.bombs, SIZE, (bomb) => this.bombStrikes(bomb));
    for (const ship of this.ships) if (ship.down > 0) this.mend(ship);
    this.judge();
  }

  /** A wave is made for those who are there as it begins. */
  private muster(): Assault {
    const { seed, opts, rounds } = this;
    const crew = Math.max(1, this.ships.filter(({ isAway }) => !isAway).length);
    return new Assault({ seed, wave: rounds.number, waves: opts.waves, crew, difficulty: opts.difficulty });
  }

  private beginWave(): void {
    this.assault = this.muster();
    if (!this.isFinale) return;
    this.shields.repair();
    this.events.push('alarm');
  }

  private pilot(ship: Ship, { mask, present }: SeatInput): void {
    ship.steer(mask, present);
    if (!(mask & A) || !ship.isFlying || ship.reload > 0 || !this.rounds.playing) return;
    const { seat, power } = ship;
    ship.reload = power?.kind === 'rapid' ? RELOAD_TICKS / 2 : RELOAD_TICKS;
    const id = `${seat} ${ship.fired++}`;
    this.shots.push(extend(shot(ship, SHOT), { id, seat, lance: power?.kind === 'lance' }));
    this.events.push('shoot');
  }

  /** Returns whether the shot is spent. */
  private shotStrikes(fired: ShipShot): boolean {
    const { fleet, mothership } = this.assault;
    const invader = firstHit(fired, fleet.invaders);
    if (invader) {
      this.hitInvader(invader, fired);
      return !fired.lance;
    }
    if (!mothership || !boxesTouch(fired, mothership)) return false;
    this.hitMothership(mothership, fired);
    return true;
  }

  private hitInvader(invader: Invader, { seat, lance }: ShipShot): void {
    const holds = invader.armoured && !lance;
    this.effects.push(burst(invader, COLORS[holds ? 'armour' : invader.species], holds ? 6 : 12));
    this.events.push(holds ? 'bounce' : 'hit');
    invader.armoured = false;
    if (holds) return;
    this.assault.fleet.remove(invader);
    this.ships[seat].kills++;
    this.reward(seat, POINTS[invader.species], invader);
  }

  private hitMothership(mothership: Mothership, fired: ShipShot): void {
    mothership.hull -= fired.lance ? 2 : 1;
    this.effects.push(burst(fired, COLORS.seeker, 6));
    this.events.push('hit:3');
    this.reward(fired.seat, POINTS.hull, mothership);
    if (mothership.hull > 0) return;
    // Her escort falls with her.
    const { fleet } = this.assault;
    for (const invader of fleet.invaders.splice(0))
      this.effects.push(burst(invader, COLORS[invader.species], 8));
    this.effects.push(...explosion(mothership, COLORS.seeker), burst(mothership, COLORS.moth, 60));
    this.events.push('explode');
    this.assault.mothership = null;
  }

  private reward(seat: number, points: number, place: Point): void {
    this.scores[seat] += points;
    const earned = Math.floor(this.bounty / POINTS_PER_CAPSULE);
    this.bounty += points;
    if (this.bounty < (earned + 1) * POINTS_PER_CAPSULE) return;
    const kind = CAPSULE_ORDER[earned % CAPSULE_ORDER.length];
    this.capsules.push(extend(shot(place, CAPSULE), { kind }));
  }

  /** Every ship that touches a capsule gets it, so friends need not race. */
  private collect(capsule: Shot, kind: PrizeKind): boolean {
    const takers = this.ships.filter((ship) => ship.isFlying && boxesTouch(capsule, ship));
    if (takers.length === 0) return false;
    for (const ship of takers) {
      this.scores[ship.seat] += POINTS.capsule;
      if (kind !== 'repair') ship.power = { kind, ticks: POWER_TICKS };
    }
    if (kind === 'repair') {
      this.shields.repair();
      this.reviveAll();
    }
    this.effects.push(floatingText({ x: capsule.x, y: SHIP_Y - 40 }, PRIZE_NAMES[kind], COLORS[kind]));
    this.events.push('powerUp');
    return true;
  }

  private bombStrikes(bomb: Shot): boolean {
    const block = this.shields.absorb(bomb, this.craterRng);
    if (block) {
      this.effects.push(burst(block, COLORS.shield, 4));
      this.events.push('dig');
      return true;
    }
    const ship = firstHit(
      bomb,
      this.ships.filter(({ isFlying, safe }) => isFlying && safe === 0),
    );
    if (!ship) return bomb.y >= GROUND_Y;
    ship.fall();
    this.effects.push(burst(ship, COLORS.bomb, 10));
    this.events.push('hurt', '!explode');
    return true;
  }

  private mend(fallen: Ship): void {
    const friends = this.ships.filter(({ isFlying }) => isFlying);
    const menders = friends.filter(({ x }) => Math.abs(x - fallen.x) <= MEND_REACH);
    fallen.mended += menders.length;
    if (fallen.mended >= MEND_TICKS) {
      for (const mender of menders) {
        mender.revivals++;
        this.scores[mender.seat] += POINTS.revival;
      }
      this.effects.push(floatingText({ x: fallen.x, y: SHIP_Y - 18 }, TEXT.revived, COLORS.repair));
      this.revive(fallen);
    } else if (
      menders.length === 0 &&
      !fallen.isAway &&
      this.spares > 0 &&
      fallen.down >= SPARE_TICKS[friends.length > 0 ? 0 : 1]
    ) {
      this.spares--;
      this.revive(fallen);
    }
  }

  private revive(ship: Ship): void {
    ship.revive();
    this.effects.push({ type: 'ring', x: ship.x, y: SHIP_Y, radius: 18, color: COLORS.repair });
    this.events.push('!extraLife');
  }

  private reviveAll(): void {
    for (const ship of this.ships) if (ship.down > 0) this.revive(ship);
  }

  private judge(): void {
    const { foes } = this.assault;
    const present = this.ships.filter(({ isAway }) => !isAway);
    if (foes.length === 0) this.clearWave();
    else if (foes.some(({ y, height }) => y + height / 2 >= SHIP_Y - SHIP.height)) this.lose('landed');
    else if (this.spares === 0 && present.length > 0 && present.every(({ down }) => down > 0))
      this.lose('wiped');
  }

  private clearWave(): void {
    this.won = this.isFinale;
    if (this.won) this.scores = this.scores.map((score) => score + POINTS.victory);
    this.reviveAll();
    this.endWave([...this.ships.keys()], this.won);
    this.events.push(this.won ? '!bonus' : '!levelUp');
  }

  private lose(loss: 'landed' | 'wiped'): void {
    this.loss = loss;
    this.assault.fleet.halt();
    if (this.assault.mothership) standStill(this.assault.mothership);
    this.capsules = [];
    this.endWave([], true);
    this.events.push('!die');
  }

  private endWave(winners: readonly number[], isLast: boolean): void {
    this.bombs = [];
    this.rounds.end(winners, isLast);
  }
}
