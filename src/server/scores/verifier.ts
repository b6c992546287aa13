import { availableParallelism } from 'node:os';
import type { Logger } from 'pino';
import { Piscina } from 'piscina';
import type { ReplaySeat } from '../../kinds/arcade/replay.ts';
import { Refusal } from '../../room/refusal.ts';
import { packageFile } from '../package-files.ts';
import type { Settings } from '../settings.ts';
import type { VerifyJob, VerifyResult } from './verify-worker.ts';

const MAX_WORKERS = 4;
const IDLE_WORKER_MS = 5 * 60_000;
/** Enough for a page that comes back online with runs to send, and too few for one player to fill the queue. */
const RUNS_PER_PLAYER = 8;

/** Replays runs in worker threads, so that no run can stall the rooms or exhaust the process's memory. */
export class Verifier {
  private readonly limits: Settings['limits'];
  private readonly log: Logger;
  private readonly pool: Piscina;
  /** The player of each run that is waiting or being replayed. */
  private readonly senders: string[] = [];

  constructor(limits: Settings['limits'], log: Logger) {
    this.limits = limits;
    this.log = log;
    this.pool = new Piscina({
      filename: packageFile('dist/verify-worker.js'),
      minThreads: 0,
      // One core is left for the rooms.
      maxThreads: Math.max(1, Math.min(MAX_WORKERS, availableParallelism() - 1)),
      idleTimeout: IDLE_WORKER_MS,
      execArgv: [],
      resourceLimits: { maxOldGenerationSizeMb: limits.verifyMegabytes },
    });
    this.pool.on('error', (error) => log.error({ err: error }, 'An idle verifier failed.'));
  }

  /** How many runs are waiting or being replayed. */
  get queueLength(): number {
    return this.senders.length;
  }

  /** `about` says in the host's log which rules failed, if they do. */
  async play(job: VerifyJob, player: string, about: object): Promise<ReplaySeat> {
    this.checkSpace(player);
    this.senders.push(player);
    const outcome = await this.run(job).finally(() => this.senders.splice(this.senders.indexOf(player), 1));
    if ('seat' in outcome) return outcome.seat;
    this.log.error({ ...outcome, ...about, ...job.setup, ...job.log }, 'A run could not be replayed.');
    const causes = {
      threw: "the game's rules threw an error",
      time: `it took longer than the limit of ${this.limits.verifySeconds} s`,
      heap: `it needed more than the limit of ${this.limits.verifyMegabytes} MB`,
    };
    throw new Refusal('run-failed', `The run could not be replayed: ${causes[outcome.fault]}.`);
  }

  /** Plays a job outside the limits on waiting runs. A failure that is the server's, and not the run's, is thrown. */
  async run(job: VerifyJob): Promise<VerifyResult> {
    try {
      return await this.pool.run({ ...job, timeoutMs: this.limits.verifySeconds * 1000 });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === 'ERR_WORKER_OUT_OF_MEMORY') return { fault: 'heap' };
      throw error;
    }
  }

  close(): Promise<void> {
    return this.pool.destroy();
  }

  private checkSpace(player: string): void {
    const { verifyQueue } = this.limits;
    if (this.senders.length >= verifyQueue) {
      throw new Refusal(
        'too-many',
        `At most ${verifyQueue} runs can wait to be checked. Send it again soon.`,
      );
    }
    if (this.senders.filter((sender) => sender === player).length >= RUNS_PER_PLAYER) {
      throw new Refusal('too-many', `At most ${RUNS_PER_PLAYER} runs of one player can wait to be checked.`);
    }
  }
}
