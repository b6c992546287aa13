import { everyFrame } from './frames.ts';

/** A job is not run again sooner than this, which is 30 times a second on most screens. */
const MIN_GAP_MS = 30;

type Job = (now: number) => void;

/** Shares a slice of each frame between jobs, in turn. With too many, each runs less often and the page stays quick. */
export class FrameBudget {
  private readonly budgetMs: number;
  /** When each job last ran. The one that has waited longest is first. */
  private readonly jobs = new Map<Job, number>();
  private stop: (() => void) | undefined;

  constructor(budgetMs: number) {
    this.budgetMs = budgetMs;
  }

  /** Returns a function that removes the job. */
  add(job: Job): () => void {
    this.jobs.set(job, Number.NEGATIVE_INFINITY);
    this.stop ??= everyFrame((now) => this.frame(now));
    return () => {
      this.jobs.delete(job);
      if (this.jobs.size > 0) return;
      this.stop?.();
      this.stop = undefined;
    };
  }

  private frame(now: number): void {
    const deadline = performance.now() + this.budgetMs;
    for (const [job, last] of [...this.jobs]) {
      if (now - last < MIN_GAP_MS) continue;
      this.jobs.delete(job);
      this.jobs.set(job, now);
      job(now);
      if (performance.now() > deadline) return;
    }
  }
}
