import { A, type GameMap, Rng, UP } from 'coinop';
import {
  boxesTouch,
  burst,
  CARRY_ON,
  Campaign,
  cellAt,
  circlesTouch,
  DIRECTIONS,
  dx,
  dy,
  extend,
  floatingText,
  middleOfCell,
  move,
  NOWHERE,
  neighbour,
  Presses,
  type Shot,
  Steering,
  shot,
  Walker,
} from 'coinop/kit';
import { COLORS } from './art.ts';
import {
  CASTLE,
  CRACKED,
  FLOOR,
  isGround,
  isRampart,
  isWall,
  landingsOf,
  lineOfFire,
  MAPS,
  ROCK,
  readBeach,
  stepsTo,
  TILE,
  WALL,
} from './beach.ts';
import { KINDS, musterRaiders, Raider, type RaiderKind } from './raiders.ts';
import { PRIZES, type PrizeKind } from './words.ts';

export const CASTLE_STRENGTH = 4;
export const PRIZE_TICKS = 360;

const LAST_LEVEL = 12;
const SPEED = 1.8;
const TURN_MEMORY = 9;
/** A standing tank turns on the spot for this long, so that a tap aims without driving. */
const PIVOT_TICKS = 3;
/** For each grade of gun. */
const GUNS = [
  { reload: 15, speed: 5, damage: 1 },
  { reload: 10, speed: 6, damage: 1 },
  { reload: 10, speed: 7, damage: 2 },
];
const SHELL = { width: 4, height: 4 };
const HULL_REACH = 8;
const POWER_TICKS = 210;
const RAIDERS_PER_PRIZE = 4;
const COMBO_TICKS = 120;
const MAX_COMBO = 4;
const POINTS = { prize: 150, parry: 20, castle: 250 };

// Each is the value in level 1, the change with each level, and the limit.
const RAIDERS = [8, 1, 18];
const MOST_AT_ONCE = [3, 0.5, 7];
const LANDING_GAP = [85, -6, 30];
const PACE = [1, 0.05, 1.5];
const AIM_TICKS = [20, -1, 9];
const RAIDER_RELOAD = [50, -2.5, 24];
const RAIDER_SHELL_SPEED = [2.6, 0.2, 4.6];

const EXTRA_RAIDERS = 2;

export interface Shell extends Shot {
  readonly friendly: boolean;
  readonly damage: number;
  spent: boolean;
}

/** The rules of Sand Siege. */
export class Siege extends Campaign {
  map!: GameMap;
  tank!: Walker;
  castle = NOWHERE;
  strength = CASTLE_STRENGTH;
  raiders: Raider[] = [];
  waiting: RaiderKind[] = [];
  shells: Shell[] = [];
  prize: { readonly kind: PrizeKind; readonly cell: number; ticks: number } | null = null;
  gun = 0;
  frozen = 0;
  combo = 0;
  bestCombo = 0;
  wrecked = 0;
  stepsToCastle: number[] = [];

  private reload = 0;
  private pivot = 0;
  private comboTicks = 0;
  private landingWait = 0;
  private landings = 0;
  private readonly steering = new Steering(TURN_MEMORY);
  private readonly presses = new Presses();
  private pressed = 0;
  private readonly mapText: string;
  private readonly rng: Rng;
  /** Apart from the rest, so that everyone on a seed meets the same raiders. */
  private readonly musterRng: Rng;

  constructor(seed: number, mapText: string = '') {
    super({ ...CARRY_ON, lastLevel: LAST_LEVEL });
    this.rng = new Rng(seed);
    this.musterRng = new Rng(seed, 1);
    this.mapText = mapText.trim() === '' ? '' : mapText;
    this.beginLevel();
    this.beginLife();
  }

  beginLevel(): void {
    const maps = Object.values(MAPS);
    this.map = readBeach(this.mapText || maps[(this.level - 1) % maps.length]);
    this.castle = this.map.cells.indexOf(CASTLE);
    this.stepsToCastle = stepsTo(this.map, this.castle);
    this.strength = CASTLE_STRENGTH;
    this.waiting = musterRaiders(this.level, this.ramp(RAIDERS), this.musterRng);
    this.prize = null;
    this.frozen = 0;
    this.landingWait = 0;
  }

  beginLife(): void {
    this.tank = new Walker(this.map, TILE, this.map.start, UP);
    this.shells = [];
    this.combo = 0;
    // A raider that is parked on the start goes back to sea, and lands again later.
    const squatters = this.raiders.filter(({ cell, next }) => [cell, next].includes(this.map.start));
    this.raiders = this.raiders.filter((raider) => !squatters.includes(raider));
    this.waiting.push(...squatters.map(({ kind }) => kind));
  }

