import { A, DOWN, type GameMap, Rng } from 'coinop';
import type { Point } from 'coinop/kit';
import {
  burst,
  CARRY_ON,
  Campaign,
  circlesTouch,
  floatingText,
  middleOfCell,
  neighbour,
  Presses,
  Steering,
  stepsBetween,
  Walker,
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
  TILE,
} from '../shared/fire.ts';
import { PRIZES } from '../shared/prizes.ts';
import { FIRST_BAT, KINDS, Spook } from './spooks.ts';
import { TEXT } from './words.ts';
import { layYard, MAPS, type Yard } from './yard.ts';

const SECOND = 30;
const LAST_LEVEL = 12;
const LEVEL_TICKS = 150 * SECOND;
/** What the clock is set to after a life is lost, if it had less. */
const SECOND_CHANCE_TICKS = 45 * SECOND;
const TURN_MEMORY = 5;
const SPOOK_REACH = 9;
const CHARM_TICKS = 10 * SECOND;
const POINTS = { hay: 10, prize: 150, second: 10 };
// Each is the value at first, the change with each prize or level, and the limit.
const SPEED = [1.8, 0.25, 2.55];
const STOCK = [2, 1, 5];
const REACH = [2, 1, 5];
const SPOOKS = [3, 0.6, 8];
const PACE = [1, 0.04, 1.4];

const EXTRA_SPOOKS = 2;
/** A rival's bat appears no nearer than this. */
const SAFE_STEPS = 5;

interface Pumpkin extends Fused {
  /** Its place in a chain, from 1. */
  link: number;
}

interface Flame extends Fire {
  readonly link: number;
}

/** The rules of Pumpkin Fuse. */
export class Night extends Campaign {
  yard!: Yard;
  witch!: Walker;
  spooks: Spook[] = [];
  pumpkins: Pumpkin[] = [];
  flames: Flame[] = [];
  stock = STOCK[0];
  reach = REACH[0];
  speed = SPEED[0];
  ticksLeft = LEVEL_TICKS;
  banished = 0;
  longestChain = 0;

  /** Spooks caught since the yard was last free of flames. */
  private haul = 0;
  private pressed = 0;
  private readonly presses = new Presses();
  private readonly steering = new Steering(TURN_MEMORY);
  private readonly mapText: string;
  private readonly rng: Rng;
  /** Apart from the rest, so that everyone on a seed gets the same yards. */
  private readonly yardRng: Rng;

  constructor(seed: number, mapText: string = '') {
    super({ ...CARRY_ON, lastLevel: LAST_LEVEL });
    this.rng = new Rng(seed);
    this.yardRng = new Rng(seed, 1);
    this.mapText = mapText.trim() === '' ? '' : mapText;
    this.beginLevel();
    this.beginLife();
  }

  get map(): GameMap {
    return this.yard.map;
  }

  get doorIsOpen(): boolean {
    return this.spooks.length === 0;
  }

  pumpkinAt(cell: number): Pumpkin | undefined {
    return this.pumpkins.find((pumpkin) => pumpkin.cell === cell);
  }

  isWalkable(cell: number): boolean {
    return this.map.cells[cell] === FLOOR && !this.pumpkinAt(cell);
  }

  beginLevel(): void {
    const maps = Object.values(MAPS);
    const text = this.mapText || maps[(this.level - 1) % maps.length];
    this.yard = layYard(text, this.level, Math.floor(this.ramp(SPOOKS)), this.yardRng);
    this.spooks = this.yard.lairs.map((cell, index) => new Spook(this.map, cell, this.level, index));
    this.ticksLeft = LEVEL_TICKS;
  }

  beginLife(): void {
    this.witch = new Walker(this.map, TILE, this.map.start, DOWN);
    const { lairs } = this.yard;
    for (const [index, spook] of this.spooks.entries()) spook.placeAt(lairs[index % lairs.length]);
    this.pumpkins = [];
    this.flames = [];
    this.ticksLeft = Math.max(this.ticksLeft, SECOND_CHANCE_TICKS);
  }

  protected override listen(mask: number): void {
    this.steering.read(mask);
    this.pressed = this.presses.read(mask);
  }

  /** A bat flies out of a far lair, unless the door is already open. */
  landTrouble(rng: Rng): void {
    const { map, witch, yard } = this;
    const far = yard.lairs.filter(
      (cell) => stepsBetween(map, cell, witch.nearest) >= SAFE_STEPS && this.isWalkable(cell),
    );
    if (far.length === 0 || this.doorIsOpen || this.spooks.length >= yard.lairs.length + EXTRA_SPOOKS) return;
    const bat = new Spook(map, rng.pick(far), 1, FIRST_BAT);
    this.spooks.push(bat);
    this.effects.push({ type: 'ring', x: bat.x, y: bat.y, radius: 20, color: COLORS.bat });
  }

