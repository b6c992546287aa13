import { A, type GameMap, Rng } from 'coinop';
import {
  approach,
  BaseGame,
  bounce,
  boxAround,
  boxesTouch,
  clamp,
  extend,
  firstHit,
  HUD_WORDS,
  Lives,
  moveShots,
  type Point,
  Presses,
  reflect,
  type Shot,
  type Solid,
  shot,
  standStill,
  Waves,
  wallsAround,
  withNumber,
} from 'coinop/kit';
import { Paddle } from '../shared/paddle.ts';
import { BRICK_COLORS, COLORS } from './art.ts';
import { BAT_Y, CEILING, HEIGHT, LEFT_WALL, RIGHT_WALL, SAND_Y, SIZE, WIDTH } from './field.ts';
import { batAway, drive, PEARL_RADIUS, type Pearl, pearlAt } from './pearl.ts';
import { BRICK, type Brick, bricksOf, CLAM, MAPS, ROCK, readReef, SHELL, URCHIN } from './reef.ts';
import { PRIZES, type PrizeKind } from './words.ts';

export const POWER_TICKS = { wide: 900, slow: 600, darts: 360, comet: 300 };
/** A pearl that has done nothing for this long leaves each bounce a little off its course. */
const STALE_TICKS = 240;
/** After this long it comes back to the bat, at no cost. */
export const TRAPPED_TICKS = 720;
const SERVE_TICKS = 150;

const SECOND = 60;
const BAT_HEIGHT = 6;
const WIDE_BY = 18;
/** What a rival's trouble leaves of the bat. */
const TROUBLED_SHARE = 0.6;
const SERVE_ANGLE = 0.35;
const SPLIT_ANGLE = 0.5;
const NUDGE = 0.3;
const MAX_PEARLS = 7;
const SPEED_PER_RETURN = 0.04;
const MAX_HASTE = 1.3;
const SLOW_SHARE = 0.68;
const DART = { width: 2, height: 7, vy: -5 };
const DART_GAP_TICKS = 30;
const PRIZE = { width: 13, height: 13, vy: 1.1 };
const PRIZE_CHANCE = 0.07;
const PRIZE_POOL: readonly PrizeKind[] = ['wide', 'wide', 'triple', 'triple', 'slow', 'darts', 'comet'];
const LIFE_CHANCE = 0.04;
/** Darts are dropped after this long without a broken brick, so that the last few are no chore. */
const DROUGHT_TICKS = 8 * SECOND;
const BRICKS_PER_MULTIPLE = 2;
const MAX_MULTIPLE = 5;
const START_LIVES = 3;
const MOST_LIVES = 5;
const REST_TICKS = 80;
const ENDING_TICKS = 50;
/** Each second under this earns a bonus. */
const PAR_SECONDS = 90;
const POINTS = { coral: 10, shell: 30, prize: 50, reef: 200, second: 10 };

// Each is the value in level 1, the change with each level, and the limit.
const SPEED = [2.3, 0.22, 6];
const BAT_WIDTH = [38, -1, 24];
/** Past this level the current runs, and each adds this much more speed, up to one that no bat keeps up with. */
const CURRENT = { level: 8, speed: 1.2, limit: 7 };

/** The floor is left out. */
const WALLS = wallsAround({
  x: LEFT_WALL,
  y: CEILING,
  width: RIGHT_WALL - LEFT_WALL,
  height: HEIGHT - CEILING,
}).slice(0, 3);

export type Power = keyof typeof POWER_TICKS;

/** The rules of Bricks. */
export class Rally extends BaseGame {
  readonly bat = new Paddle(WIDTH / 2, BAT_Y, BAT_WIDTH[0], BAT_HEIGHT);
  readonly lives = new Lives(START_LIVES, MOST_LIVES, 0);
  readonly waves = new Waves(REST_TICKS);
  bricks: Brick[];
  /** With none in play, one waits on the bat. */
  pearls: Pearl[] = [];
  darts: Shot[] = [];
  prizes: (Shot & { readonly kind: PrizeKind })[] = [];
  /** The ticks left of each. */
  powers: Record<Power, number> = { wide: 0, slow: 0, darts: 0, comet: 0 };
  /** Ticks since the run was lost, or 0. */
  ending = 0;
  /** The tick on which the bat last hit a pearl. */
  battedAt = -SECOND;

  /** Bricks that pearls have broken since one met the bat. */
  chain = 0;
  bestChain = 0;
  broken = 0;

  private haste = 0;
  private serveWait = SERVE_TICKS;
  private drought = 0;
  private levelTicks = 0;
  private readonly maps: GameMap[];
  private readonly presses = new Presses();
  private readonly rng: Rng;
  /** Apart from the rest, so that everyone on a seed is offered the same prizes. */
  private readonly prizeRng: Rng;

