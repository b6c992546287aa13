import type { Outbox } from './outbox.ts';

/** Tells each member when a match begins to wait for them, and when it stops. */
export class Turns {
  private readonly outbox: Outbox;
  private awaited: readonly number[] = [];

  constructor(outbox: Outbox) {
    this.outbox = outbox;
  }

  /** For a member who has just connected, and so takes it that the turn is not theirs. */
  greet(member: number): void {
    if (this.awaited.includes(member)) this.outbox.tell(member, { type: 'turn', yours: true });
  }

  follow(awaited: readonly number[]): void {
    for (const member of [...this.awaited, ...awaited]) {
      const yours = awaited.includes(member);
      if (yours !== this.awaited.includes(member) && this.outbox.audience.has(member))
        this.outbox.tell(member, { type: 'turn', yours });
    }
    this.awaited = awaited;
  }
}
