import { type Input, toFrame } from '../engine/input.ts';
import { type ArcadeGameClass, type Setup, tickRateOf } from '../kinds/arcade/contract.ts';
import { Runner } from '../kinds/arcade/runner.ts';

/** A game that plays itself, for show: by its bot, or with no input if it has none. */
export class Demo {
  readonly runner: Runner;
  readonly tickMs: number;
  private readonly bot: () => Input;

  constructor(Game: ArcadeGameClass, setup: Setup, level: number) {
    this.runner = new Runner(Game, setup);
    this.tickMs = 1000 / tickRateOf(Game);
    this.bot = Game.bot?.(this.runner.game, level) ?? ((): Input => 0);
  }

  step(): void {
    this.runner.step(toFrame(this.runner.game.over ? 0 : this.bot()));
  }
}
