import { A, Rng, type Text } from 'coinop';
import {
  BaseGame,
  circlesTouch,
  distance,
  floatingText,
  HUD_HEIGHT,
  HUD_WORDS,
  move,
  type Point,
  Presses,
  Waves,
  withNumber,
} from 'coinop/kit';
import { COLORS } from './art.ts';
import {
  BLOOM_RADIUS,
  BLOOM_TICKS,
  type Bloom,
  launch,
  ROCKET_SPEED,
  type Rocket,
  reachOf,
} from './fireworks.ts';
import { type Entry, FALL_SPEED, KINDS, makeRaider, planWave, type Raider, steerWisp } from './raiders.ts';
import { Sight } from './sight.ts';
import { buildHouses, buildTowers, towerFor, WIDTH } from './town.ts';

/** Whatever is burst below here is worth double. */
export const CLOSE_CALL_Y = 170;

const MAX_CHAIN_MULTIPLE = 8;
const REST_TICKS = 150;
const ENDING_TICKS = 100;
const CLUSTER_PIECES = 3;
const DRAKE_BREATH_TICKS = 110;
const LANTERN_ROCKETS = 2;
const WAVES_PER_HOUSE = 3;
/** With nothing left to fire, the rest of the wave plays this many times as fast. */
const HURRY = 3;
/** For each that is left after a wave, times the wave's number. */
const POINTS = { rocket: 5, house: 30 };

const RIVAL_VOLLEY = [-12, 0, 12];

/** The rules of Firework Night. */
export class Night extends BaseGame {
  readonly houses = buildHouses();
  towers = buildTowers();
  readonly sight = new Sight();
  readonly waves = new Waves(REST_TICKS);
  due: Entry[];
  raiders: Raider[] = [];
  rockets: Rocket[] = [];
  blooms: Bloom[] = [];
  /** What the last wave's spare rockets and houses earned. */
  bonus = 0;
  /** Ticks since the last house fell, or 0. */
  ending = 0;
  readonly tally = { fired: 0, downed: 0, longestChain: 0 };

  private waveTick = 0;
  private readonly presses = new Presses();
  private readonly rng: Rng;
  private readonly waveRng: Rng;

  constructor(seed: number) {
    super();
    this.rng = new Rng(seed);
    this.waveRng = new Rng(seed, 1);
    this.due = planWave(this.waveRng, this.waves);
  }

  get level(): number {
    return this.waves.number;
  }

  get rocketsLeft(): number {
    return this.towers.reduce((sum, { rockets }) => sum + rockets, 0);
  }

  get housesLeft(): number {
    return this.houses.filter(({ standing }) => standing).length;
  }

  /** Whether a rival's trouble may draw nearer. */
  get playing(): boolean {
    return !this.waves.resting && this.ending === 0 && this.rocketsLeft >= RIVAL_VOLLEY.length;
  }

  /** One more volley, close enough for a single chain, and only while there are rockets to meet it. */
  landTrouble(rng: Rng): void {
    const middle = rng.float(0.2, 0.8) * WIDTH;
    for (const offset of RIVAL_VOLLEY)
      this.send({ kind: 'ember', x: middle + offset, y: HUD_HEIGHT, lot: rng.next() });
  }

  protected step(mask: number, axes?: readonly number[]): void {
    this.sight.read(mask, axes);
    const fires = this.presses.read(mask) & A;
    this.waves.tick();
    if (fires && !this.waves.resting && this.ending === 0) this.fire();
    this.rockets = this.rockets.filter((rocket) => this.flyRocket(rocket));
    this.blooms = this.blooms.filter((bloom) => ++bloom.age < BLOOM_TICKS);
    if (this.waves.resting) return;
    const isHelpless = this.rocketsLeft + this.rockets.length + this.blooms.length === 0;
    for (let step = 0; step < (isHelpless ? HURRY : 1); step++) this.raid();

    if (this.housesLeft === 0) {
      if (this.ending === 0) this.events.push('die');
      this.over = ++this.ending > ENDING_TICKS;
    } else if (this.due.length + this.raiders.length === 0) {
      this.endWave();
    }
  }

  private fire(): void {
    const { x, y } = this.sight.place;
    const tower = towerFor(this.towers, { x, y });
    this.events.push(tower ? 'shoot' : 'deny');
    if (!tower) return;
    tower.rockets--;
    this.tally.fired++;
    this.rockets.push(launch(tower, { x, y }));
  }