  protected play(): void {
    const { witch } = this;
    if (this.pressed & A) this.plant();
    const canGo = (cell: number, way: number): boolean => this.isWalkable(neighbour(this.map, cell, way));
    this.steering.drive(witch, this.speed, { canGo });
    for (const spook of this.spooks) this.haunt(spook);
    this.burn();
    this.collect();
    const isBurnt = this.flames.some(({ cell }) => cell === witch.nearest);
    if (isBurnt || this.spooks.some((spook) => circlesTouch(spook, witch, SPOOK_REACH)))
      this.hurt(witch, COLORS.witch);
    if (this.doorIsOpen && witch.nearest === this.yard.door) {
      this.clearLevel(POINTS.second * Math.ceil(this.ticksLeft / SECOND));
    }
    if (this.playing) this.countDown();
  }

  private countDown(): void {
    if (--this.ticksLeft <= 10 * SECOND && this.ticksLeft % SECOND === 0) this.events.push('tick');
    if (this.ticksLeft > 0) return;
    this.lives.safe = 0;
    this.hurt(this.witch, COLORS.witch);
  }

  private plant(): void {
    const cell = this.witch.nearest;
    if (this.pumpkins.length >= this.stock || this.pumpkinAt(cell)) return;
    this.pumpkins.push({ cell, reach: this.reach, fuse: FUSE_TICKS, link: 1 });
    this.events.push('land');
  }

  private haunt(spook: Spook): void {
    const isOpen = (cell: number): boolean => spook.canCross(this.map, cell) && !this.pumpkinAt(cell);
    if (spook.nearest !== spook.next && !isOpen(spook.next)) spook.reverse();
    const speed = KINDS[spook.kind].speed * this.ramp(PACE);
    spook.walk(speed, () => spook.chooseWay(this.witch.nearest, isOpen, this.rng));
  }

  private burn(): void {
    // Hay stands until its flame dies, so that it shelters what lies behind it from a whole chain.
    for (const flame of this.flames) if (--flame.ticks === 0) this.razeHay(flame.cell);
    this.flames = this.flames.filter(({ ticks }) => ticks > 0);
    if (this.flames.length === 0) this.haul = 0;
    for (const pumpkin of this.pumpkins) if (--pumpkin.fuse === 0) this.explode(pumpkin);
    this.pumpkins = this.pumpkins.filter(({ fuse }) => fuse > 0);
    for (const { cell, link } of this.flames) {
      const pumpkin = this.pumpkinAt(cell);
      if (pumpkin && pumpkin.link === 1) {
        pumpkin.fuse = Math.min(pumpkin.fuse, CHAIN_DELAY);
        pumpkin.link = link + 1;
      }
      for (const spook of this.spooks) if (spook.nearest === cell) this.banish(spook, link);
    }
  }

  private explode({ cell: origin, reach, link }: Pumpkin): void {
    for (const cell of blastOf(this.map, origin, reach)) this.flames.push({ cell, link, ticks: FLAME_TICKS });
    this.longestChain = Math.max(this.longestChain, link);
    const place = this.middleOf(origin);
    this.effects.push(burst(place, COLORS.pumpkin, 14));
    this.effects.push({ type: 'shake', strength: Math.min(3, link) });
    if (link > 1) this.effects.push(floatingText(place, `x${link}`, COLORS.glow));
    this.events.push('explode');
  }

  private razeHay(cell: number): void {
    if (this.map.cells[cell] !== HAY) return;
    this.map.cells[cell] = FLOOR;
    this.score += POINTS.hay;
    this.effects.push(burst(this.middleOf(cell), COLORS.hay, 9));
  }

  private banish(spook: Spook, link: number): void {
    this.spooks = this.spooks.filter((other) => other !== spook);
    this.banished++;
    this.award(KINDS[spook.kind].points * ++this.haul * link, spook);
    this.effects.push(burst(spook, COLORS[spook.kind], 18));
    this.events.push(`hit:${this.haul}`);
    if (!this.doorIsOpen) return;
    const place = this.middleOf(this.yard.door);
    this.effects.push({ type: 'ring', ...place, radius: 40, color: COLORS.glow });
    this.effects.push(floatingText(place, TEXT.doorOpen, COLORS.glow));
    this.events.push('bonus');
  }

  private collect(): void {
    const { yard, witch } = this;
    const prize = yard.prizes.find(({ cell }) => cell === witch.nearest);
    if (!prize) return;
    yard.prizes = yard.prizes.filter((other) => other !== prize);
    const raised = (value: number, [, step, limit]: readonly number[]): number =>
      Math.min(limit, value + step);
    if (prize.kind === 'pumpkin') this.stock = raised(this.stock, STOCK);
    else if (prize.kind === 'flame') this.reach = raised(this.reach, REACH);
    else if (prize.kind === 'boots') this.speed = raised(this.speed, SPEED);
    else this.lives.safe = CHARM_TICKS;
    this.score += POINTS.prize;
    const place = this.middleOf(prize.cell);
    this.effects.push({ type: 'ring', ...place, radius: 16, color: COLORS.glow });
    this.effects.push(floatingText(place, PRIZES[prize.kind].name, COLORS.glow));
    this.events.push('powerUp');
  }

  private middleOf(cell: number): Point {
    return middleOfCell(this.map, cell, TILE);
  }
}
