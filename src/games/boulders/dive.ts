// The rules around the cave: steps, the quota and the score.

import { A, B, LEFT, RIGHT, Rng } from 'coinop';
import { ANY_DIRECTION, Campaign, DIRECTIONS, debris, dx, Presses, START_OVER } from 'coinop/kit';
import { COLORS } from './art.ts';
import { CAVES, carve } from './carve.ts';
import { Cave, type Happening, TILE } from './cave.ts';
import { TEXT } from './words.ts';

const LEVEL_TICKS = 75 * 30;
const STEP_TICKS = { frozen: 8, slow: 5, fast: 4 };
const FIRST_FAST_LEVEL = 5;
const MOST_WAITING_TAPS = 2;
/** Giving up costs a life, so its button must be held. */
export const GIVE_UP_TICKS = 24;

const GEM_POINTS = 25;
const EXTRA_GEM_POINTS = 60;
/** A gem within this many ticks of the last one adds a link to the chain. */
const CHAIN_TICKS = 36;
const LINK_POINTS = 5;
const MOST_LINKS = 8;
const BLAST_POINTS = 200;

export class Dive extends Campaign {
  cave = new Cave(0, 0);
  quota = 0;
  sinceStep = 0;
  facing = RIGHT;
  givingUp = 0;
  gems = 0;
  blasts = 0;
  /** The most gems taken on any try at this cave. Each try brings them back, but they pay only once. */
  private bestHaul = 0;
  private links = 0;
  private lastGem = -CHAIN_TICKS;
  /** Presses that came between steps, oldest first, each with `A` if that was held. */
  private taps: number[] = [];
  private latest = 0;
  private readonly presses = new Presses();
  private readonly seed: number;

  constructor(seed: number) {
    super({ ...START_OVER, lastLevel: CAVES });
    this.seed = seed;
    this.beginLife();
  }

  get stepTicks(): number {
    // A rival's frost slows the boulders as much as the penguin, so it costs only time.
    if (this.fight?.troubled) return STEP_TICKS.frozen;
    return this.level < FIRST_FAST_LEVEL ? STEP_TICKS.slow : STEP_TICKS.fast;
  }

  beginLevel(): void {
    this.bestHaul = 0;
  }

  beginLife(): void {
    this.cave = carve(new Rng(this.seed, this.level), this.level).cave;
    this.quota = this.cave.wanted;
    this.clock = LEVEL_TICKS;
    this.sinceStep = 0;
    this.givingUp = 0;
    this.taps = [];
  }

  protected play(mask: number): void {
    const { cave } = this;
    const pressed = this.presses.read(mask);
    for (const direction of DIRECTIONS.filter((way) => pressed & way)) {
      this.latest = direction;
      if (this.taps.length < MOST_WAITING_TAPS) this.taps.push(direction | (mask & A));
    }
    if (++this.sinceStep >= this.stepTicks) this.stride(this.taps.shift() ?? this.heldWay(mask) | (mask & A));
    this.givingUp = mask & B ? this.givingUp + 1 : 0;
    if (cave.fate === 'out') this.clearLevel(this.timeBonus);
    if (cave.fate === 'dead' || this.clock === 0 || this.givingUp === GIVE_UP_TICKS) {
      this.hurt(cave.middleOf(cave.penguin));
    }
  }

  /** With two directions held, the later one, unless it is blocked: so she slides along a wall to its gap. */
  private heldWay(mask: number): number {
    const { cave } = this;
    const ways = [this.latest, ...DIRECTIONS].filter((way) => mask & way);
    return ways.find((way) => cave.admits(cave.beside(cave.penguin, way), way)) ?? 0;
  }

  private stride(mask: number): void {
    this.sinceStep = 0;
    if (dx(mask) !== 0) this.facing = mask & (LEFT | RIGHT);
    this.cave.step(mask & ANY_DIRECTION, (mask & A) !== 0);
    for (const happening of this.cave.happenings) this.answer(happening);
  }

  private answer({ type, cell }: Happening): void {
    const at = this.cave.middleOf(cell);
    if (type === 'gem') {
      this.takeGem(cell);
    } else if (type === 'blast') {
      this.events.push('explode');
      this.effects.push(debris(at, COLORS.aurora, 26));
      this.effects.push({ type: 'ring', ...at, radius: 1.6 * TILE, color: COLORS.frost });
      this.effects.push({ type: 'shake', strength: 3 });
      if (this.cave.fate === 'dead') return;
      this.blasts++;
      this.award(BLAST_POINTS, at, COLORS.aurora);
    } else if (type === 'leave') {
      this.effects.push(debris(at, COLORS.gold, 20));
    } else {
      this.events.push(type);
      this.effects.push(debris(type === 'land' ? { x: at.x, y: at.y + TILE / 2 } : at, COLORS.frost, 5));
    }
  }

  private takeGem(cell: number): void {
    const { cave } = this;
    const at = cave.middleOf(cell);
    this.links = this.tick - this.lastGem <= CHAIN_TICKS ? Math.min(MOST_LINKS, this.links + 1) : 0;
    this.lastGem = this.tick;
    this.events.push(`coin:${this.links}`);
    this.effects.push(debris(at, COLORS.gem, 8));
    if (this.quota - cave.wanted > this.bestHaul) {
      this.bestHaul++;
      this.gems++;
      this.award(
        (cave.wanted < 0 ? EXTRA_GEM_POINTS : GEM_POINTS) + this.links * LINK_POINTS,
        at,
        COLORS.gold,
      );
    }
    if (cave.wanted !== 0) return;
    this.events.push('powerUp');
    this.effects.push({ type: 'text', text: TEXT.open, x: at.x, y: at.y - TILE, color: COLORS.aurora });
  }
}
