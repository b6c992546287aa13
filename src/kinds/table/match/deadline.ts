import type { Deadline } from '../question.ts';

/** When the rules' shared deadline falls. One that a restart interrupts begins again. */
export class DeadlineClock {
  /** On the server's clock, while there is one. */
  endsAt: number | undefined;
  private running: number | undefined;

  follow(deadline: Deadline | undefined, now: number): void {
    if (deadline?.id === this.running) return;
    this.running = deadline?.id;
    this.endsAt = deadline && now + deadline.seconds * 1000;
  }

  postpone(by: number): void {
    if (this.endsAt !== undefined) this.endsAt += by;
  }

  hasPassed(now: number): boolean {
    return this.endsAt !== undefined && now >= this.endsAt;
  }
}
