import type { Input } from 'coinop';
import { HARD_DROP, ITEM, SOFT_DROP } from '../controls.ts';
import type Blocks from '../index.ts';
import { aimItem } from './aim.ts';
import { Planner } from './planner.ts';
import type { Skill } from './skills.ts';
import { Spinner } from './spinner.ts';

/** A transform runs out by the clock, so the fewer pieces are placed meanwhile, the less harm it does. */
const ODD_SHAPE_PACE = 60;
/** A spin is slow, so the next pieces make up for it: each by this many ticks at most, and this many in all. */
const HURRY = 9;
const MOST_OWED = 90;

/** Plays by tapping buttons, so a player's handling settings make no difference to it. */
export class Bot {
  private readonly game: Blocks;
  private readonly skill: Skill;
  private readonly planner: Planner;
  private readonly spinner?: Spinner;
  /** How many ticks it is behind its pace. */
  private owed = 0;
  /** The taps still to make, last first, or null until it has thought. */
  private taps: number[] | null = null;
  private pieceTick = 0;
  private nextTapTick: number;
  private nextItemTick = 0;
  // The game as it last saw it.
  private tick = -1;
  private pieces = 0;
  private upheavals = 0;

  constructor(game: Blocks, skill: Skill) {
    this.game = game;
    this.skill = skill;
    this.planner = new Planner(game, skill);
    this.spinner = skill.weights && new Spinner(game, skill, skill.weights);
    this.nextTapTick = skill.reaction;
  }

  play(): Input {
    const { game } = this;
    if (game.over) return 0;
    if (game.ticks === this.tick) {
      // A swap has the game frozen, so the last tap may have been lost.
      this.taps = null;
      return 0;
    }
    this.look();
    const mask = game.ticks >= this.nextTapTick ? this.tap() : 0;
    const target = this.aim();
    return target ? { mask: mask | ITEM, target } : mask;
  }

  private look(): void {
    const { ticks, tally, upheavals } = this.game;
    if (tally.pieces !== this.pieces) {
      const late = ticks - this.pieceTick - this.pace;
      if (this.spinner) this.owed = Math.max(0, Math.min(MOST_OWED, this.owed + late));
      this.pieceTick = ticks;
      this.nextTapTick = Math.max(this.nextTapTick, ticks + this.skill.reaction);
    }
    if (tally.pieces !== this.pieces || upheavals !== this.upheavals) this.taps = null;
    this.tick = ticks;
    this.pieces = tally.pieces;
    this.upheavals = upheavals;
  }

  private get pace(): number {
    return this.game.supply.oddTicks > 0 ? Math.max(this.skill.pace, ODD_SHAPE_PACE) : this.skill.pace;
  }

  private tap(): number {
    const { tick, skill, game } = this;
    this.taps ??= this.spinner?.plan() ?? this.planner.plan();
    if (this.taps.at(-1) === SOFT_DROP) {
      if (game.piece.hasRoom(game.field.rows, 0, -1)) return SOFT_DROP;
      this.taps.pop();
    }
    const pace = this.pace - Math.min(HURRY, this.owed);
    const button = this.taps.pop() ?? (tick - this.pieceTick >= pace - 1 ? HARD_DROP : 0);
    if (button !== 0) this.nextTapTick = tick + skill.gap;
    return button;
  }

  private aim(): 'self' | 'rival' | null {
    if (this.game.inventory.length === 0) this.nextItemTick = this.tick + this.skill.itemGap;
    if (this.tick < this.nextItemTick) return null;
    this.nextItemTick = this.tick + this.skill.itemGap;
    return aimItem(this.game);
  }
}