  protected override listen(mask: number): void {
    this.steering.read(mask);
    this.pressed = this.presses.read(mask);
  }

  /** A racer lands out of turn. */
  landTrouble(rng: Rng): void {
    const free = landingsOf(this.map).filter((cell) => this.isVacant(cell));
    if (free.length === 0 || this.raiders.length >= this.ramp(MOST_AT_ONCE) + EXTRA_RAIDERS) return;
    this.raiders.push(new Raider(this.map, rng.pick(free), 'racer', false));
  }

  protected play(mask: number): void {
    if (--this.comboTicks === 0) this.combo = 0;
    this.drive(mask);
    if (this.frozen > 0) this.frozen--;
    else this.land();
    for (const raider of this.raiders) this.command(raider);
    for (const shell of this.shells) move(shell);
    for (const shell of this.shells) shell.spent ||= this.strikesTank(shell) || this.strikesGround(shell);
    this.shells = this.shells.filter(({ spent }) => !spent);
    this.collect();
    if (this.raiders.length + this.waiting.length === 0) this.clearLevel(POINTS.castle * this.strength);
  }

  /** Whether no tank is on a cell, or driving onto it. */
  isVacant(cell: number): boolean {
    const isClear = (tank: Walker): boolean => tank.cell !== cell && tank.next !== cell;
    return isClear(this.tank) && this.raiders.every(isClear);
  }

  private drive(mask: number): void {
    const { tank, steering, map } = this;
    const turn = DIRECTIONS.find((way) => this.pressed & way && way !== tank.heading);
    if (turn && !tank.moving && tank.progress === 0) {
      tank.heading = turn;
      this.pivot = PIVOT_TICKS;
    }
    if (this.pivot > 0) {
      this.pivot--;
      if (!(mask & steering.wish)) steering.wish = 0;
      tank.stand();
    } else {
      const canGo = (cell: number, way: number): boolean => {
        const next = neighbour(map, cell, way);
        return isGround(map, next) && this.isVacant(next);
      };
      // Turning towards a wall stops the tank and aims at it, which is how walls are shot down.
      steering.drive(tank, SPEED, { canGo });
      if (tank.progress === 0 && steering.wish !== 0) tank.heading = steering.wish;
    }
    if (this.reload > 0) this.reload--;
    if (!(mask & A) || this.reload > 0) return;
    const { reload, speed, damage } = GUNS[this.gun];
    this.reload = reload;
    this.fire(tank, speed, damage);
  }

  private fire(from: Walker, speed: number, damage: number): void {
    const friendly = from === this.tank;
    const flight = { ...SHELL, vx: dx(from.heading) * speed, vy: dy(from.heading) * speed };
    this.shells.push(extend(shot(from, flight), { friendly, damage, spent: false }));
    this.events.push(friendly ? 'shoot' : 'enemyShoot');
  }

  private land(): void {
    if (--this.landingWait > 0 || this.raiders.length + 1 > this.ramp(MOST_AT_ONCE)) return;
    const free = landingsOf(this.map).filter((cell) => this.isVacant(cell));
    const kind = free.length > 0 && this.waiting.shift();
    if (!kind) return;
    this.raiders.push(
      new Raider(this.map, this.rng.pick(free), kind, ++this.landings % RAIDERS_PER_PRIZE === 2),
    );
    this.landingWait = this.ramp(LANDING_GAP);
  }

  private command(raider: Raider): void {
    raider.age++;
    raider.stand();
    if (!raider.landed || this.frozen > 0) return;
    if (raider.reload > 0) raider.reload--;
    if (raider.aiming === 0) {
      raider.walk(KINDS[raider.kind].speed * this.ramp(PACE), () => this.steer(raider));
    } else if (--raider.aiming === 0) {
      raider.reload = this.ramp(RAIDER_RELOAD);
      this.fire(raider, this.ramp(RAIDER_SHELL_SPEED), 1);
    }
  }

