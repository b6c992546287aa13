// Runs in a worker thread, as dist/verify-worker.js.
import { inspect } from 'node:util';
import { runInNewContext } from 'node:vm';
import { type InputLog, toSpans } from '../../engine/input-log.ts';
import { framesOf, takeTicks } from '../../engine/spans.ts';
import type { Setup } from '../../kinds/arcade/contract.ts';
import { type ReplaySeat, replaySeat } from '../../kinds/arcade/replay.ts';
import { type ArcadeRules, Runner } from '../../kinds/arcade/runner.ts';
import { loadBundle } from '../game-files.ts';

export interface VerifyJob {
  /** The bundle's text. */
  readonly source: string;
  readonly setup: Setup;
  readonly log: InputLog;
  /** No more than this many are played, whatever the log claims. */
  readonly ticks: number;
}

/** A run's result with the part of its log that was used, or how its rules failed. */
export type VerifyResult =
  { readonly seat: ReplaySeat } | { readonly fault: 'threw' | 'time' | 'heap'; readonly details?: string };

function play(Game: ArcadeRules, job: VerifyJob): ReplaySeat {
  const log = takeTicks(toSpans(job.log), job.ticks);
  const runner = new Runner(Game, job.setup);
  for (const frame of framesOf(log)) {
    if (runner.game.over) break;
    runner.step(frame);
  }
  return replaySeat('', takeTicks(log, runner.tick), runner);
}

/** Plays a log. It throws only when the worker itself is at fault. */
export default async function verify(job: VerifyJob & { readonly timeoutMs: number }): Promise<VerifyResult> {
  const { Game } = await loadBundle(job.source);
  try {
    // Unlike a timer in the main thread, this limit leaves out the wait in the queue, and spares the worker.
    return { seat: runInNewContext('play(Game, job)', { play, Game, job }, { timeout: job.timeoutMs }) };
  } catch (error) {
    const late = Object(error).code === 'ERR_SCRIPT_EXECUTION_TIMEOUT';
    return { fault: late ? 'time' : 'threw', details: inspect(error) };
  }
}
