import type { Input } from 'coinop';
import { HARD_DROP, ITEM } from '../controls.ts';
import type Blocks from '../index.ts';
import { aimItem } from './aim.ts';
import { Planner } from './planner.ts';
import { SKILLS, type Skill } from './skills.ts';

/** A transform runs out by the clock, so the fewer pieces are placed meanwhile, the less harm it does. */
const ODD_SHAPE_PACE = 60;

/** Plays by tapping buttons, so a player's handling settings make no difference to it. */
export class Bot {
  private readonly game: Blocks;
  private readonly skill: Skill;
  private readonly planner: Planner;
  /** The taps still to make, last first, or null until it has thought. */
  private taps: number[] | null = null;
  private pieceTick = 0;
  private nextTapTick: number;
  private nextItemTick = 0;
  // The game as it last saw it.
  private tick = -1;
  private pieces = 0;
  private upheavals = 0;

  constructor(game: Blocks, level: number) {
    const skill = SKILLS[level - 1];
    this.game = game;
    this.skill = skill;
    this.planner = new Planner(game, skill);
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
      this.pieceTick = ticks;
      this.nextTapTick = Math.max(this.nextTapTick, ticks + this.skill.reaction);
    }
    if (tally.pieces !== this.pieces || upheavals !== this.upheavals) this.taps = null;
    this.tick = ticks;
    this.pieces = tally.pieces;
    this.upheavals = upheavals;
  }

  private tap(): number {
    const { tick, skill } = this;
    this.taps ??= this.planner.plan();
    const pace = this.game.supply.oddTicks > 0 ? Math.max(skill.pace, ODD_SHAPE_PACE) : skill.pace;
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