  /** Returns whether it flies on. */
  private flyRocket(rocket: Rocket): boolean {
    if (distance(rocket, rocket.goal) > ROCKET_SPEED) {
      move(rocket);
      return true;
    }
    const look = this.tally.fired - this.rockets.length + this.level;
    const { x, y } = rocket.goal;
    this.blooms.push({ x, y, fullRadius: BLOOM_RADIUS.rocket, look, chain: { length: 0 }, age: 0 });
    this.events.push('dig');
    return false;
  }

  private raid(): void {
    this.waveTick++;
    while (this.due.length > 0 && this.due[0].tick < this.waveTick) {
      const [entry] = this.due.splice(0, 1);
      this.send(entry);
      if (entry.kind === 'drake') this.events.push('alarm');
    }
    const flying = this.raiders;
    this.raiders = [];
    for (const raider of flying) if (this.flyRaider(raider)) this.raiders.push(raider);
  }

  private send(entry: Omit<Entry, 'tick'>): void {
    this.raiders.push(makeRaider(entry, [...this.houses, ...this.towers], this.waves.ramp(FALL_SPEED)));
  }

  private shedEmber({ x, y }: Point): void {
    this.send({ kind: 'ember', x, y, lot: this.rng.next() });
    this.events.push('enemyShoot');
  }

  /** Returns whether it flies on. */
  private flyRaider(raider: Raider): boolean {
    const { kind } = raider;
    if (kind === 'wisp') steerWisp(raider, this.blooms);
    const arrives = distance(raider, raider.goal) <= raider.speed;
    move(raider);
    const bloom = this.blooms.find((open) => circlesTouch(raider, open, reachOf(open) + KINDS[kind].radius));
    if (bloom) this.down(raider, bloom);
    else if (arrives) this.strike(raider.goal);
    else if (raider.y > raider.splitY)
      for (let piece = 0; piece < CLUSTER_PIECES; piece++) this.shedEmber(raider);
    else {
      const isOverTown = raider.x > 0 && raider.x < WIDTH;
      if (kind === 'drake' && isOverTown && this.waveTick % DRAKE_BREATH_TICKS === 0) this.shedEmber(raider);
      return true;
    }
    return false;
  }

  private down({ x, y, kind }: Raider, { chain, look }: Bloom): void {
    const { tally } = this;
    const multiple = Math.min(MAX_CHAIN_MULTIPLE, ++chain.length);
    const points = KINDS[kind].points * multiple * (y > CLOSE_CALL_Y ? 2 : 1);
    this.score += points;
    tally.downed++;
    tally.longestChain = Math.max(tally.longestChain, chain.length);
    const fullRadius = BLOOM_RADIUS.chained + KINDS[kind].radius - KINDS.ember.radius;
    this.blooms.push({ x, y, fullRadius, look: look + 1, chain, age: 0 });
    this.say({ x, y }, chain.length >= 4 ? withNumber(HUD_WORDS.chain, chain.length) : String(points));
    this.events.push(`hit:${multiple}`);
    if (kind !== 'lantern') return;
    for (const tower of this.towers) {
      tower.standing = true;
      tower.rockets += LANTERN_ROCKETS;
      this.say({ x: tower.x, y: tower.y - 14 }, `+${LANTERN_ROCKETS}`);
    }
    this.events.push('powerUp');
  }

  private strike({ x, y }: Point): void {
    const tower = this.towers.find((other) => other.x === x);
    const building = tower ?? this.houses.find((house) => house.x === x);
    if (!building) return;
    const falls = building.standing;
    this.effects.push({ type: 'burst', x, y, color: COLORS.ember, count: falls ? 36 : 8, gravity: 50 });
    this.events.push(falls ? 'explode' : 'splash');
    if (!falls) return;
    building.standing = false;
    if (tower) tower.rockets = 0;
    this.effects.push(
      { type: 'ring', x, y, radius: 22, color: COLORS.ember },
      { type: 'shake', strength: 4 },
    );
  }

  private endWave(): void {
    const { waves } = this;
    this.bonus = (POINTS.rocket * this.rocketsLeft + POINTS.house * this.housesLeft) * waves.number;
    this.score += this.bonus;
    const rebuilt = waves.number % WAVES_PER_HOUSE === 0 && this.houses.find(({ standing }) => !standing);
    if (rebuilt) {
      rebuilt.standing = true;
      this.effects.push({ type: 'ring', x: rebuilt.x, y: rebuilt.y, radius: 20, color: COLORS.lamp });
    }
    this.events.push(rebuilt ? 'extraLife' : 'levelUp');
    waves.next();
    this.towers = buildTowers();
    this.due = planWave(this.waveRng, waves);
    this.waveTick = 0;
  }

  private say(at: Point, text: Text): void {
    this.effects.push(floatingText(at, text, COLORS.moon));
  }
}
