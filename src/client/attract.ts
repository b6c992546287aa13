import type { View } from '../engine/drawing.ts';
import { type ArcadeGameClass, type Setup, tickRateOf } from '../kinds/arcade/contract.ts';
import { Demo } from './demo.ts';
import type { Stage } from './draw/stage.ts';
import { randomSeed } from './seed.ts';
import { TickClock } from './tick-clock.ts';

const BOT_LEVEL = 4;
/** A demo opens this far into its game, since first seconds are seldom much to look at. */
const OPENING_SECONDS = 5;
/** Reaching the opening is spread over frames, so that a page of demos never stutters. */
const OPENING_MS_A_FRAME = 4;
const SECONDS_AFTER_END = 2;
const MAX_SECONDS = 180;

export interface AttractSetup extends Omit<Setup, 'seed'> {
  /** Shows only how it starts, as for a puzzle that must not be given away. */
  readonly unplayed?: boolean;
}

/** The words that a game is drawn with. With no `keyName`, it names its default keys. */
export type Wording = Pick<View, 'language'> & Partial<Pick<View, 'keyName'>>;

/** A game showing itself off on a stage, over and over. Under reduced motion it is one still frame. */
export class Attract {
  private readonly Game: ArcadeGameClass;
  private readonly stage: Stage;
  private readonly piece: AttractSetup;
  private readonly clock: TickClock;
  private readonly reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  private seed = randomSeed();
  private demo: Demo | undefined;
  private ticksAfterEnd = 0;
  private stillWording: Wording | undefined;
  private hasFailed = false;

  constructor(Game: ArcadeGameClass, stage: Stage, piece: AttractSetup = {}) {
    this.piece = piece;
    this.Game = Game;
    this.stage = stage;
    this.clock = new TickClock(tickRateOf(Game));
  }

  /** Plays up to `now` and draws. A game that throws is reported, and stands still from then on. */
  frame(now: number, wording: Wording): void {
    if (this.hasFailed) return;
    try {
      if (!this.demo) {
        this.demo = new Demo(this.Game, { ...this.piece, seed: this.seed++ }, BOT_LEVEL);
        this.draw(this.demo, now, wording);
      }
      // Playing to the end drops the demo, whose last frame is still drawn.
      const { demo } = this;
      if (!this.reachOpening(demo)) return;
      const still = this.piece.unplayed || this.reducedMotion.matches;
      if (still && this.stillWording === wording) return;
      this.stillWording = still ? wording : undefined;
      if (!still) this.play(demo, now);
      this.draw(demo, now, wording);
    } catch (error) {
      this.hasFailed = true;
      console.error(`The game "${this.Game.id}" failed while its bot was playing.`, error);
    }
  }

  private draw({ runner: { game } }: Demo, now: number, wording: Wording): void {
    this.stage.draw(game, now, { ...wording, blend: game.over ? 1 : this.clock.blend });
  }

  private reachOpening(demo: Demo): boolean {
    const opening = this.Game.bot && !this.piece.unplayed ? OPENING_SECONDS * tickRateOf(this.Game) : 0;
    const deadline = performance.now() + OPENING_MS_A_FRAME;
    while (demo.runner.tick < opening && !demo.runner.game.over) {
      if (performance.now() > deadline) return false;
      demo.step();
    }
    return true;
  }

  private play(demo: Demo, now: number): void {
    const { runner } = demo;
    const tickRate = tickRateOf(this.Game);
    for (const _ of this.clock.due(now)) {
      if (runner.game.over) this.ticksAfterEnd++;
      demo.step();
      this.stage.addEffects(runner.effects);
    }
    if (this.ticksAfterEnd > SECONDS_AFTER_END * tickRate || runner.tick > MAX_SECONDS * tickRate) {
      this.demo = undefined;
      this.ticksAfterEnd = 0;
    }
  }
}
