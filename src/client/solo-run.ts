import { type Input, record, type Span, toFrame } from '../engine/input.ts';
import { type ArcadeGameClass, type Setup, tickRateOf } from '../kinds/arcade/contract.ts';
import { Runner } from '../kinds/arcade/runner.ts';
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
export class SoloRun {
  readonly setup: RunSetup;
  readonly runner: Runner;
  readonly clock: TickClock;
  readonly log: Span[] = [];
  private readonly input: InputSource;

  constructor(Game: ArcadeGameClass, setup: RunSetup, input: InputSource) {
    this.setup = setup;
    this.runner = new Runner(Game, setup);
    this.clock = new TickClock(tickRateOf(Game));
    this.input = input;
  }

  get ended(): boolean {
    return this.runner.game.over || this.runner.tick === this.setup.maxTicks;
  }

  /**
   * Plays the ticks that are due at `now`. Each gets the input of its own moment, so that a slow frame never
   * stretches a tap; but the newest gets all up to `latest`, so that a press shows as soon as it can.
   */
  advance(now: number, afterTick?: (runner: Runner) => void, latest: number = now): void {
    const times = this.clock.due(now);
    for (const [index, time] of times.entries()) {
      if (this.ended) return;
      const frame = toFrame(this.input.sample(index === times.length - 1 ? latest : time));
      record(this.log, frame);
      this.runner.step(frame);
      afterTick?.(this.runner);
    }
  }
}
