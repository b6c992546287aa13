import type { ControlsSpec } from '../engine/controls.ts';
import { type Frame, type Input, type Span, toFrame } from '../engine/input.ts';
import { record } from '../engine/spans.ts';
import { Chart } from '../kinds/arcade/chart.ts';
import { type ArcadeGameClass, type Setup, tickRateOf } from '../kinds/arcade/contract.ts';
import { Runner } from '../kinds/arcade/runner.ts';
import type { LocalRun } from './local-play.ts';
import { keepMemory } from './memory.ts';
import { TickClock } from './tick-clock.ts';

/** Where a run's input comes from. */
export interface InputSource {
  /** One tick's input, from what the player did up to a time. */
  sample(until: number): Input;
}

/** What a run starts from. */
export interface RunSetup extends Setup {
  /** The run ends here, as a ranked one must. Default: no limit. */
  readonly maxTicks?: number;
  /** The track to start with, and what writes its tune. Default: the game's own, and the run's seed. */
  readonly music?: { readonly track?: string; readonly seed?: number };
}

/** One person's run of a game, played against the clock. Its setup and its log are all that a replay needs. */
export class SoloRun implements LocalRun {
  readonly setup: RunSetup;
  readonly runner: Runner;
  readonly clock: TickClock;
  readonly log: Span[] = [];
  readonly chart = new Chart();
  /** No tick is played, and none is logged, until the player does something. */
  waiting = false;
  private readonly controls: ControlsSpec;
  /** The axes as the wait found them. */
  private resting: readonly number[] | undefined;
  private readonly gameId: string;
  private readonly input: InputSource;

  constructor(
    Game: ArcadeGameClass,
    setup: RunSetup,
    input: InputSource,
    runner: Runner = new Runner(Game, setup),
  ) {
    this.gameId = Game.id;
    this.controls = Game.controls ?? {};
    this.setup = setup;
    this.runner = runner;
    this.clock = new TickClock(tickRateOf(Game));
    this.input = input;
  }

  get ended(): boolean {
    return this.runner.game.over || this.runner.tick === this.setup.maxTicks;
  }

  get music(): LocalRun['music'] {
    return { seed: this.setup.seed, ...this.setup.music };
  }

  get picture(): LocalRun['picture'] {
    return this.runner.game;
  }

  /** Holds the run at its start until the first input, unless its game takes none. */
  awaitInput(): this {
    this.waiting = this.controls.buttons?.length !== 0 || this.controls.axes !== undefined;
    return this;
  }

  keep(): void {
    keepMemory(this.gameId, this.runner.game);
  }

  advance(now: number, afterTick?: (runner: Runner) => void, latest: number = now): void {
    for (const until of this.clock.dueUntil(now, latest)) {
      if (this.ended) return;
      const frame = toFrame(this.input.sample(until));
      this.waiting &&= !this.begins(frame);
      if (this.waiting) continue;
      record(this.log, frame);
      this.runner.step(frame);
      this.chart.note(this.runner);
      afterTick?.(this.runner);
    }
    if (this.waiting) this.clock.blend = 0;
  }

  /** A pointer that only moves is on its way from the Start button, unless moving is all that it does. */
  private begins({ mask, axes = [] }: Frame): boolean {
    this.resting ??= axes;
    const { resting, controls } = this;
    if (mask !== 0) return true;
    if (controls.axes === 'stick') return axes.some((axis) => axis !== 0);
    return !controls.press && axes.some((axis, index) => axis !== resting[index]);
  }
}
