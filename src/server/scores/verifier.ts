import { availableParallelism } from 'node:os';
import type { Logger } from 'pino';
import { Piscina } from 'piscina';
import type { ReplaySeat } from '../../engine/replay.ts';
import { Refusal } from '../../online/refusal.ts';
import { packageFile } from '../package-files.ts';
import type { Settings } from '../settings.ts';
import type { Job } from './verify-worker.ts';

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
  private closed = false;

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
  async play(job: Job, player: string, about: object): Promise<ReplaySeat> {
    this.checkSpace(player);
    this.senders.push(player);
    try {
      return await this.pool.run({ ...job, timeoutMs: this.limits.verifySeconds * 1000 });
    } catch (error) {
      // The run is not at fault, and its page must be told to send it again.
      if (this.closed) throw new Refusal('server-error', 'The server is stopping. Send the run again.');
      this.log.error({ err: error, ...about, ...job.setup, ...job.log }, 'A run could not be replayed.');
      throw new Refusal('run-failed', `The run could not be replayed: ${this.causeOf(error)}.`);
    } finally {
      this.senders.splice(this.senders.indexOf(player), 1);
    }
  }

  close(): Promise<void> {
    this.closed = true;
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

  private causeOf(error: unknown): string {
    const { code, message = '' } = (error ?? {}) as NodeJS.ErrnoException;
    if (code === 'ERR_SCRIPT_EXECUTION_TIMEOUT' || message.startsWith('Script execution timed out'))
      return `it took longer than the limit of ${this.limits.verifySeconds} s`;
    if (code === 'ERR_WORKER_OUT_OF_MEMORY')
      return `it needed more than the limit of ${this.limits.verifyMegabytes} MB`;
    return "the game's rules threw an error";
  }
}