  constructor(seed: number, mapText: string = '') {
    super();
    this.rng = new Rng(seed);
    this.prizeRng = new Rng(seed, 1);
    this.maps = (mapText.trim() === '' ? Object.values(MAPS) : [mapText]).map(readReef);
    this.bricks = bricksOf(this.maps[0]);
  }

  get level(): number {
    return this.waves.number;
  }

  get multiple(): number {
    return Math.min(MAX_MULTIPLE, 1 + Math.floor(this.chain / BRICKS_PER_MULTIPLE));
  }

  /** Whether a rival's trouble may draw nearer. */
  get playing(): boolean {
    return this.pearls.length > 0;
  }

  protected step(mask: number, axes?: readonly number[]): void {
    if (this.ending > 0) {
      this.over = ++this.ending > ENDING_TICKS;
      return;
    }
    const { bat, waves, powers } = this;
    waves.tick();
    const width = waves.ramp(BAT_WIDTH) + (powers.wide > 0 ? WIDE_BY : 0);
    bat.width = approach(bat.width, width * (this.fight?.troubled ? TROUBLED_SHARE : 1), 1);
    bat.steer(LEFT_WALL, RIGHT_WALL, mask, axes);
    const pressed = this.presses.read(mask);
    this.darts = moveShots(this.darts, SIZE, (dart) => this.dartStrikes(dart));
    this.prizes = moveShots(this.prizes, SIZE, (prize) => this.collect(prize, prize.kind));
    if (this.pearls.length > 0) this.play();
    else if (!waves.resting && (pressed & A || --this.serveWait === 0)) this.serve();
    if (this.bricks.every(({ kind }) => kind === ROCK)) this.nextLevel();
    else if (this.lives.left === 0) this.end();
  }

  private serve(): void {
    const side = Math.sign(this.bat.vx) || this.rng.pick([-1, 1]);
    this.addPearl(side * SERVE_ANGLE * this.rng.float(0.6, 1.4));
    this.serveWait = SERVE_TICKS;
    this.chain = 0;
    this.events.push('jump');
  }

  private addPearl(angle: number): void {
    const at = { x: this.bat.x, y: BAT_Y - BAT_HEIGHT / 2 - PEARL_RADIUS };
    if (this.pearls.length < MAX_PEARLS) this.pearls.push(pearlAt(at, angle));
  }

  private play(): void {
    const { bat, powers } = this;
    this.levelTicks++;
    for (const power of Object.keys(powers) as Power[]) powers[power] = Math.max(0, powers[power] - 1);
    if (powers.darts % DART_GAP_TICKS === 1) {
      for (const side of [-1, 1])
        this.darts.push(shot({ x: bat.x + side * (bat.width / 2 - 2), y: BAT_Y }, DART));
      this.events.push('shoot');
    }
    if (++this.drought % DROUGHT_TICKS === 0) this.drop('darts', { x: WIDTH / 2, y: CEILING });

    for (const pearl of this.pearls) this.fly(pearl);
    const sunk = this.pearls.filter(({ y }) => y > SAND_Y + PEARL_RADIUS);
    const trapped = this.pearls.filter(({ idle, y }) => idle >= TRAPPED_TICKS && y < BAT_Y);
    for (const pearl of [...sunk, ...trapped]) this.burst(pearl, COLORS.sand, 12);
    this.pearls = this.pearls.filter((pearl) => !sunk.includes(pearl) && !trapped.includes(pearl));
    if (sunk.length > 0) this.events.push('splash');
    if (trapped.length > 0) this.serve();
    if (this.pearls.length === 0) this.loseLife();
  }

  /** The walls, and the bricks that a pearl could reach in one tick. */
  private solidsNear({ x, y }: Pearl, speed: number): (Solid | Brick)[] {
    const reach = speed + PEARL_RADIUS + 1;
    const solids: (Solid | Brick)[] = WALLS.slice();
    for (const brick of this.bricks) {
      if (Math.abs(brick.y - y) < reach + brick.height && Math.abs(brick.x - x) < reach + brick.width)
        solids.push(brick);
    }
    return solids;
  }

  private fly(pearl: Pearl): void {
    const current = clamp(CURRENT.speed * (this.level - CURRENT.level), 0, CURRENT.limit);
    const speed = (this.waves.ramp(SPEED) + current + this.haste) * (this.powers.slow > 0 ? SLOW_SHARE : 1);
    pearl.idle++;
    drive(pearl, speed, 0);
    const solids = this.solidsNear(pearl, speed);
    bounce(pearl, solids, (solid, normal) => {
      const isSoft = 'kind' in solid && solid.kind !== ROCK;
      const pierces = isSoft && this.powers.comet > 0;
      if (!pierces) reflect(pearl, normal);
      if (!isSoft) {
        if (pearl.idle >= STALE_TICKS) drive(pearl, speed, this.rng.float(-NUDGE, NUDGE));
        this.events.push('move');
        return;
      }
      pearl.idle = 0;
      this.strike(solid, pierces);
      solids.splice(0, solids.length, ...this.solidsNear(pearl, speed));
    });

    const { bat } = this;
    if (pearl.vy <= 0 || !boxesTouch(boxAround(pearl, 2 * PEARL_RADIUS, 2 * PEARL_RADIUS), bat)) return;
    batAway(pearl, (pearl.x - bat.x) / (bat.width / 2 + PEARL_RADIUS));
    pearl.y = Math.min(pearl.y, BAT_Y);
    this.haste = Math.min(MAX_HASTE, this.haste + SPEED_PER_RETURN);
    this.chain = 0;
    this.battedAt = this.tick;
    this.burst(pearl, COLORS.pearl, 4);
    this.events.push('bounce');
  }

