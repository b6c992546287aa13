import { availableParallelism } from 'node:os';
import type { Logger } from 'pino';
import { Piscina } from 'piscina';
import type { Job } from '../../room/kind.ts';
import type { LoadedGame } from '../game-files.ts';
import { packageFile } from '../package-files.ts';
import type { WorkOrder } from './work-worker.ts';

const MOST_THREADS = 4;
const IDLE_MS = 60_000;
const TIMEOUT_MS = 5000;
const HEAP_MEGABYTES = 256;

/** Does what matches delegate, such as a bot's search, in threads that no room waits for. */
export class Workers {
  private readonly pool = new Piscina<WorkOrder>({
    filename: packageFile('dist/work-worker.js'),
    minThreads: 0,
    // One core is left for the rooms.
    maxThreads: Math.max(1, Math.min(MOST_THREADS, availableParallelism() - 1)),
    idleTimeout: IDLE_MS,
    execArgv: [],
    resourceLimits: { maxOldGenerationSizeMb: HEAP_MEGABYTES },
  });
  private isClosed = false;

  constructor(log: Logger) {
    this.pool.on('error', (error) => log.error({ err: error }, 'An idle worker failed.'));
  }

  start({ info, source }: LoadedGame, task: unknown, onEnd: () => void): Job {
    const job: Job = {};
    const end = (outcome: Job['outcome']): void => {
      // Work that a stop has cut short is done again by the next process, and is no failure of its bot.
      if (this.isClosed) return;
      job.outcome = outcome;
      onEnd();
    };
    this.pool.run({ bundle: info.bundle, source, task, timeoutMs: TIMEOUT_MS }).then(
      (result) => end({ result }),
      (error) => end({ error }),
    );
    return job;
  }

  close(): Promise<void> {
    this.isClosed = true;
    return this.pool.destroy();
  }
}
