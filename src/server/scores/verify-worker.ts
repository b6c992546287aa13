// Runs in a worker thread, as dist/verify-worker.js.
import { runInNewContext } from 'node:vm';
import type { Setup } from '../../engine/arcade.ts';
import { framesOf, takeTicks } from '../../engine/input.ts';
import { type ReplaySeat, replaySeat } from '../../engine/replay.ts';
import { type InputLog, toSpans } from '../../engine/replay-log.ts';
import { type Rules, Runner } from '../../engine/runner.ts';
import { loadBundle } from '../game-files.ts';

export interface Job {
  /** The bundle's text. */
  readonly source: string;
  readonly setup: Setup;
  readonly log: InputLog;
  /** No more than this many are played, whatever the log claims. */
  readonly ticks: number;
}

function play(Game: Rules, job: Job): ReplaySeat {
  const log = takeTicks(toSpans(job.log), job.ticks);
  const runner = new Runner(Game, job.setup);
  for (const frame of framesOf(log)) {
    if (runner.game.over) break;
    runner.step(frame);
  }
  return replaySeat('', takeTicks(log, runner.tick), runner);
}

/** Plays a log, and gives its result with the part of it that was used. */
export default async function verify(job: Job & { readonly timeoutMs: number }): Promise<ReplaySeat> {
  const { Game } = await loadBundle(job.source);
  // Unlike a timer in the main thread, this limit leaves out the wait in the queue, and spares the worker.
  return runInNewContext('play(Game, job)', { play, Game, job }, { timeout: job.timeoutMs });
}
