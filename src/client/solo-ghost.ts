import type { Frame } from '../engine/input.ts';
import { toSpans } from '../engine/input-log.ts';
import { framesOf } from '../engine/spans.ts';
import { type Replay, startSeat } from '../kinds/arcade/replay.ts';
import type { ArcadeRules, Runner } from '../kinds/arcade/runner.ts';

/** An earlier run, played again tick for tick beside a live one. */
export class Ghost {
  readonly runner: Runner;
  /** Its log has run out, or its game is over. */
  ended = false;
  private readonly frames: Iterator<Frame>;

  constructor(Game: ArcadeRules, replay: Replay) {
    this.runner = startSeat(Game, replay, 0);
    this.frames = framesOf(toSpans(replay.seats[0]));
  }

  /** Plays on until it has had as many ticks as the live run, or has ended. */
  keepUp(tick: number, afterTick?: (runner: Runner) => void): void {
    while (!this.ended && this.runner.tick < tick) {
      const next = this.frames.next();
      if (!next.done) {
        this.runner.step(next.value);
        afterTick?.(this.runner);
      }
      this.ended = Boolean(next.done) || this.runner.game.over;
    }
  }
}