  /** A raider's way on from the middle of a cell, or 0 if it stops there to shoot. */
  private steer(raider: Raider): number {
    const { map, tank, castle } = this;
    const isTarget = (cell: number): boolean => cell === castle || cell === tank.nearest;
    const sighted = DIRECTIONS.find((way) => lineOfFire(map, raider.cell, way).some(isTarget));
    if (sighted && raider.reload <= 0) return this.takeAim(raider, sighted);
    // One that has stopped beside a wall sees the job through.
    if (map.cells[neighbour(map, raider.cell, raider.heading)] === CRACKED)
      return this.takeAim(raider, raider.heading);
    const steps = KINDS[raider.kind].prey === 'castle' ? this.stepsToCastle : stepsTo(map, tank.cell);
    const way = raider.chooseWay(steps, (cell) => this.isVacant(cell), this.rng);
    if (way === 0 || isGround(map, neighbour(map, raider.cell, way))) return way;
    return this.takeAim(raider, way);
  }

  private takeAim(raider: Raider, way: number): 0 {
    raider.heading = way;
    raider.aiming = Math.ceil(Math.max(raider.reload, this.ramp(AIM_TICKS)));
    return 0;
  }

  private strikesTank(shell: Shell): boolean {
    if (!shell.friendly) {
      if (!circlesTouch(shell, this.tank, HULL_REACH - 1)) return false;
      if (this.hurt(this.tank, COLORS.player)) this.gun = Math.max(0, this.gun - 1);
      else this.glance(shell);
      return true;
    }
    const oncoming = this.shells.find((other) => !other.friendly && !other.spent && boxesTouch(shell, other));
    if (oncoming) {
      oncoming.spent = true;
      this.score += POINTS.parry;
      this.glance(shell);
      return true;
    }
    const raider = this.raiders.find((each) => each.landed && circlesTouch(shell, each, HULL_REACH + 1));
    if (!raider) return false;
    raider.armour -= shell.damage;
    if (raider.armour > 0) this.glance(shell);
    else this.wreck(raider);
    return true;
  }

  private strikesGround(shell: Shell): boolean {
    const { map } = this;
    const cell = cellAt(map, Math.floor(shell.x / TILE), Math.floor(shell.y / TILE));
    if (isWall(map, cell)) {
      map.cells[cell] = map.cells[cell] === WALL && shell.damage === 1 ? CRACKED : FLOOR;
      this.effects.push(burst(shell, COLORS.wall, 10));
      this.events.push('dig');
    } else if (cell === this.castle && !shell.friendly) {
      this.effects.push(burst(shell, COLORS.wall, 20));
      this.effects.push({ type: 'shake', strength: 2 });
      this.events.push('alarm');
      if (--this.strength === 0) this.defeat(shell, COLORS.wall);
    } else if (cell === this.castle || cell === NOWHERE || map.cells[cell] === ROCK)
      this.effects.push(burst(shell, COLORS.foam, 4));
    else return false;
    return true;
  }

  private glance(shell: Shell): void {
    this.effects.push(burst(shell, COLORS.foam, 7));
    this.events.push('bounce');
  }

  private wreck(raider: Raider): void {
    this.raiders = this.raiders.filter((other) => other !== raider);
    this.wrecked++;
    this.combo = Math.min(MAX_COMBO, this.combo + 1);
    this.bestCombo = Math.max(this.bestCombo, this.combo);
    this.comboTicks = COMBO_TICKS;
    this.effects.push(burst(raider, COLORS[raider.kind], 22));
    this.award(KINDS[raider.kind].points * this.combo, raider);
    this.events.push('explode');
    if (!raider.laden) return;
    const kind = this.rng.pick(Object.keys(PRIZES) as PrizeKind[]);
    this.prize = { kind, cell: raider.nearest, ticks: PRIZE_TICKS };
  }

  private collect(): void {
    if (!this.prize) return;
    const { kind, cell } = this.prize;
    if (--this.prize.ticks === 0 || cell === this.tank.nearest) this.prize = null;
    if (cell !== this.tank.nearest) return;
    if (kind === 'gun') this.gun = Math.min(GUNS.length - 1, this.gun + 1);
    else if (kind === 'bubble') this.lives.safe = POWER_TICKS;
    else if (kind === 'ice') this.frozen = POWER_TICKS;
    else this.rebuild();
    this.score += POINTS.prize;
    const place = middleOfCell(this.map, cell, TILE);
    this.effects.push({ type: 'ring', ...place, radius: 20, color: COLORS.foam });
    this.effects.push(floatingText(place, PRIZES[kind].name, COLORS.foam));
    this.events.push('powerUp');
  }

  private rebuild(): void {
    const { map } = this;
    this.strength = CASTLE_STRENGTH;
    for (const [cell, kind] of map.cells.entries()) {
      const isGap = (kind === FLOOR || kind === CRACKED) && cell !== map.start && this.isVacant(cell);
      if (isGap && isRampart(map, this.castle, cell)) map.cells[cell] = WALL;
    }
  }
}