  private dartStrikes(dart: Shot): boolean {
    const brick = firstHit(dart, this.bricks);
    if (brick && brick.kind !== ROCK) this.strike(brick, false);
    return brick !== undefined || dart.y < CEILING;
  }

  private strike(brick: Brick, isForceful: boolean): void {
    const { x, y, kind } = brick;
    this.burst(brick, BRICK_COLORS[kind][1], 9);
    if (kind === SHELL && !brick.cracked && !isForceful) {
      brick.cracked = true;
      this.events.push('dig');
      return;
    }
    this.bricks = this.bricks.filter((other) => other !== brick);
    const points = (kind === SHELL ? POINTS.shell : POINTS.coral) * this.multiple;
    this.score += points;
    if (this.multiple > 1)
      this.effects.push({ type: 'text', x, y, text: `${points}`, size: 6, color: COLORS.pearl });
    this.events.push(`coin:${this.chain}`);
    this.bestChain = Math.max(this.bestChain, ++this.chain);
    this.broken++;
    this.drought = 0;
    const { prizeRng } = this;
    if (prizeRng.chance(PRIZE_CHANCE) || kind === CLAM) {
      this.drop(prizeRng.chance(LIFE_CHANCE) ? 'life' : prizeRng.pick(PRIZE_POOL), brick);
    }
    if (kind === URCHIN) this.explode(brick);
  }

  private explode({ x, y }: Brick): void {
    this.effects.push(
      { type: 'ring', x, y, radius: 26, color: COLORS.comet },
      { type: 'shake', strength: 2 },
    );
    this.events.push('explode');
    for (const other of this.bricks) {
      const isNear = Math.abs(other.x - x) <= BRICK.width && Math.abs(other.y - y) <= BRICK.height;
      // Another urchin in the chain may have broken it already.
      if (isNear && other.kind !== ROCK && this.bricks.includes(other)) this.strike(other, true);
    }
  }

  private drop(kind: PrizeKind, from: Point): void {
    this.prizes.push(extend(shot(from, PRIZE), { kind }));
  }

  private collect(prize: Shot, kind: PrizeKind): boolean {
    if (!boxesTouch(prize, this.bat)) return false;
    if (kind === 'life') this.lives.gain();
    else if (kind === 'triple') for (const side of [-1, 1]) this.addPearl(side * SPLIT_ANGLE);
    else this.powers[kind] = POWER_TICKS[kind];
    this.score += POINTS.prize;
    const color = COLORS[kind];
    this.effects.push({ type: 'ring', x: prize.x, y: BAT_Y, radius: 18, color });
    this.effects.push({ type: 'text', x: WIDTH / 2, y: BAT_Y - 36, text: PRIZES[kind].name, color });
    this.events.push(kind === 'life' ? 'extraLife' : 'powerUp');
    return true;
  }

  private clearWater(): void {
    this.pearls = [];
    this.darts = [];
    this.prizes = [];
    this.powers = { wide: 0, slow: 0, darts: 0, comet: 0 };
    this.haste = 0;
    this.chain = 0;
  }

  private loseLife(): void {
    this.lives.lose();
    this.clearWater();
    this.effects.push({ type: 'shake', strength: 3 });
    this.events.push('hurt');
  }

  private end(): void {
    this.ending = 1;
    standStill(this.bat);
    this.events.push('die');
  }

  private nextLevel(): void {
    const spare = Math.max(0, PAR_SECONDS - Math.floor(this.levelTicks / SECOND));
    const bonus = POINTS.reef * this.level + POINTS.second * spare;
    this.score += bonus;
    const text = withNumber(HUD_WORDS.bonus, bonus);
    this.effects.push({ type: 'text', x: WIDTH / 2, y: BAT_Y - 24, text, color: COLORS.triple });
    this.bricks = bricksOf(this.maps[this.level % this.maps.length]);
    this.waves.next();
    this.levelTicks = 0;
    this.clearWater();
    this.events.push('levelUp');
  }

  private burst({ x, y }: Point, color: string, count: number): void {
    this.effects.push({ type: 'burst', x, y, color, count, size: 2, gravity: 70 });
  }
}
